//! The throwaway cluster that other crates' tests stand on.

use std::path::PathBuf;

use lozenge_postgres::Scratch;

use crate::process::{Twin, eventually, has_ended, postmaster};
use crate::sql::{has_the_move, store_a_move, text, try_text};

async fn folder_of(url: &str) -> PathBuf {
    PathBuf::from(text(url, "SHOW data_directory").await).parent().unwrap().to_owned()
}

#[tokio::test]
async fn it_keeps_its_port_and_its_commits_through_a_crash_and_is_gone_when_dropped() {
    // The thread that starts it ends, as the first test to use a static one does.
    let scratch = std::thread::spawn(Scratch::start).join().unwrap().unwrap();
    let url = scratch.create_database(r#"A "name"/é"#).unwrap();
    store_a_move(&url).await;
    assert!(!has_the_move(scratch.url()).await);
    let stranger = format!("postgres://lozenge:guess@127.0.0.1:{}/postgres", scratch.port());
    assert!(try_text(&stranger, "SHOW port").await.is_err());

    scratch.crash();
    assert!(try_text(&url, "SHOW port").await.is_err());
    for _ in ["after a crash", "while running"] {
        scratch.restart().unwrap();
        assert!(has_the_move(&url).await);
    }

    let folder = folder_of(&url).await;
    let pid = postmaster(&folder);
    drop(scratch);
    assert!(has_ended(pid) && !folder.exists());
}

#[tokio::test]
async fn it_is_gone_files_too_when_its_process_is_killed() {
    if Twin::am_i() {
        Twin::say_and_stay(Scratch::start().unwrap().url());
    }
    let mut test = Twin::start("/".as_ref(), None);
    let folder = folder_of(&test.hear()).await;
    let pid = postmaster(&folder);
    test.kill();
    eventually("it is gone", async || has_ended(pid) && !folder.exists()).await;
}
