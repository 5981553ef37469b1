//! Standings, pairings and lists of tournaments, in columns. The first line of each is its headings.

use std::collections::HashMap;

use lozenge_protocol::{
    EntrantState, Pairing, PlayerId, StandingsRow, Status, Tournament, TournamentInfo,
};
use unicode_width::UnicodeWidthStr;

use super::{format, name, name_within};
use crate::args::values::name_of;
use crate::catalogue::t;
use crate::terminal::{clip, columns, tabulate};
use crate::{told, words};

/// The columns of a pairing's two numbers, and the gaps of its line.
const NUMBERS: usize = 16;
const NARROWEST_NAMES: usize = 20;

/// The players of a tournament, by the ids that its pairings give.
pub(crate) struct Names<'a>(HashMap<PlayerId, &'a StandingsRow>);

impl<'a> Names<'a> {
    pub(crate) fn of(tournament: &'a Tournament) -> Self {
        Self(tournament.standings.iter().map(|row| (row.player.id, row)).collect())
    }

    pub(super) fn row(&self, player: PlayerId) -> Option<&'a StandingsRow> {
        self.0.get(&player).copied()
    }

    /// Those at a table, in the order of their seats, in about `width` columns.
    pub(crate) fn players(&self, pairing: &Pairing, width: usize) -> String {
        let rows = Vec::from_iter(pairing.players.iter().map(|&player| self.row(player)));
        let joined = |name: &dyn Fn(&StandingsRow) -> String| {
            words::commas(rows.iter().map(|row| row.map_or_else(|| t!("term-someone"), name)))
        };
        let whole = joined(&name);
        if clip(&whole, width) == whole {
            return whole;
        }
        joined(&|row| name_within(row, (width / rows.len()).saturating_sub(2)))
    }

    /// A pairing in one line.
    pub(crate) fn line(&self, pairing: &Pairing) -> String {
        let players = self.players(pairing, usize::MAX);
        t!("term-pairing", number = pairing.number, players = players, result = result(pairing))
    }
}

fn result(pairing: &Pairing) -> String {
    let result = match &pairing.points {
        _ if pairing.match_id.is_none() && pairing.note.is_none() => t!("term-bye"),
        Some(points) => Vec::from_iter(points.iter().map(f64::to_string)).join("-"),
        None if pairing.done => t!("term-pairing-sealed"),
        None => t!("term-pairing-playing"),
    };
    match pairing.note {
        Some(note) => t!("term-pairing-note", result = result, note = name_of(&note)),
        None => result,
    }
}

/// With names of at most `width` columns.
pub(crate) fn standings(tournament: &Tournament, width: usize) -> Vec<String> {
    if tournament.standings.is_empty() {
        return vec![t!("term-standings-empty")];
    }
    let first = [
        t!("term-column-place"),
        t!("term-column-player"),
        t!("term-column-points"),
        t!("term-column-played"),
    ];
    let tiebreaks = tournament.tiebreaks.iter();
    let tiebreaks = tiebreaks.map(|it| t!("term-column-tiebreak", tiebreak = name_of(it)));
    let row = |row: &StandingsRow| {
        let first = [
            row.rank.to_string(),
            name_within(row, width),
            row.points.to_string(),
            row.played.to_string(),
        ];
        let is_gone = row.state != EntrantState::In;
        let state = is_gone.then(|| t!("term-entrant-state", state = name_of(&row.state)));
        Vec::from_iter(
            first.into_iter().chain(row.tiebreaks.iter().map(f64::to_string)).chain(state),
        )
    };
    let headings = Vec::from_iter(first.into_iter().chain(tiebreaks));
    columns(&Vec::from_iter([headings].into_iter().chain(tournament.standings.iter().map(row))))
}

/// What parts those with equal points.
pub(crate) fn tiebreaks(tournament: &Tournament) -> Option<String> {
    let names = tournament.tiebreaks.iter().map(|it| t!("term-tiebreak", tiebreak = name_of(it)));
    let applies = !tournament.tiebreaks.is_empty() && !tournament.pairings.is_empty();
    applies.then(|| t!("term-tiebreaks", tiebreaks = words::commas(names)))
}

/// With the names cut to leave the results within `width`, or else in full and with the matches' ids.
pub(crate) fn pairings<'a>(
    tournament: &Tournament,
    shown: impl IntoIterator<Item = &'a Pairing>,
    width: Option<usize>,
) -> Vec<String> {
    let (names, shown) = (Names::of(tournament), Vec::from_iter(shown));
    let results = shown.iter().map(|pairing| result(pairing).width()).max().unwrap_or(0);
    let room = width.map(|width| width.saturating_sub(NUMBERS + results).max(NARROWEST_NAMES));
    let row = |pairing: &Pairing| {
        [
            pairing.number.to_string(),
            pairing.round.to_string(),
            names.players(pairing, room.unwrap_or(usize::MAX)),
            result(pairing),
            pairing
                .match_id
                .filter(|_| width.is_none())
                .map(|id| id.to_string())
                .unwrap_or_default(),
        ]
    };
    let headings = [
        t!("term-column-table"),
        t!("term-column-round"),
        t!("term-column-players"),
        t!("term-column-result"),
        if width.is_none() { t!("term-column-match") } else { String::new() },
    ];
    tabulate(headings, shown.into_iter().map(row), &t!("term-pairings-empty"))
}

/// With names of at most `width` columns.
pub(crate) fn listing(tournaments: &[TournamentInfo], width: usize, empty: &str) -> Vec<String> {
    let row = |info: &TournamentInfo| {
        let settings = &info.settings;
        let status = match (settings.starts_at, settings.rounds, info.status) {
            (Some(at), _, Status::Waiting) => words::recent_moment(at),
            (_, Some(rounds), Status::Playing) => {
                t!("term-round-brief", round = info.round, rounds = rounds)
            }
            _ => t!("term-status", status = info.status.as_str()),
        };
        [
            info.code.to_string(),
            clip(&info.name, width),
            told::game_label(settings.game),
            format(settings.format),
            info.entrants.to_string(),
            status,
        ]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-name"),
        t!("term-column-game"),
        t!("term-column-format"),
        t!("term-column-players"),
        t!("term-column-status"),
    ];
    tabulate(headings, tournaments.iter().map(row), empty)
}
