//! Who may do what: every action against every role, over HTTP and over the WebSocket.

use lozenge_tests::{Party, Server, User};
use reqwest::Method;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
enum Role {
    Host,
    Seat,
    /// Has the invite code, and no seat.
    Spectator,
    /// Has only the id.
    Stranger,
    /// Has the invite code, and no token.
    NoToken,
}

const ROLES: [Role; 5] = [Role::Host, Role::Seat, Role::Spectator, Role::Stranger, Role::NoToken];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Lobby,
    /// With the role to move, if it has a seat.
    Play,
    Over,
}

/// A stage, the route, the twin command if there is one, and the status for each role in a private
/// match. In a public one a stranger is a spectator.
type Row = (Stage, &'static str, &'static str, [u16; 5]);

#[rustfmt::skip]
const TABLE: [Row; 22] = [
    //                                                       host seat spec. strang. no token
    (Stage::Lobby, "GET ",                    "watch",      [200, 200, 200, 404, 200]),
    (Stage::Lobby, "POST /join",              "join",       [200, 200, 200, 404, 401]),
    (Stage::Lobby, "POST /leave",             "leave",      [200, 200, 403, 404, 401]),
    (Stage::Lobby, "POST /nonce",             "nonce",      [200, 200, 403, 404, 401]),
    (Stage::Lobby, "POST /bots",              "add_bot",    [200, 403, 403, 404, 401]),
    (Stage::Lobby, "DELETE /seats/1",         "remove",     [200, 403, 403, 404, 401]),
    (Stage::Lobby, "POST /start",             "start",      [200, 403, 403, 404, 401]),
    (Stage::Play,  "GET ",                    "watch",      [200, 200, 200, 404, 200]),
    (Stage::Play,  "GET /log",                "",           [200, 200, 200, 404, 200]),
    (Stage::Play,  "POST /moves",             "move",       [200, 200, 403, 404, 401]),
    (Stage::Play,  "POST /resign",            "resign",     [200, 200, 403, 404, 401]),
    (Stage::Play,  "POST /hint",              "hint",       [200, 200, 403, 404, 401]),
    (Stage::Play,  "PUT /offers/draw",        "offer",      [200, 200, 403, 404, 401]),
    (Stage::Play,  "PUT /offers/takeback",    "offer",      [200, 200, 403, 404, 401]),
    (Stage::Play,  "DELETE /offers/draw",     "decline",    [200, 200, 403, 404, 401]),
    (Stage::Play,  "DELETE /seats/1",         "remove",     [409, 403, 403, 404, 401]),
    (Stage::Play,  "GET /chat",               "",           [200, 200, 200, 404, 200]),
    (Stage::Play,  "POST /chat",              "say",        [201, 201, 201, 404, 401]),
    (Stage::Play,  "GET /record",             "",           [409, 409, 409, 404, 409]),
    (Stage::Over,  "GET /record",             "",           [200, 200, 200, 404, 200]),
    (Stage::Over,  "GET /positions/0",        "",           [200, 200, 200, 404, 200]),
    (Stage::Over,  "PUT /offers/rematch",     "offer",      [200, 200, 403, 404, 401]),
];

struct Cast {
    host: User,
    seat: User,
    outsider: User,
    nobody: User,
}

impl Cast {
    /// A new match at `stage`, the one who has `role`, and how they name the match.
    async fn stage(&self, stage: Stage, role: Role, private: bool) -> (&User, String, Value) {
        let seats = if stage == Stage::Lobby { 4 } else { 2 };
        let request = json!({ "game": "combat", "seats": seats, "private": private });
        let party = Party::between(&[&self.host, &self.seat], request).await;
        let (user, name) = match role {
            Role::Host => (&self.host, &party.id),
            Role::Seat => (&self.seat, &party.id),
            Role::Spectator => (&self.outsider, &party.code),
            Role::Stranger => (&self.outsider, &party.id),
            Role::NoToken => (&self.nobody, &party.code),
        };
        let mut shown = Value::Null;
        if stage == Stage::Play {
            party.play(2).await;
            if party.turn().await.unwrap().0.id != user.id {
                party.play(1).await;
            }
            shown = party.turn().await.unwrap().1;
        } else if stage == Stage::Over {
            party.lose(0).await;
        }
        (user, name.clone(), shown)
    }
}

fn body(command: &str, shown: &Value) -> Value {
    match command {
        "move" => json!({ "ply": shown["ply"], "move": shown["legal"][0] }),
        "nonce" => json!({ "nonce": "n" }),
        "say" => json!({ "text": "Hello" }),
        _ => Value::Null,
    }
}

async fn check(private: bool, over_socket: bool) {
    let server = Server::start().await;
    let (host, seat, outsider) =
        (server.guest("Ada").await, server.guest("Bob").await, server.guest("Eve").await);
    let cast = Cast { host, seat, outsider, nobody: server.anyone() };
    for (stage, route, command, mut statuses) in TABLE {
        if !private {
            statuses[3] = statuses[2];
        }
        let (method, path) = route.split_once(' ').unwrap();
        for (role, expected) in
            ROLES.into_iter().zip(statuses).filter(|_| !over_socket || !command.is_empty())
        {
            let (user, name, shown) = cast.stage(stage, role, private).await;
            let mut body = body(command, &shown);
            let status = if over_socket {
                (body["type"], body["match"]) = (command.into(), name.into());
                match command {
                    "remove" => body["seat"] = 1.into(),
                    "offer" | "decline" => body["offer"] = path.rsplit('/').next().into(),
                    _ => {}
                }
                let answer = user.socket().await.ask(body).await;
                answer["problem"]["status"]
                    .as_u64()
                    .map_or(expected.clamp(200, 201), |status| status as u16)
            } else {
                user.call(
                    Method::from_bytes(method.as_bytes()).unwrap(),
                    &format!("/matches/{name}{path}"),
                    body,
                )
                .await
                .status
            };
            assert_eq!(status, expected, "{route} by {role:?} at {stage:?}");
        }
    }
}

#[tokio::test]
async fn in_a_private_match_over_http() {
    check(true, false).await;
}

#[tokio::test]
async fn in_a_public_match_over_http() {
    check(false, false).await;
}

#[tokio::test]
async fn in_a_private_match_over_the_socket() {
    check(true, true).await;
}

#[tokio::test]
async fn every_route_that_the_document_says_needs_a_token_refuses_a_caller_without_one() {
    let server = Server::start().await;
    let (anyone, mut guarded) = (server.anyone(), 0);
    let document = anyone.get("/openapi.json").await.ok();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let needs_token = operation["security"] == json!([{ "token": [] }]);
            assert!(
                needs_token
                    || method == "get"
                    || ["/api/v1/guests", "/api/v1/sessions"].contains(&path.as_str()),
                "{path}"
            );
            if needs_token {
                let method = Method::from_bytes(method.to_uppercase().as_bytes()).unwrap();
                anyone.call(method, &path["/api/v1".len()..], Value::Null).await.refused(
                    401,
                    "unauthorized",
                    "token",
                );
                guarded += 1;
            }
        }
    }
    assert!(guarded > 25);
}
