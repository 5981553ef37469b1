//! Acting when nobody asks: time-outs, starts, winnable deals, bots' moves and orders.
//!
//! The node that commits an entry sets an alarm for what follows. If that node dies, another finds
//! the match overdue in Postgres.

use std::pin::Pin;
use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_protocol::{ErrorCode, MatchId, PlayMove, Seq, Time};
use lozenge_referee::{Action, Duty, Strength};
use lozenge_rules::GameId;
use tokio::task::AbortHandle;

use super::{Sitting, Tables};
use crate::values::error::{Error, Result};

/// A duty further off than this is left for the search for overdue matches to come upon.
const HORIZON: TimeDelta = TimeDelta::minutes(5);

#[derive(Debug, Default)]
pub(super) struct Alarms {
    timer: Option<(Time, AbortHandle)>,
    /// The thought or search under way, and the entry that it began from.
    thought: Option<(Seq, AbortHandle)>,
}

/// Boxed, because a sitting sets alarms and an alarm opens a sitting.
pub(super) type Errand = Pin<Box<dyn Future<Output = Result<()>> + Send>>;

impl Sitting {
    pub(super) fn set_alarms(&mut self) {
        self.set_clock_alarms();
        self.heed_orders();
    }

    /// Has the orders of the person to move looked at, if they are known to have any.
    pub(super) fn heed_orders(&mut self) {
        if self.referee().mover_has_orders() {
            self.obey_soon();
        }
    }

    pub(super) fn obey_soon(&mut self) {
        let (tables, id) = (self.tables.clone(), self.table.id);
        let obey = |mut sitting: Self| async move { sitting.obey().await };
        self.begin_thought(|_| Some(Box::pin(async move { tables.hold(id, obey).await })));
    }

    pub(super) fn set_clock_alarms(&mut self) {
        let Some((at, duty)) = self.referee().duty(&self.tables.parts.timing) else {
            if let Some((_, timer)) = self.state.alarms.timer.take() {
                timer.abort();
            }
            return;
        };
        let now = self.tables.heartbeat().now();
        match duty {
            Duty::Move(bot) => self.begin_thought(|sitting| sitting.bot_move(bot, at)),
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
        let (tables, id) = (self.tables.clone(), self.table.id);
        let ring = self.tables.parts.tasks.spawn(async move {
            tables.sleep_until(at).await;
            tables.wake(id);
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
            let task = self.tables.errand(errand);
            // The match has moved on, so what the last thought would find is of no use.
            if let Some((_, stale)) = self.state.alarms.thought.replace((seq, task)) {
                stale.abort();
            }
        }
    }

    fn bot_move(&self, bot: Strength, at: Time) -> Option<Errand> {
        let (tables, id, seq) = (self.tables.clone(), self.table.id, self.referee().seq());
        let turn = self.referee().turn()?;
        Some(Box::pin(async move {
            let (game, ply) = (turn.game, turn.ply);
            let pace = tables.parts.timing.bot_pace.to_std().unwrap_or_default();
            let mv = tables.parts.thinkers.choose(turn, bot, pace).await?;
            tables.sleep_until(at).await;
            let made = tables.perform(id, Action::BotMove(PlayMove::new(ply, mv, Some(seq)))).await;
            tables.unless_stuck(id, game, made).await
        }))
    }

    fn deal(&self) -> Option<Errand> {
        let (tables, referee) = (self.tables.clone(), self.referee());
        let (terms, proof, seq) = (referee.terms().clone(), referee.proof(0), referee.seq());
        Some(Box::pin(async move {
            let id = terms.id;
            let redeals = tables.parts.thinkers.redeals(terms, proof).await?;
            tables.perform(id, Action::Deal { seq, redeals }).await
        }))
    }
}

impl Tables {
    /// Has a match do what is due, in the background.
    pub(super) fn wake(self: &Arc<Self>, id: MatchId) {
        let tables = self.clone();
        self.errand(Box::pin(async move {
            tables
                .hold(id, |mut sitting| async move {
                    sitting.read_tail().await?;
                    sitting.settle().await
                })
                .await
        }));
    }

    /// Returns how the server's own step in a match went. A game from outside that has failed in it
    /// would fail each time that it was tried, so its match is voided.
    pub(super) async fn unless_stuck(
        &self,
        id: MatchId,
        game: GameId,
        step: Result<()>,
    ) -> Result<()> {
        match step {
            step if game.is_built_in() => step,
            Err(Error::Refused(ErrorCode::IllegalMove, _)) => self.void(id).await,
            step => self.or_void(id, step).await,
        }
    }

    /// One that fails is tried again when its match is found overdue.
    pub(super) fn errand(&self, errand: Errand) -> AbortHandle {
        self.parts.tasks.spawn(async { errand.await.unwrap_or_else(|error| error.log()) })
    }

    async fn sleep_until(&self, at: Time) {
        while let Ok(wait) = (at - self.heartbeat().now()).to_std()
            && !wait.is_zero()
        {
            tokio::time::sleep(wait).await;
        }
    }
}
