//! Arguments as JSON.

use std::fmt;

use compact_str::ToCompactString;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sentence::Args;
use crate::{Arg, Sentence};

impl Serialize for Args {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, arg)| (name, arg)))
    }
}

impl<'de> Deserialize<'de> for Args {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ArgsVisitor)
    }
}

struct ArgsVisitor;

impl<'de> Visitor<'de> for ArgsVisitor {
    type Value = Args;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("arguments by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Args, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Args)
    }
}

impl<'de> Deserialize<'de> for Arg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ArgVisitor)
    }
}

struct ArgVisitor;

impl<'de> Visitor<'de> for ArgVisitor {
    type Value = Arg;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a sentence or a list")
    }

    fn visit_str<E>(self, text: &str) -> Result<Arg, E> {
        Ok(text.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Arg, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Arg, E> {
        Ok(number.into())
    }

    /// None is sent today, but a newer server's must not cost a reader the whole message.
    fn visit_f64<E>(self, number: f64) -> Result<Arg, E> {
        Ok(number.to_compact_string().into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Arg, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Arg::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Arg, A::Error> {
        Sentence::deserialize(MapAccessDeserializer::new(map)).map(Arg::Sentence)
    }
}
