//! Who is in a club, and who may do what there.

use lozenge_tests::{Server, each};
use reqwest::Method;
use serde_json::{Value, json};

use super::Circle;
use crate::accounts::{PASSWORD, registered};
use crate::people::moderator;
use crate::tournaments::Event;

/// For a closed club, named by its id.
#[rustfmt::skip]
const TABLE: [(&str, &str, [u16; 6]); 12] = [
    //                                                     org. memb. rem. out. mod. none
    ("GET ",                        "null",                [200, 200, 404, 404, 404, 404]),
    ("GET /members",                "null",                [200, 200, 404, 404, 404, 404]),
    ("GET /standings",              "null",                [200, 200, 404, 404, 404, 404]),
    ("GET /lobbies",                "null",                [200, 200, 404, 404, 404, 404]),
    ("POST /join",                  "null",                [200, 200, 404, 404, 404, 401]),
    ("POST /leave",                 "null",                [409, 204, 404, 404, 404, 401]),
    ("PUT ",                        r#"{"chat":false}"#,   [200, 403, 404, 404, 404, 401]),
    ("DELETE ",                     "null",                [204, 403, 404, 404, 404, 401]),
    ("PUT /members/ID",             r#"{"silenced":true}"#, [200, 403, 404, 404, 404, 401]),
    ("POST /accounts",              r#"{"names":"Kim"}"#,  [201, 403, 404, 404, 404, 401]),
    ("POST /accounts/ID/password",  "null",                [200, 403, 404, 404, 404, 401]),
    ("DELETE /accounts/ID",         "null",                [204, 403, 404, 404, 404, 401]),
];

#[tokio::test]
async fn every_action_against_every_role() {
    let server = Server::start().await;
    let [member, removed, outsider] = server.guests(["Ada", "Rex", "Eve"]).await;
    let (olga, mo, nobody) =
        (registered(&server, "Olga").await, moderator(&server, "Mo").await, server.anyone());
    for (route, body, statuses) in TABLE {
        let club = Circle::of(&olga, &[&member, &removed], true).await;
        club.change(&removed, json!({ "role": "removed" })).await.ok();
        let slips = olga.post(&club.path("/accounts"), json!({ "names": "Pat" })).await.expect(201);
        let (method, rest) = route.split_once(' ').unwrap();
        let path =
            club.path(&rest.replace("ID", slips["slips"][0]["player"]["id"].as_str().unwrap()));
        for (user, status) in
            [&olga, &member, &removed, &outsider, &mo, &nobody].into_iter().zip(statuses).rev()
        {
            let reply =
                user.call(method.parse::<Method>().unwrap(), &path, body.parse().unwrap()).await;
            assert_eq!(reply.status, status, "{route}: {}", reply.text);
        }
    }
}

#[tokio::test]
async fn closing_a_club_ends_its_old_link_and_keeps_the_new_one_to_organisers() {
    let server = Server::start().await;
    let [ada, bob, eve] = server.guests(["Ada", "Bob", "Eve"]).await;
    ada.post("/clubs", json!({ "name": "Mine" })).await.refused(403, "forbidden", "registered");
    let mut club = Circle::of(&registered(&server, "Olga").await, &[&ada], false).await;
    assert_eq!(each(&bob.get("/clubs").await.ok()["clubs"], "/members"), json!([2]));
    let closed =
        club.organiser.put(&club.path(""), json!({ "closed": true, "name": " 4c " })).await.ok();
    club.join(&bob).await.refused(404, "not_found", "no such club");
    assert_eq!(bob.get("/clubs").await.ok()["clubs"], json!([]));

    club.code = closed["code"].as_str().unwrap().to_owned();
    bob.get(&format!("/clubs/{}/members", club.code)).await.refused(
        403,
        "forbidden",
        "only members",
    );
    let joined = club.join(&bob).await.ok();
    assert_eq!(
        json!([joined["name"], joined["role"], joined["code"]]),
        json!(["4c", "member", null])
    );
    club.change(&bob, json!({ "role": "removed" })).await.ok();
    club.join(&bob).await.refused(403, "forbidden", "removed you");
    assert_eq!(
        each(&ada.get(&club.path("/members")).await.ok()["members"], "/player/name"),
        json!(["Olga", "Ada"])
    );
    club.organiser.put(&format!("/me/blocks/{}", eve.id), Value::Null).await.expect(204);
    club.join(&eve).await.refused(403, "forbidden", "cannot join");
}

#[tokio::test]
async fn a_club_keeps_an_organiser_and_ends_with_the_account_of_its_last() {
    let server = Server::start().await;
    let (olga, otto) = (registered(&server, "Olga").await, registered(&server, "Otto").await);
    let ada = server.guest("Ada").await;
    let club = Circle::of(&olga, &[&otto, &ada], false).await;
    club.change(&olga, json!({ "role": "member" })).await.refused(
        409,
        "wrong_state",
        "needs an organiser",
    );
    club.change(&ada, json!({ "role": "organiser" })).await.refused(422, "invalid", "registered");
    club.change(&otto, json!({ "role": "organiser" })).await.ok();
    assert!(ada.get("/me/export").await.text.contains("Class 4b"));
    olga.post("/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    assert_eq!(ada.get(&club.path("")).await.ok()["members"], 2);
    let mut event = Event::of(&otto, std::slice::from_ref(&ada), json!({ "club": club.id })).await;
    event.organiser = ada.clone();
    otto.post("/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    assert_eq!(ada.get("/me/clubs").await.ok()["clubs"], json!([]));
    assert_eq!(event.finished().await["ending"], "cancelled");
}

#[tokio::test]
async fn one_who_has_left_can_be_kept_out_but_not_brought_back() {
    let server = Server::start().await;
    let (olga, otto) = (registered(&server, "Olga").await, registered(&server, "Otto").await);
    let club = Circle::of(&olga, &[&otto], false).await;
    let party = club.between(&[&olga, &otto], false).await;
    otto.post(&club.path("/leave"), Value::Null).await.expect(204);
    let said = otto.post(&party.path("/chat"), json!({ "text": "Hi" })).await;
    said.refused(403, "forbidden", "only members");
    club.change(&otto, json!({ "role": "removed" })).await.ok();
    club.join(&otto).await.refused(403, "forbidden", "removed you");
    club.change(&otto, json!({ "role": "organiser" })).await.refused(
        404,
        "not_found",
        "not a member",
    );
    let members = club.change(&otto, json!({ "role": "member" })).await.ok();
    assert_eq!(each(&members["members"], "/player/name"), json!(["Olga"]));
    assert_eq!(club.join(&otto).await.ok()["role"], "member");
}
