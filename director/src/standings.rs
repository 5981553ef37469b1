//! The order of the players, from the points of all tables.

use std::cmp::Reverse;

use lozenge_protocol::{EntrantState, Format, Tiebreak};

use crate::Director;
use crate::scoring::{POINT, Points};

/// One player's totals. Points and tie-breaks are in parts of a point.
#[derive(Debug, Default)]
pub(crate) struct Row {
    pub player: usize,
    pub rank: u32,
    /// The round of a knockout in which they lost.
    pub out_in: Option<u32>,
    pub points: u32,
    pub tiebreaks: Vec<i64>,
    pub played: u32,
    pub wins: u32,
}

impl Director {
    pub(crate) fn tiebreaks(&self) -> &'static [Tiebreak] {
        match (self.settings().format, self.settings().seats) {
            (Format::Knockout, _) => &[],
            (_, 1) => &[Tiebreak::Wins, Tiebreak::Score],
            (Format::Swiss, _) => &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger, Tiebreak::Wins],
            _ => &[Tiebreak::SonnebornBerger, Tiebreak::Wins],
        }
    }

    /// Best first, and by seed among those who share a place. Those who were removed come last.
    pub(crate) fn standings(&self, points: &Points) -> Vec<Row> {
        let (totals, mut out_in) = (self.totals(points), vec![None; self.entrants.len()]);
        let is_knockout = self.settings().format == Format::Knockout;
        for tie in if is_knockout { self.ties() } else { Vec::new() } {
            let losers = tie.players.iter().filter(|&&it| tie.winner.is_some_and(|won| won != it));
            losers.for_each(|&loser| out_in[loser] = Some(tie.round));
        }
        let rows =
            self.listed().map(|it| Row { out_in: out_in[it], ..self.row(it, points, &totals) });
        let mut rows = Vec::from_iter(rows);
        // In a knockout only how far one came decides a place.
        let key = |row: &Row| {
            let points = if is_knockout { 0 } else { row.points };
            let stays = self.entrants[row.player].state != EntrantState::Removed;
            Reverse((stays, row.out_in.unwrap_or(u32::MAX), points, row.tiebreaks.clone()))
        };
        rows.sort_by_cached_key(|row| (key(row), Reverse(row.points)));
        let mut rank = 1;
        for level in rows.chunk_by_mut(|a, b| key(a) == key(b)) {
            level.iter_mut().for_each(|row| row.rank = rank);
            rank += level.len() as u32;
        }
        rows
    }

    fn row(&self, player: usize, points: &Points, totals: &[u32]) -> Row {
        let mut row = Row { player, points: totals[player], ..Row::default() };
        let (mut buchholz, mut berger, mut score, point) = (0, 0, 0, i64::from(POINT));
        for &number in &self.entrants[player].tables {
            let table = &self.tables[number];
            let seat = table.players.iter().position(|&it| it == player).unwrap_or_default();
            let known =
                points.get(number).and_then(Option::as_ref).filter(|_| table.match_id.is_some());
            let Some(own) = known.map(|points| points[seat]) else { continue };
            let others = table.players.iter().filter(|&&it| it != player);
            let sum: i64 = others.map(|&other| i64::from(totals[other])).sum();
            let mean = sum / (table.players.len() as i64 - 1).max(1);
            let verdict = table.verdict.as_ref().filter(|_| !self.is_sealed(number));
            let showing = verdict.and_then(|verdict| verdict.seats.get(seat));
            buchholz += mean;
            berger += mean * i64::from(own) / point;
            score += showing.map_or(0, |it| i64::from(it.score) * point);
            row.played += 1;
            row.wins += u32::from(table.points_by_place().is_some_and(|it| it[seat] == POINT));
        }
        let figure = |tiebreak: &Tiebreak| match tiebreak {
            Tiebreak::Buchholz => buchholz,
            Tiebreak::SonnebornBerger => berger,
            Tiebreak::Score => score,
            Tiebreak::Wins | Tiebreak::Unknown => i64::from(row.wins) * point,
        };
        Row { tiebreaks: self.tiebreaks().iter().map(figure).collect(), ..row }
    }
}
