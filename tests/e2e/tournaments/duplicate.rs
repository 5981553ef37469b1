//! A shared deal is nobody's to see until its last table has ended.

use lozenge_rules::Record;
use lozenge_tests::{Server, each};
use serde_json::{Value, json};

use super::Event;
use crate::people::two_nodes;

fn baseball() -> Value {
    json!({ "game": "baseball", "seats": 2, "duplicate": true, "rounds": 1, "options": { "innings": 1 } })
}

#[tokio::test]
async fn no_route_shows_anything_of_a_deal_that_another_table_still_plays() {
    let nodes = two_nodes().await;
    let event = Event::started(&nodes[0], 4, baseball()).await;
    let [done, slow] = event.round(1).await.try_into().unwrap();
    let (dealt, same) = (done.show().await, slow.show().await);
    assert_eq!(
        json!([dealt["view"], dealt["commitment"]]),
        json!([same["view"], same["commitment"]])
    );
    let own = &done.players[0];
    own.post(&done.path("/hint"), Value::Null).await.refused(403, "forbidden", "no hints");
    let mut wire = own.on(&nodes[1]).socket().await;
    wire.watch(&done.id).await;
    let ended = done.play_out().await;
    let hidden = |shown: &Value| each(&shown["view"]["sides"], "/hand")[1].is_null();
    assert!(ended["sealed"] == true && ended["proof"].is_null() && hidden(&ended), "{ended}");

    let code = dealt["code"].as_str().unwrap();
    for outsider in [&slow.players[0], &event.organiser, &nodes[1].anyone()] {
        for path in ["", "/log", "/chat"].map(|rest| format!("/matches/{code}{rest}")) {
            outsider.get(&path).await.refused(403, "forbidden", "still playing this deal");
        }
        let watch = outsider.socket().await.ask(json!({ "type": "watch", "match": done.id })).await;
        assert_eq!(watch["problem"]["code"], "forbidden");
        let of_player = format!("/matches?player={}", own.id);
        for list in
            ["/matches", "/live", &of_player, "/exports/matches.csv", "/exports/matches.ndjson"]
        {
            assert!(!outsider.get(list).await.text.contains(&done.id), "{list}");
        }
        assert!(!outsider.get(&format!("/players/{}", own.id)).await.text.contains("baseball"));
    }
    for asker in [own, &slow.players[0]] {
        for rest in ["/record", "/positions", "/positions/0"] {
            asker.get(&done.path(rest)).await.refused(
                409,
                "wrong_state",
                "still playing this deal",
            );
        }
    }
    let held = own.get("/exports/matches.ndjson").await;
    assert_eq!((held.text.as_str(), held.headers["x-held-back"].to_str().unwrap()), ("", "1"));
    let meanwhile = event.until(|shown| shown["pairings"][0]["done"] == true).await;
    assert_eq!(
        json!([meanwhile["pairings"][0]["points"], meanwhile["pairings"][0]["scores"]]),
        json!([null, null])
    );
    let mut said = vec![own.get("/me/export").await.text, own.get(&done.path("/log")).await.text];
    said.push(own.get(&event.path("/export.json")).await.text);

    slow.resign(0).await;
    event.finished().await;
    wire.entry("unsealed").await;
    let shown = nodes[1].anyone().get(&done.path("")).await.ok();
    assert_eq!(shown["proof"], slow.show().await["proof"]);
    let secret = shown["proof"]["secret"].as_str().unwrap();
    assert!(!hidden(&shown) && said.iter().all(|text| !text.contains(secret)));
    let record = nodes[1].anyone().get(&done.path("/record")).await;
    Record::read(record.text.as_bytes()).unwrap().verify().unwrap();
    assert!(nodes[1].anyone().get("/matches").await.text.contains(&done.id));
}

#[tokio::test]
async fn in_an_arena_of_patience_each_plays_the_same_deals_in_turn_and_none_is_shown_until_the_end()
{
    let server = Server::start().await;
    let event = Event::started(&server, 2, json!({ "game": "tomb", "format": "arena" })).await;
    let mut deals = Vec::new();
    for party in event.round(1).await {
        let first = party.resign(0).await;
        let next = lozenge_tests::eventually("the next deal", async || {
            party.players[0].get("/me/matches").await.ok()["matches"].get(0).cloned()
        });
        deals.push([first["commitment"].clone(), next.await["commitment"].take()]);
        party.players[0].get(&party.path("/record")).await.expect(409);
    }
    assert!(deals[0] == deals[1] && deals[0][0] != deals[0][1], "{deals:?}");
    let first = event.order("/end").await.ok()["pairings"][0]["match"].take();
    server.anyone().get(&format!("/matches/{}/record", first.as_str().unwrap())).await.ok();
}
