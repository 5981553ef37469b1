//! Reading the server's JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Error;

/// The longest answer or message that is read.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// Memory goes with the number of objects and arrays, and the longest log has fewer than this.
const MAX_BRACKETS: usize = 500_000;

/// The lists whose items stand alone. A match's `players` do not.
const LISTS: [&str; 12] = [
    "matches",
    "games",
    "rows",
    "lines",
    "chat",
    "tokens",
    "friends",
    "notifications",
    "reports",
    "acts",
    "tournaments",
    "members",
];

/// Reads an answer or a message.
///
/// A newer server may have statuses or kinds of player that this build lacks. An item with
/// one is left out of its list, so that the rest can still be used.
pub(crate) fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    let mut brackets = json.iter().filter(|byte| matches!(byte, b'{' | b'['));
    if json.len() > MAX_BRACKETS && brackets.nth(MAX_BRACKETS).is_some() {
        return Err(too_large());
    }
    serde_json::from_slice(json)
        .or_else(|error| is_newer(&error).then(|| without_newer(json)).flatten().ok_or(error))
        .map_err(|error| Error::Unexpected(error.to_string()))
}

pub(crate) fn too_large() -> Error {
    Error::Unexpected("it is larger than any that a server sends".into())
}

fn is_newer(error: &serde_json::Error) -> bool {
    let error = error.to_string();
    error.starts_with("unknown variant") || error.starts_with("unknown game")
}

/// Tries each item as the only one of its list, and keeps those that are understood.
fn without_newer<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    let mut page: Value = serde_json::from_slice(json).ok()?;
    let list = match page.as_object()?.len() {
        1 if page["players"].is_array() => "players",
        _ => LISTS.into_iter().find(|&list| page[list].is_array())?,
    };
    let mut known = Vec::new();
    for item in std::mem::take(page[list].as_array_mut()?) {
        page[list] = vec![item].into();
        if !T::deserialize(&page).is_err_and(|error| is_newer(&error)) {
            known.push(page[list][0].take());
        }
    }
    page[list] = known.into();
    serde_json::from_value(page).ok()
}

#[cfg(test)]
mod tests {
    use lozenge_protocol::{Leaderboard, Match, MatchPage, Players, ServerMessage};
    use serde_json::json;

    use super::*;

    fn read<T: DeserializeOwned>(json: Value) -> Result<T, Error> {
        decode(json.to_string().as_bytes())
    }

    fn player(kind: &str) -> Value {
        json!({"id": "00000000-0000-7000-8000-000000000001", "name": "Ada", "kind": kind})
    }

    fn listed() -> Value {
        let seated = json!({
            "seat": 0, "player": player("guest"), "bot": null, "forfeit": null, "nonce_due": false,
        });
        json!({
            "id": "00000000-0000-7000-8000-000000000002", "code": "K70Q1Z", "game": "combat",
            "rules": 1, "seats": 2, "options": {}, "private": false, "spectators": "anyone",
            "seating": "random", "rated": false, "deal": "random", "players": [seated], "offers": [],
            "assisted": false, "commitment": "c0", "created_at": "2026-03-01T12:00:00Z",
            "seq": 1, "status": "waiting", "ply": 0, "legal": [], "scores": [],
        })
    }

    #[test]
    fn one_value_from_a_newer_server_costs_a_list_only_its_own_item() {
        let known: Match = read(listed()).unwrap();
        for field in ["/status", "/players/0/player/kind", "/players/0/bot", "/players/0/forfeit"] {
            let mut newer = listed();
            *newer.pointer_mut(field).unwrap() = "newer".into();
            assert!(read::<Match>(newer.clone()).is_err(), "{field}");
            let matches = json!([newer, listed()]);
            let page: MatchPage = read(json!({"matches": matches, "next": "x"})).expect(field);
            assert_eq!((page.matches, page.next), (vec![known.clone()], Some("x".into())));
            let news = read(json!({"type": "lobbies", "matches": matches})).expect(field);
            assert!(matches!(news, ServerMessage::Lobbies { matches, .. } if matches.len() == 1));
        }
        let players = [player("robot"), player("guest")];
        let rows = players.clone().map(|player| {
            json!({"player": player, "rating": 1, "deviation": 1, "matches": 1, "provisional": true})
        });
        assert_eq!(read::<Leaderboard>(json!({ "rows": rows })).unwrap().rows.len(), 1);
        assert_eq!(read::<Players>(json!({ "players": players })).unwrap().players.len(), 1);
    }

    #[test]
    fn a_match_of_any_game_is_read() {
        let mut outside = listed();
        outside["game"] = "newer".into();
        assert_eq!(read::<Match>(outside).unwrap().info.game.text(), "newer");
    }

    #[test]
    fn a_list_that_is_damaged_is_not_taken_for_an_empty_one() {
        assert!(read::<MatchPage>(json!({"matches": [{"id": 7}], "next": null})).is_err());
    }

    #[test]
    fn an_answer_of_a_million_objects_is_refused_unread() {
        let json =
            format!(r#"{{"type": "ok", "id": 1, "x": [{}0]}}"#, r#"{"":0},"#.repeat(1 << 20));
        let error = decode::<ServerMessage>(json.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("larger than any"), "{error}");
    }
}
