//! The server's own running of a tournament.
//!
//! Any node does what is due, and two may at once: each step can be repeated, and is then logged by
//! only one of them. So a crash at any point costs only time.

use std::sync::Arc;
use std::time::Instant;

use chrono::TimeDelta;
use lozenge_director::{Action, Director, Duty, Entry};
use lozenge_jobs::{Job, cancel, schedule};
use lozenge_protocol::{Status, Time};

use super::Fixtures;
use super::offices::{Office, Offices};
use crate::live::cluster::Heartbeat;
use crate::runtime::backroom::Backroom;
use crate::runtime::random::Dice;
use crate::storage::tournament_log::{Cause, Direct};
use crate::storage::{Db, members, players, ratings, tournaments};
use crate::values::error::Result;

/// How long nothing may happen before a tournament's matches are looked at for damage.
const LULL: TimeDelta = TimeDelta::minutes(10);

#[derive(Debug)]
pub struct Directing {
    db: Db,
    clock: Arc<Heartbeat>,
    offices: Arc<Offices>,
    fixtures: Fixtures,
    pairers: Backroom,
}

impl Directing {
    pub fn start(
        db: Db,
        clock: Arc<Heartbeat>,
        offices: Arc<Offices>,
        fixtures: Fixtures,
    ) -> std::io::Result<Self> {
        Ok(Self { db, clock, offices, fixtures, pairers: Backroom::start("pairer", None)? })
    }

    pub async fn direct(&self, Direct { tournament, cause }: Direct) -> Result<()> {
        let office = self.offices.open(&tournaments::by_id(&self.db, tournament).await?.info)?;
        if cause == Cause::Lull {
            self.fixtures.inspect(&*office.director().await?).await?;
        }
        // An alarm that another node has set from a later state may be overwritten here. So whoever
        // sets one last has seen the log's end.
        loop {
            let director = self.do_duties(&office).await?;
            self.set_alarm(&director).await?;
            if office.director().await?.seq() == director.seq() {
                return Ok(());
            }
        }
    }

    /// Returns the tournament as it is once nothing is due.
    pub(super) async fn do_duties(&self, office: &Office) -> Result<Arc<Director>> {
        let _on_duty = office.on_duty.lock().await;
        loop {
            let director = office.director().await?;
            if director.status() == Status::Finished {
                return Ok(director);
            }
            let duty = match self.news(&director).await? {
                Some(entry) => Some(Duty::Log(entry)),
                None => self.ask(&director, Director::duty).await?,
            };
            let entry = match duty {
                None => return Ok(director),
                Some(Duty::Log(entry)) => entry,
                Some(Duty::Start) => {
                    let (game, people) =
                        (director.charter().game.id(), Vec::from_iter(director.active_people()));
                    director.start_with(&ratings::in_game(&self.db, game, &people).await?)
                }
                Some(Duty::Pair) => {
                    self.pair(office).await?;
                    continue;
                }
                Some(Duty::Open(tables)) => {
                    self.fixtures.open(&director, tables).await?;
                    Entry::Opened
                }
                Some(Duty::Judge(matches)) => {
                    self.fixtures.judge(matches).await?;
                    continue;
                }
                Some(Duty::Unseal(matches)) => {
                    self.fixtures.unseal(matches).await?;
                    Entry::Unsealed
                }
            };
            let mut desk = office.desk(Instant::now()).await?;
            if desk.director().seq() == director.seq() {
                desk.commit(self.db.begin().await?, entry, self.clock.now(), false).await?;
            }
        }
    }

    /// The desk is held meanwhile, or a stream of late entries could have it begun again for ever.
    async fn pair(&self, office: &Office) -> Result<()> {
        let mut desk = office.desk(Instant::now()).await?;
        let pair =
            |it: &Director, now| (it.duty(now) == Some(Duty::Pair)).then(|| it.pair(now, &Dice));
        if let Some(entry) = self.ask(&desk.director(), pair).await? {
            desk.commit(self.db.begin().await?, entry, self.clock.now(), false).await?;
        }
        Ok(())
    }

    /// Any of these questions may take a matching, so none is asked on a thread that serves moves.
    async fn ask<T: Send + 'static>(
        &self,
        director: &Arc<Director>,
        question: fn(&Director, Time) -> T,
    ) -> Result<T> {
        let (director, now) = (director.clone(), self.clock.now());
        self.pairers.run(move || question(&director, now)).await
    }

    /// What has happened outside the log and belongs in it: a match has ended, a player is banned,
    /// deleted or out of the club, or the club is no more.
    async fn news(&self, director: &Director) -> Result<Option<Entry>> {
        let verdicts = self.fixtures.verdicts(director).await?;
        if !verdicts.is_empty() {
            return Ok(Some(Entry::Ended { verdicts }));
        }
        let people = Vec::from_iter(director.active_people());
        let mut players = players::gone(&self.db, &people).await?;
        if let Some(club) = director.charter().club.filter(|_| players.is_empty()) {
            if members::organisers(&self.db, club).await?.is_empty() {
                return Ok(director.decide(&Action::Stop, self.clock.now(), &Dice)?);
            }
            players = members::outsiders(&self.db, club, people).await?;
        }
        Ok((!players.is_empty()).then_some(Entry::Left { players }))
    }

    async fn set_alarm(&self, director: &Arc<Director>) -> Result<()> {
        let (now, tournament) = (self.clock.now(), director.charter().id);
        let lull = director.open_tables().next().map(|_| (now + LULL, Cause::Lull));
        // A duty may have fallen due since it was last asked for.
        let due = |it: &Director, now| it.duty(now).map(|_| now).or_else(|| it.due_at(now));
        let due = self.ask(director, due).await?;
        let next =
            due.map(|at| (at, Cause::Alarm)).into_iter().chain(lull).min_by_key(|&(at, _)| at);
        let mut tx = self.db.begin().await?;
        match next {
            Some((at, cause)) => schedule(&mut tx, at, [Direct { tournament, cause }]).await?,
            None => {
                let key = Direct { tournament, cause: Cause::Alarm }.key().unwrap_or_default();
                cancel::<Direct>(&mut tx, &key).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}
