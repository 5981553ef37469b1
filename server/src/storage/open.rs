//! Opening the database: the first connection, the checks of its settings, and the migrations.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use lozenge_postgres::DatabaseUrl;
use sqlx::migrate::{Migrate, MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, FromRow, PgConnection, Row};

use super::Db;
use super::link::Sessions;

/// Connects, brings the schema up to date, and returns a pool of up to `connections`. A node that
/// has no NATS `listens` to Postgres.
pub async fn open(url: &str, connections: u32, listens: bool) -> anyhow::Result<Db> {
    let url = DatabaseUrl::parse(url)?;
    for warning in url.warnings() {
        tracing::warn!("{warning}");
    }
    let options = options(&url)?;
    let mut first = connect(&url, &options).await?;
    let sessions = sessions(&mut first, connect(&url, &options).await?).await?;
    if sessions == Sessions::Shared {
        ensure!(
            !listens,
            "the database is behind a pooler in transaction mode, where LISTEN does not work, so \
             nodes need NATS to signal each other. Set NATS_URL, or connect to Postgres directly, \
             or pool in session mode"
        );
        tracing::info!("the database is behind a pooler in transaction mode");
    }
    check_settings(&mut first).await?;
    migrate(&mut first).await?;
    first.close().await?;

    Ok(Db::new(options, sessions, connections))
}

/// Whether the database is behind a pooler in transaction mode. It is left as it is.
pub async fn shares_sessions(url: &str) -> anyhow::Result<bool> {
    let url = DatabaseUrl::parse(url)?;
    let options = options(&url)?;
    let mut first = connect(&url, &options).await?;
    let sessions = sessions(&mut first, connect(&url, &options).await?).await?;
    first.close().await?;
    Ok(sessions == Sessions::Shared)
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

/// A connection that gives no statement a name, since its session may be shared.
async fn connect(url: &DatabaseUrl, options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    let options = options.clone().statement_cache_capacity(0);
    let cause = match tokio::time::timeout(Duration::from_secs(10), options.connect()).await {
        Ok(Ok(connection)) => return Ok(connection),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in 10 seconds".to_owned(),
    };
    bail!("cannot reach {url}: {cause}")
}

/// Finds whether each connection keeps a backend to itself, and sets nothing on any.
///
/// The two ask in a random order. A pooler that deals out backends without regard to who asks, be it
/// idle or busy, then keeps them apart only by a chance of one in two billion.
async fn sessions(first: &mut PgConnection, mut second: PgConnection) -> sqlx::Result<Sessions> {
    let own = [backend(first).await?, backend(&mut second).await?];
    let mut are_apart = own[0] != own[1];
    for _ in 0..31 {
        let (asker, own) =
            if rand::random() { (&mut *first, own[0]) } else { (&mut second, own[1]) };
        are_apart = are_apart && backend(asker).await? == own;
    }
    second.close().await?;
    Ok(if are_apart { Sessions::Ours } else { Sessions::Shared })
}

async fn backend(db: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(db).await?.try_get(0)
}

async fn check_settings(db: &mut PgConnection) -> anyhow::Result<()> {
    let settings = sqlx::raw_sql(
        "SELECT current_setting('server_encoding'), current_setting('fsync')::bool,
                current_setting('synchronous_standby_names') <> '',
                EXISTS (SELECT FROM pg_stat_replication)",
    );
    let (encoding, fsync, synchronous, standbys): (String, bool, bool, bool) =
        FromRow::from_row(&settings.fetch_one(db).await?)?;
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

async fn migrate(db: &mut PgConnection) -> anyhow::Result<()> {
    let mut migrated = migrate_by_turns(db).await;
    // A migration locks tables in an order of its own, while older nodes go on using them.
    for _ in 0..10 {
        if migrated.as_ref().is_err_and(is_deadlock) {
            migrated = migrate_by_turns(db).await;
        }
    }
    match migrated {
        Err(MigrateError::VersionMissing(version)) => bail!(
            "the database is newer than this server: it has migration {version}, which this \
             version of Lozenge does not know. Run a newer lozenge-server, or restore a backup \
             from before the upgrade"
        ),
        other => other.context("cannot bring the database's schema up to date"),
    }
}

fn is_deadlock(error: &MigrateError) -> bool {
    let MigrateError::ExecuteMigration(sqlx::Error::Database(cause), _) = error else {
        return false;
    };
    cause.code().is_some_and(|code| code == "40P01")
}

/// Applies each migration under a lock, so that nodes that start together take turns. sqlx would
/// hold it for the session. Ours lasts for a transaction, and has the same key, which older nodes use.
async fn migrate_by_turns(db: &mut PgConnection) -> Result<(), MigrateError> {
    const TABLE: &str = "_sqlx_migrations";
    let mut migrations: Migrator = sqlx_macros::migrate!("../migrations");
    migrations.set_locking(false);
    let name: String =
        sqlx::raw_sql("SELECT current_database()").fetch_one(&mut *db).await?.try_get(0)?;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(name.as_bytes());
    let key = 0x3d32_ad9e * i64::from(checksum);
    loop {
        let mut tx = db.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED").await?;
        sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(key).execute(&mut *tx).await?;
        tx.ensure_migrations_table(TABLE).await?;
        let applied = tx.list_applied_migrations(TABLE).await?;
        let is_due = |version: &i64| applied.iter().all(|done| done.version != *version);
        let next = migrations.iter().map(|migration| migration.version).find(is_due);
        migrations.run_to(next.unwrap_or(i64::MAX), &mut *tx).await?;
        tx.commit().await?;
        if next.is_none() {
            return Ok(());
        }
    }
}
