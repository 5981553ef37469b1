//! A club's lobbies, results and chat.

use lozenge_tests::{Party, Server, User, each};
use serde_json::{Value, json};

use super::Circle;
use crate::accounts::registered;
use crate::people::two_nodes;
use crate::tournaments::{Event, row};

async fn ids(user: &User, path: &str) -> Value {
    each(&user.get(path).await.ok()["matches"], "/id")
}

#[tokio::test]
async fn an_open_clubs_lobbies_are_its_own_and_only_members_sit_in_them() {
    let server = Server::start().await;
    let [ada, bob, eve] = server.guests(["Ada", "Bob", "Eve"]).await;
    let club = Circle::of(&registered(&server, "Olga").await, &[&ada, &bob], false).await;
    let mut lobby = club.between(&[&ada], false).await;
    let elsewhere = Party::host(&ada, json!({ "game": "combat" })).await;
    assert_eq!(ids(&eve, "/lobbies").await, json!([elsewhere.id]));
    assert_eq!(ids(&eve, &club.path("/lobbies")).await, json!([lobby.id]));
    eve.post(&lobby.path("/join"), Value::Null).await.refused(403, "forbidden", "only members");
    let request = json!({ "game": "combat", "club": club.code });
    eve.post("/matches", request.clone()).await.refused(403, "forbidden", "only members");
    let invitation = ada.put(&lobby.path(&format!("/invitations/{}", eve.id)), Value::Null).await;
    invitation.refused(403, "forbidden", "Eve is not a member");

    lobby.join(&bob).await;
    lobby.lose(1).await;
    club.change(&bob, json!({ "role": "removed" })).await.ok();
    lobby.offer(1, "rematch").await.refused(403, "forbidden", "only members");
    assert_eq!(ids(&eve, &format!("/matches?club={}", club.id)).await, json!([lobby.id]));
    let standings = eve.get(&club.path("/standings?game=combat")).await.ok();
    assert_eq!(each(&standings["standings"], "/player/name"), json!(["Ada"]));
}

#[tokio::test]
async fn a_closed_club_shows_its_play_to_members_and_private_results_to_organisers() {
    let nodes = two_nodes().await;
    let [ada, bob, cy, eve] = nodes[0].guests(["Ada", "Bob", "Cy", "Eve"]).await;
    let olga = registered(&nodes[1], "Olga").await;
    let club = Circle::of(&olga, &[&ada, &bob, &cy], true).await;
    let usual = club.between(&[&ada], false).await;
    assert_eq!(ids(&cy, &club.path("/lobbies")).await, json!([usual.id]));
    bob.post(&usual.path("/join"), Value::Null).await.ok();
    let usual = Party { players: vec![ada.clone(), bob.clone()], ..usual };
    let private = club.between(&[&ada, &bob], true).await;
    let apart = Party::between(&[&ada, &bob], json!({ "game": "combat", "private": true })).await;
    cy.socket().await.watch(&usual.id).await;
    olga.get(&private.path("")).await.expect(404);
    for party in [&usual, &private, &apart] {
        party.lose(1).await;
    }

    let history = format!("/matches?club={}", club.code);
    assert_eq!(ids(&olga, &history).await, json!([private.id, usual.id]));
    assert_eq!(ids(&cy, &history).await, json!([usual.id]));
    assert_eq!(ids(&eve, "/matches").await, json!([]));
    eve.get(&history).await.refused(403, "forbidden", "only members");
    for (user, statuses) in [(&olga, [200, 200, 404]), (&cy, [200, 404, 404]), (&eve, [404; 3])] {
        for (party, status) in [&usual, &private, &apart].into_iter().zip(statuses) {
            user.get(&party.path("")).await.expect(status);
            user.get(&party.path("/record")).await.expect(status);
        }
    }
    let sheet = olga.get(&format!("/exports/matches.csv?club={}&player={}", club.id, ada.id)).await;
    assert_eq!(sheet.text.lines().count(), 3);
    for (user, points) in [(&olga, [2.0, 0.0]), (&cy, [1.0, 0.0])] {
        let standings = user.get(&club.path("/standings")).await.ok();
        assert_eq!(each(&standings["standings"], "/points"), json!(points));
    }
}

#[tokio::test]
async fn a_silence_or_chat_that_is_off_holds_in_the_club_alone_and_leaving_lifts_neither() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let club = Circle::of(&registered(&server, "Olga").await, &[&ada, &bob], false).await;
    let inside = club.between(&[&ada, &bob], false).await;
    let outside = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;
    let say = async |user: &User, party: &Party| {
        user.post(&party.path("/chat"), json!({ "text": "Hi" })).await
    };
    club.change(&bob, json!({ "silenced": true })).await.ok();
    bob.post(&club.path("/leave"), Value::Null).await.expect(204);
    club.join(&bob).await.ok();
    say(&bob, &inside).await.refused(403, "forbidden", "silenced you in this club");
    say(&ada, &inside).await.expect(201);
    assert!(!ada.get(&club.path("/members")).await.text.contains("true"), "a silence is not shown");
    club.organiser.put(&club.path(""), json!({ "chat": false })).await.ok();
    say(&ada, &inside).await.refused(403, "forbidden", "off in this club");
    say(&bob, &outside).await.expect(201);
}

#[tokio::test]
async fn a_clubs_tournament_is_for_its_members_and_drops_one_who_is_removed() {
    let server = Server::start().await;
    let [ada, bob, cy, eve] = server.guests(["Ada", "Bob", "Cy", "Eve"]).await;
    let olga = registered(&server, "Olga").await;
    let club = Circle::of(&olga, &[&ada, &bob, &cy], false).await;
    let event =
        Event::of(&olga, &[ada.clone(), bob, cy.clone()], json!({ "club": club.code })).await;
    eve.post(&event.path("/join"), Value::Null).await.refused(403, "forbidden", "only members");
    assert_eq!(eve.get("/tournaments").await.ok()["tournaments"], json!([]));
    let listed = eve.get(&format!("/tournaments?club={}", club.id)).await.ok();
    assert_eq!(each(&listed["tournaments"], "/club/name"), json!(["Class 4b"]));
    olga.put(&club.path(""), json!({ "closed": true })).await.ok();
    event.order("/start").await.ok();
    let party = event.round(1).await.remove(0);
    cy.get(&party.path("")).await.ok();
    eve.get(&party.path("")).await.expect(404);

    club.change(&cy, json!({ "role": "removed" })).await.ok();
    event.until(|shown| row(shown, &cy)["state"] == "withdrawn").await;
    cy.get(&party.path("")).await.expect(404);
    olga.delete(&club.path("")).await.refused(409, "wrong_state", "not over");
    event.order("/end").await.ok();
    olga.delete(&club.path("")).await.expect(204);
    ada.get(&event.path("")).await.ok();
    eve.get(&event.path("")).await.expect(404);
}
