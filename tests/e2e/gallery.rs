//! More spectators than a match tells by itself.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, User, Wire};
use serde_json::{Value, json};

use crate::nodes::watch;

const CROWD: usize = 60;

async fn gather(server: &Server, party: &Party) -> Vec<Wire> {
    let anyone = server.anyone();
    join_all((0..CROWD).map(|_| watch(&anyone, party))).await
}

async fn say(user: &User, party: &Party, text: &str) {
    user.post(&party.path("/chat"), json!({ "text": text })).await.expect(201);
}

#[tokio::test]
async fn all_of_a_crowd_hear_each_entry_once_and_in_order_whenever_they_come() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "baseball" })).await;
    let mut seats = party.sit_down().await;
    let mut crowd = gather(&server, &party).await;
    let (late, ()) = tokio::join!(gather(&server, &party), party.play(8));
    crowd.extend(late);
    let last = party.resign(0).await["seq"].as_u64().unwrap();

    for wire in &mut crowd {
        wire.entry("forfeited").await;
        let news = wire.transcript.iter().map(|text| serde_json::from_str::<Value>(text).unwrap());
        let seqs = news.filter_map(|news| match news["type"].as_str() {
            Some("watching") => news["match"]["seq"].as_u64(),
            Some("update") => {
                assert_eq!(news["state"]["legal"], json!([]));
                news["entry"]["seq"].as_u64()
            }
            _ => None,
        });
        let seqs = Vec::from_iter(seqs);
        assert_eq!(seqs, Vec::from_iter(seqs[0]..=last));
    }
    seats[0].until(|news| news["presence"]["spectators"] == 2 * CROWD).await;
    crowd.truncate(CROWD / 2);
    seats[0].until(|news| news["presence"]["spectators"] == CROWD / 2).await;
}

#[tokio::test]
async fn one_of_a_crowd_takes_a_seat_and_the_rest_are_shut_out_when_play_begins() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let mut party = Party::host(&ada, json!({ "game": "combat", "spectators": "nobody" })).await;
    let mut crowd = gather(&server, &party).await;
    let mut bobs = watch(&bob, &party).await;
    party.join(&bob).await;

    assert_eq!(bobs.entry("started").await["info"]["seat"], 1);
    for wire in &mut crowd {
        wire.entry("joined").await;
        let next = wire.until(|news| news["type"] != "presence").await;
        assert_eq!(
            (&next["type"], &next["problem"]["code"]),
            (&json!("closed"), &json!("forbidden"))
        );
    }
}

#[tokio::test]
async fn in_a_crowd_nobody_hears_one_whom_they_have_muted() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let _crowd = gather(&server, &party).await;
    let [loud, calm, cy] = server.guests(["Loud", "Calm", "Cy"]).await;
    calm.put(&format!("/me/mutes/{}", loud.id), Value::Null).await.expect(204);
    let (mut calms, mut cys) = (watch(&calm, &party).await, watch(&cy, &party).await);

    say(&loud, &party, "Boo").await;
    say(&cy, &party, "Hush").await;
    assert_eq!(cys.message("chat").await["lines"][0]["text"], "Boo");
    assert_eq!(calms.message("chat").await["lines"][0]["text"], "Hush");
}
