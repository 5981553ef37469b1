//! The way to a table: taking sole use of a match.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use lozenge_protocol::{ErrorCode, MatchId, PlayerId, Seq};
use lozenge_referee::{Action, Caller, Founding, Person, Timing};
use lozenge_words::say;

use super::Sitting;
use super::cache::Cache;
use super::presence::Roll;
use super::telling::telling;
use super::unabandoned::Unabandoned;
use crate::live::channels::Channels;
use crate::live::cluster::{Cluster, Heartbeat, Signal};
use crate::live::door::Door;
use crate::live::lobby_bell::LobbyBell;
use crate::live::readers::{Readers, unpanicked};
use crate::live::states::States;
use crate::live::thinkers::Thinkers;
use crate::runtime::backroom::Backroom;
use crate::runtime::metrics;
use crate::runtime::tasks::Tasks;
use crate::storage::commits::Founded;
use crate::storage::group_commit::GroupCommit;
use crate::storage::players::Account;
use crate::storage::tails::Tails;
use crate::storage::{Connection, Db, PATIENCE, commits, history, matches, ties};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

/// What tables work with.
#[derive(Debug)]
pub struct Parts {
    pub db: Db,
    pub games: Games,
    pub timing: Timing,
    pub cluster: Arc<Cluster>,
    pub door: Door,
    pub lobby_bell: LobbyBell,
    pub channels: Arc<Channels>,
    pub readers: Arc<Readers>,
    pub states: Arc<States>,
    pub thinkers: Arc<Thinkers>,
    /// The threads that write to crowds of spectators.
    pub ushers: Arc<Backroom>,
    pub tasks: Tasks,
}

/// All of this node's tables. It owns no match: whatever it holds is a cache of Postgres.
#[derive(Debug)]
pub struct Tables {
    pub(super) parts: Parts,
    pub(super) cache: Cache,
    pub(super) moves: GroupCommit,
    pub(super) tails: Tails,
    pub(super) roll: Roll,
    /// Whether the database may hold something that the audiences have not heard of.
    pub(super) in_doubt: AtomicBool,
}

/// A match to be held.
#[derive(Debug)]
pub struct Sought {
    pub id: MatchId,
    /// All that is stored of it, if whoever seeks it has just stored that.
    pub founded: Option<Box<Founding>>,
}

impl From<MatchId> for Sought {
    fn from(id: MatchId) -> Self {
        Self { id, founded: None }
    }
}

impl Tables {
    pub fn new(parts: Parts) -> Self {
        let (moves, tails) = (GroupCommit::start(parts.db.clone()), Tails::start(parts.db.clone()));
        let (cache, roll, in_doubt) = Default::default();
        Self { parts, cache, moves, tails, roll, in_doubt }
    }

    pub fn count(&self) -> usize {
        self.cache.count()
    }

    pub(super) fn heartbeat(&self) -> &Heartbeat {
        &self.parts.cluster.heartbeat
    }

    /// Has every followed table checked against the database soon.
    pub fn doubt(&self) {
        self.in_doubt.store(true, Ordering::Relaxed);
    }

    /// Stores a match whose people `tx` holds, with what they are told. False if it is stored already.
    pub async fn found(&self, tx: &mut Connection, founding: &Founding) -> Result<bool> {
        Ok(self.store_new(tx, founding).await?.is_some())
    }

    /// Stores a lobby, and introduces its people by their `accounts`. Returns whether `founding` is
    /// then all that a reading of it would give.
    pub async fn found_lobby(
        &self,
        tx: &mut Connection,
        founding: &mut Founding,
        accounts: Vec<Account>,
    ) -> Result<bool> {
        let Some(Founded { code, ratings }) = self.store_new(tx, founding).await? else {
            return Ok(false);
        };
        for Account { player, absence, .. } in accounts {
            let rating = ratings.get(&player.id).copied();
            let person = Person { player, rating, rating_change: None, absence, has_orders: false };
            founding.referee.introduce(person);
        }
        Ok(code == founding.referee.terms().code)
    }

    async fn store_new(&self, tx: &mut Connection, founding: &Founding) -> Result<Option<Founded>> {
        let news = founding.referee.first_news().into_iter();
        let tellings = Vec::from_iter(news.map(|tidings| telling(&founding.referee, tidings)));
        commits::found(tx, founding, &self.parts.timing, &tellings).await
    }

    /// Tells of a lobby that has been committed.
    pub fn opened(&self, founding: &Founding) {
        self.parts.lobby_bell.ring_for(founding.referee.terms());
        self.parts.channels.ring(founding.referee.ties().invited);
    }

    /// Tells of a match that has been committed as begun, and sets it going if no person will.
    pub fn begun(self: &Arc<Self>, Founding { referee, .. }: &Founding) {
        metrics::count_match(referee.terms().game.id(), referee.status());
        self.parts.channels.ring(referee.players());
        if !referee.person_is_to_move() {
            self.wake(referee.terms().id);
        }
    }

    /// Returns how an attempt to end a match went, unless it found the match damaged: that is voided.
    pub async fn or_void(&self, id: MatchId, attempt: Result<()>) -> Result<()> {
        let Err(damaged @ Error::Internal(_)) = attempt else { return attempt };
        damaged.log();
        self.void(id).await
    }

    /// Aborts a damaged match, which keeps the part of its log that replays.
    pub async fn void(&self, id: MatchId) -> Result<()> {
        let mut intact = Seq(0);
        match matches::read(&self.parts.db, &self.parts.games, id).await {
            Ok(stored) => drop(unpanicked(|| stored.replay(|_, logged| intact = logged.seq))),
            Err(Error::Internal(_)) => {}
            Err(error) => return Err(error),
        }
        let players = commits::void(&self.parts.db, id, intact).await?;
        let players = players.ok_or_else(|| Error::wrong_state(say!("error-over")))?;
        self.parts.cluster.signal(Signal::Log(id));
        self.parts.channels.ring(players);
        Ok(())
    }

    /// Carries out an action of the server's own.
    pub async fn perform(self: &Arc<Self>, id: MatchId, action: Action) -> Result<()> {
        self.hold(id, |mut sitting| async move { sitting.perform(&action).await }).await
    }

    /// Carries out `action` for `player` in each of their open matches.
    pub async fn perform_everywhere(
        self: &Arc<Self>,
        player: PlayerId,
        action: Action,
    ) -> Result<()> {
        self.everywhere(player, |mut sitting| async move { sitting.perform(&action).await }).await
    }

    /// Does `work` for `player` in each open match that they sit in, host or are invited to. One that
    /// is damaged, or whose game is not here, is passed over, so that it keeps nobody from leaving or
    /// from being banned.
    pub async fn everywhere<F: Future<Output = Result<()>> + Send>(
        self: &Arc<Self>,
        player: PlayerId,
        work: impl FnOnce(Sitting) -> F + Clone + Send + 'static,
    ) -> Result<()> {
        let mut ids = ties::invitations(&self.parts.db, player).await?;
        ids.extend(history::open(&self.parts.db, player).await?.iter().map(|open| open.id));
        for id in ids {
            match self.hold_for(id, Caller::from(Some(player)), work.clone()).await {
                Err(error) if matches!(error.code(), ErrorCode::Internal | ErrorCode::NotFound) => {
                    error.log();
                }
                done => done?,
            }
        }
        Ok(())
    }

    /// Does the server's own `work` with sole use of a match.
    pub async fn hold<T, F>(
        self: &Arc<Self>,
        id: MatchId,
        work: impl FnOnce(Sitting) -> F + Send + 'static,
    ) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send,
    {
        self.hold_for(id, None, work).await
    }

    /// Does `work` for `caller` with sole use of a match.
    ///
    /// It runs to its end, because axum drops a handler whose client has gone, and a commit must
    /// still be announced. A panic in it harms no other match.
    pub async fn hold_for<T, F>(
        self: &Arc<Self>,
        sought: impl Into<Sought>,
        caller: impl Into<Option<Caller>>,
        work: impl FnOnce(Sitting) -> F + Send + 'static,
    ) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send,
    {
        let Sought { id, founded } = sought.into();
        let (tables, table, caller) = (self.clone(), self.cache.open(id), caller.into());
        let task = async move {
            let sitting = async {
                let _turn = match caller {
                    Some(caller) => Some(table.turnstile(caller.player).lock().await),
                    None => None,
                };
                let caller = caller.unwrap_or_default();
                work(Sitting::open(tables, table.clone(), caller, founded).await?).await
            };
            tokio::time::timeout(PATIENCE, sitting).await?
        };
        // A match that a panic leaves half changed is in doubt, and so is loaded afresh.
        let done =
            Unabandoned::new(AssertUnwindSafe(task).catch_unwind(), &self.parts.tasks.tracker)
                .await;
        match done.unwrap_or_else(|payload| Err(Error::unwound(payload, "its work panicked"))) {
            Err(Error::Internal(cause)) => Err(Error::Internal(format!("match {id}: {cause}"))),
            Err(error) if error.is_disk_full() => {
                self.parts.cluster.disk_is_full();
                Err(error)
            }
            done => done,
        }
    }
}
