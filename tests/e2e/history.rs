//! Querying the history: filters, paging, positions and exports.

use lozenge_rules::Record;
use lozenge_tests::{Party, Server, User};
use serde_json::{Value, json};

async fn found(user: &User, query: &str) -> Vec<String> {
    let page = user.get(&format!("/matches?{query}")).await.ok();
    page["matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["id"].as_str().unwrap().to_owned())
        .collect()
}

#[tokio::test]
async fn each_filter_finds_exactly_its_matches_newest_first() {
    let server = Server::start().await;
    let (ada, bob, cy) =
        (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let (combat, baseball) = (json!({ "game": "combat" }), json!({ "game": "baseball" }));
    let won = Party::between(&[&ada, &bob], combat.clone()).await;
    won.lose(1).await;
    let lost = Party::between(&[&ada, &bob], baseball.clone()).await;
    let lost_at = lost.lose(0).await["created_at"].as_str().unwrap().to_owned();
    let running = Party::between(&[&ada, &cy], combat.clone()).await;
    let others = Party::between(&[&bob, &cy], baseball).await;
    let lobby = Party::host(&ada, combat).await;
    let first_day = won.show().await["created_at"].as_str().unwrap()[..10].to_owned();
    let last_day = lobby.show().await["created_at"].as_str().unwrap()[..10].to_owned();

    let (a, b) = (&ada.id, &bob.id);
    for (query, expected) in [
        (String::new(), vec![&lobby, &others, &running, &lost, &won]),
        ("game=baseball".into(), vec![&others, &lost]),
        ("status=playing".into(), vec![&others, &running]),
        ("game=combat&status=finished".into(), vec![&won]),
        (format!("player={a}"), vec![&lobby, &running, &lost, &won]),
        (format!("player={a}&game=combat&status=playing"), vec![&running]),
        (format!("player={a}&result=win"), vec![&won]),
        (format!("player={b}&result=WIN"), vec![&lost]),
        (format!("player={a}&opponent={b}"), vec![&lost, &won]),
        (format!("player={a}&opponent={b}&result=loss&game=baseball&status=finished"), vec![&lost]),
        (format!("player={a}&opponent={a}"), vec![]),
        (format!("player={b}&since={lost_at}"), vec![&others, &lost]),
        (format!("until={}", lost_at.replace('Z', "+00:00")), vec![&won]),
        (format!("game=baseball&since={first_day}&until={last_day}"), vec![&others, &lost]),
        ("until=2020-01-01".into(), vec![]),
        ("since=9999-12-31".into(), vec![]),
    ] {
        let expected: Vec<_> = expected.iter().map(|party| party.id.clone()).collect();
        assert_eq!(found(&cy, &query).await, expected, "{query}");
    }
}

#[tokio::test]
async fn pages_neither_repeat_nor_skip_while_matches_arrive() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let host = async || Party::host(&ada, json!({ "game": "combat" })).await.id;
    let mut made = Vec::new();
    for _ in 0..9 {
        made.insert(0, host().await);
    }
    let (mut seen, mut cursor, mut pages) = (Vec::new(), Some(String::new()), 0);
    while let Some(after) = cursor {
        let page =
            ada.get(&format!("/matches?player={}&limit=3&cursor={after}", ada.id)).await.ok();
        seen.extend(page["matches"].as_array().unwrap().iter().map(|one| one["id"].clone()));
        (cursor, pages) = (page["next"].as_str().map(str::to_owned), pages + 1);
        host().await;
    }
    assert_eq!((json!(seen), pages), (json!(made), 3));
}

#[tokio::test]
async fn a_bad_filter_is_a_400_that_names_it() {
    let server = Server::start().await;
    for (query, cause) in [
        ("colour=red", "unknown field `colour`"),
        ("game=chess", "unknown game"),
        ("status=won", "`waiting`, `playing`"),
        ("since=01/02/2026", "`since` must be a date"),
        ("until=2026-02-30", "`until` must be a date"),
        ("cursor=abc", "`cursor`"),
        ("limit=0", "`limit`"),
        ("limit=many", "limit"),
        ("result=win", "need `player`"),
        ("game=tomb&game=combat", "duplicate field `game`"),
    ] {
        for route in ["/matches", "/exports/matches.csv"] {
            server.anyone().get(&format!("{route}?{query}")).await.refused(400, "malformed", cause);
        }
    }
    server.anyone().get("/matches?limit=101").await.refused(400, "malformed", "1 to 100");
    server.anyone().get("/matches?player=%00").await.refused(404, "not_found", "player");
}

#[tokio::test]
async fn any_position_of_an_ended_match_comes_with_its_event() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.play(3).await;
    let (anyone, third) = (server.anyone(), party.show().await);
    anyone.get(&party.path("/positions/1")).await.refused(409, "wrong_state", "not finished");
    party.lose(0).await;

    let position = anyone.get(&party.path("/positions/3")).await.ok();
    let record = anyone.get(&party.path("/record")).await.ok();
    assert_eq!(
        (&position["view"], &position["event"]["move"]),
        (&third["view"], &record["moves"][2])
    );
    assert_eq!(anyone.get(&party.path("/positions/0")).await.ok()["event"], Value::Null);
    let rest = anyone.get(&party.path("/positions?from=3")).await.ok();
    assert_eq!((&rest["positions"][0], &rest["last"]), (&position, &json!(5)));
    anyone.get(&party.path("/positions/6")).await.refused(404, "not_found", "ply");
    assert_eq!(
        json!([record["outcome"]["ending"], record["outcome"]["winners"]]),
        json!(["resignation", [1]])
    );
}

#[tokio::test]
async fn an_export_streams_every_record_past_its_first_page() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for _ in 0..105 {
        let party = Party::host(&ada, json!({ "game": "tomb" })).await;
        ada.post(&party.path("/moves"), json!({ "ply": 0, "move": "stop" })).await.ok();
    }
    Party::host(&ada, json!({ "game": "tomb" })).await;
    for (query, count) in [("", 105), ("?limit=101", 101), ("?game=combat", 0)] {
        let export = ada.get(&format!("/exports/matches.ndjson{query}")).await;
        let records = export.text.lines().map(|line| Record::read(line.as_bytes()).unwrap());
        let seeds: std::collections::HashSet<_> = records.map(|record| record.seed).collect();
        assert_eq!((seeds.len(), export.text.lines().count()), (count, count));
        assert_eq!(export.headers["x-total-count"], count.to_string());
    }
}

#[tokio::test]
async fn the_csv_keeps_names_as_text() {
    let server = Server::start().await;
    let (sly, plain) =
        (server.guest("=HYPERLINK(\"x\",1)").await, server.guest("李, \"Lei\"").await);
    let party = Party::between(&[&sly, &plain], json!({ "game": "combat" })).await;
    party.lose(0).await;
    let export = sly.get("/exports/matches.csv").await.text;
    let mut reader = csv::Reader::from_reader(export.strip_prefix('\u{feff}').unwrap().as_bytes());
    let row: std::collections::HashMap<String, String> =
        reader.deserialize().next().unwrap().unwrap();
    let cells =
        ["id", "player_0", "result_0", "player_1", "result_1", "ending", "plies", "player_2"]
            .map(|name| &*row[name]);
    assert_eq!(
        cells,
        [&*party.id, "'=HYPERLINK(\"x\",1)", "loss", "李, \"Lei\"", "win", "resignation", "2", ""]
    );
}
