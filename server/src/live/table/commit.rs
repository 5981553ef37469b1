//! The path of every command: check, append, then announce.

use lozenge_protocol::{PlayerId, Status, Time};
use lozenge_referee::{Action, Duty, Entry, Logged, Passage, Referee};

use super::Sitting;
use crate::live::door::{Barred, Why};
use crate::runtime::metrics;
use crate::runtime::random::Dice;
use crate::storage::commits::Sequel;
use crate::storage::log::Appended;
use crate::storage::{Transaction, seeks};
use crate::values::error::{Error, Result};

/// The transaction that an entry is stored in.
pub(super) enum Within {
    Nothing,
    /// It has passed the door.
    Door(Transaction, Passage),
    /// It is a move by order, and the orders have been brought up to date.
    Order(Transaction),
}

/// A start that is stored with the entry before it.
struct Start {
    logged: Logged,
    lobby: Referee,
}

impl Sitting {
    /// Carries out `action` for the caller, and whatever falls due by it. When this returns `Ok`,
    /// it is stored.
    pub async fn perform(&mut self, action: &Action) -> Result<()> {
        loop {
            let now = self.keep_time().await?;
            let verdict = match self.referee().decide(self.caller, action, now, &Dice) {
                Ok(Some(entry)) => match self.commit(entry, self.caller.player, now).await {
                    Ok(Appended::Stored) => return self.settle().await,
                    Ok(Appended::Beaten) => continue,
                    Err(error) if error.is_refusal() => Err(error),
                    Err(error) => return Err(error),
                },
                verdict => verdict.map(drop).map_err(Error::from),
            };
            // Only an append meets the key, so any other verdict may rest on a stale cache.
            if !Box::pin(self.read_tail()).await? {
                // The first try of a repeated command may have failed before it set the alarms.
                self.set_alarms();
                return verdict;
            }
        }
    }

    /// Logs what is due now, and sets an alarm for what comes next.
    pub async fn settle(&mut self) -> Result<()> {
        self.keep_time().await?;
        self.set_alarms();
        Ok(())
    }

    /// Logs whatever the time calls for, and returns that time. An outage or a holiday is always given
    /// back before it can run a clock out.
    pub(super) async fn keep_time(&mut self) -> Result<Time> {
        loop {
            let (referee, heartbeat) = (self.referee(), self.tables.heartbeat());
            let next = match referee.duty(&self.tables.parts.timing) {
                Some((at, Duty::Log(entry))) => Some((at, entry)),
                _ => None,
            };
            let mut now = heartbeat.now();
            let overdue = next.as_ref().is_some_and(|(at, _)| *at <= now);
            let mut credit = None;
            if referee.clock_runs() || (overdue && referee.person_is_to_move()) {
                now = heartbeat.checked_now().await?;
                credit = referee.credit(&heartbeat.outages());
            }
            let due = next.filter(|(at, _)| *at <= now).map(|(_, entry)| entry);
            let owed = credit.or_else(|| referee.holiday_owed(now));
            let Some(entry) = owed.or(due).or_else(|| self.arrival()) else { return Ok(now) };
            Box::pin(self.commit(entry, None, now)).await?;
        }
    }

    /// The entry for someone who is awaited and is here: the caller, or one who watches.
    fn arrival(&self) -> Option<Entry> {
        let is_here = |player| self.is_from(player) || self.table.audience.lock().seats(player);
        let (seat, _) = self.referee().awaited().find(|&(_, player)| is_here(player))?;
        Some(Entry::Arrived { seat })
    }

    /// Commits an entry that `by` asks for, through the door if it seats people or starts their
    /// clocks. One who is kept from a start loses their seat instead, and the start is beaten.
    async fn commit(&mut self, entry: Entry, by: Option<PlayerId>, now: Time) -> Result<Appended> {
        let Some(passage) = self.referee().passage(&entry, by, now) else {
            return self.store(entry, Within::Nothing, now).await;
        };
        Box::pin(async move {
            match self.pass(&passage).await? {
                Ok(tx) => self.store(entry, Within::Door(tx, passage), now).await,
                Err(Barred { player, why }) if matches!(entry, Entry::Started { .. }) => {
                    let left = self.referee().turn_away(player.id, matches!(why, Why::Busy))?;
                    self.store(left, Within::Nothing, now).await.and(Ok(Appended::Beaten))
                }
                Err(barred) => Err(barred.tell(by)),
            }
        })
        .await
    }

    /// The transaction in which `passage` may be stored, unless someone is barred.
    pub(super) async fn pass(&self, passage: &Passage) -> Result<Result<Transaction, Barred>> {
        let mut tx = self.tables.parts.db.begin().await?;
        if let Some(barred) = self.tables.parts.door.pass(&mut tx, passage).await? {
            return Ok(Err(barred));
        }
        if passage.live {
            seeks::end_live(&mut tx, passage.players(), passage.id).await?;
        }
        Ok(Ok(tx))
    }

    /// The entry is applied before it is stored, since that is how a move proves legal. Nobody can
    /// see it meanwhile, as the table is held.
    pub(super) async fn store(
        &mut self,
        entry: Entry,
        within: Within,
        now: Time,
    ) -> Result<Appended> {
        let (before, had_offers) = (self.referee().glance(), self.referee().has_offers());
        let logged = self.referee().stamp(entry, now);
        self.state.in_doubt = true;
        if let Err(refusal) = self.state.referee.apply(&logged) {
            self.state.in_doubt = false;
            return Err(refusal.into());
        }
        self.referee().rehearse(&logged.entry);

        let start = if before.status == Status::Waiting { self.start_with(&logged) } else { None };

        let anew =
            matches!((&within, &logged.entry), (Within::Order(_), _) | (_, Entry::Rewound { .. }));
        let absent_mover = self.absent_mover(&before, anew);
        let is_plain = matches!(within, Within::Nothing) && absent_mover.is_none();
        let (appended, sequel) = match self.move_row(&logged).filter(|_| is_plain) {
            Some(row) => (self.append_move(row, &logged).await?, Sequel::default()),
            None => {
                let start = start.as_ref().map(|start| start.logged.clone());
                let entries = Vec::from_iter([logged.clone()].into_iter().chain(start));
                Box::pin(self.append(&entries, within, &before, absent_mover)).await?
            }
        };
        if appended == Appended::Beaten {
            Box::pin(self.reload()).await?;
            return Ok(appended);
        }
        self.fresh.log = true;
        self.signal(&logged);
        self.tables.parts.channels.ring(sequel.tellings.iter().map(|telling| telling.player));
        match start {
            Some(start) => Box::pin(self.announce_start(&logged, *start)).await?,
            None => self.announce(&logged, had_offers).await?,
        }
        self.after(&logged, before.status);
        if sequel.orders_apply {
            self.obey_soon();
        }
        Ok(appended)
    }

    /// Applies the start, if it is due as soon as `logged` is stored and need not pass the door. The
    /// two then share a commit. A game from outside may fail to start, which must not cost a seat.
    fn start_with(&mut self, logged: &Logged) -> Option<Box<Start>> {
        let referee = self.referee();
        let (at, Duty::Log(entry @ Entry::Started { .. })) =
            referee.duty(&self.tables.parts.timing)?
        else {
            return None;
        };
        let is_free = referee.passage(&entry, None, at).is_none();
        if at > logged.at || !is_free || !referee.terms().game.id().is_built_in() {
            return None;
        }
        let start = Start { logged: referee.stamp(entry, at), lobby: referee.clone() };
        self.state.referee.apply(&start.logged).ok().map(|()| start.into())
    }

    /// Tells of `logged` as it left the lobby, and then of the start.
    async fn announce_start(&mut self, logged: &Logged, start: Start) -> Result<()> {
        self.state.referee = start.lobby;
        self.announce(logged, true).await?;
        self.take_in(&start.logged).await
    }

    fn after(&self, logged: &Logged, before: Status) {
        let (terms, status) = (self.referee().terms(), self.referee().status());
        if before == Status::Waiting {
            self.tables.parts.lobby_bell.ring_for(terms);
        }
        if status != before {
            tracing::info!(id = %terms.id, game = %terms.game.id(), status = status.as_str(), "match");
            metrics::count_match(terms.game.id(), status);
        }
        if let Entry::Rematched { id } = logged.entry {
            self.tables.wake(id);
        }
    }
}
