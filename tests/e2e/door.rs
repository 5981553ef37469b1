//! Every road to a seat passes the same checks, however many requests take it at once.

use futures_util::future::join_all;
use lozenge_tests::{Party, Reply, Server, User, each};
use reqwest::Method;
use serde_json::{Value, json};

async fn limited(variable: &str, limit: u32) -> Server {
    Server::setup().with("LOZENGE_RATE_LIMITS", "on").with(variable, limit).start().await
}

fn count(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}

async fn create(host: &User, key: &str, request: &Value) -> Reply {
    let post = host.request(Method::POST, "/api/v1/matches");
    Reply::to(post.header("idempotency-key", key).json(request)).await
}

#[tokio::test]
async fn there_is_no_rematch_with_someone_deleted_or_banned() {
    let server = Server::start().await;
    for why in ["has deleted their account", "one of the players is banned"] {
        let party = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
        let (ada, bob) = (&party.players[0], &party.players[1]);
        party.lose(0).await;
        party.offer(0, "rematch").await.ok();
        if why.contains("banned") {
            assert!(server.operator(&["ban", &ada.id]).await.status.success());
        } else {
            ada.post("/me/delete", Value::Null).await.expect(204);
        }
        party.offer(1, "rematch").await.refused(409, "wrong_state", why);
        bob.delete(&party.path("/offers/rematch")).await.ok();
        party.offer(1, "rematch").await.refused(409, "wrong_state", why);
        assert_eq!(bob.get("/me/matches").await.ok()["matches"], json!([]));
    }
}

#[tokio::test]
async fn a_rematch_a_join_and_a_seek_meet_the_limit_on_matches_with_bots() {
    let server = limited("LOZENGE_PLAYER_BOT_MATCHES", 1).await;
    let request = json!({ "game": "combat", "bots": ["easy"] });
    let ended = Party::start(&server, 1, request.clone()).await;
    ended.lose(0).await;
    let ada = &ended.players[0];
    let open = Party::host(ada, request).await;
    let theirs = json!({ "game": "combat", "seats": 3, "bots": ["easy"] });
    for refusal in [
        ended.offer(0, "rematch").await,
        ada.post(&Party::start(&server, 1, theirs).await.path("/join"), Value::Null).await,
        ada.put("/me/seek", json!({ "game": "combat", "bots": "easy" })).await,
    ] {
        refusal.refused(429, "limit_reached", "1 open matches with bots");
    }
    open.resign(0).await;
    assert!(ended.offer(0, "rematch").await.ok()["rematch"].is_string());
}

#[tokio::test]
async fn a_rematch_meets_the_rate_of_winnable_deals_and_the_offerers_limit() {
    let server = limited("LOZENGE_HINT_RATE", 1).await;
    let patience = Party::start(&server, 1, json!({ "game": "tomb", "deal": "winnable" })).await;
    patience.lose(0).await;
    patience.offer(0, "rematch").await.refused(429, "rate_limited", "winnable deals");

    let server = limited("LOZENGE_PLAYER_MATCHES", 1).await;
    let party = Party::combat(&server).await;
    party.lose(0).await;
    party.offer(0, "rematch").await.ok();
    Party::host(&party.players[0], json!({ "game": "tomb" })).await;
    party.offer(1, "rematch").await.refused(429, "limit_reached", "1 open matches");
}

#[tokio::test]
async fn a_seeker_who_has_run_out_of_room_is_dropped_and_the_next_is_not_refused_for_it() {
    let server = limited("LOZENGE_PLAYER_MATCHES", 1).await;
    let (ada, bob, seek) =
        (server.guest("Ada").await, server.guest("Bob").await, json!({ "game": "combat" }));
    ada.put("/me/seek", seek.clone()).await.ok();
    Party::host(&ada, json!({ "game": "tomb" })).await;
    assert_eq!(bob.put("/me/seek", seek.clone()).await.ok()["match"], Value::Null);
    assert_eq!(bob.put("/me/seek", seek.clone()).await.ok()["others"], 0);
    ada.put("/me/seek", seek).await.refused(429, "limit_reached", "1 open matches");
}

#[tokio::test]
async fn every_count_holds_under_requests_that_come_at_once() {
    let server = limited("LOZENGE_PLAYER_LOBBIES", 3).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let lobby = json!({ "game": "combat", "seats": 3 });
    let hosted = join_all((0..30).map(|_| ada.post("/matches", lobby.clone()))).await;
    assert_eq!((count(&hosted, 201), count(&hosted, 429)), (3, 27));

    let lobbies = join_all((0..12).map(|_| Party::start(&server, 1, lobby.clone()))).await;
    let join = async |lobby: &Party| bob.post(&lobby.path("/join"), Value::Null).await;
    assert_eq!(count(&join_all(lobbies.iter().map(join)).await, 200), 3);

    let tokens = (0..70).map(|_| ada.post("/me/tokens", json!({ "label": "bot" })));
    assert_eq!(count(&join_all(tokens).await, 201), 50);

    let cy = server.guest("Cy").await;
    let daily = (0..10).map(|_| Party::host(&cy, json!({ "game": "tomb", "deal": "daily" })));
    let tries = join_all(daily).await;
    assert!(tries.iter().all(|party| party.id == tries[0].id));
}

#[tokio::test]
async fn someone_removed_cannot_speak_and_nobody_can_use_up_a_lobbys_joins() {
    let server = Server::start().await;
    let mut party = Party::start(&server, 2, json!({ "game": "combat", "seats": 3 })).await;
    let (ada, bob) = (party.players[0].clone(), party.players[1].clone());
    ada.delete(&party.path("/seats/1")).await.ok();
    bob.post(&party.path("/chat"), json!({ "text": "Boo" })).await.refused(
        403,
        "forbidden",
        "removed",
    );
    let say = json!({ "type": "say", "match": party.id, "text": "Boo" });
    assert_eq!(bob.socket().await.ask(say).await["problem"]["code"], "forbidden");

    let pest = server.guest("Pest").await;
    for _ in 0..20 {
        pest.post(&party.path("/join"), Value::Null).await.ok();
        pest.post(&party.path("/leave"), Value::Null).await.ok();
    }
    pest.post(&party.path("/join"), Value::Null).await.refused(429, "limit_reached", "one player");
    party.join(&server.guest("Cy").await).await;
}

#[tokio::test]
async fn a_request_with_a_key_opens_one_lobby_however_it_is_repeated() {
    let mut server = limited("LOZENGE_PLAYER_LOBBIES", 1).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let request = json!({ "game": "combat" });
    let replies = join_all((0..8).map(|_| create(&ada, "k1", &request))).await;
    let id = replies[0].expect(201)["id"].take();
    assert!(replies.iter().all(|reply| reply.expect(201)["id"] == id));

    server.restart().await;
    assert_eq!(create(&ada, "\"k1\"", &request).await.expect(201)["id"], id);
    let again = json!({ "type": "create", "game": "combat", "idempotency_key": "k1" });
    assert_eq!(ada.socket().await.ok(again).await["match"]["id"], id);
    create(&ada, "k1", &json!({ "game": "tomb" })).await.refused(
        422,
        "invalid",
        "different request",
    );
    create(&ada, &"k".repeat(256), &request).await.refused(422, "invalid", "1 to 255");
    create(&ada, "k2", &request).await.refused(429, "limit_reached", "lobbies");
    assert_ne!(create(&bob, "k1", &request).await.expect(201)["id"], id);
    assert_eq!(each(&ada.get("/me/matches").await.ok()["matches"], "/id"), json!([id]));
}

#[tokio::test]
async fn a_host_can_have_the_start_wait_until_all_are_there_on_any_node() {
    let server = Server::start().await;
    let other = Server::setup().database(&server.database_url()).start().await;
    let mut party =
        Party::start(&server, 1, json!({ "game": "combat", "wait_for_all": true })).await;
    let (ada, bob) = (party.players[0].clone(), server.guest("Bob").await);
    let (mut host, mut guest) = (ada.on(&other).socket().await, bob.socket().await);
    let watch = |id: &Value, away| json!({ "type": "watch", "match": id, "away": away });
    host.ok(watch(&json!(party.id), true)).await;

    let full = party.join(&bob).await;
    assert_eq!(each(&full["players"], "/awaited"), json!([true, false]));
    assert_eq!(bob.get("/lobbies").await.ok()["matches"], json!([]), "it has no free seat");
    assert_eq!(host.entry("arrived").await["state"]["status"], "waiting");
    assert_eq!(guest.watch(&party.id).await["presence"]["online"], json!([bob.id]));
    assert_eq!(host.watch(&party.id).await["match"]["status"], "playing");

    // A rematch waits too, and one who is watching already need do nothing.
    party.lose(0).await;
    party.offer(0, "rematch").await.ok();
    let next = party.offer(1, "rematch").await.ok()["rematch"].take();
    assert_eq!(guest.ok(watch(&next, false)).await["match"]["status"], "waiting");
    let path = format!("/matches/{}", next.as_str().unwrap());
    assert_eq!(ada.get(&path).await.ok()["status"], "playing");

    let mut party = Party::host(&ada, json!({ "game": "combat", "wait_for_all": true })).await;
    let mut host = ada.on(&other).socket().await;
    host.watch(&party.id).await;
    party.join(&bob).await;
    host.entry("started").await;
}
