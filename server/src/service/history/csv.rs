//! Ended matches as rows for a spreadsheet: one for each match, or one for each seat.

use chrono::SecondsFormat;
use lozenge_protocol::{Clock, ExportFormat, Match, MatchResult, Seated, Time};
use lozenge_rules::Seat;

use crate::values::error::Result;
use crate::values::sheet::{self, inert, word};

const MAX_SEATS: u8 = 8;

// A column keeps its name and its place for ever, so new ones come in a group of their own.
const MATCH: &str =
    "id game seats options rated assisted created_at started_at ended_at status ending plies";
const SEAT: &str = "player player_id score result";
const MORE_OF_MATCH: &str = "code clock private deal first_mover";
const MORE_OF_SEAT: &str = "rank rating rating_change forfeit";
const PROGRAM: &str = "bot_account";
const VARIANT: &str = "rules preset practice_of practice_ply";
const STEP: &str = "bot_step";

pub fn head(format: ExportFormat) -> Vec<u8> {
    let numbered = |names: &'static str| {
        let seat = |seat| names.split(' ').map(move |name| format!("{name}_{seat}"));
        (0..MAX_SEATS).flat_map(seat).collect::<Vec<_>>().join(" ")
    };
    let names = if format == ExportFormat::SeatsCsv {
        format!("{MATCH} {MORE_OF_MATCH} seat {SEAT} {MORE_OF_SEAT} {PROGRAM} {VARIANT} {STEP}")
    } else {
        let [first, more, program, step] = [SEAT, MORE_OF_SEAT, PROGRAM, STEP].map(numbered);
        format!("{MATCH} {first} {MORE_OF_MATCH} {more} {program} {VARIANT} {step}")
    };
    sheet::head(&names)
}

pub fn rows(format: ExportFormat, shown: &Match, first_mover: Option<Seat>) -> Result<Vec<u8>> {
    let (of_match, more_of_match) = (of_match(shown), more_of_match(shown, first_mover));
    let (variant, seats) = (variant(shown), shown.info.players.iter());
    let rows = if format == ExportFormat::SeatsCsv {
        let row = |seated: &Seated| {
            let seat = [seated.seat.to_string()];
            let (first, more) = (of_seat(shown, seated), more_of_seat(seated));
            let (program, step) = (program(seated), step(seated));
            [&of_match[..], &more_of_match, &seat, &first, &more, &program, &variant, &step]
                .concat()
        };
        seats.map(row).collect()
    } else {
        let first = padded(seats.clone().map(|seated| of_seat(shown, seated)));
        let (more, programs) =
            (padded(seats.clone().map(more_of_seat)), padded(seats.clone().map(program)));
        let steps = padded(seats.map(step));
        vec![[&of_match[..], &first, &more_of_match, &more, &programs, &variant, &steps].concat()]
    };
    sheet::rows(rows)
}

fn of_match(Match { info, state }: &Match) -> [String; 12] {
    let options: Vec<_> =
        info.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let time = |at: Option<Time>| cell(at.map(|at| at.to_rfc3339_opts(SecondsFormat::Secs, true)));
    [
        info.id.to_string(),
        info.game.to_string(),
        info.seats.to_string(),
        options.join(" "),
        info.settings.rated.to_string(),
        info.assisted.to_string(),
        time(Some(info.created_at)),
        time(info.started_at),
        time(info.ended_at),
        word(state.status),
        word(info.ending),
        state.ply.to_string(),
    ]
}

fn more_of_match(Match { info, .. }: &Match, first_mover: Option<Seat>) -> [String; 5] {
    let clock = match info.settings.clock {
        Some(Clock::Live { base_secs, increment_secs }) => format!("{base_secs}+{increment_secs}"),
        Some(Clock::Days { days }) => format!("{days}d"),
        _ => String::new(),
    };
    let (private, deal) = (info.settings.private.to_string(), word(info.settings.deal));
    [info.code.to_string(), clock, private, deal, cell(first_mover)]
}

fn of_seat(
    Match { info, state }: &Match,
    Seated { seat, player, bot, .. }: &Seated,
) -> [String; 4] {
    let bot = || bot.map(|level| format!("bot ({level})"));
    [
        cell(player.as_ref().map(|player| inert(&player.name)).or_else(bot)),
        cell(player.as_ref().map(|player| player.id)),
        cell(state.scores.get(seat.index())),
        word(state.winners.as_ref().map(|winners| MatchResult::of(*seat, info.seats, winners))),
    ]
}

fn more_of_seat(seated: &Seated) -> [String; 4] {
    [cell(seated.rank), cell(seated.rating), cell(seated.rating_change), word(seated.forfeit)]
}

fn program(seated: &Seated) -> [String; 1] {
    [cell(seated.player.as_ref().map(|player| player.bot))]
}

fn variant(Match { info, .. }: &Match) -> [String; 4] {
    let (source, ply) = info.practice.map(|it| (it.match_id, it.ply)).unzip();
    [info.rules.to_string(), cell(info.preset.as_ref()), cell(source), cell(ply)]
}

fn step(seated: &Seated) -> [String; 1] {
    [cell(seated.step)]
}

/// The cells of these seats, and empty ones for the rest of the largest table.
fn padded<const N: usize>(seats: impl Iterator<Item = [String; N]>) -> Vec<String> {
    let empty = std::iter::repeat_with(|| [const { String::new() }; N]);
    seats.chain(empty).take(MAX_SEATS.into()).flatten().collect()
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
