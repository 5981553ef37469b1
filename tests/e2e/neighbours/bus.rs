//! NATS's URLs as its own tools take them, and a bus of either kind that goes away.

use lozenge_tests::{Server, eventually, new_database};

use super::{Neighbour, ask, execute, logged};
use crate::accounts::registered;
use crate::backup::said;

const BROKEN: &str = "the bus does not work";

async fn start(nats: &mut Neighbour, login: &[&str]) {
    let port = nats.port.to_string();
    nats.start("nats-server", &[&["--addr", "127.0.0.1", "--port", &port], login].concat()).await;
}

/// Waits until a message from another process reaches `server`.
async fn carries_news(server: &Server) {
    let eve = registered(server, "Eve").await;
    eventually("the bus to carry news", async || {
        said(&server.operator(&["unban", "Eve"]).await, true, "no longer banned");
        server.log().contains(&format!("unban {}", eve.id)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_password_or_a_token_may_hold_any_sign() {
    for (login, written) in [
        (&["--user", "a@b", "--pass", "p=q@r:s"][..], "nats://a@b:p=q@r:s"),
        (&["--user", "ann", "--pass", "p,/#% é"], "ann:p%2C%2F%23%25%20%C3%A9"),
        (&["--auth", "dG9rZW4+=="], "nats://dG9rZW4+=="),
    ] {
        let mut nats = Neighbour::new();
        start(&mut nats, login).await;
        let url = format!("{written}@127.0.0.1:{}", nats.port);
        carries_news(&Server::setup().with("NATS_URL", url).start().await).await;
    }
}

#[tokio::test]
async fn the_loss_of_nats_is_logged_and_measured_and_another_server_takes_over() {
    let (mut first, mut second) = (Neighbour::new(), Neighbour::new());
    let login = ["--user", "ann", "--pass", "hunter2"];
    start(&mut first, &login).await;
    let urls = format!("nats://ann:hunter2@127.0.0.1:{}, 127.0.0.1:{},", first.port, second.port);
    let server = Server::setup().with("NATS_URL", &urls).start().await;
    server.metric("lozenge_bus_up 1").await;
    assert!(!server.log().contains(BROKEN), "{}", server.log());

    first.kill().await;
    server.metric("lozenge_bus_up 0").await;
    logged(&server, BROKEN).await;
    start(&mut second, &login).await;
    server.metric("lozenge_bus_up 1").await;
    logged(&server, "the bus is back").await;
    carries_news(&server).await;

    let two_logins = format!("{urls}bea:hunter2@127.0.0.1:{}", second.port);
    let refused = server.operator(&["unban", "Eve", "--nats-url", &two_logins]).await;
    said(&refused, false, "the same user and password");
    second.kill().await;
    start(&mut second, &["--user", "ann", "--pass", "changed"]).await;
    logged(&server, "authorization violation").await;
    assert!(!format!("{refused:?}{}", server.log()).contains("hunter2"));
}

#[tokio::test]
async fn the_loss_of_the_listening_connection_to_postgres_is_logged_and_measured() {
    let server = Server::start().await;
    server.metric("lozenge_bus_up 1").await;
    let (url, mut db) = (server.database_url(), server.database().await);
    let name = ask(&url, "SELECT current_database()::text").await.unwrap();
    let others = new_database();
    let allow = async |allowed: bool| {
        execute(&others, format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")).await;
    };

    allow(false).await;
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND (query LIKE 'LISTEN%' OR query = 'SELECT')";
    assert_eq!(sqlx::query(cut).fetch_all(&mut db).await.unwrap().len(), 1);
    server.metric("lozenge_bus_up 0").await;
    logged(&server, BROKEN).await;
    allow(true).await;
    server.metric("lozenge_bus_up 1").await;
    logged(&server, "the bus is back").await;
}
