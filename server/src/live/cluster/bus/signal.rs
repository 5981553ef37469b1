//! What nodes say to each other, and how it is written: the sender's id and then a word for each
//! signal, with spaces between.

use std::fmt::{self, Write};

use lozenge_protocol::{MatchId, PlayerId};
use uuid::Uuid;

/// Postgres takes messages of under 8,000 bytes, so this leaves room for the longest word.
const FULL_MESSAGE: usize = 7000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    Log(MatchId),
    Chat(MatchId),
    Presence(MatchId),
    /// Someone has left orders.
    Orders(MatchId),
    /// The sender wants this match's moves, and asks who else has it in memory.
    Loaded(MatchId),
    /// The answer to that.
    Holds(MatchId),
    Notices(PlayerId),
    Lobbies,
    /// The database has refused a write for want of disk space.
    DiskFull,
    /// A node has started. It also hears its own, which proves that the bus works.
    Hello,
}

/// A signal from another node.
#[derive(Debug, PartialEq, Eq)]
pub struct Heard {
    pub signal: Signal,
    pub sender: Uuid,
    /// The move that has made a log grow.
    pub sealed: Option<String>,
}

impl Signal {
    fn read(word: &str) -> Option<Self> {
        match word.split_once(':') {
            Some(("log", id)) => id.parse().ok().map(Self::Log),
            Some(("chat", id)) => id.parse().ok().map(Self::Chat),
            Some(("presence", id)) => id.parse().ok().map(Self::Presence),
            Some(("orders", id)) => id.parse().ok().map(Self::Orders),
            Some(("loaded", id)) => id.parse().ok().map(Self::Loaded),
            Some(("holds", id)) => id.parse().ok().map(Self::Holds),
            Some(("notices", id)) => id.parse().ok().map(Self::Notices),
            None if word == "lobbies" => Some(Self::Lobbies),
            None if word == "disk-full" => Some(Self::DiskFull),
            None if word == "hello" => Some(Self::Hello),
            _ => None,
        }
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Log(id) => write!(f, "log:{id}"),
            Self::Chat(id) => write!(f, "chat:{id}"),
            Self::Presence(id) => write!(f, "presence:{id}"),
            Self::Orders(id) => write!(f, "orders:{id}"),
            Self::Loaded(id) => write!(f, "loaded:{id}"),
            Self::Holds(id) => write!(f, "holds:{id}"),
            Self::Notices(id) => write!(f, "notices:{id}"),
            Self::Lobbies => f.write_str("lobbies"),
            Self::DiskFull => f.write_str("disk-full"),
            Self::Hello => f.write_str("hello"),
        }
    }
}

/// The signals among `words`. Any that a newer node has and this one lacks are passed over.
pub fn read(sender: Uuid, words: &str) -> impl Iterator<Item = Heard> {
    let mut words = words.split(' ').peekable();
    std::iter::from_fn(move || {
        let signal = words.find_map(Signal::read)?;
        let sealed = words.next_if(|next| next.starts_with('+')).map(|next| next[1..].to_owned());
        Some(Heard { signal, sender, sealed })
    })
}

/// The messages that are going one way.
#[derive(Debug, Default)]
pub struct Messages(pub Vec<String>);

impl Messages {
    pub fn add(&mut self, sender: &str, signal: Signal, sealed: Option<&str>) {
        let mut message =
            self.0.pop_if(|last| last.len() < FULL_MESSAGE).unwrap_or_else(|| sender.to_owned());
        // Writing to a string cannot fail.
        let _ = write!(message, " {signal}");
        message.extend(sealed.into_iter().flat_map(|sealed| [" +", sealed]));
        self.0.push(message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_signals_are_split_into_messages_that_postgres_takes_and_are_read_back_whole() {
        let sender = Uuid::from_u128(1);
        let sent = (0..300).map(|n| Heard {
            signal: [Signal::Log, Signal::Loaded, Signal::Holds][n % 3](MatchId(Uuid::from_u128(
                n as u128,
            ))),
            sender,
            sealed: (n % 6 == 0).then(|| "x".repeat(400)),
        });
        let (sent, mut messages) = (Vec::from_iter(sent), Messages::default());
        for heard in &sent {
            messages.add(&sender.to_string(), heard.signal, heard.sealed.as_deref());
        }
        assert!(messages.0.iter().all(|message| message.len() < 8000));
        let words = messages.0.iter().map(|message| message.split_once(' ').unwrap().1);
        assert_eq!(Vec::from_iter(words.flat_map(|words| read(sender, words))), sent);
    }
}
