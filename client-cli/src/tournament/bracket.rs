//! A knockout as a tree: a column for each round, and the last for its winner.

use std::collections::HashMap;

use lozenge_protocol::{Format, Pairing, StandingsRow, Tournament};
use unicode_width::UnicodeWidthStr;

use super::{Names, name, name_within};
use crate::catalogue::t;
use crate::terminal::fit;

/// The columns for a name: at least, before a round gives way, and at most.
const NAME: (usize, usize, usize) = (8, 12, 24);
/// The columns beside it, for its points and the lines.
const REST: usize = 7;
/// A field of 2,048.
const MAX_ROUNDS: u32 = 11;

/// The games of each tie, by its round and its place there.
type Ties<'a> = HashMap<(u32, u32), Vec<&'a Pairing>>;

/// Nothing for another format, or before the start. Rounds that are over give way to fit `width`.
pub(crate) fn bracket(tournament: &Tournament, width: usize) -> Vec<String> {
    let (info, names) = (&tournament.info, Names::of(tournament));
    let is_drawn = info.settings.format == Format::Knockout && info.round > 0;
    let Some(rounds) = info.settings.rounds.filter(|&it| is_drawn && it <= MAX_ROUNDS) else {
        return Vec::new();
    };
    let mut ties = Ties::new();
    for pairing in &tournament.pairings {
        ties.entry((pairing.round, pairing.tie.unwrap_or(0))).or_default().push(pairing);
    }
    let room = |first: u32| (width / (rounds + 2 - first) as usize).saturating_sub(REST);
    let latest = info.round.min(rounds);
    let longest = tournament.standings.iter().map(|row| name(row).width()).max().unwrap_or(0);
    let first = (1..latest).find(|&first| room(first) >= longest.min(NAME.1)).unwrap_or(latest);
    let columns = longest.min(room(first)).clamp(NAME.0, NAME.2);

    let mut lines = vec![String::new(); (1 << (rounds + 2 - first)) - 1];
    for round in first..=rounds + 1 {
        // Each place has a band of lines, and stands in the middle of it.
        let band = 2_usize << (round - first);
        for (y, line) in lines.iter_mut().enumerate() {
            let (place, down) = ((y / band) as u32, (y % band + 1).cmp(&(band / 2)));
            let is_upper = place % 2 == 0;
            let cell = match down.is_eq() {
                true => label(&ties, &names, (round, place), columns),
                false => String::new(),
            };
            let joint = match (is_upper, down.is_eq(), down.is_gt()) {
                _ if round > rounds => "",
                (true, true, _) => "┐ ",
                (false, true, _) => "┘ ",
                (true, ..) if y % band + 1 == band => "├ ",
                (true, _, true) | (false, _, false) => "│ ",
                _ => "  ",
            };
            *line += &(fit(&cell, columns + REST - 2) + joint);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// Whoever has `place` in `round`, with their points in its tie.
fn label(ties: &Ties<'_>, names: &Names<'_>, (round, place): (u32, u32), columns: usize) -> String {
    let row = match round {
        1 => players(ties, names, (1, place / 2)).get(place as usize % 2).copied(),
        _ => winner(&players(ties, names, (round - 1, place))),
    };
    let Some(row) = row else {
        return if round == 1 { t!("term-bye") } else { "…".into() };
    };
    let games = ties.get(&(round, place / 2)).into_iter().flatten();
    let points = games.filter(|game| game.match_id.is_some()).filter_map(|game| {
        let seat = game.players.iter().position(|&player| player == row.player.id)?;
        game.points.as_ref()?.get(seat).copied()
    });
    let total = points.reduce(|sum, points| sum + points).map(|sum| sum.to_string());
    format!("{} {}", fit(&name_within(row, columns), columns), total.unwrap_or_default())
}

/// Those of a tie, the better seed first.
fn players<'a>(ties: &Ties<'_>, names: &Names<'a>, tie: (u32, u32)) -> Vec<&'a StandingsRow> {
    let ids = ties.get(&tie).into_iter().flatten().flat_map(|game| &game.players);
    let mut rows = Vec::from_iter(ids.filter_map(|&player| names.row(player)));
    rows.sort_by_key(|row| row.seed);
    rows.dedup_by_key(|row| row.seed);
    rows
}

/// A knockout ranks by how far one came, so the two of a tie are level until it is decided.
fn winner<'a>(players: &[&'a StandingsRow]) -> Option<&'a StandingsRow> {
    match players {
        [a, b] if a.rank == b.rank => None,
        _ => players.iter().copied().min_by_key(|row| row.rank),
    }
}
