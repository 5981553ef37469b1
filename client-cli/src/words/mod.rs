//! Players, clocks and results, as both modes put them.

mod names;
mod presets;

use std::fmt::Display;
use std::time::Duration;

use chrono::{Local, NaiveDate, Utc};
use lozenge_client::Address;
use lozenge_protocol::{
    BotLevel, Clock, Deal, Ending, Forfeit, Friend, Match, MatchInfo, Seated, SeekStatus, Status,
    Talk, Time,
};
use lozenge_rules::{GameId, Seat};
use lozenge_words::Arg;

pub(crate) use self::names::{is_named, player, player_within, unmarked, without_bot_mark};
pub(crate) use self::presets::{preset, preset_length, variant, variant_of};
use crate::catalogue::t;
use crate::told;

/// Items that stand side by side, with no word before the last.
pub(crate) fn commas(items: impl IntoIterator<Item = String>) -> String {
    told::alone(Arg::commas(items))
}

/// People who do something together.
pub(crate) fn together(names: impl IntoIterator<Item = String>) -> String {
    names
        .into_iter()
        .reduce(|names, next| t!("term-list-and", names = names, next = next))
        .unwrap_or_default()
}

/// Whoever runs a table.
pub(crate) fn host(info: &MatchInfo) -> String {
    let seated = info.players.iter().filter_map(|seated| seated.player.as_ref());
    let host = info.organiser.iter().chain(seated).find(|player| Some(player.id) == info.host);
    host.map_or_else(|| t!("term-someone"), player)
}

/// Where a friend is.
pub(crate) fn presence(friend: &Friend) -> String {
    match friend.playing {
        Some(_) => t!("term-friend-playing"),
        None if friend.online => t!("term-friend-online"),
        None => t!("term-friend-offline"),
    }
}

pub(crate) fn holiday(seated: &Seated) -> Option<String> {
    seated.back_on.map(|day| t!("term-back-on", day = day.to_string()))
}

/// The day at whose start, in UTC, the last holiday at a table ends and its clocks run again.
pub(crate) fn paused_until(info: &MatchInfo) -> Option<NaiveDate> {
    info.players.iter().filter_map(|seated| seated.back_on).max()
}

pub(crate) fn paused(info: &MatchInfo) -> Option<String> {
    paused_until(info).map(|day| t!("term-paused", day = day.to_string()))
}

pub(crate) fn level(level: BotLevel) -> String {
    t!("term-level", level = level.to_string())
}

pub(crate) fn step(step: u8) -> String {
    t!("term-step", step = step)
}

/// Whoever among `players` has `seat`. Bots of one level are numbered.
pub(crate) fn seat(players: &[Seated], seat: Seat) -> String {
    let Some(holder) = players.iter().find(|holder| holder.seat == seat) else {
        return t!("term-seat-name", seat = seat.0);
    };
    if let Some(person) = &holder.player {
        return player(person);
    }
    // An older server or record does not number them.
    let alike: Vec<_> = players
        .iter()
        .filter(|other| (other.bot, other.step) == (holder.bot, holder.step))
        .collect();
    let by_seat = (1..).zip(&alike).find(|(_, bot)| bot.seat == seat && alike.len() > 1);
    let level = holder.step.map_or_else(|| level(holder.bot.unwrap_or_default()), step);
    match holder.bot_number.or(by_seat.map(|(number, _)| number)) {
        Some(number) => t!("term-bot-numbered", number = number, level = level),
        None => t!("term-bot", level = level),
    }
}

/// The bot that plays on for whoever gave up `at`.
pub(crate) fn stand_in(players: &[Seated], at: Seat) -> String {
    t!("term-stand-in", name = seat(players, at))
}

/// Whoever makes the moves of `at` as things stand.
pub(crate) fn mover(players: &[Seated], at: Seat) -> String {
    let has_left = players.iter().any(|holder| holder.seat == at && holder.forfeit.is_some());
    if has_left { stand_in(players, at) } else { seat(players, at) }
}

pub(crate) fn players(info: &MatchInfo) -> String {
    commas(info.players.iter().map(|holder| seat(&info.players, holder.seat)))
}

/// A clock as `--clock` takes it.
pub(crate) fn clock(clock: Option<Clock>) -> String {
    match clock {
        Some(Clock::Live { base_secs, increment_secs }) if base_secs % 60 == 0 => {
            format!("{}+{increment_secs}", base_secs / 60)
        }
        Some(Clock::Live { base_secs, increment_secs }) => {
            t!("term-clock-seconds", base = base_secs, increment = increment_secs)
        }
        Some(Clock::Days { days }) => t!("term-clock-days", days = days),
        _ => t!("term-clock-none"),
    }
}

/// A span of time as a clock shows it.
pub(crate) fn span(time: Duration) -> String {
    let secs = time.as_secs();
    match (secs / 86_400, secs / 3600 % 24, secs / 60 % 60, secs % 60) {
        (0, 0, minutes, secs) => format!("{minutes}:{secs:02}"),
        (0, hours, minutes, secs) => format!("{hours}:{minutes:02}:{secs:02}"),
        (days, hours, ..) => t!("term-span-days", days = days, hours = hours),
    }
}

pub(crate) fn moment(time: Time) -> String {
    time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

/// A moment without its year.
pub(crate) fn recent_moment(time: Time) -> String {
    time.with_timezone(&Local).format("%m-%d %H:%M").to_string()
}

/// When the seat to move forfeits, or the lobby closes; nothing if neither will happen.
pub(crate) fn deadline(listed: &Match) -> String {
    let told = |left: Duration| {
        let at = Utc::now().checked_add_signed(chrono::TimeDelta::from_std(left).ok()?)?;
        Some(t!("term-deadline", moment = moment(at), time = span(left)))
    };
    listed.state.deadline_ms.map(Duration::from_millis).and_then(told).unwrap_or_default()
}

/// All that sets a match apart from the plainest one of its game.
pub(crate) fn terms(info: &MatchInfo) -> Vec<String> {
    let settings = info.settings;
    let flags = [
        (info.tournament.is_some(), t!("term-in-tournament")),
        (info.club.is_some() && info.tournament.is_none(), t!("term-in-club")),
        (info.practice.is_some(), t!("term-practice")),
        (settings.rated, t!("term-rated")),
        (settings.private && info.practice.is_none(), t!("term-private")),
        (settings.deal == Deal::Winnable, t!("term-winnable")),
        (settings.deal == Deal::Daily, t!("term-daily")),
        (info.assisted && info.practice.is_none(), t!("term-assisted")),
        (settings.chat == Talk::Seats, t!("term-chat-for-seats")),
        (settings.chat == Talk::Off, t!("term-chat-off")),
        (info.organiser.is_some(), t!("term-hosted-by", name = host(info))),
    ];
    let mut terms: Vec<_> = settings.clock.map(|c| clock(Some(c))).into_iter().collect();
    terms.extend(flags.into_iter().filter(|&(set, _)| set).map(|(_, word)| word));
    terms.extend(variant(info.game, info.preset.as_deref(), info.rules, &info.options));
    terms
}

/// A game, its number of seats and `terms`, as the first line of a match that is printed.
pub(crate) fn title(game: GameId, seats: u8, terms: Vec<String>) -> String {
    commas([told::game(game), t!("term-seats", seats = seats)].into_iter().chain(terms))
}

/// How a match stands, in a few words.
pub(crate) fn standing(current: &Match) -> String {
    let (info, state) = (&current.info, &current.state);
    let mine = info.seat.and_then(|seat| current.seated(seat));
    let standing = match (state.status, state.to_move) {
        (Status::Waiting | Status::Playing, _) if info.unavailable.is_some() => {
            return t!("term-unavailable");
        }
        (Status::Waiting, _) if mine.is_some_and(|mine| mine.awaited) => t!("term-waits-for-you"),
        (Status::Playing, _) if mine.is_some_and(|mine| mine.forfeit.is_some()) => {
            t!("term-bot-plays-for-you")
        }
        (Status::Waiting, _) if !info.invited.is_empty() => {
            t!("term-waits-for-answer", names = together(info.invited.iter().map(player)))
        }
        (Status::Waiting, _) => t!("term-seated", taken = info.players.len(), seats = info.seats),
        (Status::Playing, Some(mover)) if info.seat == Some(mover) => t!("term-your-turn"),
        (Status::Playing, Some(mover)) => {
            t!("term-to-move", name = self::mover(&info.players, mover))
        }
        _ => result(&info.players, info.seats, state.winners.as_deref(), info.ending),
    };
    let unavailable = info.unavailable.as_ref().map(|_| t!("term-unavailable"));
    commas(unavailable.into_iter().chain([standing]).chain(paused(info)))
}

/// How a match ended. `winners` is `None` for one that was aborted.
pub(crate) fn result(
    players: &[Seated],
    seats: u8,
    winners: Option<&[Seat]>,
    ending: Option<Ending>,
) -> String {
    // not-words: the words that the catalogue selects on.
    let kind = match winners {
        None => "aborted",
        Some([]) => "not-won",
        Some([_]) => "winner",
        Some(all) if all.len() == usize::from(seats) => "draw",
        Some(_) => "winners",
    };
    let names = together(winners.into_iter().flatten().map(|&winner| seat(players, winner)));
    let outcome = t!("term-outcome", kind = kind, names = &names);
    let quitter = players.iter().find(|holder| holder.forfeit.is_some());
    let name = quitter.map_or_else(|| t!("term-someone"), |quitter| seat(players, quitter.seat));
    // Older matches have `no_first_move` for a resignation too.
    let resigned = quitter.is_some_and(|quitter| quitter.forfeit == Some(Forfeit::Resigned));
    match ending {
        Some(ending) if ending == Ending::Left || ending == Ending::NoFirstMove && resigned => {
            t!("term-ending-left", outcome = outcome, name = name)
        }
        Some(Ending::NoFirstMove) => {
            t!("term-ending-no-first-move", outcome = outcome, name = name)
        }
        Some(Ending::NoDeal) => t!("term-ending-no-deal", outcome = outcome),
        Some(Ending::Resignation) if seats == 1 => t!("term-ending-given-up", outcome = outcome),
        Some(Ending::Resignation) => t!("term-ending-resignation", kind = kind, names = names),
        Some(Ending::TimeOut) => t!("term-ending-time-out", kind = kind, names = names),
        Some(Ending::Agreement) => t!("term-ending-agreement", kind = kind, names = names),
        Some(Ending::OnlyBotsLeft) => t!("term-ending-only-bots", outcome = outcome),
        Some(Ending::Judged) => t!("term-ending-judged", outcome = outcome),
        Some(Ending::Expired) => t!("term-ending-expired", outcome = outcome),
        Some(Ending::Deserted) => t!("term-ending-deserted", outcome = outcome),
        Some(Ending::Declined) => t!("term-ending-declined", outcome = outcome),
        Some(Ending::Operator) => t!("term-ending-operator", kind = kind, names = names),
        _ => outcome,
    }
}

/// A seat's rating; after a rated result, the new one and the change.
pub(crate) fn rating(seated: &Seated) -> Option<String> {
    match (seated.rating, seated.rating_change) {
        (Some(rating), Some(change)) => {
            Some(format!("{} ({change:+})", rating.saturating_add(change)))
        }
        (Some(rating), None) => Some(rating.to_string()),
        (None, change) => {
            change.map(|change| t!("term-rating-change", change = format!("{change:+}")))
        }
    }
}

pub(crate) fn forfeit(seated: &Seated) -> Option<String> {
    Some(match seated.forfeit? {
        Forfeit::Resigned => t!("term-resigned"),
        _ => t!("term-timed-out"),
    })
}

/// The tally of a run of rematches.
pub(crate) fn series(info: &MatchInfo) -> Option<String> {
    let series = info.series.as_ref()?;
    let wins = Seat::all(info.seats).zip(&series.wins);
    let wins =
        wins.map(|(at, &wins)| t!("term-series-wins", name = seat(&info.players, at), wins = wins));
    let draws = (series.draws > 0).then(|| t!("term-series-draws", draws = series.draws));
    Some(t!("term-series", number = series.number, tally = commas(wins.chain(draws))))
}

/// Why a seek is not being matched yet, if it is held.
pub(crate) fn held(seek: &SeekStatus) -> Option<String> {
    let left = span(Duration::from_secs(seek.held_ms.div_ceil(1000)));
    (seek.held_ms > 0).then(|| t!("term-seek-held", time = left))
}

// not-words: a flag.
/// How a command names a match: by its code or id, and its server too unless that is the usual one.
pub(crate) fn invitation(server: &Address, code: &impl Display) -> String {
    if *server == Address::default() {
        code.to_string()
    } else {
        format!("{code} --server {server}")
    }
}
