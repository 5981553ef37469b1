//! The operator's commands, run beside a live server.

use lozenge_tests::{Party, Server};
use serde_json::json;

use crate::accounts::registered;

async fn run(server: &Server, arguments: &[&str]) -> String {
    let output = server.operator(arguments).await;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_banned_player_loses_their_sockets_matches_and_log_in_until_unbanned() {
    let server = Server::start().await;
    let (ada, eve) = (server.guest("Ada").await, registered(&server, "Eve").await);
    let party = Party::between(&[&ada, &eve], json!({ "game": "combat", "rated": true })).await;
    party.play(2).await;
    let (mut adas, mut eves) = (ada.socket().await, eve.socket().await);
    adas.ok(json!({ "type": "watch", "match": party.id })).await;

    assert_eq!(run(&server, &["ban", "eve"]).await, "Eve is banned.\n");
    assert_eq!(adas.entry("forfeited").await["state"]["winners"], json!([0]));
    eves.message("error").await;
    eve.get("/me").await.refused(403, "banned", "banned");
    assert_eq!(ada.get("/leaderboards/combat").await.ok()["rows"].as_array().unwrap().len(), 1);

    let reset = run(&server, &["reset-password", &eve.id]).await;
    let credentials = json!({ "name": "Eve", "password": reset.split_whitespace().last() });
    server.anyone().post("/sessions", credentials.clone()).await.refused(403, "banned", "banned");
    run(&server, &["unban", "Eve"]).await;
    server.anyone().post("/sessions", credentials).await.expect(201);
}

#[tokio::test]
async fn a_match_is_aborted_and_a_chat_line_deleted_beside_a_private_postgres() {
    let server = Server::setup().private_postgres().start().await;
    let party = Party::combat(&server).await;
    let (ada, bob) = (&party.players[0], &party.players[1]);
    let mut wire = ada.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;
    bob.post(&party.path("/chat"), json!({ "text": "Something rude" })).await.expect(201);

    assert_eq!(
        run(&server, &["chat", &party.code]).await,
        format!("1\t{}\tBob\tSomething rude\n", bob.id)
    );
    run(&server, &["delete-chat", &party.code, "1"]).await;
    wire.until(|message| message["removed"] == json!([1])).await;
    assert_eq!(ada.get(&party.path("/chat")).await.ok()["lines"], json!([]));

    run(&server, &["abort", &party.code.to_lowercase()]).await;
    assert_eq!(wire.entry("aborted").await["info"]["ending"], "operator");
    let again = server.operator(&["abort", &party.id]).await;
    assert_eq!(
        (again.status.code(), &*again.stderr),
        (Some(1), &b"lozenge-server: the match is over\n"[..])
    );
}
