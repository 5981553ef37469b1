//! Acting when nobody asks: time-outs, starts, winnable deals and bots' moves.
//!
//! The node that commits an entry sets an alarm for what follows. If that node dies, another finds
//! the match overdue in Postgres.

use std::pin::Pin;
use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_protocol::{BotLevel, MatchId, PlayMove, Seq, Time};
use tokio::task::AbortHandle;

use super::Sitting;
use crate::error::Result;
use crate::node::Node;
use crate::referee::{Action, Duty};

/// A duty further off than this is left for the search for overdue matches to come upon.
const HORIZON: TimeDelta = TimeDelta::minutes(5);

#[derive(Debug, Default)]
pub(super) struct Alarms {
    timer: Option<(Time, AbortHandle)>,
    /// The thought or search under way, and the entry that it began from.
    thought: Option<(Seq, AbortHandle)>,
}

/// Boxed, because a sitting sets alarms and an alarm opens a sitting.
type Errand = Pin<Box<dyn Future<Output = Result<()>> + Send>>;

impl Sitting {
    pub(super) fn set_alarms(&mut self) {
        let Some((at, duty)) = self.referee().duty(&self.node.timing) else {
            if let Some((_, timer)) = self.state.alarms.timer.take() {
                timer.abort();
            }
            return;
        };
        let now = self.node.heartbeat.now();
        match duty {
            Duty::Move(level) => self.begin_thought(|sitting| sitting.bot_move(level, at)),
            Duty::Deal if at <= now => self.begin_thought(Self::deal),
            Duty::Deal | Duty::Log(_) => self.set_timer(at, now),
        }
    }

    /// A timer that rings early does no harm, so a move seldom has to set one.
    fn set_timer(&mut self, at: Time, now: Time) {
        let timer = &mut self.state.alarms.timer;
        if at - now > HORIZON || timer.as_ref().is_some_and(|&(set, _)| now < set && set <= at) {
            return;
        }
        let (node, id) = (self.node.clone(), self.table.id);
        let ring = self.node.spawn(async move {
            node.sleep_until(at).await;
            node.wake(id);
        });
        if let Some((_, earlier)) = timer.replace((at, ring)) {
            earlier.abort();
        }
    }

    fn begin_thought(&mut self, errand: impl FnOnce(&Self) -> Option<Errand>) {
        let seq = self.referee().seq();
        let under_way = self.state.alarms.thought.as_ref();
        if under_way.is_some_and(|(from, task)| *from == seq && !task.is_finished()) {
            return;
        }
        if let Some(errand) = errand(self) {
            let task = self.node.errand(errand);
            // The match has moved on, so what the last thought would find is of no use.
            if let Some((_, stale)) = self.state.alarms.thought.replace((seq, task)) {
                stale.abort();
            }
        }
    }

    fn bot_move(&self, level: BotLevel, at: Time) -> Option<Errand> {
        let (node, id, seq) = (self.node.clone(), self.table.id, self.referee().seq());
        let (ply, view, legal) = self.referee().turn()?;
        Some(Box::pin(async move {
            let pace = node.timing.bot_pace.to_std().unwrap_or_default();
            let mv = node.thinkers.choose(view, legal, level, pace).await?;
            node.sleep_until(at).await;
            node.perform(id, Action::BotMove(PlayMove::new(ply, mv, Some(seq)))).await
        }))
    }

    fn deal(&self) -> Option<Errand> {
        let (node, referee) = (self.node.clone(), self.referee());
        let (terms, proof, seq) = (referee.terms().clone(), referee.proof(0), referee.seq());
        Some(Box::pin(async move {
            let id = terms.id;
            let redeals = node.thinkers.redeals(terms, proof).await?;
            node.perform(id, Action::Deal { seq, redeals }).await
        }))
    }
}

impl Node {
    /// Has a match do what is due, in the background.
    pub fn wake(self: &Arc<Self>, id: MatchId) {
        let node = self.clone();
        self.errand(Box::pin(async move {
            node.at_table(id, |mut sitting| async move {
                sitting.read_tail().await?;
                sitting.settle().await
            })
            .await
        }));
    }

    /// Carries out an action of the server's own.
    pub async fn perform(self: &Arc<Self>, id: MatchId, action: Action) -> Result<()> {
        let work = |mut sitting: Sitting| async move { sitting.perform(&action).await };
        self.at_table(id, work).await
    }

    /// One that fails is tried again when its match is found overdue.
    fn errand(&self, errand: Errand) -> AbortHandle {
        self.spawn(async { errand.await.unwrap_or_else(|error| error.log()) })
    }

    async fn sleep_until(&self, at: Time) {
        while let Ok(wait) = (at - self.heartbeat.now()).to_std()
            && !wait.is_zero()
        {
            tokio::time::sleep(wait).await;
        }
    }
}
