//! PgBouncer, on its default settings but for its mode.

use lozenge_tests::{PATIENCE, Party, Server, new_database};
use nix::unistd::Uid;
use reqwest::Url;

use super::{Neighbour, ask, logged};
use crate::backup::said;
use crate::settings::bare_server;

/// A PgBouncer before the database at `url`, and the URL by way of it.
pub(super) async fn pgbouncer(url: &str, settings: &str) -> (Neighbour, String) {
    let (mut url, mut pooler) = (Url::parse(url).unwrap(), Neighbour::new());
    let (postgres, port) = (url.port().unwrap(), pooler.port);
    pooler.write("users", &format!("{:?} {:?}\n", url.username(), url.password().unwrap()));
    let ini = format!(
        "[databases]\n* = host=127.0.0.1 port={postgres}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
         listen_port = {port}\nunix_socket_dir =\nauth_file = users\n{settings}\n"
    );
    pooler.write("pgbouncer.ini", &ini);
    let user = Uid::effective().is_root().then_some("--user=nobody");
    pooler.start("pgbouncer", &user.into_iter().chain(["pgbouncer.ini"]).collect::<Vec<_>>()).await;
    url.set_port(Some(port)).unwrap();
    (pooler, url.into())
}

#[tokio::test]
async fn session_mode_serves_signals_backs_up_and_restores() {
    let (_pooler, url) = pgbouncer(&new_database(), "").await;
    let server = Server::setup().database(&url).start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    server.metric("lozenge_bus_up 1").await;
    said(&server.operator(&["abort", &party.id]).await, true, "is aborted");
    logged(&server, &format!("abort {}", party.id)).await;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup");
    let file = file.to_str().unwrap();
    said(&server.operator(&["backup", file]).await, true, "is saved in");
    let (_other, empty) = pgbouncer(&new_database(), "").await;
    said(&server.operator(&["restore", file, "--database-url", &empty]).await, true, "is restored");
}

#[tokio::test]
async fn transaction_mode_is_refused_by_name_before_anything_is_locked_or_made() {
    for settings in ["", "server_round_robin = 1\nmin_pool_size = 2"] {
        let direct = new_database();
        let (_pooler, url) =
            pgbouncer(&direct, &format!("pool_mode = transaction\n{settings}")).await;
        for _ in ["a new pool", "a pool that has been used"] {
            let mut server = bare_server();
            server.args(["--listen", "127.0.0.1:0", "--database-url", &url]);
            let ended = tokio::time::timeout(PATIENCE, server.output()).await.unwrap().unwrap();
            said(&ended, false, "pooler in transaction mode");
        }
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";
        assert_eq!(ask(&direct, tables).await, None);
    }
}
