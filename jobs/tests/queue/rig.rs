//! A database with the queue's table, and workers whose every run the test ends by hand.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use lozenge_jobs::{Bell, Job, Priority, Worker, enqueue};
use lozenge_postgres::Scratch;
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

/// How long a test waits for what is bound to happen, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);
/// A poll that no test lives to see.
pub const NEVER: Duration = Duration::from_secs(3600);

pub trait Named: Job {
    fn name(self) -> String;
}

macro_rules! kind {
    ($name:ident { $($item:item)* }) => {
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub String);

        impl Job for $name {
            const KIND: &str = stringify!($name);
            $($item)*
        }

        impl Named for $name {
            fn name(self) -> String {
                self.0
            }
        }
    };
}

kind!(Plain {});
kind!(Urgent {
    const PRIORITY: Priority = Priority::High;
});
kind!(Slow {
    const PRIORITY: Priority = Priority::Low;
    const AT_ONCE: usize = 1;
});
kind!(Frail {
    const ATTEMPTS: u32 = 2;
});
kind!(Brief {
    const TIME_LIMIT: Duration = Duration::from_millis(1);
});
// Its key is its first letter.
kind!(Keyed {
    fn key(&self) -> Option<String> {
        Some(self.0[..1].to_owned())
    }
});

/// A job that is running. Dropping this makes it panic.
pub struct Run {
    pub name: String,
    verdict: oneshot::Sender<Result<(), &'static str>>,
}

impl Run {
    /// Lets it succeed, and returns its name.
    pub fn done(self) -> String {
        self.verdict.send(Ok(())).unwrap();
        self.name
    }

    pub fn fail(self, error: &'static str) {
        self.verdict.send(Err(error)).unwrap();
    }

    /// Waits until its worker has dropped it.
    pub async fn dropped(mut self) {
        timeout(PATIENCE, self.verdict.closed()).await.expect("the run went on");
    }
}

pub struct Rig {
    pub pool: PgPool,
    pub bell: Bell,
    begun: mpsc::UnboundedSender<Run>,
    runs: mpsc::UnboundedReceiver<Run>,
}

impl Rig {
    pub async fn new() -> Self {
        static POSTGRES: LazyLock<Scratch> = LazyLock::new(|| Scratch::start().unwrap());
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", MADE.fetch_add(1, Ordering::Relaxed));
        let options: PgConnectOptions = POSTGRES.create_database(&name).unwrap().parse().unwrap();
        // As the server's connections plan.
        let pool = PgPool::connect_lazy_with(options.options([
            ("plan_cache_mode", "force_generic_plan"),
            ("enable_seqscan", "off"),
            ("enable_hashjoin", "off"),
            ("enable_mergejoin", "off"),
            ("jit", "off"),
        ]));
        let (begun, runs) = mpsc::unbounded_channel();
        let rig = Self { pool, bell: Bell::default(), begun, runs };
        rig.sql(include_str!("../../../migrations/0008_jobs.sql")).await;
        rig
    }

    /// A worker that knows every kind, and never polls.
    pub fn worker(&self) -> Worker<PgPool> {
        let worker = Worker::new(self.pool.clone(), self.bell.clone()).poll(NEVER);
        let worker = self.teach::<Plain>(self.teach::<Urgent>(self.teach::<Slow>(worker)));
        self.teach::<Frail>(self.teach::<Brief>(self.teach::<Keyed>(worker)))
    }

    pub fn teach<J: Named>(&self, worker: Worker<PgPool>) -> Worker<PgPool> {
        let begun = self.begun.clone();
        worker.handle(move |job: J| {
            let (verdict, given) = oneshot::channel();
            let _ = begun.send(Run { name: job.name(), verdict });
            async { given.await.expect("a panic on purpose") }
        })
    }

    pub async fn add<J: Job>(&self, jobs: impl IntoIterator<Item = J>) {
        let mut tx = self.pool.begin().await.unwrap();
        enqueue(&mut tx, jobs).await.unwrap();
        tx.commit().await.unwrap();
        self.bell.ring();
    }

    /// The next run to begin.
    pub async fn next(&mut self) -> Run {
        timeout(PATIENCE, self.runs.recv()).await.expect("no job began").unwrap()
    }

    pub fn no_other_began(&self) -> bool {
        self.runs.is_empty()
    }

    pub async fn sql(&self, statements: &'static str) {
        sqlx::raw_sql(statements).execute(&self.pool).await.unwrap();
    }

    pub async fn holds(&self, condition: &'static str) -> bool {
        let answer = sqlx::query_scalar(condition).fetch_optional(&self.pool).await.unwrap();
        answer.flatten().unwrap_or(false)
    }

    pub async fn until(&self, condition: &'static str) {
        let asking = async {
            while !self.holds(condition).await {
                sleep(Duration::from_millis(25)).await;
            }
        };
        timeout(PATIENCE, asking).await.expect(condition);
    }

    pub async fn until_empty(&self) {
        self.until("SELECT count(*) = 0 FROM jobs").await;
    }
}

/// Runs a worker until the test ends. Aborting it is as if its node died.
pub fn start(worker: Worker<PgPool>) -> JoinHandle<()> {
    tokio::spawn(worker.run(std::future::pending()))
}
