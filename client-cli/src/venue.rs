//! Tournaments and clubs as a person names them, and the links that lead to them.

use std::str::FromStr;

use lozenge_client::Address;
use lozenge_protocol::{Code, MatchRef, ParseMatchRefError};

use crate::args::values::Invite;
use crate::catalogue::t;

/// A tournament or a club: its code or id, or a club's name. A link names its server too.
#[derive(Clone, Debug)]
pub(crate) struct Venue {
    pub(crate) server: Option<Address>,
    pub(crate) at: String,
}

/// Whatever a link can lead to. A code alone is taken for a match's.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Match(Invite),
    Tournament(Venue),
    Club(Venue),
}

impl FromStr for Destination {
    type Err = ParseMatchRefError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match link(text) {
            Some(("t", venue)) => Ok(Self::Tournament(venue)),
            Some(("c", venue)) => Ok(Self::Club(venue)),
            _ => text.parse().map(Self::Match),
        }
    }
}

pub(crate) fn tournament(text: &str) -> Result<Venue, String> {
    match link(text) {
        Some(("t", venue)) => Some(venue),
        _ => code_or_id(text).map(|at| Venue { server: None, at }),
    }
    .ok_or_else(|| t!("term-bad-tournament"))
}

/// Only the server can tell whether what is no link is a code or a name.
pub(crate) fn club(text: &str) -> Result<Venue, String> {
    match link(text) {
        Some(("c", venue)) => Ok(venue),
        None if !text.trim().is_empty() => Ok(Venue { server: None, at: text.trim().to_owned() }),
        _ => Err(t!("term-bad-club")),
    }
}

/// A code or an id in its exact form. Those of a tournament or a club are written as a match's are.
pub(crate) fn code_or_id(text: &str) -> Option<String> {
    text.trim().trim_start_matches('#').parse::<MatchRef>().ok().map(|at| at.to_string())
}

pub(crate) fn tournament_link(server: &Address, code: &Code) -> String {
    format!("{server}/t/{code}")
}

// not-words: a page of the site.
pub(crate) fn projector_link(server: &Address, code: &Code) -> String {
    tournament_link(server, code) + "/screen"
}

pub(crate) fn club_link(server: &Address, code: &Code) -> String {
    format!("{server}/c/{code}")
}

/// The page that a link names, and what is on it. It may have come with the end of a sentence.
fn link(text: &str) -> Option<(&str, Venue)> {
    let path = text.split(['?', '#']).next()?;
    let path = path.trim_end_matches(|c: char| c.is_whitespace() || "/>)\"'.,!".contains(c));
    // not-words: a page of the site.
    let (rest, at) = path.strip_suffix("/screen").unwrap_or(path).rsplit_once('/')?;
    let (server, page) = rest.rsplit_once('/')?;
    Some((page, Venue { server: Some(server.parse().ok()?), at: code_or_id(at)? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_server_and_its_code_as_it_is_pasted() {
        for typed in [
            "https://club.example/games/t/k70q1z",
            " <https://club.example/games/t/K70Q1Z/screen/>.\r\n",
            "club.example/games/t/K70Q1Z?from=chat#top",
        ] {
            let Venue { server, at } = tournament(typed).unwrap();
            assert_eq!(format!("{} {at}", server.unwrap()), "https://club.example/games K70Q1Z");
            assert!(matches!(typed.parse(), Ok(Destination::Tournament(_))), "{typed}");
            assert!(club(typed).is_err(), "{typed}");
        }
        assert!(matches!("localhost:81/c/K70Q1Z".parse(), Ok(Destination::Club(_))));
        assert!(matches!("localhost:81/join/K70Q1Z".parse(), Ok(Destination::Match(_))));
        for typed in ["", "../me", "localhost:81/c/K70Q1Z", "localhost:81/join/K70Q1Z"] {
            assert!(tournament(typed).is_err(), "{typed}");
        }
    }
}
