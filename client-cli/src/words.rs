//! Players, clocks and results, as both modes put them.

use std::fmt::Display;
use std::time::Duration;

use chrono::{Local, Utc};
use lozenge_client::Address;
use lozenge_protocol::{
    Clock, Deal, Ending, Forfeit, Match, MatchInfo, Player, PlayerKind, Seated, SeekStatus, Status,
    Time,
};
use lozenge_rules::{GameId, Options, Seat};
use unicode_width::UnicodeWidthStr;

use crate::terminal::clip;

/// A player's name, with the mark that keeps a guest from passing for someone registered.
pub(crate) fn player(player: &Player) -> String {
    match player.kind {
        PlayerKind::Guest if !says_guest(&player.name) => format!("{} (guest)", player.name),
        _ => player.name.clone(),
    }
}

/// Whether a name ends in the mark that the server adds to a registered player's namesake.
fn says_guest(name: &str) -> bool {
    let tag = name.rsplit_once(" (guest ").and_then(|(_, end)| end.strip_suffix(')'));
    tag.is_some_and(|tag| tag.len() == 4 && tag.chars().all(|c| c.is_ascii_hexdigit()))
}

/// Whether `typed` is someone's name, as it is stored or as it is shown.
pub(crate) fn is_named(someone: &Player, typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    someone.name.to_lowercase() == typed || player(someone).to_lowercase() == typed
}

/// A player's name in at most `width` columns. It is the name that is cut, never the guest's mark.
pub(crate) fn player_within(player: &Player, width: usize) -> String {
    let whole = self::player(player);
    if player.kind != PlayerKind::Guest || whole.width() <= width {
        return clip(&whole, width);
    }
    let name = whole.rsplit_once(" (guest").map_or(&*whole, |(name, _)| name);
    clip(name, width.saturating_sub(3)) + "(g)"
}

/// Whoever among `players` has `seat`. Bots of one level are numbered.
pub(crate) fn seat(players: &[Seated], seat: Seat) -> String {
    let Some(holder) = players.iter().find(|holder| holder.seat == seat) else {
        return format!("Seat {seat}");
    };
    if let Some(person) = &holder.player {
        return player(person);
    }
    // An older server or record does not number them.
    let alike: Vec<_> = players.iter().filter(|other| other.bot == holder.bot).collect();
    let by_seat = (1..).zip(&alike).find(|(_, bot)| bot.seat == seat && alike.len() > 1);
    let level = holder.bot.unwrap_or_default();
    match holder.bot_number.or(by_seat.map(|(number, _)| number)) {
        Some(number) => format!("Bot {number} ({level})"),
        None => format!("Bot ({level})"),
    }
}

/// The bot that plays on for whoever gave up `at`.
pub(crate) fn stand_in(players: &[Seated], at: Seat) -> String {
    format!("Bot for {}", seat(players, at))
}

/// Whoever makes the moves of `at` as things stand.
pub(crate) fn mover(players: &[Seated], at: Seat) -> String {
    let has_left = players.iter().any(|holder| holder.seat == at && holder.forfeit.is_some());
    if has_left { stand_in(players, at) } else { seat(players, at) }
}

pub(crate) fn players(info: &MatchInfo) -> String {
    let names = info.players.iter().map(|holder| seat(&info.players, holder.seat));
    names.collect::<Vec<_>>().join(", ")
}

pub(crate) fn count(number: impl TryInto<i64>, thing: &str) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A clock as `--clock` takes it.
pub(crate) fn clock(clock: Option<Clock>) -> String {
    match clock {
        Some(Clock::Live { base_secs, increment_secs }) if base_secs % 60 == 0 => {
            format!("{}+{increment_secs}", base_secs / 60)
        }
        Some(Clock::Live { base_secs, increment_secs }) => format!("{base_secs}s+{increment_secs}"),
        Some(Clock::Days { days }) => count(days, "day"),
        _ => "no clock".into(),
    }
}

/// A span of time as a clock shows it.
pub(crate) fn span(time: Duration) -> String {
    let secs = time.as_secs();
    match (secs / 86_400, secs / 3600 % 24, secs / 60 % 60, secs % 60) {
        (0, 0, minutes, secs) => format!("{minutes}:{secs:02}"),
        (0, hours, minutes, secs) => format!("{hours}:{minutes:02}:{secs:02}"),
        (days, hours, ..) => format!("{days}d {hours}h"),
    }
}

pub(crate) fn moment(time: Time) -> String {
    time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

/// When the seat to move forfeits, or the lobby closes; nothing if neither will happen.
pub(crate) fn deadline(listed: &Match) -> String {
    let told = |left: Duration| {
        let at = Utc::now().checked_add_signed(chrono::TimeDelta::from_std(left).ok()?)?;
        Some(format!("{} (in {})", moment(at), span(left)))
    };
    listed.state.deadline_ms.map(Duration::from_millis).and_then(told).unwrap_or_default()
}

/// The options that differ from the defaults, as `--option` takes them.
pub(crate) fn options(game: GameId, options: &Options) -> Vec<String> {
    let specs = &game.description().options;
    let default = |name| specs.iter().find(|spec| spec.name == name)?.default.as_ref();
    let chosen = options.iter().filter(|&(name, value)| default(name) != Some(value));
    chosen.map(|(name, value)| format!("{name}={value}")).collect()
}

/// All that sets a match apart from the plainest one of its game.
pub(crate) fn terms(info: &MatchInfo) -> Vec<String> {
    let settings = info.settings;
    let flags = [
        (settings.rated, "rated"),
        (settings.private, "private"),
        (settings.deal == Deal::Winnable, "winnable"),
        (settings.deal == Deal::Daily, "daily"),
        (info.assisted, "assisted"),
    ];
    let mut terms: Vec<_> = settings.clock.map(|c| clock(Some(c))).into_iter().collect();
    terms.extend(flags.into_iter().filter(|&(set, _)| set).map(|(_, word)| word.to_owned()));
    terms.extend(options(info.game, &info.options));
    terms
}

/// How a match stands, in a few words.
pub(crate) fn standing(current: &Match) -> String {
    let (info, state) = (&current.info, &current.state);
    let mine = info.seat.and_then(|seat| current.seated(seat));
    match (state.status, state.to_move) {
        (Status::Waiting, _) if mine.is_some_and(|mine| mine.awaited) => "waits for you".into(),
        (Status::Playing, _) if mine.is_some_and(|mine| mine.forfeit.is_some()) => {
            "a bot plays on for you".into()
        }
        (Status::Waiting, _) => format!("{} of {} seated", info.players.len(), info.seats),
        (Status::Playing, Some(mover)) if info.seat == Some(mover) => "your turn".into(),
        (Status::Playing, Some(mover)) => format!("{} to move", self::mover(&info.players, mover)),
        _ => result(&info.players, info.seats, state.winners.as_deref(), info.ending),
    }
}

/// How a match ended. `winners` is `None` for one that was aborted.
pub(crate) fn result(
    players: &[Seated],
    seats: u8,
    winners: Option<&[Seat]>,
    ending: Option<Ending>,
) -> String {
    let who = match winners {
        None => "Aborted".to_owned(),
        Some([]) => "Not won".to_owned(),
        Some([winner]) => format!("{} wins", seat(players, *winner)),
        Some(all) if all.len() == usize::from(seats) => "A draw".to_owned(),
        Some(some) => {
            let names: Vec<_> = some.iter().map(|&winner| seat(players, winner)).collect();
            format!("{} win", names.join(" and "))
        }
    };
    let quitter = players.iter().find(|holder| holder.forfeit.is_some());
    let name = quitter.map_or("someone".into(), |quitter| seat(players, quitter.seat));
    // Older matches have `no_first_move` for a resignation too.
    let resigned = quitter.is_some_and(|quitter| quitter.forfeit == Some(Forfeit::Resigned));
    let how = match ending {
        Some(ending) if ending == Ending::Left || ending == Ending::NoFirstMove && resigned => {
            &format!(": {name} left before play was under way")
        }
        Some(Ending::NoFirstMove) => &format!(": {name} never made a first move"),
        Some(Ending::NoDeal) => ": no winnable deal was found",
        Some(Ending::Resignation) if seats == 1 => ": given up",
        Some(Ending::Resignation) => " by resignation",
        Some(Ending::TimeOut) => " on time",
        Some(Ending::Agreement) => " by agreement",
        Some(Ending::OnlyBotsLeft) => ", with only bots left",
        Some(Ending::Expired) => ": the lobby went unused",
        Some(Ending::Deserted) => ": everyone left the lobby",
        Some(Ending::Operator) => " by the operator",
        _ => "",
    };
    who + how
}

/// A seat's rating; after a rated result, the new one and the change.
pub(crate) fn rating(seated: &Seated) -> Option<String> {
    match (seated.rating, seated.rating_change) {
        (Some(rating), Some(change)) => {
            Some(format!("{} ({change:+})", rating.saturating_add(change)))
        }
        (Some(rating), None) => Some(rating.to_string()),
        (None, change) => change.map(|change| format!("rating {change:+}")),
    }
}

pub(crate) fn forfeit(seated: &Seated) -> Option<&'static str> {
    seated.forfeit.map(|how| if how == Forfeit::Resigned { "resigned" } else { "timed out" })
}

/// The tally of a run of rematches.
pub(crate) fn series(info: &MatchInfo) -> Option<String> {
    let series = info.series.as_ref()?;
    let wins = Seat::all(info.seats).zip(&series.wins);
    let mut parts: Vec<_> =
        wins.map(|(at, n)| format!("{} {n}", seat(&info.players, at))).collect();
    parts.extend((series.draws > 0).then(|| count(series.draws, "draw")));
    Some(format!("Series, match {}: {}", series.number, parts.join(", ")))
}

/// Why a seek is not being matched yet, if it is held.
pub(crate) fn held(seek: &SeekStatus) -> Option<String> {
    let left = span(Duration::from_secs(seek.held_ms.div_ceil(1000)));
    (seek.held_ms > 0).then(|| format!("For aborting matches, you wait {left} more."))
}

pub(crate) const SEEK_ENDED: &str =
    "Another live match of yours has begun, so this search is over.";

/// How a command names a match: by its code or id, and its server too unless that is the usual one.
pub(crate) fn invitation(server: &Address, code: &impl Display) -> String {
    if *server == Address::default() {
        code.to_string()
    } else {
        format!("{code} --server {server}")
    }
}
