//! The queue of jobs behind PgBouncer in transaction mode, where no session is one's own.

use std::convert::Infallible;
use std::future::pending;

use lozenge_jobs::{Bell, Job, Worker, cancel, enqueue};
use lozenge_tests::{PATIENCE, Pooler, eventually, new_database};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{ask, execute};

#[derive(Serialize, Deserialize)]
struct Numbered(u32);

impl Job for Numbered {
    const KIND: &str = "numbered";

    fn key(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

#[tokio::test]
async fn jobs_are_stored_raced_for_and_taken_from_a_dead_worker() {
    let direct = new_database();
    execute(&direct, include_str!("../../../migrations/0008_jobs.sql").into()).await;
    // Few sessions, dealt out in turn and wiped after each transaction.
    let settings = "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n\
                    server_reset_query_always = 1";
    let pooler = Pooler::start(&direct, settings).await;
    let options: PgConnectOptions = pooler.url().parse().unwrap();
    let pool = PgPool::connect_lazy_with(options.extra_float_digits(None));
    let (begun, mut runs) = mpsc::unbounded_channel();
    let start = |hangs: bool| {
        let begun = begun.clone();
        let worker = Worker::new(pool.clone(), Bell::default()).handle(move |Numbered(number)| {
            begun.send(number).unwrap();
            async move { if hangs { pending().await } else { Ok::<_, Infallible>(()) } }
        });
        tokio::spawn(worker.run(pending()))
    };
    let mut next = async || timeout(PATIENCE, runs.recv()).await.unwrap().unwrap();

    let mut tx = pool.begin().await.unwrap();
    enqueue(&mut tx, [Numbered(0)]).await.unwrap();
    tx.commit().await.unwrap();
    let doomed = start(true);
    assert_eq!(next().await, 0);
    doomed.abort();

    let mut tx = pool.begin().await.unwrap();
    enqueue(&mut tx, [Numbered(999)]).await.unwrap();
    tx.rollback().await.unwrap();
    let mut tx = pool.begin().await.unwrap();
    enqueue(&mut tx, (1..=100).map(Numbered)).await.unwrap();
    assert!(cancel::<Numbered>(&mut tx, "100").await.unwrap());
    tx.commit().await.unwrap();

    let _racing = [start(false), start(false)];
    let mut done = Vec::new();
    while done.len() < 100 {
        done.push(next().await);
    }
    let empty = async || ask(&direct, "SELECT '' FROM jobs HAVING count(*) = 0").await;
    eventually("the queue to empty", empty).await;
    done.sort_unstable();
    assert_eq!(done, Vec::from_iter(0..100));
    assert!(runs.is_empty());
}
