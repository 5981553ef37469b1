//! The matches that are played on the release: something of every kind.

use lozenge_tests::{Party, User};
use serde_json::{Value, json};

use super::club::Club;
use crate::old_data::fixture::PASSWORD;

pub async fn play(club: &mut Club) {
    // These come first, because a hasty node would end any other lobby or first move too.
    expiries(club).await;
    each_game(club).await;
    aborts(club).await;
    forfeits(club).await;
    offers(club).await;
    ratings(club).await;
    deals(club).await;
    talk(club).await;
    departures(club).await;
    outage(club).await;
    seeks(club).await;
    lobbies(club).await;
}

fn live(base_secs: u32, increment_secs: u32) -> Value {
    json!({ "type": "live", "base_secs": base_secs, "increment_secs": increment_secs })
}

fn days() -> Value {
    json!({ "type": "days", "days": 3 })
}

async fn act(party: &Party, player: &User, action: &str) -> Value {
    player.post(&party.path(action), Value::Null).await.ok()
}

/// Has each of these players offer it, or agree.
async fn offer(party: &Party, offer: &str, players: &[usize]) {
    for &player in players {
        party.players[player].put(&party.path(&format!("/offers/{offer}")), Value::Null).await.ok();
    }
}

async fn ended(party: &Party) {
    while let shown = party.show().await
        && shown["ending"].is_null()
    {
        party.players[0].get(&party.path(&format!("?after={}", shown["seq"]))).await.ok();
    }
}

async fn rematch(party: &Party) -> Party {
    offer(party, "rematch", &[0, 1]).await;
    let path = format!("/matches/{}", party.show().await["rematch"].as_str().unwrap());
    Party::of(&party.players[0].get(&path).await.ok(), party.players.clone())
}

/// Plays some moves, and leaves a person to make the next.
async fn leave_running(party: &Party, moves: usize) {
    party.play(moves).await;
    party.turn().await.expect("the deal was too short; try again");
}

async fn expiries(club: &Club) {
    let mut hasty = club.hasty_node().await;
    let [ada, bob] = ["Ada", "Bob"].map(|name| club.user(name).on(&hasty));
    ended(&Party::host(&ada, json!({ "game": "baseball", "seats": 2 })).await).await;
    ended(&Party::host(&bob, json!({ "game": "tomb", "clock": live(600, 0) })).await).await;
    hasty.stop().await;
}

/// Of each game, a match that is played out and one that is still running.
async fn each_game(club: &Club) {
    let (short, one_inning) = (json!({ "max_turns": 10 }), json!({ "innings": 1 }));
    let requests = [
        (2, json!({ "game": "combat", "rated": true, "clock": live(3600, 5), "options": short })),
        (2, json!({ "game": "fantan", "seats": 3, "bots": ["normal"], "private": true })),
        (2, json!({ "game": "baseball", "seats": 2, "clock": days(), "options": one_inning })),
        (1, json!({ "game": "cornerstones", "options": { "deck": "zodiac", "jokers": true } })),
        (1, json!({ "game": "tomb" })),
    ];
    for (people, request) in requests {
        let names = &["Ada", "Bob"][..people];
        club.party(names, request.clone()).await.play_out().await;
        leave_running(&club.party(names, request).await, 4).await;
    }
    let unwatched = json!({ "game": "combat", "spectators": "nobody", "seating": "random" });
    leave_running(&club.party(&["Namesake", "Sam"], unwatched).await, 0).await;
}

async fn aborts(club: &Club) {
    let deserted = club.party(&["Ada"], json!({ "game": "fantan" })).await;
    act(&deserted, &deserted.players[0], "/leave").await;
    let lobby = club.party(&["Ada"], json!({ "game": "combat" })).await;
    club.operate(&["abort", &lobby.id]).await;
    let begun = club.party(&["Ada"], json!({ "game": "cornerstones" })).await;
    begun.play(2).await;
    club.operate(&["abort", &begun.id]).await;

    let unplayed = club.party(&["Ada", "Bob"], json!({ "game": "combat" })).await;
    act(&unplayed, &unplayed.players[1], "/resign").await;
    leave_running(&rematch(&unplayed).await, 1).await;
    let cards = json!({ "game": "baseball", "seats": 2, "rated": true, "clock": live(600, 0) });
    let poor_hand = club.party(&["Bob", "Cy"], cards).await;
    act(&poor_hand, &poor_hand.players[0], "/resign").await;
}

async fn forfeits(club: &Club) {
    let flagged =
        club.party(&["Bob", "Cy"], json!({ "game": "combat", "clock": live(5, 0) })).await;
    flagged.play(2).await;
    ended(&flagged).await;

    for is_played_out in [true, false] {
        let request = json!({ "game": "combat", "seats": 3, "options": { "max_turns": 10 } });
        let party = club.party(&["Ada", "Bob", "Cy"], request).await;
        party.lose(2).await;
        if is_played_out {
            party.play_out().await;
        } else {
            leave_running(&party, 2).await;
        }
    }

    // Only the rules can put the last person out, so this one feeds their supers to the bots.
    let bots = ["hard", "normal", "easy", "normal", "hard"];
    let party = club.party(&["Cy"], json!({ "game": "combat", "seats": 6, "bots": bots })).await;
    while let Some((cy, mut shown)) = party.turn().await {
        let supers = shown["view"]["seats"][0]["supers"].clone();
        let legal = shown["legal"].as_array_mut().unwrap();
        legal.sort_by_key(|mv| recklessness(mv.as_str().unwrap(), supers.as_array().unwrap()));
        legal.reverse();
        party.send(cy, &shown).await.ok();
    }
}

/// How much nearer to the middle of Combat's board a move brings one of `supers`.
fn recklessness(mv: &str, supers: &[Value]) -> i32 {
    let out = |hole: &str| {
        let q = i32::from(hole.as_bytes()[0]) - i32::from(b'i');
        let r = hole[1..].parse::<i32>().unwrap() - 9;
        q.abs() + r.abs() + (q + r).abs()
    };
    let by_super = mv.split_once('-').filter(|(from, _)| supers.contains(&json!(from)));
    by_super.map_or(0, |(from, to)| 2 * (out(from) - out(to)) - 1)
}

async fn offers(club: &Club) {
    for is_drawn in [true, false] {
        let request = json!({ "game": "combat", "clock": live(3600, 30), "nonce_follows": true });
        let party = club.party(&["Sam", "Cy"], request).await;
        let (sam, cy) = (&party.players[0], &party.players[1]);
        sam.post(&party.path("/nonce"), json!({ "nonce": "sams-nonce" })).await.ok();
        act(&party, party.turn().await.unwrap().0, "/hint").await;
        party.play(4).await;
        offer(&party, "takeback", &[1, 0]).await;
        party.play(2).await;
        if is_drawn {
            offer(&party, "draw", &[0]).await;
            cy.delete(&party.path("/offers/draw")).await.ok();
            offer(&party, "takeback", &[0]).await;
            sam.delete(&party.path("/offers/takeback")).await.ok();
            offer(&party, "draw", &[1, 0]).await;
            offer(&party, "rematch", &[1]).await;
        } else {
            offer(&party, "draw", &[0]).await;
        }
    }
    let undone = club.party(&["Bob"], json!({ "game": "tomb", "clock": live(600, 10) })).await;
    undone.play(3).await;
    offer(&undone, "takeback", &[0]).await;
    undone.lose(0).await;
}

/// A series that is long enough to settle two ratings, and rated matches at other tables.
async fn ratings(club: &Club) {
    let mut party = club.party(&["Ada", "Bob"], json!({ "game": "combat", "rated": true })).await;
    for loser in [1, 0, 1, 1] {
        party.lose(loser).await;
        party = rematch(&party).await;
    }
    leave_running(&party, 2).await;

    let private = json!({ "game": "combat", "rated": true, "private": true });
    club.party(&["Ada", "Sam"], private).await.lose(0).await;
    club.party(&["Sam", "Bob"], json!({ "game": "combat", "rated": true })).await.lose(1).await;
    let three = json!({ "game": "fantan", "seats": 3, "rated": true });
    club.party(&["Ada", "Cy", "Namesake"], three).await.play_out().await;
}

async fn deals(club: &Club) {
    club.party(&["Ada"], json!({ "game": "tomb", "deal": "winnable" })).await.lose(0).await;
    let winnable = json!({ "game": "cornerstones", "deal": "winnable" });
    leave_running(&club.party(&["Bob"], winnable).await, 2).await;

    let daily = async |name| club.party(&[name], json!({ "game": "tomb", "deal": "daily" })).await;
    daily("Ada").await.lose(0).await;
    let (look, bob) = (daily("Bob").await, club.user("Bob"));
    act(&look, &bob, "/hint").await;
    act(&look, &bob, "/resign").await;
    daily("Bob").await.lose(0).await;
    leave_running(&daily("Sam").await, 2).await;
}

async fn talk(club: &Club) {
    for is_ended in [true, false] {
        let party = club.party(&["Ada", "Bob"], json!({ "game": "combat" })).await;
        let lines = [
            ("Bob", "Très bien ♦ <b>'李'</b>"),
            ("Bob", "for the operator to delete"),
            ("Sam", "from a spectator"),
            ("Cy", "from someone whom Ada has muted"),
            ("Dee", "from someone who will be deleted"),
            ("Mal", "from someone who will be banned"),
            ("Ada", "good luck"),
        ];
        for (name, text) in lines {
            club.user(name).post(&party.path("/chat"), json!({ "text": text })).await.expect(201);
        }
        club.operate(&["delete-chat", &party.id, "2"]).await;
        if is_ended {
            party.lose(0).await;
        }
    }
}

/// One rated player deletes the account and another is banned, each in the middle of a match.
async fn departures(club: &Club) {
    for name in ["Dee", "Mal"] {
        let rated = json!({ "game": "combat", "rated": true });
        club.party(&[name, "Cy"], rated.clone()).await.lose(1).await;
        club.party(&[name, "Cy"], rated).await.play(2).await;
    }
    let table = json!({ "game": "combat", "seats": 3, "rated": true, "clock": days() });
    let three = club.party(&["Sam", "Cy", "Dee"], table).await;
    three.play(3).await;
    club.user("Dee").post("/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    club.operate(&["ban", "Mal"]).await;
    leave_running(&Party { players: three.players[..2].to_vec(), ..three }, 0).await;
}

/// The clock of this match gets the time back, and so does each that is left running.
async fn outage(club: &mut Club) {
    let request = json!({ "game": "combat", "clock": live(600, 2) });
    let party = club.party(&["Namesake", "Bob"], request).await;
    party.play(2).await;
    club.outage().await;
    party.lose(0).await;
    for open in club.user("Ada").get("/me/matches").await.ok()["matches"].as_array().unwrap() {
        Party::of(open, vec![club.user("Ada")]).show().await;
    }
}

/// One seeker still waits, one has been told of a match, and one has yet to hear of it.
async fn seeks(club: &mut Club) {
    let (untold, told) = (club.guest("Untold", "Uma").await, club.guest("Told", "Tom").await);
    untold.put("/me/seek", seek()).await.ok();
    assert!(told.put("/me/seek", seek()).await.ok()["match"].is_string());
    club.user("Cy").put("/me/seek", json!({ "game": "fantan" })).await.ok();
}

pub fn seek() -> Value {
    json!({ "game": "baseball", "rated": true, "clock": live(3600, 3) })
}

async fn lobbies(club: &mut Club) {
    club.guest("Host", "Hana").await;
    club.party(&["Host"], json!({ "game": "combat", "clock": live(3600, 0) })).await;
    club.party(&["Ada"], json!({ "game": "baseball", "seats": 2, "private": true })).await;

    let request = json!({ "game": "fantan", "seats": 5, "nonce_follows": true });
    let party = club.party(&["Ada", "Bob", "Cy", "Sam"], request).await;
    let ada = &party.players[0];
    act(&party, &party.players[1], "/leave").await;
    ada.delete(&party.path("/seats/2")).await.ok();
    ada.post(&party.path("/bots"), json!({ "level": "easy" })).await.ok();
}
