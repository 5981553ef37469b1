//! Looking at one match, and acting on it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_bots::Step;
use lozenge_protocol::{
    AddBot, Entry, Hint, MarkRead, Match, MatchId, MatchRef, NewOrders, Orders, PlayerId, Seq,
};
use lozenge_referee::{Action, Caller, Founding};

use crate::live::cluster::Heartbeat;
use crate::live::outbox::Outbox;
use crate::live::table::{Sitting, Sought, Subscription, Tables};
use crate::live::thinkers::Thinkers;
use crate::runtime::metrics;
use crate::runtime::rate::Rate;
use crate::runtime::tasks::Tasks;
use crate::service::notifications::Inbox;
use crate::storage::{Db, PATIENCE, attempt, matches, players};
use crate::values::error::{Error, Result};
use crate::values::ladder;

pub const LONG_POLL: Duration = Duration::from_secs(25);
/// A hint is thought over as a bot's move would be at this pace.
const HINT_PACE: Duration = Duration::from_millis(500);

/// Someone's way to a match.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub id: MatchId,
    pub caller: Caller,
}

impl Visit {
    pub fn away(mut self, away: bool) -> Self {
        self.caller.present = !away;
        self
    }
}

/// What a subscriber does at a match just before it watches.
#[derive(Debug)]
pub enum Arrival {
    /// With `brief`, here and below, they are told only the end of a long log.
    Looking {
        brief: bool,
    },
    /// With the lobby as it was stored, unless it is an earlier request's.
    Hosting(Option<Box<Founding>>),
    Joining {
        nonce_follows: bool,
        brief: bool,
    },
}

#[derive(Debug)]
pub struct Play {
    db: Db,
    clock: Arc<Heartbeat>,
    tables: Arc<Tables>,
    thinkers: Arc<Thinkers>,
    hints: Rate<PlayerId>,
    inbox: Arc<Inbox>,
    tasks: Tasks,
}

impl Play {
    pub fn new(
        db: Db,
        clock: Arc<Heartbeat>,
        tables: Arc<Tables>,
        thinkers: Arc<Thinkers>,
        hints: Rate<PlayerId>,
        inbox: Arc<Inbox>,
        tasks: Tasks,
    ) -> Self {
        Self { db, clock, tables, thinkers, hints, inbox, tasks }
    }

    /// Asking about a match shows that one is at its table, unless [`Visit::away`] says not.
    pub async fn visit(&self, at: &MatchRef, player: Option<PlayerId>) -> Result<Visit> {
        let (id, has_code) = match at {
            MatchRef::Id(id) => (*id, false),
            MatchRef::Code(code) => (
                Box::pin(tokio::time::timeout(PATIENCE, matches::find(&self.db, code))).await??,
                true,
            ),
        };
        Ok(Visit { id, caller: Caller { player, has_code, present: true } })
    }

    /// Carries out `action`, and returns the match as it is right after it.
    pub async fn act(&self, visit: Visit, action: Action) -> Result<Match> {
        self.perform(visit, action, Sitting::show).await
    }

    /// The same for an action that is about the player whom `named` names.
    pub async fn act_on(
        &self,
        visit: Visit,
        named: &str,
        action: fn(PlayerId) -> Action,
    ) -> Result<Match> {
        self.act(visit, action(players::named(&self.db, named).await?.player.id)).await
    }

    pub async fn add_bot(&self, visit: Visit, request: &AddBot) -> Result<Match> {
        let bot = ladder::strength(request.level, ladder::step(request.step)?);
        self.act(visit, Action::AddBot(bot)).await
    }

    /// Acts for a caller who is sent the match's updates anyway, and needs only its place in the log.
    pub fn act_briefly(&self, visit: Visit, action: Action) -> impl Future<Output = Result<Seq>> {
        self.perform(visit, action, |sitting| sitting.referee().seq())
    }

    async fn perform<T: Send + 'static>(
        &self,
        Visit { id, caller }: Visit,
        action: Action,
        answer: fn(&Sitting) -> T,
    ) -> Result<T> {
        caller.player.ok_or_else(Error::no_token)?;
        let began = matches!(action, Action::Move(_)).then(Instant::now);
        let done = self.tables.hold_for(id, caller, move |mut sitting| async move {
            sitting.perform(&action).await?;
            Ok(answer(&sitting))
        });
        done.await.inspect(|_| began.iter().for_each(|began| metrics::time_move(began.elapsed())))
    }

    /// The match as the caller may see it. With `after`, it waits a while for the log to pass that.
    pub async fn show(&self, Visit { id, caller }: Visit, after: Option<Seq>) -> Result<Match> {
        let look = |after: Option<Seq>| {
            self.tables.hold_for(id, caller, move |mut sitting| async move {
                sitting.admit().await?;
                let waits = after.filter(|&after| sitting.referee().seq() <= after);
                Ok((sitting.show(), waits.map(|after| (after, sitting.poll()))))
            })
        };
        let (shown, waits) = look(after).await?;
        let Some((after, mut poll)) = waits else { return Ok(shown) };
        // A signal that came before we were listening was ignored.
        self.tables.nudge(id, false);
        tokio::select! {
            () = poll.passed(after) => {}
            () = tokio::time::sleep(LONG_POLL) => {}
            () = self.tasks.stopping.cancelled() => {}
        }
        Ok(look(None).await?.0)
    }

    /// What `encode` makes of the entries after `since`.
    pub async fn entries<T: Send + 'static>(
        &self,
        Visit { id, caller }: Visit,
        since: Seq,
        encode: fn(Vec<Entry>) -> T,
    ) -> Result<T> {
        let stretch = self.tables.hold_for(id, caller, move |mut sitting| async move {
            sitting.admit().await?;
            Ok(sitting.stretch(since))
        });
        stretch.await?.tell(encode).await
    }

    /// Subscribes `outbox`, and answers the command `command` through it.
    pub async fn watch(
        &self,
        Visit { id, caller }: Visit,
        mut arrival: Arrival,
        command: u64,
        since: Option<Seq>,
        outbox: Outbox,
    ) -> Result<Subscription> {
        let (is_host, founded) = match &mut arrival {
            Arrival::Hosting(founded) => (true, founded.take()),
            Arrival::Looking { .. } | Arrival::Joining { .. } => (false, None),
        };
        // Within one sitting, what the arrival reads or writes need not be read again.
        let subscribe = move |mut sitting: Sitting| async move {
            let is_back =
                sitting.referee().visitors().any(|visitor| Some(visitor) == caller.player);
            sitting.expect_caller();
            match arrival {
                Arrival::Looking { .. } => {}
                Arrival::Hosting(_) => sitting.set_going().await?,
                Arrival::Joining { nonce_follows, .. } => {
                    sitting.perform(&Action::Join { nonce_follows }).await?;
                }
            }
            let since = match arrival {
                Arrival::Looking { brief: true } | Arrival::Joining { brief: true, .. } => {
                    sitting.admit().await?;
                    since.map(|since| sitting.briefly(since))
                }
                _ => since,
            };
            Ok((sitting.subscribe(command, since, outbox).await?, is_back))
        };
        let (welcome, is_back) =
            self.tables.hold_for(Sought { id, founded }, caller, subscribe).await?;
        let subscription = welcome.send().await?;
        if let Some(player) = caller.player.filter(|_| is_back && caller.present && !is_host) {
            // To come to the table is to read what one was told of it.
            let mut of_match = MarkRead::default();
            of_match.match_id = Some(id);
            attempt(self.inbox.mark_read(player, of_match)).await;
        }
        if self.clock.has_peers() {
            // A signal that came before the subscription was ignored.
            self.tables.nudge(id, false);
        }
        Ok(subscription)
    }

    pub async fn hint(&self, Visit { id, caller }: Visit) -> Result<Hint> {
        self.hints.spend(&caller.player.ok_or_else(Error::no_token)?)?;
        let turn = self.tables.hold_for(id, caller, |mut sitting| async move {
            sitting.perform(&Action::Assist).await?;
            // The seat's time may have run out just then, and the turn be another's.
            let own = sitting.seat() == sitting.referee().to_move();
            let turn = sitting
                .referee()
                .turn()
                .filter(|_| own)
                .ok_or_else(lozenge_referee::Error::not_your_turn)?;
            Ok((turn, sitting.referee().winnable_game()))
        });
        let (turn, winnable) = turn.await?;
        let ply = turn.ply;
        if let Some(game) = winnable
            && let Some(mv) = self.thinkers.way_to_win(game).await?
        {
            return Ok(Hint { ply, mv });
        }
        Ok(Hint { ply, mv: self.thinkers.choose(turn, ladder::at(Step::TOP), HINT_PACE).await? })
    }

    pub async fn orders(&self, Visit { id, caller }: Visit) -> Result<Orders> {
        self.tables.hold_for(id, caller, |mut sitting| async move { sitting.orders().await }).await
    }

    pub async fn leave_orders(
        &self,
        Visit { id, caller }: Visit,
        request: NewOrders,
    ) -> Result<Orders> {
        let leave = |mut sitting: Sitting| async move { sitting.leave_orders(&request).await };
        self.tables.hold_for(id, caller, leave).await
    }
}
