//! Reports, moderators' acts, and a host's say over chat.

use lozenge_tests::{Party, Reply, Server, User, each, eventually};
use serde_json::{Value, json};

use super::{moderator, two_nodes};
use crate::accounts::{PASSWORD, log_in, registered};
use crate::backup::said;

async fn say(party: &Party, user: &User, text: &str) -> Reply {
    user.post(&party.path("/chat"), json!({ "text": text })).await
}

async fn chat(party: &Party) -> Value {
    each(&party.players[0].get(&party.path("/chat")).await.ok()["lines"], "/text")
}

async fn act(by: &User, mut request: Value) -> Reply {
    request.as_object_mut().unwrap().entry("reason").or_insert("Be kind".into());
    by.post("/moderation/acts", request).await
}

async fn undo(by: &User, act: &Value) -> Reply {
    let path = format!("/moderation/acts/{}/undo", act["id"].as_str().unwrap());
    by.post(&path, json!({ "reason": "My mistake" })).await
}

#[tokio::test]
async fn a_reported_line_is_seen_in_its_context_removed_on_every_node_and_put_back() {
    let nodes = two_nodes().await;
    let ([ada, eve], mo) =
        (nodes[0].guests(["Ada", "Eve"]).await, moderator(&nodes[1], "Mo").await);
    let party = Party::between(&[&ada, &eve], json!({ "game": "combat", "private": true })).await;
    say(&party, &ada, "Hello").await.expect(201);
    let line = say(&party, &eve, "<b>Rude</b>").await.expect(201)["number"].take();
    let mut adas = ada.socket().await;
    adas.watch(&party.id).await;

    let report = json!({ "subject": "chat", "match": party.id, "line": line });
    mo.post("/reports", report.clone()).await.refused(404, "not_found", "no such match");
    eve.post("/reports", report.clone()).await.refused(422, "invalid", "yourself");
    let filed = ada.post("/reports", report.clone()).await.expect(201);
    assert_eq!(ada.post("/reports", report).await.expect(201), filed);
    let queue = mo.get("/moderation/reports").await.ok()["reports"].take();
    assert_eq!(each(&queue, "/player/name"), json!(["Eve"]));
    assert_eq!(each(&queue[0]["evidence"], "/text"), json!(["Hello", "<b>Rude</b>"]));

    let request = json!({ "kind": "remove_line", "report": filed["id"], "reason": " " });
    act(&mo, request).await.refused(422, "invalid", "a reason cannot be empty");
    let removal =
        act(&mo, json!({ "kind": "remove_line", "report": filed["id"] })).await.expect(201);
    assert_eq!(adas.message("chat").await["removed"], json!([line]));
    assert_eq!(chat(&party).await, json!(["Hello"]));
    assert_eq!(mo.get("/moderation/reports").await.ok()["reports"], json!([]));
    let told = eve.get("/me/notifications").await.ok()["notifications"][0]["text"].take();
    assert_eq!(told, "A moderator has removed a line of yours: Be kind");

    undo(&mo, &removal).await.ok();
    undo(&mo, &removal).await.refused(409, "wrong_state", "has been undone");
    assert_eq!(chat(&party).await, json!(["Hello", "<b>Rude</b>"]));
    let logged = mo.get("/moderation/acts").await.ok()["acts"][0].take();
    let fields = ["/by/name", "/reason", "/player/name", "/undone/by/name", "/undone/reason"];
    let fields = fields.map(|field| logged.pointer(field).unwrap().as_str().unwrap());
    assert_eq!(fields, ["Mo", "Be kind", "Eve", "Mo", "My mistake"]);
}

#[tokio::test]
async fn a_silence_and_a_given_name_hold_for_their_time_or_until_undone() {
    let server = Server::start().await;
    let (party, mo) = (Party::combat(&server).await, moderator(&server, "Mo").await);
    let bob = &party.players[1];
    say(&party, bob, "Rude").await.expect(201);
    let found = mo.get("/moderation/players?name=BO").await.ok()["players"].take();
    assert_eq!(each(&found, "/player/id"), json!([bob.id]));
    let lines = mo.get(&format!("/moderation/players/{}/chat", bob.id)).await.ok()["lines"].take();
    assert_eq!(each(&lines, "/text"), json!(["Rude"]));

    act(&mo, json!({ "kind": "silence", "player": bob.id, "hours": 0 }))
        .await
        .refused(422, "invalid", "hours");
    act(&mo, json!({ "kind": "silence", "player": bob.id, "hours": 1 })).await.expect(201);
    say(&party, bob, "Ruder").await.refused(403, "forbidden", "UTC: Be kind");
    assert!(bob.get("/me/standing").await.ok()["silence"]["until"].is_string());
    party.play(2).await;
    server.sql("UPDATE acts SET until = now() - interval '1 minute'").await;
    say(&party, bob, "Sorry").await.expect(201);

    let renaming =
        act(&mo, json!({ "kind": "rename", "player": bob.id, "name": "Robin" })).await.expect(201);
    assert_eq!(bob.get("/me").await.ok()["name"], "Robin");
    bob.put("/me/name", json!({ "name": "Bob" })).await.refused(
        403,
        "forbidden",
        "for good: Be kind",
    );
    let register = json!({ "name": "Bob", "password": PASSWORD });
    bob.post("/me/register", register).await.refused(403, "forbidden", "for good");
    undo(&mo, &renaming).await.ok();
    assert_eq!(bob.get("/me").await.ok()["name"], "Bob");
}

#[tokio::test]
async fn a_ban_takes_the_name_and_lines_out_of_public_view_until_its_time_is_up() {
    let server = Server::start().await;
    let (ada, eve) = (server.guest("Ada").await, registered(&server, "Evil").await);
    let mo = moderator(&server, "Mo").await;
    let party = Party::between(&[&ada, &eve], json!({ "game": "combat", "rated": true })).await;
    party.play(2).await;
    say(&party, &eve, "Evil words").await.expect(201);
    let mut adas = ada.socket().await;
    adas.watch(&party.id).await;

    act(&mo, json!({ "kind": "ban", "player": "evil", "hours": 24 })).await.expect(201);
    assert_eq!(adas.message("chat").await["removed"], json!([1]));
    log_in(&server, "Evil", PASSWORD).await.refused(403, "banned", "UTC: Be kind");
    let of_match = ["", "/log", "/chat", "/record"].map(|rest| party.path(rest));
    let lists = ["/matches", "/players?name=ev", "/leaderboards/combat", "/exports/matches.csv"];
    let own = [format!("/players/{}", eve.id), "/me/notifications".into(), "/me/export".into()];
    for path in of_match.into_iter().chain(lists.map(String::from)).chain(own) {
        let reply = ada.get(&path).await;
        assert!(reply.status == 200 && !reply.text.contains("Evil"), "{path}: {}", reply.text);
    }
    assert_eq!(mo.get("/moderation/players/evil").await.ok()["player"]["name"], "Evil");

    server
        .sql("UPDATE acts SET until = now() - interval '1 minute'; UPDATE jobs SET run_at = now()")
        .await;
    let let_in = async || (log_in(&server, "Evil", PASSWORD).await.status == 201).then_some(());
    eventually("the ban to run out", let_in).await;
    assert_eq!(chat(&party).await, json!(["Evil words"]));
}

#[tokio::test]
async fn a_report_keeps_its_evidence_for_90_days_whoever_deletes_their_account() {
    let mut server = Server::start().await;
    let (party, mo) = (Party::combat(&server).await, moderator(&server, "Mo").await);
    let [ada, bob] = [&party.players[0], &party.players[1]];
    say(&party, bob, "Rude").await.expect(201);
    let report = json!({ "subject": "player", "player": bob.id, "reason": "He is rude" });
    ada.post("/reports", report).await.expect(201);
    for user in [ada, bob] {
        user.post("/me/delete", Value::Null).await.expect(204);
    }
    let queue = async || mo.get("/moderation/reports").await.ok()["reports"].take();
    let kept = queue().await[0].take();
    assert_eq!((&kept["player"]["name"], &kept["reporter"]), (&json!("Bob"), &Value::Null));
    assert_eq!(each(&kept["evidence"], "/text"), json!(["Rude"]));

    server.sql("UPDATE reports SET at = now() - interval '91 days'").await;
    server.restart().await;
    eventually("the report to go", async || (queue().await == json!([])).then_some(())).await;
}

#[tokio::test]
async fn only_the_operator_makes_unmakes_or_acts_on_a_moderator() {
    let server = Server::start().await;
    let (mo, _) = (moderator(&server, "Mo").await, moderator(&server, "Max").await);
    let gus = server.guest("Gus").await;
    said(&server.operator(&["appoint", &gus.id]).await, false, "only a registered player");
    act(&mo, json!({ "kind": "ban", "player": "Max" })).await.refused(
        403,
        "forbidden",
        "only the operator",
    );
    said(
        &server.operator(&["ban", "max", "--hours", "2", "--reason", "Rest"]).await,
        true,
        "Max is banned",
    );
    let ban = mo.get("/moderation/acts").await.ok()["acts"][0].take();
    assert_eq!((&ban["by"], &ban["reason"]), (&Value::Null, &json!("Rest")));
    undo(&mo, &ban).await.expect(403);
    said(&server.operator(&["dismiss", "mo"]).await, true, "not a moderator");
    mo.get("/moderation/acts").await.refused(403, "forbidden", "only a moderator");
    said(&server.operator(&["moderators"]).await, true, "\tMax");
}

#[tokio::test]
async fn a_host_keeps_chat_to_the_seats_or_turns_it_off() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "chat": "seats" })).await;
    let (host, watcher) = (&party.players[0], server.guest("Eve").await);
    say(&party, &watcher, "Psst").await.refused(403, "forbidden", "to the players");
    say(&party, &party.players[1], "Hello").await.expect(201);
    assert_eq!(host.put(&party.path("/chat"), json!({ "chat": "off" })).await.ok()["chat"], "off");
    say(&party, host, "Hush").await.refused(403, "forbidden", "turned this chat off");
    host.put(&party.path("/chat"), json!({ "chat": "anyone" })).await.ok();
    say(&party, &watcher, "Psst").await.expect(201);
}

#[tokio::test]
async fn a_player_is_told_their_given_name_and_a_later_one_outlasts_the_undoing_of_an_earlier() {
    let server = Server::start().await;
    let (eve, mo) = (registered(&server, "Evil").await, moderator(&server, "Mo").await);
    let told = async || eve.get("/me/notifications").await.ok()["notifications"][0]["text"].take();
    let rename = async |name| {
        act(&mo, json!({ "kind": "rename", "player": eve.id, "name": name })).await.expect(201)
    };
    let (first, second) = (rename("Robin").await, rename("Wren").await);
    assert_eq!(told().await, "A moderator has named you \"Wren\" for good: Be kind");
    undo(&mo, &first).await.ok();
    assert_eq!(eve.get("/me").await.ok()["name"], "Wren");
    undo(&mo, &second).await.ok();
    assert_eq!(told().await, "You are \"Robin\" again: My mistake");
}

#[tokio::test]
async fn a_report_from_a_table_at_which_its_player_said_nothing_has_their_other_lines() {
    let server = Server::start().await;
    let ([ada, eve], mo) = (server.guests(["Ada", "Eve"]).await, moderator(&server, "Mo").await);
    let earlier = Party::between(&[&ada, &eve], json!({ "game": "combat" })).await;
    say(&earlier, &eve, "Rude").await.expect(201);
    let here = Party::between(&[&ada, &eve], json!({ "game": "combat" })).await;
    let report =
        json!({ "subject": "player", "player": eve.id, "match": here.id, "reason": "Rude" });
    ada.post("/reports", report).await.expect(201);
    let queue = mo.get("/moderation/reports").await.ok()["reports"].take();
    assert_eq!(each(&queue[0]["evidence"], "/text"), json!(["Rude"]));
}
