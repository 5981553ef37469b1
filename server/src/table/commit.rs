//! The path of every command: check, append, then announce.

use lozenge_protocol::{Status, Time};

use super::Sitting;
use crate::bus::Signal;
use crate::error::Result;
use crate::referee::{Action, Caller, Duty, Entry, Logged};
use crate::storage::commits;
use crate::storage::group_commit::MoveRow;
use crate::storage::log::{self, Appended};
use crate::telemetry;

impl Sitting {
    /// Carries out `action`, and whatever falls due by it. When this returns `Ok`, it is stored.
    pub async fn perform(&mut self, caller: Caller, action: &Action) -> Result<()> {
        loop {
            let now = self.keep_time().await?;
            let verdict = match self.referee().decide(caller, action, now) {
                Ok(Some(entry)) => match self.commit(entry, now).await {
                    Ok(Appended::Stored) => return self.settle().await,
                    Ok(Appended::Beaten) => continue,
                    Err(error) if error.is_refusal() => Err(error),
                    Err(error) => return Err(error),
                },
                verdict => verdict.map(drop),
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
            let (referee, heartbeat) = (self.referee(), &self.node.heartbeat);
            let next = match referee.duty(&self.node.timing) {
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
            let Some(entry) = credit.or(due) else { return Ok(now) };
            Box::pin(self.commit(entry, now)).await?;
        }
    }

    /// The entry is applied before it is stored, since that is how a move proves legal. Nobody can
    /// see it meanwhile, as the table is held.
    async fn commit(&mut self, entry: Entry, now: Time) -> Result<Appended> {
        let (before, had_offers) = (self.referee().status(), self.referee().has_offers());
        let logged = self.referee().stamp(entry, now);
        self.state.in_doubt = true;
        if let Err(refusal) = self.state.referee.apply(&logged) {
            self.state.in_doubt = false;
            return Err(refusal);
        }

        let appended = match self.append(&logged).await {
            Ok(appended) => appended,
            Err(_) => Box::pin(self.append_again(&logged)).await?,
        };
        if appended == Appended::Beaten {
            Box::pin(self.reload()).await?;
            return Ok(appended);
        }
        self.fresh.log = true;
        self.node.signal(Signal::Log(self.table.id));
        self.announce(&logged, had_offers).await?;
        self.after(&logged, before);
        Ok(appended)
    }

    async fn append(&self, logged: &Logged) -> Result<Appended> {
        let referee = self.referee();
        match &logged.entry {
            Entry::Moved { seat, mv } if referee.status() == Status::Playing => {
                let due_at = if referee.person_is_to_move() {
                    None
                } else {
                    referee.due_at(&self.node.timing, logged.at)
                };
                let (id, seq, at) = (self.table.id, logged.seq, logged.at);
                self.node
                    .moves
                    .append(MoveRow { id, seq, at, seat: *seat, mv: mv.clone(), due_at })
                    .await
            }
            _ => Box::pin(self.append_alone(logged)).await,
        }
    }

    /// Appends in a transaction of its own, with all that is derived.
    async fn append_alone(&self, logged: &Logged) -> Result<Appended> {
        let (referee, timing) = (self.referee(), &self.node.timing);
        let rematch = match logged.entry {
            Entry::Rematched { id } => Some(referee.found_rematch(id, logged.at)?),
            _ => None,
        };
        commits::append(&self.node.db, logged, &referee.summary(timing), rematch.as_ref(), timing)
            .await
    }

    /// Settles the fate of an append that failed, and may have been committed all the same.
    async fn append_again(&self, logged: &Logged) -> Result<Appended> {
        let stored = self.append_alone(logged).await? == Appended::Stored
            || log::holds(&self.node.db, self.table.id, logged).await?;
        Ok(if stored { Appended::Stored } else { Appended::Beaten })
    }

    fn after(&self, logged: &Logged, before: Status) {
        let (terms, status) = (self.referee().terms(), self.referee().status());
        if before == Status::Waiting {
            self.node.lobby_changed(terms);
        }
        if status != before {
            tracing::info!(id = %terms.id, game = %terms.game, status = status.as_str(), "match");
            telemetry::count_match(terms.game, status);
        }
        if let Entry::Rematched { id } = logged.entry {
            self.node.wake(id);
        }
    }
}
