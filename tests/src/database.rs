//! Databases in a Postgres that all the tests of one process share.

use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use lozenge_postgres::Scratch;
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::OnceCell;

static POSTGRES: LazyLock<Scratch> = LazyLock::new(|| Scratch::start().unwrap());

fn new_name() -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    format!("test_{}", MADE.fetch_add(1, Ordering::Relaxed))
}

/// The URL of an empty database.
pub fn new_database() -> String {
    POSTGRES.create_database(&new_name()).unwrap()
}

/// The URL of a database that has this build's schema and nothing else. It is a copy, which is
/// quicker than migrating.
pub(crate) async fn migrated_database() -> String {
    static ORIGINAL: OnceCell<String> = OnceCell::const_new();
    let (original, name) = (ORIGINAL.get_or_init(migrate).await, new_name());
    let mut db = PgConnection::connect(POSTGRES.url()).await.unwrap();
    let copy = format!("CREATE DATABASE {name} TEMPLATE original");
    sqlx::raw_sql(AssertSqlSafe(copy)).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    format!("{}{name}", original.trim_end_matches("original"))
}

async fn migrate() -> String {
    let url = POSTGRES.create_database("original").unwrap();
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../migrations"));
    let mut db = PgConnection::connect(&url).await.unwrap();
    Migrator::new(folder).await.unwrap().run(&mut db).await.unwrap();
    db.close().await.unwrap();
    url
}
