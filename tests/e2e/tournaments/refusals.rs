//! Bad input, limits, and who may do what.

use lozenge_tests::Server;
use reqwest::Method;
use serde_json::{Value, json};

use super::Event;
use crate::accounts::registered;
use crate::people::moderator;

#[tokio::test]
async fn a_tournament_that_cannot_be_is_refused_with_the_reason() {
    let server = Server::start().await;
    let event = Event::set_up(&server, 4, json!({ "rounds": 4, "rated": true })).await;
    for (request, cause) in [
        (json!({ "starts_at": "2020-01-01T00:00:00Z" }), "in the past"),
        (json!({ "starts_at": "9999-01-01T00:00:00Z" }), "a year away"),
        (json!({ "format": "ladder" }), "one of swiss"),
        (json!({ "game": "tomb", "format": "knockout" }), "tables of 2"),
        (json!({ "game": "fantan", "seats": 4, "format": "round_robin" }), "tables of 2"),
        (json!({ "duplicate": true }), "no deal"),
        (json!({ "game": "baseball", "format": "knockout", "duplicate": true }), "together"),
        (json!({ "rounds": 0 }), "from 1 to 50"),
        (json!({ "rounds": 51 }), "from 1 to 50"),
        (json!({ "format": "knockout", "best_of": 2 }), "odd number"),
        (json!({ "name": " " }), "empty"),
        (json!({ "name": "Cup\r\n001 forged" }), "control"),
        (json!({ "name": "x".repeat(61) }), "at most 60"),
    ] {
        let refused = event.organiser.post("/tournaments", Event::request(request)).await;
        refused.refused(422, "invalid", cause);
    }
    let guest = &event.players[0];
    guest.post("/tournaments", Event::request(json!({}))).await.refused(
        403,
        "forbidden",
        "registered",
    );
    guest.get("/tournaments/nothing").await.refused(404, "not_found", "no such tournament");
    event.order("/start").await.refused(422, "invalid", "the most is 3");
    event.order("/bots").await.refused(422, "invalid", "rated");
    assert_eq!(event.show().await["entrants"], 4);

    let event =
        Event::of(&event.organiser, &event.players[..1], json!({ "format": "knockout" })).await;
    event.order("/start").await.refused(409, "wrong_state", "too few");
    event.order("/bots").await.ok();
    let code = event.order("/start").await.ok()["code"].as_str().unwrap().to_lowercase();
    let late = server.guest("Late").await;
    late.post(&format!("/tournaments/{code}/join"), Value::Null).await.refused(
        409,
        "wrong_state",
        "too late",
    );
    let correct = async |number, points| {
        event
            .organiser
            .put(&event.path(&format!("/results/{number}")), json!({ "points": points }))
            .await
    };
    correct(1, json!([2, 0])).await.refused(422, "invalid", "from 0 to 1");
    correct(9, json!([1, 0])).await.refused(404, "not_found", "no such pairing");
}

#[tokio::test]
async fn organising_has_a_rate_and_counts() {
    let setup = Server::setup().with("LOZENGE_RATE_LIMITS", "on").with("LOZENGE_ORGANISE_RATE", 21);
    let server = setup.start().await;
    let olga = registered(&server, "Olga").await;
    let create = async || olga.post("/tournaments", Event::request(json!({}))).await;
    for count in 0..20 {
        let id = create().await.expect(201)["id"].take();
        let bots = olga
            .post(&format!("/tournaments/{}/bots", id.as_str().unwrap()), json!({ "count": 25 }))
            .await;
        assert_eq!(bots.status, if count < 2 { 200 } else { 429 }, "{}", bots.text);
    }
    create().await.refused(429, "limit_reached", "20 unfinished");
    olga.post("/clubs", json!({ "name": "Club" })).await.refused(
        429,
        "rate_limited",
        "too many clubs",
    );
}

/// For a tournament of a closed club.
#[rustfmt::skip]
const TABLE: [(&str, [u16; 6]); 12] = [
    //                     org. entr. memb. out. mod. none
    ("GET ",               [200, 200, 200, 404, 404, 404]),
    ("GET /export.csv",    [200, 200, 200, 404, 404, 404]),
    ("GET /export.trf",    [200, 200, 200, 404, 404, 404]),
    ("POST /join",         [200, 200, 200, 404, 404, 401]),
    ("POST /leave",        [409, 200, 409, 404, 404, 401]),
    ("POST /start",        [200, 403, 403, 404, 404, 401]),
    ("POST /bots",         [200, 403, 403, 404, 404, 401]),
    ("POST /pause",        [200, 403, 403, 404, 404, 401]),
    ("POST /resume",       [200, 403, 403, 404, 404, 401]),
    ("POST /end",          [200, 403, 403, 404, 404, 401]),
    ("DELETE /players/ID", [200, 403, 403, 404, 404, 401]),
    ("PUT /results/1",     [200, 403, 403, 404, 404, 401]),
];

#[tokio::test]
async fn every_action_against_every_role() {
    let server = Server::start().await;
    let [entrant, rival, member, outsider] = server.guests(["Ada", "Bob", "Cy", "Eve"]).await;
    let (olga, mo) = (registered(&server, "Olga").await, moderator(&server, "Mo").await);
    let club = crate::clubs::Circle::of(&olga, &[&entrant, &rival, &member], true).await;
    let (players, nobody) = ([entrant.clone(), rival.clone()], server.anyone());
    for (route, statuses) in TABLE {
        let (method, rest) = route.split_once(' ').unwrap();
        for (user, status) in
            [&olga, &entrant, &member, &outsider, &mo, &nobody].into_iter().zip(statuses)
        {
            let event = Event::of(&olga, &players, json!({ "club": club.id })).await;
            let mut body = Value::Null;
            if rest == "/results/1" {
                event.order("/start").await.ok();
                body = json!({ "points": [1, 0] });
            }
            let path = event.path(&rest.replace("ID", &rival.id));
            let reply = user.call(method.parse::<Method>().unwrap(), &path, body).await;
            assert_eq!(reply.status, status, "{route}: {}", reply.text);
        }
    }
}
