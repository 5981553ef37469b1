//! Standing orders and planned moves.

use lozenge_tests::{Party, Server, each, eventually};
use serde_json::{Value, json};

use super::{over_days, two_nodes};

async fn reaches(party: &Party, ply: u64) -> Value {
    let reached =
        async || Some(party.show().await).filter(|shown| shown["ply"].as_u64() >= Some(ply));
    eventually("an order to be carried out", reached).await
}

#[tokio::test]
async fn a_standing_order_answers_on_any_node_unseen_and_untold() {
    let nodes = two_nodes().await;
    let (ada, bob) = (nodes[0].guest("Ada").await, nodes[1].guest("Bob").await);
    let party = Party::between(&[&ada, &bob], json!({ "game": "baseball" })).await;
    let (batter, before) = party.turn().await.unwrap();
    let fielder = party.players.iter().find(|player| player.id != batter.id).unwrap();
    let orders = party.path("/orders");
    let unknown = fielder.put(&orders, json!({ "standing": "bunt" })).await;
    unknown.refused(422, "invalid", "allow_harmless, allow_singles, allow_all");
    let left = fielder.put(&orders, json!({ "standing": " Allow-All " })).await.ok();
    assert_eq!(left, json!({ "standing": "allow_all", "moves": [] }));
    assert_eq!(batter.get(&party.path("")).await.ok()["seq"], before["seq"]);
    assert_eq!(batter.get(&orders).await.ok(), json!({ "standing": null, "moves": [] }));

    party.send(batter, &before).await.ok();
    reaches(&party, 2).await;
    let log = batter.get(&party.path("/log")).await;
    assert!(log.text.contains("\"allow\"") && !log.text.contains("allow_all"), "{}", log.text);
    assert_eq!(fielder.get(&orders).await.ok(), left);
}

#[tokio::test]
async fn planned_moves_outlive_a_crash_and_stop_at_one_that_is_not_legal() {
    let mut server = Server::start().await;
    let party = Party::start(&server, 2, over_days()).await;
    party.play(1).await;
    // The moves that were legal before a takeback will be legal after it.
    let (planner, ahead) = party.turn().await.unwrap();
    let first = party.players.iter().position(|player| player.id != planner.id).unwrap();
    party.offer(first, "takeback").await.ok();
    party.offer(1 - first, "takeback").await.ok();
    let (orders, mv) = (party.path("/orders"), &ahead["legal"][0]);
    planner.put(&orders, json!({ "moves": ["up"] })).await.expect(422);
    let shouted = mv.as_str().unwrap().to_uppercase();
    assert_eq!(
        planner.put(&orders, json!({ "moves": [shouted, mv] })).await.ok()["moves"],
        json!([mv, mv])
    );
    planner.post("/me/notifications/read", Value::Null).await.expect(204);

    server.restart().await;
    party.play(1).await;
    reaches(&party, 2).await;
    assert_eq!(planner.get("/me/notifications").await.ok()["unread"], 0);
    party.play(1).await;
    let (mover, shown) = party.turn().await.unwrap();
    assert_eq!((&mover.id, &shown["ply"]), (&planner.id, &json!(3)));
    let inbox = planner.get("/me/notifications").await.ok();
    assert_eq!(
        (&inbox["unread"], &each(&inbox["notifications"], "/kind")[0]),
        (&json!(1), &json!("your_turn"))
    );
    party.play(1).await;
    assert_eq!(planner.get(&orders).await.ok()["moves"], json!([]));
}
