//! Backup and restore: whole or not at all, and from any server to any other.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::LazyLock;

use lozenge_postgres::{Error, PrivatePostgres, Scratch, backup, restore};
use tempfile::{TempDir, tempdir};

use crate::sql::{execute, has_the_move, store_a_move, text};

static POSTGRES: LazyLock<Scratch> = LazyLock::new(|| Scratch::start().unwrap());

const TABLES: &str = "SELECT count(*)::text FROM pg_tables WHERE schemaname = 'public'";

async fn backup_of_a_move(database: &str) -> (TempDir, PathBuf) {
    let url = POSTGRES.create_database(database).unwrap();
    store_a_move(&url).await;
    let folder = tempdir().unwrap();
    let file = folder.path().join("my backup");
    backup(&url, &file).await.unwrap();
    (folder, file)
}

#[tokio::test]
async fn the_private_postgres_moves_to_a_server_where_a_plain_user_owns_it() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("backup");
    let private = PrivatePostgres::start(folder.path()).await.unwrap();
    store_a_move(private.url()).await;
    backup(private.url(), &file).await.unwrap();
    private.stop().await;

    execute(POSTGRES.url(), "CREATE ROLE ann LOGIN PASSWORD 'p@ss word'").await;
    execute(POSTGRES.url(), "CREATE DATABASE anns OWNER ann").await;
    let url = format!("postgres://ann:p%40ss%20word@127.0.0.1:{}/anns", POSTGRES.port());
    restore(&url, &file).await.unwrap();
    assert!(has_the_move(&url).await);
    let owner =
        text(&url, "SELECT tableowner::text FROM pg_tables WHERE tablename = 'moves'").await;
    assert_eq!(owner, "ann");
}

#[tokio::test]
async fn a_backup_is_private_and_one_that_fails_leaves_the_last_one_whole() {
    let (folder, file) = backup_of_a_move("kept").await;
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
    let before = fs::read(&file).unwrap();

    // This user can connect, so it is pg_dump that fails, on a table that she may not read.
    execute(POSTGRES.url(), "CREATE ROLE bea LOGIN PASSWORD 'hunter2'").await;
    let url = format!("postgres://bea:hunter2@127.0.0.1:{}/kept", POSTGRES.port());
    let error = backup(&url, &file).await.unwrap_err().to_string();
    assert!(error.contains("pg_dump") && !error.contains("hunter2"), "{error}");
    assert_eq!(fs::read(&file).unwrap(), before);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn a_backup_goes_only_where_a_file_can_be() {
    let folder = tempdir().unwrap();
    for file in [folder.path().to_owned(), folder.path().join("no/such")] {
        let error = backup(POSTGRES.url(), &file).await.unwrap_err().to_string();
        assert!(error.contains(&format!("write the backup {}", file.display())), "{error}");
    }
}

#[tokio::test]
async fn a_database_that_has_tables_is_not_restored_into() {
    let (_folder, file) = backup_of_a_move("source").await;
    let url = POSTGRES.create_database("occupied").unwrap();
    execute(&url, "CREATE TABLE other ()").await;
    assert!(matches!(restore(&url, &file).await, Err(Error::NotEmpty)));
    assert_eq!(text(&url, TABLES).await, "1");
}

#[tokio::test]
async fn a_file_that_is_missing_foreign_or_cut_short_restores_nothing() {
    let (_folder, file) = backup_of_a_move("whole").await;
    let url = POSTGRES.create_database("untouched").unwrap();
    let whole = fs::read(&file).unwrap();

    // The rows come last in the file, so the table has been created when the cut is met.
    fs::write(&file, &whole[..whole.len() - 12]).unwrap();
    assert!(matches!(restore(&url, &file).await, Err(Error::Failed { .. })));
    fs::write(&file, "CREATE TABLE moves ();").unwrap();
    assert!(matches!(restore(&url, &file).await, Err(Error::NotABackup { .. })));
    fs::remove_file(&file).unwrap();
    assert!(matches!(restore(&url, &file).await, Err(Error::Io { .. })));
    assert_eq!(text(&url, TABLES).await, "0");
}
