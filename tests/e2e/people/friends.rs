//! Following, who is online, and matches to watch.

use lozenge_tests::{Party, Server, User, each, eventually};
use serde_json::{Value, json};

use super::two_nodes;
use crate::accounts::registered;

async fn sees(user: &User, online: bool, playing: Value) {
    eventually("a friend to be seen so", async || {
        let friend = user.get("/me/follows").await.ok()["friends"][0].take();
        (friend["online"] == online && friend["playing"] == playing).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_follower_sees_a_friend_on_another_node_come_play_hide_and_go() {
    let nodes = two_nodes().await;
    let (ada, bob) = (nodes[0].guest("Ada").await, registered(&nodes[1], "Bob").await);
    ada.put("/me/follows/nobody", Value::Null).await.refused(404, "not_found", "no such player");
    ada.put("/me/follows/BOB", Value::Null).await.expect(204);
    assert_eq!(ada.get("/players/bob").await.ok()["relation"]["following"], true);
    sees(&ada, false, Value::Null).await;

    let wire = bob.socket().await;
    Party::host(&bob, json!({ "game": "tomb", "private": true })).await.play(1).await;
    sees(&ada, true, Value::Null).await;
    let party = Party::host(&bob, json!({ "game": "tomb" })).await;
    party.play(1).await;
    sees(&ada, true, json!(party.id)).await;
    bob.put("/me/preferences", json!({ "show_online": false })).await.ok();
    sees(&ada, false, Value::Null).await;
    bob.put("/me/preferences", json!({ "show_online": true })).await.ok();
    drop(wire);
    sees(&ada, false, Value::Null).await;
}

#[tokio::test]
async fn the_live_list_has_only_what_anyone_may_watch_just_now() {
    let server = Server::start().await;
    let open = Party::combat(&server).await;
    Party::start(&server, 2, json!({ "game": "combat", "private": true })).await.play(1).await;
    Party::start(&server, 2, json!({ "game": "combat", "spectators": "nobody" }))
        .await
        .play(1)
        .await;
    Party::start(&server, 1, json!({ "game": "combat" })).await;
    Party::combat(&server).await.lose(0).await;
    open.play(1).await;
    assert_eq!(each(&server.anyone().get("/live").await.ok()["matches"], "/id"), json!([open.id]));
}
