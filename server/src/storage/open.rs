//! Opening the database: the first connection, the checks of its settings, and the migrations.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use lozenge_postgres::DatabaseUrl;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};

use super::Db;

static MIGRATIONS: Migrator = sqlx_macros::migrate!("../migrations");

/// Connects, brings the schema up to date, and returns a pool of up to `connections`.
pub async fn open(url: &str, connections: u32) -> anyhow::Result<Db> {
    let url = DatabaseUrl::parse(url)?;
    for warning in url.warnings() {
        tracing::warn!("{warning}");
    }
    let options = options(&url)?;
    let mut first = connect(&url, &options).await?;
    check_sessions(&mut first, connect(&url, &options).await?).await?;
    check_settings(&mut first).await?;
    migrate(&mut first).await?;
    first.close().await?;

    Ok(Db::new(options, connections))
}

/// Whether a server has ever run on the database. It is left as it is.
pub async fn is_set_up(url: &str) -> anyhow::Result<bool> {
    let url = DatabaseUrl::parse(url)?;
    let mut db = connect(&url, &options(&url)?).await?;
    let found = sqlx::raw_sql("SELECT to_regclass('match_log') IS NOT NULL").fetch_one(&mut db);
    let found = found.await?.try_get(0)?;
    db.close().await?;
    Ok(found)
}

fn options(url: &DatabaseUrl) -> anyhow::Result<PgConnectOptions> {
    let options: PgConnectOptions =
        url.for_sqlx().parse().context("the database URL cannot be read")?;
    let name = options.get_application_name().unwrap_or("lozenge").to_owned();
    // PgBouncer refuses `extra_float_digits`, which does nothing for numbers sent in binary.
    // sqlx would log slow statements, which under load only adds to the load.
    Ok(options.application_name(&name).extra_float_digits(None).disable_statement_logging())
}

async fn connect(url: &DatabaseUrl, options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let cause = match tokio::time::timeout(Duration::from_secs(10), options.connect()).await {
        Ok(Ok(connection)) => return Ok(connection),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in 10 seconds".to_owned(),
    };
    bail!("cannot reach {url}: {cause}")
}

/// Fails unless each connection has a session of its own, as `LISTEN`, the migrations' lock and our
/// settings need. Nothing is prepared or locked yet, since a pooler would pass that on to others.
async fn check_sessions(first: &mut PgConnection, mut second: PgConnection) -> anyhow::Result<()> {
    sqlx::raw_sql("SET lozenge.session = 'first'").execute(&mut *first).await?;
    sqlx::raw_sql("SET lozenge.session = 'second'").execute(&mut second).await?;
    // Twice, for a pooler that deals out its sessions in turn.
    for _ in 0..2 {
        let mark = sqlx::raw_sql("SELECT current_setting('lozenge.session', true)");
        let mark: Option<String> = mark.fetch_one(&mut *first).await?.try_get(0)?;
        ensure!(
            mark.as_deref() == Some("first"),
            "the database is behind a pooler in transaction mode, where LISTEN and the migrations' \
             lock do not work. Connect to Postgres directly, or pool in session mode"
        );
    }
    Ok(second.close().await?)
}

async fn check_settings(db: &mut PgConnection) -> anyhow::Result<()> {
    let (encoding, fsync, synchronous, standbys): (String, bool, bool, bool) = sqlx::query_as(
        "SELECT current_setting('server_encoding'), current_setting('fsync')::bool,
                current_setting('synchronous_standby_names') <> '',
                EXISTS (SELECT FROM pg_stat_replication)",
    )
    .fetch_one(db)
    .await?;
    if !matches!(encoding.as_str(), "UTF8" | "SQL_ASCII") {
        bail!("the database's encoding is {encoding}, but players' names need UTF8");
    }
    if !fsync {
        tracing::warn!("Postgres runs with fsync off, so a power cut can lose moves");
    }
    if synchronous && !standbys {
        tracing::warn!("commits wait for a synchronous standby of Postgres, and none is connected");
    }
    if standbys && !synchronous {
        tracing::warn!("no standby of Postgres is synchronous, so a failover can lose moves");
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
