//! Who may do what: every action against every role, over HTTP and over the WebSocket.

use lozenge_tests::{Party, Server, User};
use reqwest::Method;
use serde_json::{Value, json};

use crate::accounts::registered;
use crate::people::moderator;

#[derive(Clone, Copy, Debug)]
enum Role {
    Host,
    Seat,
    /// Hosts without a seat, and has only the id.
    Organiser,
    /// Has a seat kept in the lobby, which is withdrawn before play, and has only the id.
    Invited,
    /// Has only the id. Their powers are at their own routes.
    Moderator,
    /// Has the invite code, and no seat.
    Spectator,
    /// Has only the id.
    Stranger,
    /// Has the invite code, and no token.
    NoToken,
}

const ROLES: [Role; 8] = [
    Role::Host,
    Role::Seat,
    Role::Organiser,
    Role::Invited,
    Role::Spectator,
    Role::Stranger,
    Role::Moderator,
    Role::NoToken,
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Lobby,
    /// With the role to move, if it has a seat.
    Play,
    Over,
}

/// A stage, the route, the twin command if there is one, and the status for each role in a private
/// match. In a public one a stranger and a moderator are spectators.
type Row = (Stage, &'static str, &'static str, [u16; 8]);

#[rustfmt::skip]
const TABLE: [Row; 33] = [
    //                                                              host seat org. inv. spec str. mod. none
    (Stage::Lobby, "GET ",                    "watch",             [200, 200, 200, 200, 200, 404, 404, 200]),
    (Stage::Lobby, "POST /join",              "join",              [200, 200, 200, 200, 200, 404, 404, 401]),
    (Stage::Lobby, "POST /leave",             "leave",             [200, 200, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "POST /nonce",             "nonce",             [200, 200, 403, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "POST /bots",              "add_bot",           [200, 403, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "DELETE /seats/1",         "remove",            [200, 403, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "POST /start",             "start",             [200, 403, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "PUT /invitations/Mel",    "",                  [200, 403, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "DELETE /invitations/Ivy", "",                  [200, 403, 200, 403, 403, 404, 404, 401]),
    (Stage::Lobby, "POST /decline",           "decline_challenge", [409, 409, 403, 200, 403, 404, 404, 401]),
    (Stage::Play,  "GET ",                    "watch",             [200, 200, 200, 409, 200, 404, 404, 200]),
    (Stage::Play,  "GET /log",                "",                  [200, 200, 200, 409, 200, 404, 404, 200]),
    (Stage::Play,  "POST /moves",             "move",              [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "POST /resign",            "resign",            [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "POST /hint",              "hint",              [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "GET /orders",             "",                  [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "PUT /orders",             "",                  [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "PUT /offers/draw",        "offer",             [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "PUT /offers/takeback",    "offer",             [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "DELETE /offers/draw",     "decline",           [200, 200, 403, 409, 403, 404, 404, 401]),
    (Stage::Play,  "DELETE /seats/1",         "remove",            [409, 403, 409, 409, 403, 404, 404, 401]),
    (Stage::Play,  "GET /chat",               "",                  [200, 200, 200, 409, 200, 404, 404, 200]),
    (Stage::Play,  "POST /chat",              "say",               [201, 201, 201, 409, 201, 404, 404, 401]),
    (Stage::Play,  "PUT /chat",               "",                  [200, 403, 200, 409, 403, 404, 404, 401]),
    (Stage::Play,  "GET /record",             "",                  [409, 409, 409, 404, 409, 404, 404, 409]),
    (Stage::Play,  "POST /review",            "",                  [409, 409, 409, 404, 409, 404, 404, 401]),
    (Stage::Play,  "GET /review",             "",                  [409, 409, 409, 404, 409, 404, 404, 409]),
    (Stage::Play,  "POST /practice",          "",                  [409, 409, 409, 404, 409, 404, 404, 401]),
    (Stage::Over,  "POST /review",            "",                  [202, 202, 202, 404, 202, 404, 404, 401]),
    (Stage::Over,  "POST /practice",          "",                  [201, 201, 201, 404, 201, 404, 404, 401]),
    (Stage::Over,  "GET /record",             "",                  [200, 200, 200, 404, 200, 404, 404, 200]),
    (Stage::Over,  "GET /positions/0",        "",                  [200, 200, 200, 404, 200, 404, 404, 200]),
    (Stage::Over,  "PUT /offers/rematch",     "offer",             [200, 200, 403, 409, 403, 404, 404, 401]),
];

struct Cast {
    host: User,
    seat: User,
    outsider: User,
    invited: User,
    moderator: User,
    nobody: User,
}

impl Cast {
    /// A new match at `stage`, the one who has `role`, and how they name the match.
    async fn stage(&self, stage: Stage, role: Role, private: bool) -> (&User, String, Value) {
        let host_only = matches!(role, Role::Organiser);
        let request = json!({
            "game": "combat", "seats": 4, "private": private, "host_only": host_only, "invite": ["Ivy"],
        });
        let opener = if host_only { &self.outsider } else { &self.host };
        let mut party = Party::host(opener, request).await;
        party.players.clear();
        party.join(&self.host).await;
        party.join(&self.seat).await;
        if stage != Stage::Lobby {
            opener.post(&party.path("/start"), Value::Null).await.ok();
        }
        let (user, name) = match role {
            Role::Host => (&self.host, &party.id),
            Role::Seat => (&self.seat, &party.id),
            Role::Invited => (&self.invited, &party.id),
            Role::Spectator => (&self.outsider, &party.code),
            Role::Organiser | Role::Stranger => (&self.outsider, &party.id),
            Role::Moderator => (&self.moderator, &party.id),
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

fn body(route: &str, shown: &Value) -> Value {
    match route {
        "POST /moves" => json!({ "ply": shown["ply"], "move": shown["legal"][0] }),
        "POST /nonce" => json!({ "nonce": "n" }),
        "POST /chat" => json!({ "text": "Hello" }),
        "POST /practice" => json!({ "ply": 1 }),
        "PUT /chat" => json!({ "chat": "off" }),
        _ => Value::Null,
    }
}

async fn check(private: bool, over_socket: bool) {
    let server = Server::start().await;
    let [host, seat, outsider] = server.guests(["Ada", "Bob", "Eve"]).await;
    let (invited, moderator) = (registered(&server, "Ivy").await, moderator(&server, "Mel").await);
    let cast = Cast { host, seat, outsider, invited, moderator, nobody: server.anyone() };
    let mut wrong = Vec::new();
    for (stage, route, command, mut statuses) in TABLE {
        if !private {
            let from = if stage == Stage::Lobby { 5 } else { 3 };
            let spectators = statuses[4];
            statuses[from..7].fill(spectators);
        }
        let (method, path) = route.split_once(' ').unwrap();
        for (role, expected) in
            ROLES.into_iter().zip(statuses).filter(|_| !over_socket || !command.is_empty())
        {
            let (user, name, shown) = cast.stage(stage, role, private).await;
            let mut body = body(route, &shown);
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
            if status != expected {
                wrong.push(format!("{route} by {role:?} at {stage:?} is {status}, not {expected}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("; "));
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

/// What changes something without a token, since it takes a password or a code, or makes a guest.
const OPEN: &str = "/guests /sessions /sessions/linked /recoveries /reset-links /resets /confirmations /unsubscribe/{code}";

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
                    || OPEN.split(' ').any(|open| path.strip_prefix("/api/v1") == Some(open)),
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

#[tokio::test]
async fn an_api_token_manages_no_account_and_only_a_moderators_session_moderates() {
    let server = Server::start().await;
    let (ada, mo) = (registered(&server, "Ada").await, moderator(&server, "Mo").await);
    let made = mo.post("/me/tokens", json!({ "label": "bot" })).await.expect(201);
    let (program, mut refused) = (mo.with_token(made["token"].as_str().unwrap()), 0);
    let own = ["bot", "device-links", "email", "push", "recovery-code", "preferences"];
    for (path, operations) in ada.get("/openapi.json").await.ok()["paths"].as_object().unwrap() {
        let path = path.trim_start_matches("/api/v1");
        for method in operations.as_object().unwrap().keys() {
            let method = Method::from_bytes(method.to_uppercase().as_bytes()).unwrap();
            let is_own = own.contains(&path.trim_start_matches("/me/"));
            if path.starts_with("/moderation/") {
                ada.call(method.clone(), path, Value::Null).await.refused(
                    403,
                    "forbidden",
                    "moderator",
                );
            } else if !is_own || (path == "/me/preferences" && method == Method::GET) {
                continue;
            }
            program.call(method, path, Value::Null).await.refused(403, "forbidden", "API token");
            refused += 1;
        }
    }
    assert_eq!(refused, 17);
}
