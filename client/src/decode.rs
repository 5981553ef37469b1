//! Reading the server's JSON.

use lozenge_rules::GameId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Error;

/// Reads an answer or a message.
///
/// A newer server may have games that this build lacks. Their matches are left out of a list, so
/// that the rest of it can still be used.
pub(crate) fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(json)
        .or_else(|error| without_unknown_games(json).ok_or(error))
        .map_err(|error| Error::Unexpected(error.to_string()))
}

fn without_unknown_games<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    let mut value: Value = serde_json::from_slice(json).ok()?;
    let list = if value.get("matches").is_some() { "matches" } else { "games" };
    let items = value.get_mut(list)?.as_array_mut()?;
    items.retain(|item| GameId::deserialize(&item["game"]).is_ok());
    serde_json::from_value(value).ok()
}

#[cfg(test)]
mod tests {
    use lozenge_protocol::MatchPage;

    use super::*;

    #[test]
    fn a_match_of_a_game_from_a_newer_server_does_not_spoil_its_list() {
        let page: MatchPage = decode(br#"{"matches": [{"game": "go"}], "next": "x"}"#).unwrap();
        assert_eq!((page.matches.len(), page.next.as_deref()), (0, Some("x")));
    }
}
