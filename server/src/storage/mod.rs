//! Postgres: connecting and migrating here, and all SQL in one module for each subject.

pub mod chat;
pub mod commits;
pub mod daily;
pub mod due;
pub mod group_commit;
pub mod history;
pub mod log;
pub mod matches;
pub mod mutes;
pub mod nodes;
pub mod notify;
pub mod players;
mod pool;
pub mod presence;
mod queue;
pub mod ratings;
pub mod results;
pub mod seeks;
pub mod tails;
pub mod tokens;

use std::time::Duration;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde::de::value::{Error as WordError, StrDeserializer};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};

pub use self::pool::Db;
use crate::error::{Error, Result};

static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");

/// How long one piece of work waits for the database before it is answered "try again".
pub const PATIENCE: Duration = Duration::from_secs(4);

/// Connects, brings the schema up to date, and returns a pool of up to `connections`.
pub async fn open(url: &str, connections: u32) -> anyhow::Result<Db> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        bail!("the database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE");
    }
    let options: PgConnectOptions = url.parse().context("the database URL cannot be read")?;
    // sqlx would log slow statements, which under load only adds to the load.
    let options = options.application_name("lozenge").disable_statement_logging();

    // The URL itself may hold a password, so errors name only the place.
    let place = match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    let mut first = match tokio::time::timeout(Duration::from_secs(10), options.connect()).await {
        Ok(Ok(connection)) => connection,
        Ok(Err(error)) => bail!("cannot reach the database at {place}: {error}"),
        Err(_) => bail!("cannot reach the database at {place}: no answer in 10 seconds"),
    };
    check(&mut first).await?;
    migrate(&mut first).await?;
    first.close().await?;

    Ok(Db::new(options, connections))
}

async fn check(db: &mut PgConnection) -> anyhow::Result<()> {
    let (fsync, encoding): (String, String) =
        sqlx::query_as("SELECT current_setting('fsync'), current_setting('server_encoding')")
            .fetch_one(db)
            .await?;
    if !matches!(encoding.as_str(), "UTF8" | "SQL_ASCII") {
        bail!("the database's encoding is {encoding}, but players' names need UTF8");
    }
    if fsync != "on" {
        tracing::warn!("Postgres runs with fsync off, so a power cut can lose moves");
    }
    Ok(())
}

/// sqlx holds an advisory lock meanwhile, so nodes that start together take turns.
async fn migrate(db: &mut PgConnection) -> anyhow::Result<()> {
    match MIGRATIONS.run(db).await {
        Err(MigrateError::VersionMissing(version)) => bail!(
            "the database is newer than this server: it has migration {version}, which this \
             version of Lozenge does not know. Run a newer lozenge-server, or restore a backup \
             from before the upgrade"
        ),
        other => other.context("cannot bring the database's schema up to date"),
    }
}

/// One field of each row, as an array for `unnest`.
fn column<R, T>(rows: impl IntoIterator<Item = R>, field: impl FnMut(R) -> T) -> Vec<T> {
    rows.into_iter().map(field).collect()
}

/// Reads a column that holds an enum as the protocol writes it.
fn word<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<WordError>::new(text)).map_err(Error::internal)
}
