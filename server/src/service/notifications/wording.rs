//! A notification in words, which are the same in the inbox, a push and a mail.

use lozenge_protocol::{
    ActKind, MatchResult, Notification, NotificationKind as Kind, PlayerNews as News,
};
use lozenge_words::{Sentence, say};

use crate::storage::notifications::Kept;
use crate::values::games::Games;
use crate::values::text;

/// None for one that this node cannot make out.
pub fn worded(games: &Games, kept: Kept) -> Option<Notification> {
    let Kept { seq, at, news, unread, game, in_lobby, names } = kept;
    let name = || Some(games.name(game?));
    let table = || {
        let (game, others) = (name()?, names.clone());
        Some(if others.is_empty() {
            game
        } else {
            say!("notify-match", game = game, others = others)
        })
    };
    let who = || names.first().cloned().unwrap_or_else(|| say!("log-someone").into());
    let (kind, match_id, sentence) = match news {
        News::YourTurn { match_id } if in_lobby => {
            (Kind::YourTurn, Some(match_id), say!("notify-awaited", table = table()?))
        }
        News::YourTurn { match_id } => {
            (Kind::YourTurn, Some(match_id), say!("notify-your-turn", table = table()?))
        }
        News::TimeLow { match_id, .. } => {
            (Kind::TimeLow, Some(match_id), say!("notify-time-low", table = table()?))
        }
        News::Challenge { match_id, .. } => {
            (Kind::Challenge, Some(match_id), say!("notify-challenge", who = who(), game = name()?))
        }
        News::ChallengeDeclined { match_id, .. } => (
            Kind::ChallengeDeclined,
            Some(match_id),
            say!("notify-declined", who = who(), game = name()?),
        ),
        News::MatchBegan { match_id, .. } => {
            (Kind::MatchBegan, Some(match_id), say!("notify-began", table = table()?))
        }
        News::MatchEnded { match_id, result } => {
            let result = result.map_or("none", MatchResult::as_str);
            (
                Kind::MatchEnded,
                Some(match_id),
                say!("notify-ended", table = table()?, result = result),
            )
        }
        News::Moderated { act, until, reason, name, undone } => {
            let term = text::term(until);
            let what = match (name, undone) {
                (Some(name), false) => say!("notify-renamed", name = name, term = term),
                (Some(name), true) => say!("notify-name-restored", name = name),
                (None, false) => doing(act, term),
                (None, true) => undoing(act),
            };
            (
                Kind::Moderated,
                None,
                say!("notify-moderated", what = what, reason = text::reason_given(&reason)),
            )
        }
        _ => return None,
    };
    let (read, text) = (!unread, sentence.to_string());
    Some(Notification { seq, at, kind, match_id, game, read, text, sentence })
}

fn doing(act: ActKind, term: Sentence) -> Sentence {
    match act {
        ActKind::Silence => say!("notify-silenced", term = term),
        ActKind::Ban => say!("notify-banned", term = term),
        _ => say!("notify-line-removed"),
    }
}

fn undoing(act: ActKind) -> Sentence {
    match act {
        ActKind::Silence => say!("notify-unsilenced"),
        ActKind::Rename => say!("notify-unrenamed"),
        ActKind::Ban => say!("notify-unbanned"),
        _ => say!("notify-line-restored"),
    }
}
