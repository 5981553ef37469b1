//! The router inside another axum program.

use std::error::Error;
use std::net::SocketAddr;

use axum::Router;
use axum::routing::get;
use lozenge_server::{Games, Server, Settings};
use lozenge_tests::{Party, Reply, User, new_database};
use reqwest::Method;
use serde_json::json;

use crate::hosting::{listen, start};

/// A site with a page of its own, and Lozenge under `/play`.
async fn site(server: &Server) -> SocketAddr {
    let site =
        Router::new().route("/", get(async || "the club")).nest_service("/play", server.router());
    let (listener, address) = listen().await;
    let service = site.into_make_service_with_connect_info::<SocketAddr>();
    tokio::spawn(axum::serve(listener, service).into_future());
    address
}

#[tokio::test]
async fn a_mounted_server_plays_a_match_beside_its_hosts_pages() {
    let server = start(&new_database(), Games::standard()).await;
    let address = site(&server).await;
    let home = Reply::to(User::new(address.to_string()).request(Method::GET, "/")).await;
    assert_eq!(home.text, "the club");

    let anyone = User::new(format!("{address}/play"));
    let (ada, bob) = (anyone.guest("Ada").await, anyone.guest("Bob").await);
    let party = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;
    let mut socket = bob.socket().await;
    socket.watch(&party.id).await;
    party.play(1).await;
    assert_eq!(socket.entry("moved").await["state"]["ply"], 1);
    anyone.get("/lobbies?gmae=combat").await.refused(400, "malformed", "unknown field `gmae`");

    server.stop().await;
    while socket.next().await.is_some() {}
    let ready = Reply::to(anyone.request(Method::GET, "/readyz")).await;
    ready.refused(503, "unavailable", "stopping");
}

#[tokio::test]
async fn the_browser_client_is_found_at_the_mount_with_or_without_its_slash() {
    let server = start(&new_database(), Games::standard()).await;
    let anyone = User::new(site(&server).await.to_string());
    for (asked, reached, base) in
        [("/play", "/play/", "./"), ("/play/", "/play/", "./"), ("/play/m/X", "/play/m/X", "./../")]
    {
        let page = anyone.request(Method::GET, asked).send().await.unwrap();
        assert_eq!((page.status().as_u16(), page.url().path()), (200, reached));
        assert!(
            page.text().await.unwrap().contains(&format!(r#"<base href="{base}">"#)),
            "{asked}"
        );
    }
}

#[tokio::test]
async fn a_host_that_hides_its_clients_addresses_gets_no_rates_by_halves() {
    let (server, (listener, address)) =
        (start(&new_database(), Games::standard()).await, listen().await);
    tokio::spawn(axum::serve(listener, server.router()).into_future());
    User::new(address.to_string()).get("/games").await.refused(500, "internal", "logged");
}

#[tokio::test]
async fn bad_settings_are_errors_that_name_their_cause() {
    let mistyped = Settings::from_flags(["--player-rat", "5"]).unwrap_err();
    assert!(mistyped.to_string().contains("--player-rat"), "{mistyped}");

    let database = format!("{}_missing", new_database());
    let settings = Settings::from_flags(["--database-url", &database]).unwrap();
    let error: Box<dyn Error> =
        Server::start(&settings, Games::standard()).await.unwrap_err().into();
    assert!(error.to_string().contains("_missing"), "{error}");
}
