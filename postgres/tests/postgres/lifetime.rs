//! The private Postgres lives exactly as long as its server, and loses nothing when either dies.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use lozenge_postgres::{PrivatePostgres, running_url};
use nix::sys::signal::{Signal, kill};
use nix::unistd::getpgid;
use tempfile::tempdir;

use crate::process::{Twin, eventually, has_ended, postmaster};
use crate::sql::{has_the_move, store_a_move, text};

async fn serve_here_if_twin() {
    if Twin::am_i() {
        let postgres = PrivatePostgres::start(Path::new(".")).await.unwrap();
        Twin::say_and_stay(postgres.url());
    }
}

#[tokio::test]
async fn it_is_durable_and_off_the_network_whatever_its_configuration_says() {
    let folder = tempdir().unwrap();
    PrivatePostgres::start(folder.path()).await.unwrap().stop().await;
    let unwise = "fsync = off\nsynchronous_commit = off\nlisten_addresses = '127.0.0.1'\n";
    fs::write(folder.path().join("postgres/postgresql.auto.conf"), unwise).unwrap();

    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert_eq!(text(postgres.url(), "SHOW fsync").await, "on");
    assert_eq!(text(postgres.url(), "SHOW synchronous_commit").await, "on");
    assert_eq!(text(postgres.url(), "SHOW listen_addresses").await, "");
    assert_eq!(text(postgres.url(), "SHOW server_encoding").await, "UTF8");
    postgres.stop().await;
}

#[tokio::test]
async fn stopping_or_dropping_it_ends_postgres_and_keeps_the_data() {
    let folder = tempdir().unwrap();
    assert_eq!(running_url(folder.path()), None);
    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert_eq!(running_url(folder.path()).as_deref(), Some(postgres.url()));
    store_a_move(postgres.url()).await;
    let _open = sqlx::PgPool::connect(postgres.url()).await.unwrap();
    let pid = postmaster(folder.path());
    postgres.stop().await;
    assert!(has_ended(pid));
    assert_eq!(running_url(folder.path()), None);

    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert!(has_the_move(postgres.url()).await);
    let pid = postmaster(folder.path());
    drop(postgres);
    eventually("Postgres ends", async || has_ended(pid)).await;
}

#[tokio::test]
async fn a_postgres_that_dies_comes_back_at_the_same_url_even_after_failed_starts() {
    let folder = tempdir().unwrap();
    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    store_a_move(postgres.url()).await;

    // Each failed start takes the lock file anew, which shows that it was tried.
    let configuration = folder.path().join("postgres/postgresql.auto.conf");
    let lock = folder.path().join("postgres.lock");
    fs::write(&configuration, "nonsense = 1\n").unwrap();
    let pid = postmaster(folder.path());
    fs::remove_file(&lock).unwrap();
    kill(pid, Signal::SIGKILL).unwrap();
    for _ in 0..2 {
        eventually("a start is tried", async || fs::remove_file(&lock).is_ok()).await;
    }
    assert_eq!(running_url(folder.path()), None);

    fs::write(&configuration, "").unwrap();
    eventually("the move is back", async || has_the_move(postgres.url()).await).await;
    assert_ne!(postmaster(folder.path()), pid);
    postgres.stop().await;
}

#[tokio::test]
async fn postgres_has_its_own_process_group_and_ends_when_its_server_is_killed() {
    serve_here_if_twin().await;
    let folder = tempfile::Builder::new().prefix("a, b").tempdir().unwrap();
    let mut server = Twin::start(folder.path(), None);
    let sockets = text(&server.hear(), "SHOW unix_socket_directories").await;
    let pid = postmaster(folder.path());
    assert_eq!(getpgid(Some(pid)), Ok(pid));

    server.kill();
    eventually("Postgres ends", async || has_ended(pid)).await;
    eventually("its socket's folder is gone", async || !Path::new(&sockets).exists()).await;
}

#[tokio::test]
async fn a_server_started_right_after_a_kill_waits_for_the_old_postgres() {
    serve_here_if_twin().await;
    let folder = tempdir().unwrap();
    let mut server = Twin::start(folder.path(), None);
    store_a_move(&server.hear()).await;
    let old = postmaster(folder.path());
    server.kill();

    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    assert!(has_the_move(postgres.url()).await);
    eventually("the old Postgres ends", async || has_ended(old)).await;
    postgres.stop().await;
}

#[tokio::test]
async fn a_lock_file_whose_process_id_has_been_reused_does_not_stop_a_start() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    let file = folder.path().join("postgres/postmaster.pid");
    let (old, left_behind) = (postmaster(folder.path()), fs::read_to_string(&file).unwrap());
    postgres.stop().await;

    let living = PrivatePostgres::start(other.path()).await.unwrap();
    let reused = left_behind.replacen(&old.to_string(), &postmaster(other.path()).to_string(), 1);
    fs::write(&file, reused).unwrap();
    assert_eq!(running_url(folder.path()), None);
    PrivatePostgres::start(folder.path()).await.unwrap().stop().await;
    living.stop().await;
}

#[tokio::test]
async fn a_first_start_killed_in_the_middle_of_initdb_recovers() {
    serve_here_if_twin().await;
    let (folder, bin) = (tempdir().unwrap(), tempdir().unwrap());
    // An initdb that stops half-way for good, so that the kill cannot come too late.
    let half_way = r#"for draft; do :; done; echo 99 >"$draft/PG_VERSION"; sleep 600"#;
    for (name, script) in [("postgres", "echo 99"), ("initdb", half_way)] {
        fs::write(bin.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.path().join(name), Permissions::from_mode(0o755)).unwrap();
    }
    fs::set_permissions(bin.path(), Permissions::from_mode(0o755)).unwrap();
    let server = Twin::start(folder.path(), Some(&format!("{}:/bin", bin.path().display())));
    let begun = folder.path().join("postgres.new/PG_VERSION");
    eventually("initdb has begun", async || begun.exists()).await;
    server.kill();

    let postgres = PrivatePostgres::start(folder.path()).await.unwrap();
    store_a_move(postgres.url()).await;
    assert!(!begun.exists());
    postgres.stop().await;
}
