//! Reading a socket's commands, nearly all of which are moves.

use lozenge_protocol::{ClientMessage, Command, MatchId, Seq};
use lozenge_rules::{Notation, Ply};
use serde::Deserialize;

use crate::edge::json;
use crate::values::error::Result;

/// A move, spelt out flat. To read a `ClientMessage` serde must first copy it into a tree, twice.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move<'a> {
    id: u64,
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(rename = "match")]
    at: MatchId,
    ply: Ply,
    #[serde(rename = "move")]
    mv: Notation,
    seq: Option<Seq>,
}

pub fn read(bytes: &[u8]) -> Result<ClientMessage> {
    plain_move(bytes).map_or_else(|| json::read(bytes), Ok)
}

fn plain_move(bytes: &[u8]) -> Option<ClientMessage> {
    let object = Some(bytes).filter(|bytes| bytes.starts_with(b"{"))?;
    let Move { id, kind, at, ply, mv, seq } = serde_json::from_slice(object).ok()?;
    (kind == "move").then(|| ClientMessage::new(id, Command::Move { at: at.into(), ply, mv, seq }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_takes_plain_moves_and_reads_nothing_otherwise_than_the_long_way() {
        let plain = r#"{"id":1,"type":"move","match":"ID","ply":0,"move":"n4-m5"}"#;
        for (text, is_plain) in [
            (plain.to_owned(), true),
            (plain.replace('}', r#","seq":3}"#), true),
            (plain.replace('}', r#","seq":null}"#), true),
            (plain.replace('}', r#","sec":3}"#), false),
            (plain.replace(r#":"move""#, r#":"resign""#), false),
            (plain.replace("ID", "K70Q1Z"), false),
            (r#"[1,"move","ID",0,"n4-m5",null]"#.to_owned(), false),
        ] {
            let text = text.replace("ID", "01a30000-0000-7000-8000-000000000000");
            assert_eq!(plain_move(text.as_bytes()).is_some(), is_plain, "{text}");
            assert_eq!(read(text.as_bytes()).ok(), json::read(text.as_bytes()).ok(), "{text}");
        }
    }
}
