//! The values that the command line, the prompt and the forms all read.

use std::fmt::Display;
use std::str::FromStr;

use chrono::{Days, NaiveDate, Utc};
use lozenge_client::Address;
use lozenge_protocol::{
    ActKind, BotLevel, Challengers, Clock, ExportFormat, Format, MatchRef, NotificationKind,
    ParseMatchRefError, Role, Talk,
};
use lozenge_rules::Ply;
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use crate::catalogue::t;
use crate::{settings, tournament, words};

pub(crate) const TALKS: [Talk; 3] = [Talk::Anyone, Talk::Seats, Talk::Off];

/// A match as a person names it: by its code, by its id, or by a link, which names its server too.
#[derive(Clone, Debug)]
pub(crate) struct Invite {
    pub(crate) server: Option<Address>,
    pub(crate) at: MatchRef,
}

impl FromStr for Invite {
    type Err = ParseMatchRefError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match Address::from_link(text) {
            Some((server, at)) => Self { server: Some(server), at },
            None => Self { server: None, at: text.trim().trim_start_matches('#').parse()? },
        })
    }
}

/// A clock, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pace(pub(crate) Option<Clock>);

impl FromStr for Pace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text: String = text.split_whitespace().collect::<String>().to_lowercase();
        if matches!(text.as_str(), "none" | "noclock" | "off") {
            return Ok(Self(None));
        }
        clock(&text).map(|clock| Self(Some(clock))).ok_or_else(|| t!("term-bad-clock"))
    }
}

fn clock(text: &str) -> Option<Clock> {
    // not-words: what is typed.
    if let Some(days) = ["days", "day", "d"].iter().find_map(|unit| text.strip_suffix(unit)) {
        return Some(Clock::Days { days: days.parse().ok()? });
    }
    let (base, increment) = text.split_once(['+', '|']).unwrap_or((text, "0"));
    let base_secs = match base.strip_suffix('s') {
        Some(secs) => secs.parse().ok()?,
        None => {
            let minutes: f64 = base.trim_end_matches('m').replace(',', ".").parse().ok()?;
            (0.0..1e6).contains(&minutes).then(|| (minutes * 60.0).round() as u32)?
        }
    };
    Some(Clock::Live { base_secs, increment_secs: increment.trim_end_matches('s').parse().ok()? })
}

pub(crate) fn level(text: &str) -> Result<BotLevel, String> {
    word(text).map_err(|_| t!("term-bad-level"))
}

/// The number of a move, which people count from 1, as the number of moves before it.
pub(crate) fn move_number(text: &str) -> Result<Ply, String> {
    let number = text.trim().trim_end_matches('.').parse().ok();
    number.and_then(|n: u32| n.checked_sub(1)).map(Ply).ok_or_else(|| t!("term-bad-move-number"))
}

pub(crate) fn export_format(text: &str) -> Result<ExportFormat, String> {
    word(&text.replace(['-', '.'], "_")).map_err(|_| t!("term-bad-format"))
}

pub(crate) fn day(text: &str) -> Result<NaiveDate, String> {
    text.trim().parse().map_err(|_| t!("term-bad-day"))
}

/// The day on which a holiday ends: a date, or so many days from today in UTC.
pub(crate) fn day_of_return(text: &str) -> Result<NaiveDate, String> {
    let later = |days| Utc::now().date_naive().checked_add_days(Days::new(u64::from(days) / 24));
    let counted = || hours(text).or_else(|_| hours(&format!("{text}d"))).ok().and_then(later);
    day(text).ok().or_else(counted).ok_or_else(|| t!("term-bad-return"))
}

/// So many hours, days or weeks.
pub(crate) fn hours(text: &str) -> Result<u32, String> {
    let text = text.trim().to_lowercase();
    let (count, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let each = match unit.trim() {
        "h" | "hour" | "hours" => Some(1),
        "d" | "day" | "days" => Some(24),
        "w" | "week" | "weeks" => Some(7 * 24),
        _ => None,
    };
    each.and_then(|each| count.parse::<u32>().ok()?.checked_mul(each))
        .ok_or_else(|| t!("term-bad-span"))
}

pub(crate) fn talk(text: &str) -> Result<Talk, String> {
    one_of(&TALKS, text)
}

pub(crate) fn format(text: &str) -> Result<Format, String> {
    one_of(&tournament::FORMATS, text)
}

pub(crate) fn role(text: &str) -> Result<Role, String> {
    one_of(&[Role::Organiser, Role::Member, Role::Removed], &text.replace('z', "s"))
}

pub(crate) fn challengers(text: &str) -> Result<Challengers, String> {
    one_of(&settings::CHALLENGERS, text)
}

pub(crate) fn act(text: &str) -> Result<ActKind, String> {
    use ActKind::{Ban, Dismiss, RemoveLine, Rename, Silence};
    one_of(&[RemoveLine, Silence, Rename, Ban, Dismiss], text)
}

/// Kinds of notification: a list with commas, all, or none.
#[derive(Clone, Debug)]
pub(crate) struct Kinds(pub(crate) Vec<NotificationKind>);

impl FromStr for Kinds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(match text.trim().to_lowercase().as_str() {
            "all" => settings::KINDS.into(),
            "none" | "" => Vec::new(),
            list => list
                .split(',')
                .map(|kind| one_of(&settings::KINDS, kind))
                .collect::<Result<_, _>>()?,
        }))
    }
}

/// The word by which the protocol names `value`.
pub(crate) fn name_of(value: &impl Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|name| Some(name.as_str()?.to_owned()))
        .unwrap_or_default()
}

/// As [`word`], for a type that would read any other word as one from a newer server.
fn one_of<T: Copy + Serialize>(known: &[T], text: &str) -> Result<T, String> {
    let word = text.trim().to_lowercase().replace(['-', ' '], "_");
    known.iter().copied().find(|value| name_of(value) == word).ok_or_else(|| {
        let known = words::commas(known.iter().map(|value| format!("`{}`", name_of(value))));
        t!("term-bad-word", word = text.trim(), known = known)
    })
}

/// One of the words by which the protocol names the values of `T`, in any letter case.
pub(crate) fn word<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let word = text.trim().to_lowercase();
    T::deserialize(StrDeserializer::new(&word)).map_err(|Unknown(reason)| reason)
}

/// Why a word names no value. It is how serde hands over the words that do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unknown(String);

impl de::Error for Unknown {
    fn custom<T: Display>(reason: T) -> Self {
        Self(reason.to_string())
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        let known = words::commas(known.iter().map(|word| format!("`{word}`")));
        Self(t!("term-bad-word", word = word, known = known))
    }
}

/// `name=value`, or a bare name for an option that is on or off.
pub(crate) fn option(text: &str) -> Result<(String, String), std::convert::Infallible> {
    // not-words: an option's value.
    let (name, value) = text.split_once(['=', ':']).unwrap_or((text, "true"));
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// A profile's name becomes a file's, so it can hold nothing that leads to another folder.
pub(crate) fn profile(text: &str) -> Result<String, String> {
    let name = text.trim().to_lowercase();
    let plain = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_' | ' '));
    if plain && (1..=32).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(t!("term-bad-profile"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_players_write_it_and_as_it_is_shown() {
        let live = |base_secs, increment_secs| Some(Clock::Live { base_secs, increment_secs });
        for (typed, clock) in [
            ("5+3", live(300, 3)),
            (" 5 | 3 ", live(300, 3)),
            ("10", live(600, 0)),
            ("0,5+0", live(30, 0)),
            ("45S+1s", live(45, 1)),
            ("3 Days", Some(Clock::Days { days: 3 })),
            ("1d", Some(Clock::Days { days: 1 })),
            ("None", None),
        ] {
            assert_eq!(typed.parse(), Ok(Pace(clock)), "{typed}");
            assert_eq!(words::clock(clock).parse(), Ok(Pace(clock)), "{typed}");
        }
        for typed in ["", "fast", "-5+3", "5+", "nan", "1e30"] {
            assert!(typed.parse::<Pace>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_profile_cannot_name_another_folder() {
        assert_eq!(profile(" Zoë ").as_deref(), Ok("zoë"));
        for typed in ["", "..", "../x", "a/b", "a\\b"] {
            assert!(profile(typed).is_err(), "{typed}");
        }
    }
}
