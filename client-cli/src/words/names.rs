//! A player's name with its marks, as it is shown and as it is typed back.

use lozenge_protocol::{Player, PlayerKind};
use lozenge_words::Arg;
use unicode_width::UnicodeWidthStr;

use crate::catalogue::t;
use crate::terminal::clip;
use crate::told;

/// A player's name, with the marks that keep a guest from passing for someone registered, and a
/// program for a person.
pub(crate) fn player(player: &Player) -> String {
    with_bot_mark(player, with_guest_mark(player))
}

fn with_guest_mark(player: &Player) -> String {
    match player.kind {
        PlayerKind::Guest if untagged(&player.name).is_none() => {
            t!("log-guest", name = Arg::name(&player.name))
        }
        _ => told::alone(Arg::name(&player.name)),
    }
}

fn with_bot_mark(player: &Player, name: String) -> String {
    if player.bot { t!("term-program", name = name) } else { name }
}

/// A name that is typed as [`player`] shows it, without its marks.
pub(crate) fn unmarked(shown: &str) -> &str {
    without(&t!("log-guest", name = "\0"), without_bot_mark(shown))
}

pub(crate) fn without_bot_mark(shown: &str) -> &str {
    without(&t!("term-program", name = "\0"), shown.trim())
}

/// `shown` without what `mark` puts round a NUL.
fn without<'a>(mark: &str, shown: &'a str) -> &'a str {
    let (before, after) = mark.split_once('\0').unwrap_or_default();
    shown.trim_start_matches(before).trim_end_matches(after)
}

/// A name without the tag that the server adds to a registered player's namesake, if it has one.
fn untagged(name: &str) -> Option<&str> {
    // not-words: a part of the stored name.
    let (name, end) = name.rsplit_once(" (guest ")?;
    let tag = end.strip_suffix(')')?;
    (tag.len() == 4 && tag.chars().all(|c| c.is_ascii_hexdigit())).then_some(name)
}

/// Whether `typed` is someone's name, as it is stored or as it is shown.
pub(crate) fn is_named(someone: &Player, typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    let forms = [someone.name.clone(), with_guest_mark(someone), player(someone)];
    forms.iter().any(|form| form.to_lowercase() == typed)
}

/// A player's name in at most `width` columns. It is the name that is cut, never a mark.
pub(crate) fn player_within(player: &Player, width: usize) -> String {
    let whole = self::player(player);
    if whole.width() <= width {
        return clip(&whole, width);
    }
    let is_guest = player.kind == PlayerKind::Guest;
    let marked = |name: String| {
        with_bot_mark(player, if is_guest { t!("term-guest-brief", name = name) } else { name })
    };
    let name = untagged(&player.name).filter(|_| is_guest).unwrap_or(&player.name);
    marked(clip(name, width.saturating_sub(marked(String::new()).width())))
}
