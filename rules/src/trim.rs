//! Cuts a record's JSON down to what a record can need, before any tree is built from it.
//!
//! A tree takes some seventy times the memory of the text that it is read from.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::json;
use serde_json::value::RawValue;

use crate::{Notation, Record};

/// The most text in a record's fields besides its moves, and again in those that it does not know.
const ROOM: usize = 64 << 10;

const FIELDS: [&str; 8] = ["format", "game", "rules", "seats", "options", "seed", "setup", "proof"];

/// A JSON object with all of a record's fields, and as many of the others as there is room for.
pub(crate) struct Trimmed(pub(crate) String);

impl<'de> Deserialize<'de> for Trimmed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(String::new()))
    }
}

// not-words: a parser's messages.
impl<'de> Visitor<'de> for Trimmed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let (mut kept, mut has_moves) = (Vec::new(), false);
        let (mut own_room, mut other_room) = (ROOM, ROOM);
        while let Some(name) = map.next_key::<String>()? {
            if name == "moves" {
                if std::mem::replace(&mut has_moves, true) {
                    return Err(Error::duplicate_field("moves"));
                }
                let Moves(moves) = map.next_value()?;
                kept.push(format!(r#""moves":{}"#, json!(moves)));
                continue;
            }
            let (value, is_own) = (map.next_value::<&RawValue>()?.get(), FIELDS.contains(&&*name));
            let room = if is_own { &mut own_room } else { &mut other_room };
            if let Some(left) = room.checked_sub(name.len() + value.len()) {
                *room = left;
                kept.push(format!("{}:{value}", json!(name)));
            } else if is_own {
                let kib = ROOM >> 10;
                return Err(Error::custom(format!("{name}: it is over the limit of {kib} KiB")));
            }
        }
        Ok(Self(format!("{{{}}}", kept.join(","))))
    }
}

/// A record's moves, of which there can be only so many.
struct Moves(Vec<Notation>);

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

// not-words: a parser's messages.
impl<'de> Visitor<'de> for Moves {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(mv) = list.next_element()? {
            if self.0.len() == Record::MAX_MOVES {
                return Err(Error::custom(format!("there are over {} moves", Record::MAX_MOVES)));
            }
            self.0.push(mv);
        }
        Ok(self)
    }
}
