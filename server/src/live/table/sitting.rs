//! Sole use of one match, and keeping it level with its log.

use std::sync::Arc;

use lozenge_protocol::{Match, Time};
use lozenge_referee::{Caller, Clubhouse, Entry, Founding, Logged, Referee};
use lozenge_rules::Seat;
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard};

use super::alarm::Alarms;
use super::loading::{adopt, load};
use super::opening::Opening;
use super::{Table, Tables};
use crate::live::cluster::Signal;
use crate::storage::{members, visitors};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub(super) struct State {
    pub referee: Referee,
    /// Set while `referee` holds an entry that may not be stored, or is stored but not announced.
    /// If a sitting ends so, by an error, a panic or a time-out, the next one reloads the match.
    pub in_doubt: bool,
    pub alarms: Alarms,
    pub opening: Opening,
}

#[derive(Debug)]
pub struct Sitting {
    pub(super) tables: Arc<Tables>,
    pub(super) table: Arc<Table>,
    pub(super) state: OwnedMappedMutexGuard<Option<State>, State>,
    pub(super) fresh: Fresh,
    /// For whom the match is held; nobody, if for the server itself.
    pub(super) caller: Caller,
    /// Whether the caller is about to subscribe.
    pub(super) subscribes: bool,
    /// Where the clocks stand, if the database takes no commits.
    stopped_at: Option<Time>,
}

/// What has been level with the database during this sitting. Whoever asked for the sitting did
/// so before that, and so can be shown it without another reading.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fresh {
    pub log: bool,
    people: bool,
    /// How far the chat has come, which is read with the people for one who subscribes.
    pub chat: Option<u32>,
}

impl Fresh {
    const FOUNDED: Self = Self { chat: Some(0), ..Self::ALL };
    pub const ALL: Self = Self { log: true, people: true, chat: None };
}

impl Sitting {
    /// A match that the caller has just `founded` is not read back.
    pub(super) async fn open(
        tables: Arc<Tables>,
        table: Arc<Table>,
        caller: Caller,
        founded: Option<Box<Founding>>,
    ) -> Result<Self> {
        let slot = table.state.clone().lock_owned().await;
        let (state, fresh) = match OwnedMutexGuard::try_map(slot, Option::as_mut) {
            Ok(state) => (state, Fresh::default()),
            Err(slot) => {
                // This comes first, so that no move is missed between the reading and the asking.
                tables.parts.cluster.signal(Signal::Loaded(table.id));
                let (state, fresh) = match founded {
                    Some(founding) => (adopt(&table, *founding), Fresh::FOUNDED),
                    None => (Box::pin(load(&tables, &table)).await?, Fresh::ALL),
                };
                (OwnedMutexGuard::map(slot, |slot| slot.insert(state)), fresh)
            }
        };
        let mut sitting =
            Self { tables, table, state, fresh, caller, subscribes: false, stopped_at: None };
        if sitting.state.in_doubt {
            Box::pin(sitting.reload()).await?;
        }
        if let Some(club) = sitting.referee().terms().club {
            Box::pin(sitting.try_key(club)).await?;
        }
        Ok(sitting)
    }

    /// Lets the caller into a private match by their part in its club, if they have no other way in.
    async fn try_key(&mut self, club: Clubhouse) -> Result<()> {
        let is_shut = !self.caller.has_code && self.referee().reach(self.caller).is_err();
        if let Some(player) = self.caller.player.filter(|_| is_shut) {
            self.refresh_log().await?;
            let (db, is_over) = (&self.tables.parts.db, self.referee().status().is_over());
            self.caller.has_code = members::has_key(db, club, player, is_over).await?;
        }
        Ok(())
    }

    pub fn referee(&self) -> &Referee {
        &self.state.referee
    }

    /// The caller's seat.
    pub fn seat(&self) -> Option<Seat> {
        self.referee().seat_of(self.caller.player?)
    }

    /// The match as the caller sees it.
    pub fn show(&self) -> Match {
        let now = self.stopped_at.unwrap_or_else(|| self.tables.heartbeat().now());
        self.referee().show(self.seat(), &self.tables.parts.timing, now)
    }

    /// Brings everything that a snapshot shows up to date, and checks that the caller may look at it.
    pub async fn admit(&mut self) -> Result<()> {
        self.refresh_log().await?;
        self.refresh_people().await?;
        let before = self.referee().seq();
        let now = match self.keep_time().await {
            // The database has just been read, so it is only writing that fails, and reading goes on.
            Err(error @ (Error::Database { .. } | Error::Unavailable(_))) => {
                if error.is_disk_full() {
                    self.tables.parts.cluster.disk_is_full();
                }
                if self.state.in_doubt {
                    Box::pin(self.reload()).await?;
                }
                *self.stopped_at.insert(self.tables.heartbeat().stopped_at())
            }
            now => now?,
        };
        if self.referee().seq() != before {
            self.set_alarms();
        }
        self.referee().may_watch(self.caller, now)?;
        Ok(())
    }

    /// Does what a match that has just been stored calls for, such as starting it.
    pub async fn set_going(&mut self) -> Result<()> {
        self.refresh_log().await?;
        self.settle().await
    }

    /// Reads the log's tail and its people afresh, however lately they were read.
    pub async fn reread(&mut self) -> Result<()> {
        self.read_tail().await?;
        self.fresh.people = false;
        self.refresh_people().await
    }

    /// Takes in and announces what other nodes have written. Returns whether there was any.
    pub async fn read_tail(&mut self) -> Result<bool> {
        let tail = self.tables.tails.read(self.table.id, self.referee().seq()).await?;
        for logged in &tail {
            self.take_in(logged).await?;
        }
        self.fresh.log = true;
        Ok(!tail.is_empty())
    }

    /// Applies and announces the next entry, which is stored.
    pub(super) async fn take_in(&mut self, logged: &Logged) -> Result<()> {
        self.state.in_doubt = true;
        let had_offers = self.referee().has_offers();
        self.state.referee.replay(logged)?;
        self.announce(logged, had_offers).await
    }

    /// Tells the audience of `logged`, which is stored and is the last entry applied.
    pub(super) async fn announce(&mut self, logged: &Logged, had_offers: bool) -> Result<()> {
        let ordinary = logged.entry.is_move() && self.referee().to_move().is_some();
        if !ordinary {
            // A join brings a name, a result may move ratings, and a holiday must agree with its player.
            let rated = self.referee().terms().settings.rated && self.referee().status().is_over();
            let named = logged.entry.newcomer().is_some()
                || matches!(
                    logged.entry,
                    Entry::Renamed { .. } | Entry::Paused { .. } | Entry::Resumed { .. }
                );
            self.fresh.people &= !named && !rated;
            // Between two, whatever takes a name from view also ends the match. So no move need look.
            if rated || !logged.entry.is_move() || self.referee().terms().seats > 2 {
                Box::pin(self.refresh_people()).await?;
            }
            // Someone who watched may now be seated, or the other way round.
            self.tables.roll.note(self.table.id);
        }
        self.table.broadcast(
            self.referee(),
            logged,
            &self.tables.parts.timing,
            had_offers || !ordinary,
        );
        self.note(logged);
        self.state.in_doubt = false;
        if ordinary { Ok(()) } else { Box::pin(self.reveal_chat()).await }
    }

    async fn refresh_log(&mut self) -> Result<()> {
        if self.fresh.log { Ok(()) } else { self.read_tail().await.map(drop) }
    }

    async fn refresh_people(&mut self) -> Result<()> {
        if self.fresh.people {
            return Ok(());
        }
        let (db, id, named) = (&self.tables.parts.db, self.table.id, self.referee().visitors());
        let (people, chat) = if self.subscribes {
            visitors::with_chat(db, id, named.collect()).await?
        } else {
            let mut people = visitors::of(db, named.map(|player| (id, player)).collect()).await?;
            (people.remove(&id).unwrap_or_default(), None)
        };
        people.into_iter().for_each(|person| self.state.referee.introduce(person));
        (self.fresh.people, self.fresh.chat) = (true, chat);
        Ok(())
    }
}

/// A sitting that ends in doubt may have stored something that nobody has heard of yet.
impl Drop for Sitting {
    fn drop(&mut self) {
        if self.state.in_doubt {
            self.tables.doubt();
        }
    }
}
