//! Sessions that are not used, and guests who never played, expire.

use lozenge_tests::{Party, Server, User, eventually};
use serde_json::{Value, json};

use crate::accounts::{PASSWORD, log_in, registered};

async fn days_pass(server: &Server, days: u32) {
    let ago = format!("interval '{days} days'");
    let sql = format!(
        "UPDATE tokens SET used_at = used_at - {ago}; UPDATE players SET review_at = review_at - {ago}"
    );
    server.sql(&sql).await;
}

async fn works(user: &User) -> bool {
    user.get("/me").await.status == 200
}

#[tokio::test]
async fn a_session_expires_unless_it_is_used_but_an_api_token_does_not() {
    let mut server = Server::start().await;
    let ada = registered(&server, "Ada").await;
    let phone = ada.with_session(&log_in(&server, "Ada", PASSWORD).await.expect(201));
    let made = ada.post("/me/tokens", json!({ "label": "bot" })).await.expect(201);
    days_pass(&server, 179).await;
    assert!(works(&ada).await);
    days_pass(&server, 2).await;
    assert!(!works(&phone).await);

    server.restart().await;
    let listed = async || ada.get("/me/tokens").await.ok()["tokens"][2].is_null().then_some(());
    eventually("the session to be revoked", listed).await;
    assert!(works(&ada.with_token(made["token"].as_str().unwrap())).await);
}

#[tokio::test]
async fn a_guest_who_never_played_expires_and_one_who_has_never_does() {
    let mut server = Server::start().await;
    let (idle, regular) = (server.guest("Idle").await, server.guest("Regular").await);
    let (played, aborted) = (Party::combat(&server).await, Party::combat(&server).await);
    played.lose(0).await;
    aborted.resign(0).await;
    let solver = server.guest("Solver").await;
    let puzzle = solver.get("/puzzles/daily").await.ok()["id"].take();
    let attempts = format!("/puzzles/{}/attempts", puzzle.as_str().unwrap());
    solver.post(&attempts, json!({ "give_up": true })).await.ok();
    let lobby = json!({ "game": "combat" });
    let (waits, gave_up) =
        (Party::start(&server, 1, lobby.clone()).await, Party::start(&server, 1, lobby).await);
    assert!(server.operator(&["abort", &gave_up.id]).await.status.success());
    days_pass(&server, 400).await;
    server
        .sql(&format!("UPDATE tokens SET used_at = now() WHERE player_id = '{}'", regular.id))
        .await;
    assert!(!works(&idle).await);

    server.restart().await;
    let anyone = server.anyone();
    let profile = async |user: &User| anyone.get(&format!("/players/{}", user.id)).await;
    eventually("the guest to go", async || (profile(&idle).await.status == 404).then_some(()))
        .await;
    assert_eq!(profile(&gave_up.players[0]).await.ok()["player"]["kind"], "deleted");
    for kept in [&regular, &solver, &played.players[0], &aborted.players[1], &waits.players[0]] {
        assert!(works(kept).await);
    }
    assert_ne!(anyone.get(&gave_up.path("")).await.ok()["players"][0]["player"], Value::Null);
}
