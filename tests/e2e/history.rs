//! Querying the history: filters, paging, and positions.

use lozenge_tests::{Party, Server, User, each};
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
        ("seats=9", "`seats` must be"),
        ("options=zodiac", "names with values"),
        ("options=colour=red", "no game has the option"),
        ("options=deck=tarot", "must be one of"),
        ("game=tomb&options=deck=zodiac", "unknown option"),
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
async fn matches_are_found_by_rating_seats_and_options_and_lobbies_by_game() {
    let server = Server::start().await;
    let rated = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
    let zodiac =
        json!({ "game": "fantan", "seats": 5, "options": { "deck": "zodiac", "jokers": true } });
    let early = Party::start(&server, 3, zodiac.clone()).await;
    early.players[0].post(&early.path("/start"), Value::Null).await.ok();
    let lobby = Party::host(&early.players[0], zodiac).await;
    let other =
        Party::start(&server, 1, json!({ "game": "combat", "options": { "max_turns": 50 } })).await;
    let host = &early.players[0].id;
    for (query, expected) in [
        ("rated=TRUE".to_owned(), vec![&rated]),
        ("rated=false&seats=2".into(), vec![&other]),
        ("seats=3".into(), vec![&early]),
        (format!("seats=5&player={host}"), vec![&lobby]),
        ("options=Deck = Zodiac, jokers=yes".into(), vec![&lobby, &early]),
        ("options=deck=zodiac jokers=false".into(), vec![]),
        ("game=combat&options=max-turns=50".into(), vec![&other]),
    ] {
        let expected: Vec<_> = expected.iter().map(|party| party.id.clone()).collect();
        assert_eq!(found(&server.anyone(), &query).await, expected, "{query}");
    }
    let lobbies = server.anyone().get("/lobbies?game=fantan").await.ok();
    assert_eq!(each(&lobbies["matches"], "/id"), json!([lobby.id]));
}
