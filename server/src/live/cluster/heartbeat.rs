//! The node's pulse in Postgres, by which it learns the time, its peers and any outage.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use chrono::{SubsecRound, TimeDelta};
use lozenge_protocol::Time;
use lozenge_referee::Outage;
use parking_lot::{MappedRwLockReadGuard, RwLock, RwLockReadGuard};
use tokio::sync::watch;
use tokio::time::timeout;
use uuid::Uuid;

use super::seal::Seal;
use crate::storage::nodes::Agenda;
use crate::storage::{Db, LOCK_TIMEOUT, Link, PATIENCE, nodes};
use crate::values::error::Result;

/// The time between beats.
pub const BEAT: Duration = Duration::from_millis(500);
/// A silence of all nodes that lasts this long is an outage.
const GAP: Duration = Duration::from_millis(1500);

#[derive(Debug)]
pub struct Heartbeat {
    id: Uuid,
    db: Db,
    /// Kept out of the pool, so that a busy pool does not look like an outage.
    connection: tokio::sync::Mutex<Option<Link>>,
    known: RwLock<Known>,
    has_peers: AtomicBool,
    agenda: watch::Sender<Agenda>,
    /// A beat reuses its row's page, so it would go on succeeding on a disk that takes no moves.
    disk_full: AtomicBool,
}

#[derive(Debug)]
struct Known {
    /// The database's time at an instant of ours.
    epoch: (Instant, Time),
    /// When the last beat began, if it went through.
    beat: Option<Instant>,
    /// The time of the last that did.
    last_beat: Time,
    peers: Vec<Uuid>,
    /// The seal of each peer, and this node's own.
    seals: HashMap<Uuid, Seal>,
    outages: Vec<Outage>,
}

impl Known {
    fn time_at(&self, instant: Instant) -> Time {
        let now = (self.epoch.1 + instant.duration_since(self.epoch.0)).trunc_subsecs(3);
        // Our reading lags a little, and an entry that pays for an outage must come after it.
        self.outages.last().map_or(now, |outage| now.max(outage.ended))
    }

    /// While our last beat is under a gap old, no outage can have been noted that we do not know.
    fn checked_now(&self) -> Option<Time> {
        let instant = Instant::now();
        self.beat.filter(|&beat| instant - beat < GAP).map(|_| self.time_at(instant))
    }
}

impl Heartbeat {
    pub async fn start(id: Uuid, db: Db) -> Result<Self> {
        let epoch = (Instant::now(), Time::UNIX_EPOCH);
        let known = RwLock::new(Known {
            epoch,
            beat: None,
            last_beat: epoch.1,
            peers: Vec::new(),
            seals: HashMap::new(),
            outages: Vec::new(),
        });
        let (has_peers, agenda, disk_full) = Default::default();
        let heartbeat =
            Self { id, db, connection: None.into(), known, has_peers, agenda, disk_full };
        heartbeat.beat().await?;
        Ok(heartbeat)
    }

    pub fn node(&self) -> Uuid {
        self.id
    }

    /// The database's time.
    pub fn now(&self) -> Time {
        self.known.read().time_at(Instant::now())
    }

    /// The database's time, once [`outages`](Self::outages) is sure to hold all that have ended.
    pub async fn checked_now(&self) -> Result<Time> {
        loop {
            if let Some(now) = self.known.read().checked_now() {
                return Ok(now);
            }
            let mut connection = self.connection.lock().await;
            if !self.is_steady() {
                Box::pin(self.beat_on(&mut connection)).await?;
            }
        }
    }

    /// The time at which clocks stand during an outage: that of the last beat that went through.
    pub fn stopped_at(&self) -> Time {
        self.known.read().last_beat
    }

    pub fn outages(&self) -> MappedRwLockReadGuard<'_, [Outage]> {
        RwLockReadGuard::map(self.known.read(), |known| known.outages.as_slice())
    }

    /// Whether the database has just taken a commit.
    pub fn is_steady(&self) -> bool {
        self.known.read().checked_now().is_some()
    }

    pub fn peers(&self) -> Vec<Uuid> {
        self.known.read().peers.clone()
    }

    /// The seal of a node that is alive.
    pub(super) fn seal_of(&self, node: Uuid) -> Option<MappedRwLockReadGuard<'_, Seal>> {
        RwLockReadGuard::try_map(self.known.read(), |known| known.seals.get(&node)).ok()
    }

    pub fn has_peers(&self) -> bool {
        self.has_peers.load(Ordering::Relaxed)
    }

    /// Waits for the next beat, whether it goes through or not. Chores keep time by this, so that
    /// an idle node wakes once for them all.
    pub async fn pulse(&self) -> Agenda {
        let _ = self.agenda.subscribe().changed().await;
        *self.agenda.borrow()
    }

    /// Stops the heart until the disk has room, which makes that time an outage.
    pub fn await_room(&self) {
        self.disk_full.store(true, Ordering::Relaxed);
        self.known.write().beat = None;
    }

    pub async fn beat(&self) -> Result<()> {
        self.beat_on(&mut *self.connection.lock().await).await
    }

    async fn beat_on(&self, kept: &mut Option<Link>) -> Result<()> {
        let beat = async {
            let mut connection = match kept.take() {
                Some(connection) => connection,
                None => self.db.link(LOCK_TIMEOUT).await?,
            };
            timeout(PATIENCE, self.exchange(&mut connection)).await??;
            *kept = Some(connection);
            Ok(())
        };
        beat.await.inspect_err(|_| {
            self.known.write().beat = None;
            self.agenda.send_modify(|_| ());
        })
    }

    async fn exchange(&self, db: &mut Link) -> Result<()> {
        if self.disk_full.load(Ordering::Relaxed) {
            nodes::check_room(db).await?;
            self.disk_full.store(false, Ordering::Relaxed);
        }
        let began = Instant::now();
        nodes::beat(db, self.id, GAP).await?;
        let asked = Instant::now();
        let survey = nodes::survey(db, self.id).await?;
        let answered = Instant::now();
        let last_known = self.outages().last().map(|outage| outage.ended);
        let outages =
            if survey.last_outage == last_known { None } else { Some(nodes::outages(db).await?) };

        let keys = survey.peers.iter().chain([&self.id]).zip(survey.keys);
        let seals = keys.filter_map(|(&node, key)| Some((node, Seal::new(key)?))).collect();

        let mut known = self.known.write();
        // The database read its clock between our asking and its answer. Ours is set only when it
        // is outside that span, so that a slow answer does not make it jump.
        let slack = TimeDelta::milliseconds(2);
        if !(known.time_at(asked) - slack..known.time_at(answered) + slack).contains(&survey.now) {
            known.epoch = (answered, survey.now);
        }
        if let Some(outages) = outages {
            known.outages = outages;
        }
        (known.beat, known.last_beat) = (Some(began), survey.now);
        self.has_peers.store(!survey.peers.is_empty(), Ordering::Relaxed);
        (known.peers, known.seals) = (survey.peers, seals);
        drop(known);
        self.agenda.send_replace(survey.agenda);
        Ok(())
    }
}
