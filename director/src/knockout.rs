//! A knockout: its ties, and who has won each.

use std::collections::HashSet;

use lozenge_pairing::{bracket, seat};
use lozenge_protocol::{Format, Time};

use crate::duty::Draft;
use crate::scoring::POINT;
use crate::{Director, Table};

/// The games that a level tie gets beyond its number, before the better seed goes through.
const DECIDERS: usize = 2;

#[derive(Debug)]
pub(crate) struct Tie<'a> {
    pub round: u32,
    number: u32,
    /// The better seed first. One alone has a bye.
    pub players: Vec<usize>,
    games: Vec<&'a Table>,
    pub winner: Option<usize>,
}

impl Director {
    /// Every tie so far: all those of each round up to the first that is not decided.
    pub(crate) fn ties(&self) -> Vec<Tie<'_>> {
        let (mut ties, mut lines) = (Vec::new(), bracket(self.seeded));
        for round in 1.. {
            let pairs = lines.chunks_exact(2).zip(0..);
            let next = Vec::from_iter(pairs.map(|(lines, number)| self.tie(round, number, lines)));
            lines = next.iter().map(|tie| tie.winner).collect();
            ties.extend(next);
            if lines.len() < 2 || lines.contains(&None) {
                break;
            }
        }
        ties
    }

    pub(crate) fn has_champion(&self) -> bool {
        self.ties().iter().all(|tie| tie.winner.is_some())
    }

    /// The round and the number of each tie that has a winner.
    pub(crate) fn decided_ties(&self) -> HashSet<(u32, Option<u32>)> {
        let ties = (self.settings().format == Format::Knockout).then(|| self.ties());
        let decided = ties.into_iter().flatten().filter(|tie| tie.winner.is_some());
        decided.map(|tie| (tie.round, Some(tie.number))).collect()
    }

    pub(crate) fn next_games_at(&self) -> Option<Time> {
        self.waiting_ties().into_iter().map(|(_, at)| at).min()
    }

    /// A player who has gone loses the tie, and if both have, the lower seed does. A final then has
    /// no winner.
    pub(crate) fn next_games(&self, now: Time) -> Vec<Draft> {
        let due = self.waiting_ties().into_iter().filter(|&(_, at)| at <= now);
        let draft = |(Tie { round, number, players, .. }, _)| {
            let present = Vec::from_iter(players.iter().copied().filter(|&it| self.is_in(it)));
            let players = match present[..] {
                [] if Some(round) == self.rounds => return None,
                [] => vec![players[0]],
                [_] => present,
                _ => {
                    let field = [0, 1].map(|side| self.seats_had(present[side], round));
                    let order = seat(&[&field[0], &field[1]], number as usize);
                    order.into_iter().map(|side| present[side]).collect()
                }
            };
            Some(Draft { round, tie: Some(number), players })
        };
        due.filter_map(draft).collect()
    }

    /// Within a tie the seats alternate, and its first game goes by the rounds before.
    fn seats_had(&self, player: usize, round: u32) -> Vec<u8> {
        let tables = self.entrants[player].tables.iter().map(|&table| &self.tables[table]);
        let mut games = Vec::from_iter(tables.filter(|table| table.match_id.is_some()));
        if games.last().is_some_and(|game| game.round == round) {
            games.retain(|game| game.round == round);
        }
        games.iter().map(|game| u8::from(game.players[0] != player)).collect()
    }

    /// The ties that need another game and are not playing one, with when that is due.
    fn waiting_ties(&self) -> Vec<(Tie<'_>, Time)> {
        let ties = self.ties();
        let round = ties.last().map_or(0, |tie| tie.round);
        let before = self.tables.iter().filter(|table| table.round < round);
        let begins = before.map(|table| self.rested(table.at)).max().or(self.started_at);
        let waiting = ties.into_iter().filter(|tie| tie.winner.is_none()).filter_map(|tie| {
            let at = match tie.games.last() {
                Some(last) => last.is_over().then(|| self.rested(last.at)),
                // A corrected result may have decided a tie whose next game is still being judged.
                None => {
                    begins.filter(|_| self.playing.iter().all(|&it| self.tables[it].round == round))
                }
            };
            Some((tie, at?))
        });
        waiting.collect()
    }

    fn tie(&self, round: u32, number: u32, lines: &[Option<usize>]) -> Tie<'_> {
        let mut players = Vec::from_iter(lines.iter().flatten().copied());
        players.sort_unstable();
        let tables = players.iter().flat_map(|&player| &self.entrants[player].tables);
        let mut tables = Vec::from_iter(tables.filter(|&&it| self.tables[it].round == round));
        tables.sort_unstable();
        tables.dedup();
        let games = Vec::from_iter(tables.into_iter().map(|&table| &self.tables[table]));
        let winner = self.winner(&players, &games);
        Tie { round, number, players, games, winner }
    }

    fn winner(&self, players: &[usize], games: &[&Table]) -> Option<usize> {
        if let Some(bye) = games.last().filter(|game| game.match_id.is_none()) {
            return Some(bye.players[0]);
        }
        let &[better, other] = players else { return None };
        let (best_of, mut lead) = (self.settings().best_of as usize, 0_i64);
        // After a correction, games may follow the one that decides it.
        for (game, played) in games.iter().zip(1..) {
            let points = game.points_by_place().filter(|_| game.is_over())?;
            let sign = if game.players[0] == better { 1 } else { -1 };
            lead += sign * (i64::from(points[0]) - i64::from(points[1]));
            let left = best_of.saturating_sub(played) as u64;
            if lead.unsigned_abs() > left * u64::from(POINT) || played == best_of + DECIDERS {
                return Some(if lead >= 0 { better } else { other });
            }
        }
        None
    }
}
