//! Players, clocks and results, as both modes put them.

use std::time::Duration;

use chrono::Local;
use lozenge_client::Address;
use lozenge_protocol::{
    Clock, Code, Deal, Ending, Forfeit, Match, MatchInfo, Player, PlayerKind, Seated, Status, Time,
};
use lozenge_rules::{GameId, Options, Seat};
use unicode_width::UnicodeWidthStr;

use crate::terminal::clip;

/// A player's name, with the mark that keeps a guest from passing for someone registered.
pub(crate) fn player(player: &Player) -> String {
    match player.kind {
        PlayerKind::Guest => format!("{} (guest)", player.name),
        _ => player.name.clone(),
    }
}

/// A player's name in at most `width` columns. It is the name that is cut, never the guest's mark.
pub(crate) fn player_within(player: &Player, width: usize) -> String {
    let mark = match player.kind {
        PlayerKind::Guest if player.name.width() + 8 <= width => " (guest)",
        PlayerKind::Guest => "(g)",
        _ => "",
    };
    clip(&player.name, width.saturating_sub(mark.len())) + mark
}

/// Whoever has a seat. Bots have their seat's number, because a table may have several.
pub(crate) fn seated(seated: &Seated) -> String {
    match (&seated.player, seated.bot) {
        (Some(person), _) => player(person),
        (None, level) => format!("Bot {} ({})", seated.seat, level.unwrap_or_default()),
    }
}

/// Whoever among `players` has `seat`.
pub(crate) fn seat(players: &[Seated], seat: Seat) -> String {
    let holder = players.iter().find(|holder| holder.seat == seat);
    holder.map_or_else(|| format!("Seat {seat}"), seated)
}

pub(crate) fn players(info: &MatchInfo) -> String {
    info.players.iter().map(seated).collect::<Vec<_>>().join(", ")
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
    match (state.status, state.to_move) {
        (Status::Waiting, _) => format!("{} of {} seated", info.players.len(), info.seats),
        (Status::Playing, Some(mover)) if info.seat == Some(mover) => "your turn".into(),
        (Status::Playing, Some(mover)) => format!("{} to move", seat(&info.players, mover)),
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
    let how = match ending {
        Some(Ending::Resignation) if seats == 1 => ": given up",
        Some(Ending::Resignation) => " by resignation",
        Some(Ending::TimeOut) => " on time",
        Some(Ending::Agreement) => " by agreement",
        Some(Ending::OnlyBotsLeft) => ", with only bots left",
        Some(Ending::NoFirstMove) => ": a first move was never made",
        Some(Ending::Expired) => ": the lobby went unused",
        Some(Ending::Deserted) => ": everyone left the lobby",
        Some(Ending::Operator) => " by the operator",
        _ => "",
    };
    who + how
}

/// A seat's rating, and what the match did to it.
pub(crate) fn rating(seated: &Seated) -> Option<String> {
    match (seated.rating, seated.rating_change) {
        (Some(rating), Some(change)) => Some(format!("{rating}{change:+}")),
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

/// How a command names a match: by its code, and its server too unless that is the usual one.
pub(crate) fn invitation(server: &Address, code: &Code) -> String {
    if *server == Address::default() {
        code.to_string()
    } else {
        format!("{code} --server {server}")
    }
}
