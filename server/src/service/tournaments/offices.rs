//! The tournaments that this node holds in memory. Like a table, an office is only a cache of a log.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use lozenge_director::{Charter, Director, Entry, Logged};
use lozenge_protocol::{Time, TournamentId, TournamentInfo};
use parking_lot::Mutex;
use tokio::sync::{MutexGuard, Notify};

use crate::storage::log::Appended;
use crate::storage::{Db, PATIENCE, Transaction, tournament_log};
use crate::values::error::Result;
use crate::values::games::Games;

#[derive(Debug)]
pub struct Offices {
    db: Db,
    games: Games,
    all: Mutex<HashMap<TournamentId, Arc<Office>>>,
}

#[derive(Debug)]
pub(super) struct Office {
    db: Db,
    known: tokio::sync::Mutex<Known>,
    /// Whether anyone has used it since the last sweep.
    used: AtomicBool,
    /// Rung when this node learns that the log has grown.
    pub grown: Notify,
    /// Held while the server does its duties, so that one node does not race itself.
    pub on_duty: tokio::sync::Mutex<()>,
    /// The last encoding of it all, and when that was begun.
    pub shown: tokio::sync::Mutex<Option<(Instant, Arc<[u8]>)>>,
}

#[derive(Debug)]
struct Known {
    director: Arc<Director>,
    /// When the last reading of the log's tail was begun.
    read_at: Option<Instant>,
}

/// Sole use of a tournament on this node.
#[derive(Debug)]
pub(super) struct Desk<'a> {
    office: &'a Office,
    known: MutexGuard<'a, Known>,
}

impl Offices {
    pub fn new(db: Db, games: Games) -> Self {
        Self { db, games, all: Mutex::default() }
    }

    pub(super) fn open(&self, info: &TournamentInfo) -> Result<Arc<Office>> {
        let game = self.games.rulebook_under(info.settings.game, info.settings.rules)?;
        let new = || {
            let director = Director::new(Charter::of(info, game.clone())).into();
            let (used, grown, on_duty, shown) = Default::default();
            let known = Known { director, read_at: None }.into();
            Arc::new(Office { db: self.db.clone(), known, used, grown, on_duty, shown })
        };
        let office = self.all.lock().entry(info.id).or_insert_with(new).clone();
        office.used.store(true, Ordering::Relaxed);
        Ok(office)
    }

    /// Names the preset of a tournament that is shown from its row alone.
    pub(super) fn name_preset(&self, TournamentInfo { settings, .. }: &mut TournamentInfo) {
        let game = self.games.rulebook(settings.game).ok().map(|game| game.description());
        let preset = game.and_then(|game| game.preset_of(settings.rules, &settings.options));
        settings.preset = preset.map(|preset| preset.id.clone());
    }

    /// Forgets those that nobody has used since the last sweep.
    pub fn sweep(&self) {
        self.all.lock().retain(|_, office| {
            office.used.swap(false, Ordering::Relaxed) || Arc::strong_count(office) > 1
        });
    }
}

impl Office {
    /// Waits for sole use, with the log as it was at `since` or later.
    pub async fn desk(&self, since: Instant) -> Result<Desk<'_>> {
        let mut desk = Desk { office: self, known: self.known.lock().await };
        if desk.known.read_at.is_none_or(|at| at < since) {
            desk.read_tail().await?;
        }
        Ok(desk)
    }

    /// The tournament as it now is.
    pub async fn director(&self) -> Result<Arc<Director>> {
        Ok(self.desk(Instant::now()).await?.director())
    }
}

impl Desk<'_> {
    pub fn director(&self) -> Arc<Director> {
        self.known.director.clone()
    }

    /// Commits `entry` with `tx`, unless another node has written since the log was read. With
    /// `stirs`, the tournament's job is stored too.
    pub async fn commit(
        &mut self,
        mut tx: Transaction,
        entry: Entry,
        at: Time,
        stirs: bool,
    ) -> Result<Appended> {
        let mut next = Director::clone(&self.known.director);
        let logged = Logged { seq: next.seq().next(), at, entry };
        next.apply(logged.clone())?;
        // Unless it is seen to succeed, the log must be read again.
        let read_at = self.known.read_at.take();
        let store = async {
            let appended = tournament_log::append(&mut tx, &next, &logged).await?;
            if appended == Appended::Stored {
                tournament_log::stir(&mut tx, stirs.then_some(next.charter().id)).await?;
                tx.commit().await?;
            }
            Result::<_>::Ok(appended)
        };
        let appended = tokio::time::timeout(PATIENCE, store).await??;
        if appended == Appended::Stored {
            *self.known = Known { director: next.into(), read_at };
            self.office.grown.notify_waiters();
        }
        Ok(appended)
    }

    async fn read_tail(&mut self) -> Result<()> {
        let (began, old) = (Instant::now(), self.director());
        let tail = tournament_log::after(&self.office.db, old.charter().id, old.seq());
        let tail = tokio::time::timeout(PATIENCE, tail).await??;
        if !tail.is_empty() {
            let mut next = Director::clone(&old);
            tail.into_iter().try_for_each(|logged| next.apply(logged))?;
            self.known.director = next.into();
            self.office.grown.notify_waiters();
        }
        self.known.read_at = Some(began);
        Ok(())
    }
}
