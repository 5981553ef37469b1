//! Work that follows a commit: a queue of jobs in Postgres.
//!
//! A [`Job`] is stored in the transaction that calls for it, and any node's [`Worker`] runs it at
//! least once. The table is made by `migrations/0008_jobs.sql`.
//!
//! Every statement is unnamed and within a transaction, and nothing is kept in a session, so it
//! works behind a pooler in transaction mode.
//!
//! ```no_run
//! use lozenge_jobs::{Bell, Job, Worker, enqueue};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Greet {
//!     name: String,
//! }
//!
//! impl Job for Greet {
//!     const KIND: &str = "greet";
//! }
//!
//! # async fn example(pool: sqlx::PgPool) -> sqlx::Result<()> {
//! let bell = Bell::default();
//! let worker = Worker::new(pool.clone(), bell.clone()).handle(|job: Greet| async move {
//!     tokio::fs::write("greeting", job.name).await
//! });
//! tokio::spawn(worker.run(std::future::pending()));
//!
//! let mut tx = pool.begin().await?;
//! enqueue(&mut tx, [Greet { name: "Ada".into() }]).await?;
//! tx.commit().await?;
//! bell.ring();
//! # Ok(())
//! # }
//! ```

mod enqueue;
mod job;
mod leases;
mod runs;
mod telemetry;
mod worker;

pub use enqueue::{cancel, enqueue, schedule};
pub use job::{Job, Priority};
pub use telemetry::{LATENESS, describe_metrics};
pub use worker::{Bell, Database, Worker};
