//! Every game through the server, with its secrets kept and its deal proved.

use lozenge_rules::{GameId, Options, Proof, Record, Start};
use lozenge_tests::{Party, Server};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[tokio::test]
async fn every_game_is_played_watched_found_and_verified() {
    let server = Server::setup().with("RUST_LOG", "debug").start().await;
    for (people, request) in [
        (
            3,
            json!({ "game": "combat", "seats": 3, "options": { "board": "classic", "max_turns": 10 } }),
        ),
        (
            3,
            json!({ "game": "fantan", "seats": 3, "options": { "deck": "zodiac", "jokers": true } }),
        ),
        (2, json!({ "game": "baseball", "options": { "innings": 1 } })),
        (1, json!({ "game": "baseball", "seats": 1, "options": { "innings": 1 } })),
        (1, json!({ "game": "cornerstones", "options": { "deck": "royal-ace" } })),
        (1, json!({ "game": "tomb" })),
    ] {
        let game = request["game"].as_str().unwrap().to_owned();
        let party = Party::start(&server, people, request).await;
        let mut watcher = server.anyone().socket().await;
        let first =
            watcher.ok(json!({ "type": "watch", "match": party.id, "since": 0 })).await["match"]
                .take();
        let mut wires = Vec::new();
        for player in &party.players {
            wires.push(player.socket().await);
            wires.last_mut().unwrap().ok(json!({ "type": "watch", "match": party.id })).await;
        }

        // Everyone plays the first move on offer, over the socket, and gives up a patience last.
        let mut states = Vec::new();
        for player in &party.players {
            states.push(player.get(&party.path("")).await.ok());
        }
        while let Some(seat) = states[0]["to_move"].as_u64().map(|seat| seat as usize) {
            let legal = states[seat]["legal"].as_array().unwrap();
            let mv = legal.iter().find(|mv| *mv != "stop").unwrap_or(&legal[0]);
            wires[seat].ok(json!({ "type": "move", "match": party.id, "ply": states[seat]["ply"], "move": mv })).await;
            for (wire, state) in wires.iter_mut().zip(&mut states) {
                *state = wire.entry("moved").await["state"].take();
            }
            let told = watcher.entry("moved").await["entry"]["event"].take();
            assert!(told["seat"] == seat && !told["text"].as_str().unwrap().is_empty(), "{told}");
        }

        let found =
            server.anyone().get(&format!("/matches?game={game}&status=finished")).await.ok();
        assert_eq!(found["matches"][0]["id"], party.id);
        let record =
            Record::read(server.anyone().get(&party.path("/record")).await.text.as_bytes())
                .unwrap();
        assert_eq!(json!(record.verify().unwrap().scores()), states[0]["scores"]);
        let proof = record.proof.as_ref().unwrap();
        assert_eq!(first["commitment"], proof.commitment);

        for wire in wires.iter().chain([&watcher]) {
            let running = wire
                .transcript
                .iter()
                .take_while(|frame| !frame.contains(r#""status":"finished""#));
            assert!(running.clone().count() > record.moves.len());
            assert!(
                running
                    .clone()
                    .all(|frame| !frame.contains(&proof.secret) && !frame.contains(&record.seed))
            );
        }
        assert!(!server.log().contains(&proof.secret) && !server.log().contains(&record.seed));
    }
}

#[tokio::test]
async fn a_hand_reaches_only_its_seat_by_any_route_until_the_end() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "baseball" })).await;
    party.play(6).await;
    let mut bytes = Vec::new();
    for viewer in [&party.players[1], &server.anyone()] {
        let mut wire = viewer.socket().await;
        wire.ok(json!({ "type": "watch", "match": party.id, "since": 0 })).await;
        let mut seen = wire.transcript.concat();
        for path in
            [party.path(""), party.path("/log"), party.path("/record"), party.path("/positions/0")]
        {
            seen += &viewer.get(&path).await.text;
        }
        for path in ["/matches", "/me/matches", "/me/export", "/exports/matches.ndjson"] {
            seen += &viewer.get(path).await.text;
        }
        bytes.push(seen);
    }
    let own = party.show().await.to_string();

    party.players[0].post(&party.path("/resign"), Value::Null).await.ok();
    let open = server.anyone().get(&party.path("/positions/6")).await.ok()["view"].take();
    let cards =
        |list: &Value| list.as_array().unwrap().iter().map(Value::to_string).collect::<Vec<_>>();
    let (hand, stock) = (cards(&open["sides"][0]["hand"]), cards(&open["stock"]));
    assert!(!hand.is_empty() && hand.iter().all(|card| own.contains(card)));
    for card in hand.iter().chain(&stock[3..]) {
        assert!(bytes.iter().all(|seen| !seen.contains(card)), "{card} was shown");
    }
}

#[tokio::test]
async fn the_seed_follows_from_the_commitment_and_every_promised_nonce() {
    let server = Server::start().await;
    let party =
        Party::start(&server, 1, json!({ "game": "baseball", "nonce_follows": true })).await;
    let (ada, bob, nonce) = (&party.players[0], server.guest("Bob").await, party.path("/nonce"));
    let full = bob.post(&party.path("/join"), json!({ "nonce_follows": true })).await.ok();
    assert_eq!(
        (&full["status"], &full["players"][1]["nonce_due"]),
        (&json!("waiting"), &json!(true))
    );
    bob.post(&nonce, json!({ "nonce": "a:b" })).await.refused(422, "invalid", "a nonce is");
    bob.post(&nonce, json!({ "nonce": "bobs-own" })).await.ok();
    bob.post(&nonce, json!({ "nonce": "second-thoughts" })).await.ok();
    assert!(!ada.get(&party.path("/log")).await.text.contains("bobs-own"));
    assert_eq!(ada.post(&nonce, json!({ "nonce": "adas" })).await.ok()["status"], "playing");

    ada.post(&party.path("/resign"), Value::Null).await.ok();
    let record = ada.get(&party.path("/record")).await.ok();
    let secret = record["proof"]["secret"].as_str().unwrap();
    assert_eq!(full["commitment"], hex::encode(Sha256::digest(secret)));
    assert_eq!(record["seed"], hex::encode(Sha256::digest(format!("{secret}:adas:bobs-own:0"))));
    assert_ne!(Party::combat(&server).await.show().await["commitment"], full["commitment"]);
}

#[tokio::test]
async fn a_winnable_deal_passes_over_one_that_is_not_and_its_hints_win_it() {
    let server = Server::start().await;
    for (game, options) in [
        (GameId::Tomb, Options::default()),
        (GameId::Cornerstones, Options::default().with("columns", "suit")),
    ] {
        let request =
            json!({ "game": game, "options": options, "deal": "winnable", "nonce_follows": true });
        let party = Party::start(&server, 1, request).await;
        // Most deals can be won, so the test peeks at the secret and picks a nonce whose first cannot.
        let secret =
            sqlx::query_scalar("SELECT secret FROM matches WHERE code = $1").bind(&party.code);
        let secret: String = secret.fetch_one(&mut server.database().await).await.unwrap();
        let nonce = (0..).map(|n: u32| n.to_string()).find(|nonce| {
            let seed = Proof::new(secret.clone(), vec![nonce.clone()], 0).seed();
            !lozenge_bots::winnable(&Start::new(game, 1, &options, &seed))
        });
        party.players[0].post(&party.path("/nonce"), json!({ "nonce": nonce })).await.ok();
        while let Some((ada, _)) = party.turn().await {
            let hint = ada.post(&party.path("/hint"), Value::Null).await.ok();
            ada.post(&party.path("/moves"), hint).await.ok();
        }
        let record =
            Record::read(party.players[0].get(&party.path("/record")).await.text.as_bytes())
                .unwrap();
        record.verify().unwrap();
        assert_eq!(lozenge_bots::solve(&record.start()), Some(record.moves));
        assert!(record.proof.unwrap().redeals > 0);
    }
}

#[tokio::test]
async fn the_daily_deal_is_the_same_for_all_and_closed_until_its_day_is_over() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let request = json!({ "game": "cornerstones", "deal": "daily", "nonce_follows": true });
    let (first, second) =
        tokio::join!(Party::host(&ada, request.clone()), Party::host(&bob, request.clone()));
    let shown = first.show().await;
    assert_eq!(
        (&shown["status"], &shown["view"]),
        (&json!("playing"), &second.show().await["view"])
    );
    assert_eq!(
        Party::host(&ada, request.clone()).await.id,
        first.id,
        "an unfinished try is resumed"
    );

    let ended = first.lose(0).await;
    assert_eq!((&ended["proof"], &ended["view"]["stock"]), (&Value::Null, &Value::Null));
    ada.get(&first.path("/record")).await.refused(409, "wrong_state", "until its day is over");
    bob.get(&first.path("")).await.refused(403, "forbidden", "until its day is over");
    assert_eq!(ada.get("/exports/matches.ndjson").await.text, "");

    bob.post(&second.path("/hint"), Value::Null).await.ok();
    second.lose(0).await;
    Party::host(&ada, request).await.play_out().await;
    let board = ada.get("/daily/cornerstones").await.ok();
    let rows: Vec<_> = board["rows"].as_array().unwrap().iter().map(|row| &row["match"]).collect();
    assert_eq!(rows, [&first.id], "only an unassisted first try counts");
}

#[tokio::test]
async fn yesterdays_daily_deal_is_open_and_proved() {
    let mut server = Server::start().await;
    let party = Party::start(&server, 1, json!({ "game": "tomb", "deal": "daily" })).await;
    let commitment = party.lose(0).await["commitment"].take();
    let a_day_on =
        "UPDATE matches SET daily_day = daily_day - 1, public_at = public_at - interval '1 day'";
    sqlx::query(a_day_on).execute(&mut server.database().await).await.unwrap();
    server.restart().await;
    let record =
        Record::read(server.anyone().get("/exports/matches.ndjson").await.text.as_bytes()).unwrap();
    record.verify().unwrap();
    assert_eq!(commitment, Proof::commit(&record.proof.as_ref().unwrap().secret));
    assert!(lozenge_bots::winnable(&record.start()));
}

#[tokio::test]
async fn every_game_is_described_well_enough_to_host_it() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let games = ada.get("/games").await.ok()["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 5);
    for game in games.as_array().unwrap() {
        let options = game["options"].as_array().unwrap().iter();
        let defaults: Value = options
            .map(|option| (option["name"].as_str().unwrap(), option["default"].clone()))
            .collect();
        for seats in [&game["min_seats"], &game["max_seats"]] {
            ada.post(
                "/matches",
                json!({ "game": game["id"], "seats": seats, "options": defaults }),
            )
            .await
            .expect(201);
        }
    }
}
