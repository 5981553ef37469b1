//! Keeping many tables in play, and measuring a stretch of it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::dialects::{BoardgameIo, Colyseus, Length, Lozenge, Relay, browsers};
use super::rig::{Contender, Running};
use super::table::{Dialect, Table};
use crate::figures::{cpu_time, cpu_time_with_children, quantile};

/// How tables are played.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// Each moves as soon as its last move has been heard.
    Closed,
    /// So many moves a second in all, on a schedule that does not wait for the server.
    Open(f64),
    Idle,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub tables: u32,
    pub pace: Pace,
    /// For Lozenge, whose matches end.
    pub length: Length,
}

impl Plan {
    pub const MAIN: Self = Self { tables: 100, pace: Pace::Closed, length: Length::Usual };
}

/// What a stretch of play measured.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub moves: f64,
    /// How many matches had their first move.
    pub matches: f64,
    pub took: Duration,
    pub p50: Duration,
    pub p99: Duration,
    pub server: Duration,
    pub postgres: Duration,
    pub generator: Duration,
}

impl Figures {
    pub fn rate(&self) -> f64 {
        self.moves / self.took.as_secs_f64()
    }

    pub fn micros_a_move(&self, cpu: Duration) -> f64 {
        cpu.as_secs_f64() * 1e6 / self.moves
    }

    /// That of all processes.
    pub fn cpu(&self) -> Duration {
        self.server + self.postgres + self.generator
    }

    pub fn cores(&self, cpu: Duration) -> f64 {
        cpu.as_secs_f64() / self.took.as_secs_f64()
    }
}

#[derive(Default)]
struct Played {
    /// The time from each move's sending to its opponent's hearing of it.
    times: Vec<Duration>,
    matches: u32,
}

#[derive(Clone, Default)]
struct Times(Arc<Mutex<Played>>);

impl Times {
    fn lock(&self) -> MutexGuard<'_, Played> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Load {
    tables: JoinSet<anyhow::Result<()>>,
    times: Times,
    server: Vec<u32>,
    postmaster: u32,
}

impl Load {
    pub fn new(running: &Running, postmaster: u32) -> Self {
        Self { tables: JoinSet::new(), times: Times::default(), server: running.pids(), postmaster }
    }

    /// Seats everyone, and sets them playing.
    pub async fn seat(&mut self, running: &Running, plan: Plan) -> anyhow::Result<()> {
        match running.contender {
            Contender::Relay => self.seat_as::<Relay>(running, plan, ()).await,
            Contender::Colyseus => self.seat_as::<Colyseus>(running, plan, ()).await,
            Contender::BoardgameIo | Contender::BoardgameIoPostgres => {
                self.seat_as::<BoardgameIo>(running, plan, ()).await
            }
            _ if matches!(plan.pace, Pace::Idle) => self.seat_browsers(running, plan.tables).await,
            _ => self.seat_as::<Lozenge>(running, plan, plan.length).await,
        }
    }

    async fn seat_browsers(&mut self, running: &Running, tables: u32) -> anyhow::Result<()> {
        let open = |table| browsers::open(running.hosts(table));
        let mut opening = stream::iter(0..tables).map(open).buffer_unordered(64);
        while let Some(table) = opening.try_next().await? {
            self.tables.spawn(table.idle(Some(browsers::PING)));
        }
        Ok(())
    }

    async fn seat_as<D: Dialect>(
        &mut self,
        running: &Running,
        plan: Plan,
        terms: D::Terms,
    ) -> anyhow::Result<()> {
        let mut opening = stream::iter(0..plan.tables)
            .map(|table| Table::<D>::open(running.hosts(table), &terms))
            .buffer_unordered(16);
        let mut waiting = Vec::new();
        while let Some(table) = opening.try_next().await? {
            match plan.pace {
                // Seating thousands takes longer than a server waits for the answer to a ping.
                Pace::Idle => drop(self.tables.spawn(table.idle(None))),
                Pace::Closed | Pace::Open(_) => waiting.push(table),
            }
        }
        let interval = match plan.pace {
            Pace::Open(rate) => Some(Duration::from_secs_f64(f64::from(plan.tables) / rate)),
            Pace::Closed | Pace::Idle => None,
        };
        for table in waiting {
            self.tables.spawn(play(table, interval, self.times.clone()));
        }
        Ok(())
    }

    pub async fn measure_for(&mut self, span: Duration) -> anyhow::Result<Figures> {
        self.measure(async {
            sleep(span).await;
            Ok(())
        })
        .await
    }

    pub async fn measure_moves(&mut self, moves: usize) -> anyhow::Result<Figures> {
        let times = self.times.clone();
        self.measure(async move {
            while times.lock().times.len() < moves {
                sleep(Duration::from_millis(5)).await;
            }
            Ok(())
        })
        .await
    }

    /// Measures for as long as `stretch` takes.
    pub async fn measure(
        &mut self,
        stretch: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<Figures> {
        let (before, began) = (self.cpu()?, Instant::now());
        *self.times.lock() = Played::default();
        tokio::select! {
            done = stretch => done?,
            Some(broken) = self.tables.join_next() => broken??,
        }
        let (Played { mut times, matches }, took) =
            (std::mem::take(&mut *self.times.lock()), began.elapsed());
        let after = self.cpu()?;
        let [server, postgres, generator] =
            [0, 1, 2].map(|part| after[part].saturating_sub(before[part]));
        times.sort_unstable();
        let (p50, p99) = (quantile(&times, 0.5), quantile(&times, 0.99));
        let (moves, matches) = (times.len() as f64, matches.into());
        Ok(Figures { moves, matches, took, p50, p99, server, postgres, generator })
    }

    fn cpu(&self) -> anyhow::Result<[Duration; 3]> {
        let server = self.server.iter().map(|&pid| cpu_time(pid)).sum::<anyhow::Result<_>>()?;
        Ok([server, cpu_time_with_children(self.postmaster)?, cpu_time(std::process::id())?])
    }
}

async fn play<D: Dialect>(
    mut table: Table<D>,
    interval: Option<Duration>,
    times: Times,
) -> anyhow::Result<()> {
    /// How late Tokio's timer may be by design, which is no fault of the server's.
    const TICK: Duration = Duration::from_millis(1);
    let mut due = Instant::now() + interval.unwrap_or_default().mul_f64(rand::random());
    loop {
        let seat = table.ready().await?;
        let began = match interval {
            None => Instant::now(),
            // A move that is behind its schedule is timed from when it should have been sent.
            Some(_) if due < Instant::now() => due,
            Some(_) => {
                sleep_until(due).await;
                Instant::now().min(due + TICK)
            }
        };
        due += interval.unwrap_or_default();
        table.exchange(seat).await?;
        let mut played = times.lock();
        played.times.push(began.elapsed());
        played.matches += u32::from(table.ply == 1);
    }
}
