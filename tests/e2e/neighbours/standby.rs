//! A Postgres that streams its log to a standby, which `pg_receivewal` stands for.

use std::path::Path;

use lozenge_postgres::Scratch;
use lozenge_tests::{Party, Server, eventually};
use tokio::process::Command;

use super::{ask, configure};
use crate::backup::said;
use crate::settings::bare_server;

#[tokio::test]
async fn a_move_waits_for_a_synchronous_standby_and_any_other_standby_is_warned_of() {
    let postgres = Scratch::start().unwrap();
    let (url, folder) = (postgres.url(), tempfile::tempdir().unwrap());
    let bin = ask(url, "SELECT setting FROM pg_config WHERE name = 'BINDIR'").await.unwrap();
    let mut standby = Command::new(Path::new(&bin).join("pg_receivewal"));
    standby.args(["--synchronous", "--no-loop", "--dbname", url, "--directory"]).arg(folder.path());
    let mut standby = standby.kill_on_drop(true).spawn().unwrap();
    let streams = async |wanted: &str| {
        let state = "SELECT sync_state FROM pg_stat_replication WHERE state = 'streaming'";
        eventually(wanted, async || ask(url, state).await.filter(|state| state == wanted)).await;
    };
    streams("async").await;
    let mut server = Server::setup().database(url).start().await;
    let warning = "a failover can lose moves";
    let warnings = server.log().matches(warning).count();
    server.kill();

    configure(url, &["synchronous_commit = local", "synchronous_standby_names = '*'"]).await;
    ask(url, "SELECT pg_reload_conf()::text").await;
    streams("sync").await;
    server.restart().await;
    let party = Party::combat(&server).await;
    party.play(1).await;
    let (player, shown) = party.turn().await.unwrap();

    standby.kill().await.unwrap();
    assert_eq!(party.send(player, &shown).await.status, 503);
    assert_eq!((warnings, server.log().matches(warning).count()), (1, 1));

    let mut another = bare_server();
    another.args(["--listen", "127.0.0.1:0", "--database-url", url]);
    said(&another.output().await.unwrap(), false, "standby of Postgres, and none is connected");
}
