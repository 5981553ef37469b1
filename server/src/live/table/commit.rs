//! The path of every command: check, append, then announce.

use lozenge_protocol::{PlayerId, Status, Time};
use lozenge_referee::{Action, Caller, Duty, Entry, Logged, Passage};

use super::Sitting;
use crate::live::cluster::Signal;
use crate::live::door::{Barred, Why};
use crate::runtime::metrics;
use crate::runtime::random::Dice;
use crate::storage::group_commit::MoveRow;
use crate::storage::log::{self, Appended};
use crate::storage::{Transaction, commits, seeks};
use crate::values::error::{Error, Result};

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

    /// Logs whatever the time calls for, and returns that time. An outage is always given back
    /// before it can run a clock out.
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
            let Some(entry) = credit.or(due).or_else(|| self.arrival()) else { return Ok(now) };
            Box::pin(self.commit(entry, None, now)).await?;
        }
    }

    /// The entry for someone who is awaited and is here: the caller, or one who watches.
    fn arrival(&self) -> Option<Entry> {
        let is_here = |player| {
            let is_them = |caller: Caller| caller.present && caller.player == Some(player);
            is_them(self.caller)
                || self.table.audience.lock().watchers.iter().any(|watcher| is_them(watcher.caller))
        };
        let (seat, _) = self.referee().awaited().find(|&(_, player)| is_here(player))?;
        Some(Entry::Arrived { seat })
    }

    /// Commits an entry that `by` asks for, through the door if it seats people or starts their
    /// clocks. One who is kept from a start loses their seat instead, and the start is beaten.
    async fn commit(&mut self, entry: Entry, by: Option<PlayerId>, now: Time) -> Result<Appended> {
        let Some(passage) = self.referee().passage(&entry, by, now) else {
            return self.store(entry, None, now).await;
        };
        Box::pin(async move {
            match self.pass(&passage).await? {
                Ok(tx) => self.store(entry, Some((tx, passage)), now).await,
                Err(Barred { player, why }) if matches!(entry, Entry::Started { .. }) => {
                    let left = self.referee().turn_away(player.id, matches!(why, Why::Busy))?;
                    self.store(left, None, now).await.and(Ok(Appended::Beaten))
                }
                Err(barred) => Err(barred.tell(by)),
            }
        })
        .await
    }

    /// The transaction in which `passage` may be stored, unless someone is barred.
    async fn pass(&self, passage: &Passage) -> Result<Result<Transaction, Barred>> {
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
    async fn store(
        &mut self,
        entry: Entry,
        passed: Option<(Transaction, Passage)>,
        now: Time,
    ) -> Result<Appended> {
        let (door, passage) = passed.unzip();
        let (before, had_offers) = (self.referee().status(), self.referee().has_offers());
        let logged = self.referee().stamp(entry, now);
        self.state.in_doubt = true;
        if let Err(refusal) = self.state.referee.apply(&logged) {
            self.state.in_doubt = false;
            return Err(refusal.into());
        }

        let appended = match self.append(&logged, door).await {
            Ok(appended) => appended,
            Err(_) => Box::pin(self.append_again(&logged, passage)).await?,
        };
        if appended == Appended::Beaten {
            Box::pin(self.reload()).await?;
            return Ok(appended);
        }
        self.fresh.log = true;
        self.tables.parts.cluster.signal(Signal::Log(self.table.id));
        if self.referee().status() != before {
            self.tables.parts.channels.ring(self.referee().players());
        }
        self.announce(&logged, had_offers).await?;
        self.after(&logged, before);
        Ok(appended)
    }

    async fn append(&self, logged: &Logged, door: Option<Transaction>) -> Result<Appended> {
        let referee = self.referee();
        match &logged.entry {
            Entry::Moved { seat, mv } if referee.status() == Status::Playing => {
                let due_at = if referee.person_is_to_move() {
                    None
                } else {
                    referee.due_at(&self.tables.parts.timing, logged.at)
                };
                let (id, seq, at) = (self.table.id, logged.seq, logged.at);
                self.tables
                    .moves
                    .append(MoveRow { id, seq, at, seat: *seat, mv: mv.clone(), due_at })
                    .await
            }
            _ => Box::pin(self.append_alone(logged, door)).await,
        }
    }

    /// Appends in a transaction of its own, with all that is derived.
    async fn append_alone(&self, logged: &Logged, door: Option<Transaction>) -> Result<Appended> {
        let (referee, timing) = (self.referee(), &self.tables.parts.timing);
        let rematch = match logged.entry {
            Entry::Rematched { id } => Some(referee.found_rematch(id, logged.at, &Dice)?),
            _ => None,
        };
        let rematch = rematch.as_ref().map(|rematch| (rematch, timing));
        commits::append(&self.tables.parts.db, door, logged, &referee.summary(timing), rematch)
            .await
    }

    /// Settles the fate of an append that failed, and may have been committed all the same.
    async fn append_again(&self, logged: &Logged, passage: Option<Passage>) -> Result<Appended> {
        let appended = match passage {
            Some(passage) => match self.pass(&passage).await? {
                Ok(door) => self.append_alone(logged, Some(door)).await?,
                // It may be the first try that has used up their room.
                Err(_) => Appended::Beaten,
            },
            None => self.append_alone(logged, None).await?,
        };
        let stored = appended == Appended::Stored
            || log::holds(&self.tables.parts.db, self.table.id, logged).await?;
        Ok(if stored { Appended::Stored } else { Appended::Beaten })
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
