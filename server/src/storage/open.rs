//! Opening the database: the first connection, the checks of its settings, and the migrations.

use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::Db;

static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");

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
