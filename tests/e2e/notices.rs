//! Each player's own channel: what it holds, who reads it, and how it resumes.

use futures_util::future::join_all;
use lozenge_client::{Connection, Notice};
use lozenge_protocol::{Command, PlayerNews, Seq, ServerMessage};
use lozenge_tests::{PATIENCE, Party, Server, User, Wire, each, eventually};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::accounts::{PASSWORD, log_in, registered};
use crate::backup::said;

/// A socket that follows the user's channel, and the answer.
pub async fn follow(user: &User, since: Value) -> (Wire, Value) {
    let mut wire = user.socket().await;
    let answer = wire.ok(json!({ "type": "watch_notices", "since": since })).await;
    (wire, answer)
}

/// The kind and match of each notice, but for those of turns, which the dice decide.
pub fn brief(channel: &Value) -> Value {
    let notices = channel["notices"].as_array().unwrap().iter();
    let notices = notices.filter(|notice| notice["kind"] != "your_turn");
    notices.map(|notice| json!([notice["kind"], notice["match"]])).collect()
}

/// The next `count` notices in brief, however they are packed into messages.
pub async fn heard(wire: &mut Wire, count: usize) -> Value {
    let mut all = Vec::new();
    while all.len() < count {
        let news = wire.message("notices").await;
        assert_eq!((news.get("id"), &news["missed"]), (None, &json!(false)));
        all.append(brief(&news).as_array_mut().unwrap());
    }
    all.into()
}

async fn stored(user: &User) -> Value {
    user.get("/me/notices").await.ok()
}

async fn patience(user: &User) -> Party {
    Party::host(user, json!({ "game": "tomb" })).await
}

async fn number(server: &Server, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(&mut server.database().await).await.unwrap()
}

#[tokio::test]
async fn those_who_sit_and_have_asked_hear_once_of_a_start_and_of_an_end() {
    let server = Server::start().await;
    let (ada, bob, eve) =
        (server.guest("Ada").await, server.guest("Bob").await, server.guest("Eve").await);
    let (mut adas, answer) = follow(&ada, Value::Null).await;
    let empty = json!({ "type": "notices", "id": 2, "notices": [], "seq": 0, "missed": false });
    assert_eq!(answer, empty);
    let (mut unasked, mut stopped) = (ada.socket().await, follow(&ada, Value::Null).await.0);
    stopped.ok(json!({ "type": "unwatch_notices" })).await;
    // Asking twice makes one subscription.
    adas.ok(json!({ "type": "watch_notices" })).await;

    let request = json!({ "game": "combat", "private": true, "rated": true });
    let party = Party::between(&[&ada, &bob], request).await;
    let mut eves = follow(&eve, Value::Null).await.0;
    eves.watch(&party.code).await;
    assert_eq!(heard(&mut adas, 1).await, json!([["match_began", party.id]]));
    party.lose(1).await;
    party.offer(0, "rematch").await.ok();
    let rematch = party.offer(1, "rematch").await.ok()["rematch"].take();
    let rest = json!([["match_ended", party.id], ["match_began", rematch]]);
    assert_eq!(heard(&mut adas, 2).await, rest);

    assert!(ada.get("/me/notices").await.text.contains(r#""result":"win""#));
    let bobs = bob.get("/me/notices?since=1").await;
    assert!(brief(&bobs.ok()) == rest && bobs.text.contains(r#""result":"loss""#));
    assert_eq!(stored(&eve).await["seq"], 0);
    for wire in [&mut adas, &mut unasked, &mut stopped, &mut eves] {
        assert!(wire.drain().await.iter().all(|news| news["type"] != "notices"));
    }
}

#[tokio::test]
async fn a_quick_match_a_resignation_among_three_and_each_abort_are_told_truly() {
    let server = Server::start().await;
    let table = Party::start(&server, 3, json!({ "game": "combat", "seats": 3 })).await;
    let ada = &table.players[0];
    let mut wire = follow(ada, Value::Null).await.0;
    assert_eq!(table.lose(0).await["status"], "playing");
    let seek = ada.put("/me/seek", json!({ "game": "combat", "bots": "easy" })).await.ok();
    assert_eq!(heard(&mut wire, 1).await, json!([["match_began", seek["match"]]]));

    let (lobby, damaged) = (Party::host(ada, json!({ "game": "combat" })).await, &table);
    server.sql("UPDATE match_log SET move = 'nonsense' WHERE seat = 2").await;
    for party in [&lobby, damaged] {
        said(&server.operator(&["abort", &party.id]).await, true, "is aborted");
        assert_eq!(heard(&mut wire, 1).await, json!([["match_ended", party.id]]));
    }
    assert_eq!(number(&server, "SELECT count(intact) FROM matches").await, 1);
    let last = stored(ada).await["notices"].as_array_mut().unwrap().pop().unwrap();
    assert_eq!(last.get("result"), Some(&Value::Null));
}

#[tokio::test]
async fn a_notice_commits_with_its_entry_and_a_plain_move_writes_one_row() {
    let server = Server::start().await;
    let clock = json!({ "type": "live", "base_secs": 3600, "increment_secs": 0 });
    let party = Party::start(&server, 2, json!({ "game": "combat", "clock": clock })).await;
    // The rows that share a transaction with the start, each move and the end.
    let written = "
        WITH rows (name, xmin) AS (
            SELECT 'log', xmin FROM match_log UNION ALL SELECT 'notice', xmin FROM notices
            UNION ALL SELECT 'job', xmin FROM jobs
        )
        SELECT string_agg(name, ' ' ORDER BY name) FROM match_log AS entry
        JOIN rows ON rows.xmin = entry.xmin WHERE seq > 2 GROUP BY seq ORDER BY seq";
    let written = async || -> Vec<String> {
        sqlx::query_scalar(written).fetch_all(&mut server.database().await).await.unwrap()
    };
    party.play(1).await;
    assert_eq!(written().await, ["log notice notice notice", "log notice"]);
    let _at_the_table = party.sit_down().await;
    party.play(2).await;
    party.resign(0).await;
    assert_eq!(written().await[2..], ["log", "log", "log notice notice"]);
}

#[tokio::test]
async fn matches_that_begin_and_end_at_once_on_two_nodes_are_numbered_without_holes() {
    const MATCHES: usize = 12;
    let first = Server::start().await;
    let second = Server::setup().database(&first.database_url()).start().await;
    let (ada, bob) = (first.guest("Ada").await, second.guest("Bob").await);
    let mut wire = follow(&ada, Value::Null).await.0;
    let parties = join_all((0..MATCHES).map(async |n| {
        let players = if n % 2 == 0 { [&ada, &bob] } else { [&bob, &ada] };
        Party::between(&players, json!({ "game": "combat" })).await
    }))
    .await;
    join_all(parties.iter().map(|party| party.resign(0))).await;

    let told = heard(&mut wire, 2 * MATCHES).await;
    let (adas, bobs) = (stored(&ada).await, stored(&bob).await);
    let last = |channel: &Value| channel["seq"].as_u64().unwrap() as usize;
    assert_eq!(each(&adas["notices"], "/seq"), (1..=last(&adas)).collect::<Value>());
    assert_eq!(told, brief(&adas));
    // Two starts, a first turn and two ends.
    assert_eq!(last(&adas) + last(&bobs), 5 * MATCHES);
    let deadlocks = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()";
    assert_eq!(number(&first, deadlocks).await, 0);
}

#[tokio::test]
async fn a_notice_arrives_though_no_signal_does() {
    // Nodes on different buses hear nothing from each other.
    let nats = lozenge_tests::faults::Nats::start().await;
    let near = Server::start().await;
    let far = Server::setup().database(&near.database_url()).with("NATS_URL", nats.url());
    let far = far.start().await;
    let ada = near.guest("Ada").await;
    let mut wire = follow(&ada, Value::Null).await.0;
    for _ in 0..2 {
        let party = patience(&ada.on(&far)).await;
        assert_eq!(heard(&mut wire, 1).await, json!([["match_began", party.id]]));
    }
}

#[tokio::test]
async fn a_gap_beyond_what_is_kept_is_said_so() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    patience(&ada).await;
    server
        .sql(
            "INSERT INTO notices SELECT player_id, at, n, news FROM notices, generate_series(2, 500) AS n;
             UPDATE channels SET seq = 500",
        )
        .await;
    patience(&ada).await;
    let after = async |since: u32| {
        let (mut wire, answer) = follow(&ada, since.into()).await;
        let read = ada.get(&format!("/me/notices?since={since}")).await.ok();
        assert!(["notices", "seq", "missed"].iter().all(|field| read[field] == answer[field]));
        assert_eq!((&read["seq"], wire.drain().await), (&json!(501), vec![]));
        (read["notices"].as_array().unwrap().len(), read["missed"] == true)
    };
    assert_eq!(after(0).await, (500, true));
    assert_eq!(after(1).await, (500, false));
    assert_eq!(after(501).await, (0, false));
    assert_eq!(after(502).await, (0, true));
    assert_eq!(after(u32::MAX).await, (0, true));

    let age = "CASE WHEN seq < 500 THEN interval '169 hours' ELSE '167 hours' END";
    server.sql(&format!("UPDATE notices SET at = now() - {age}")).await;
    server.restart().await;
    eventually("old notices to go", async || (after(1).await == (2, true)).then_some(())).await;
    assert_eq!(after(499).await, (2, false));
}

#[tokio::test]
async fn a_connection_resumes_the_channel_after_its_node_was_killed() {
    let mut near = Server::start().await;
    let far = Server::setup().database(&near.database_url()).start().await;
    let ada = near.guest("Ada").await;
    patience(&ada).await;
    let token = ada.token.as_deref().unwrap().into();
    let mut connection = Connection::open(&near.address(), Some(&token)).await.unwrap();
    connection.request(Command::WatchNotices { since: None }).await.unwrap();
    near.kill();
    let missed = patience(&ada.on(&far)).await;
    near.restart().await;

    let channel = loop {
        let notice = timeout(PATIENCE, connection.next()).await.unwrap().unwrap();
        if let Notice::News(ServerMessage::Notices { channel, .. }) = notice {
            break channel;
        }
    };
    let [notice] = &channel.notices[..] else { panic!("{channel:?}") };
    let PlayerNews::MatchBegan { match_id, .. } = notice.news else { panic!("{notice:?}") };
    assert_eq!(match_id.to_string(), missed.id);
    assert_eq!(far.client().with_token(token).notices(Seq(1)).await.unwrap(), channel);
}

#[tokio::test]
async fn a_channel_needs_a_token_that_stands_and_a_request_that_makes_sense() {
    let server = Server::start().await;
    let ada = registered(&server, "Ada").await;
    let watch = || json!({ "type": "watch_notices" });
    assert_eq!(server.anyone().socket().await.ask(watch()).await["problem"]["status"], 401);
    for query in ["since=-1", "since=4294967296", "player=Bob"] {
        assert_eq!(ada.get(&format!("/me/notices?{query}")).await.json()["code"], "malformed");
    }
    for stray in [
        json!({ "type": "watch_notices", "player": ada.id }),
        json!({ "type": "unwatch_notices", "player": ada.id }),
        json!({ "type": "unwatch_notices", "since": 1 }),
    ] {
        assert_eq!(ada.socket().await.ask(stray).await["problem"]["code"], "invalid");
    }

    let made = ada.post("/me/tokens", json!({ "label": "bot" })).await.expect(201);
    let program = ada.with_token(made["token"].as_str().unwrap());
    let (mut programs, mut adas) =
        (follow(&program, Value::Null).await.0, follow(&ada, Value::Null).await.0);
    let party = patience(&ada).await;
    assert_eq!(heard(&mut programs, 1).await, json!([["match_began", party.id]]));
    ada.delete(&format!("/me/tokens/{}", made["info"]["id"].as_str().unwrap())).await.expect(204);
    assert_eq!(programs.message("error").await["problem"]["status"], 401);
    assert_eq!(programs.next().await, None);

    said(&server.operator(&["ban", "Ada"]).await, true, "is banned");
    assert_eq!(adas.message("error").await["problem"]["status"], 401);
    assert_eq!(ada.get("/me/notices").await.json()["code"], "banned");
    said(&server.operator(&["unban", "Ada"]).await, true, "no longer banned");
    let back = ada.with_session(&log_in(&server, "Ada", PASSWORD).await.expect(201));
    assert_eq!(brief(&stored(&back).await)[2], json!(["match_ended", party.id]));
}

#[tokio::test]
async fn notices_are_exported_and_end_with_the_account() {
    let server = Server::start().await;
    let table = Party::start(&server, 3, json!({ "game": "combat", "seats": 3 })).await;
    table.play(3).await;
    let ada = &table.players[0];
    let export = ada.get("/me/export").await.text;
    let head: Value = serde_json::from_str(export.lines().next().unwrap()).unwrap();
    assert_eq!(brief(&head), json!([["match_began", table.id]]));

    ada.post("/me/delete", Value::Null).await.expect(204);
    let done = async || (number(&server, "SELECT count(*) FROM jobs").await == 0).then_some(());
    eventually("the deletion's job", done).await;
    assert_eq!(table.resign(1).await["status"], "finished");
    assert_eq!(number(&server, "SELECT count(seq) FROM channels").await, 2);
    assert_eq!(number(&server, "SELECT count(DISTINCT player_id) FROM notices").await, 2);
}
