//! Swiss and round robin, in which a round is paired when the last has ended.

use std::cmp::Reverse;
use std::collections::HashMap;

use lozenge_pairing::{self as pairing, Round};
use lozenge_protocol::{Format, Time};

use crate::Director;
use crate::duty::Draft;
use crate::scoring::POINT;

impl Director {
    pub(crate) fn next_round_at(&self) -> Option<Time> {
        let round = self.tables.last().map_or(0, |table| table.round);
        let last = self.tables.iter().rev().take_while(|table| table.round == round);
        let ended = last.map(|table| self.rested(table.at)).max();
        ended.or(self.started_at).filter(|_| self.playing.is_empty() && Some(round) < self.rounds)
    }

    /// None if those who are left cannot be paired.
    pub(crate) fn next_round(&self) -> Vec<Draft> {
        let round = self.round() + 1;
        let tables = match self.settings() {
            _ if self.is_too_small() => Vec::new(),
            settings if settings.format == Format::RoundRobin => self.scheduled(round),
            settings if settings.seats == 1 => self.active().map(|player| vec![player]).collect(),
            _ => {
                let (players, field) = self.field_of(self.active().collect(), usize::MAX);
                let paired = self.pair_field(&field, Some(round) < self.rounds);
                let Round { tables, byes } = paired.unwrap_or_default();
                let all = tables.into_iter().chain(byes.into_iter().map(|player| vec![player]));
                all.map(|table| table.into_iter().map(|it| players[it]).collect()).collect()
            }
        };
        tables.into_iter().map(|players| Draft { round, tie: None, players }).collect()
    }

    pub(crate) fn pair_field(&self, field: &[pairing::Entrant], more: bool) -> Option<Round> {
        let least = self.charter.game.description().min_seats.max(2);
        match self.settings().seats {
            2 => pairing::swiss(field, more),
            seats => Some(pairing::tables(field, least.into(), seats.into())),
        }
    }

    /// These players, best first, and the same as a field that has met in its last `memory` games.
    pub(crate) fn field_of(
        &self,
        mut players: Vec<usize>,
        memory: usize,
    ) -> (Vec<usize>, Vec<pairing::Entrant>) {
        let totals = self.totals(&self.points());
        players.sort_by_key(|&player| (Reverse(totals[player]), player));
        let places: HashMap<_, _> = players.iter().zip(0..).collect();
        let entrant = |&player: &usize| {
            let tables = self.entrants[player].tables.iter().map(|&table| &self.tables[table]);
            let (games, byes): (Vec<_>, Vec<_>) = tables.partition(|it| it.match_id.is_some());
            let others = games.iter().rev().take(memory).flat_map(|game| &game.players);
            let seats = games.iter().filter_map(|it| it.players.iter().position(|&p| p == player));
            pairing::Entrant {
                score: (totals[player] / (POINT / 100)).try_into().unwrap_or(u16::MAX),
                met: others
                    .filter(|&&it| it != player)
                    .filter_map(|it| places.get(it))
                    .copied()
                    .collect(),
                byes: byes.len() as u32,
                seats: seats.map(|seat| seat as u8).collect(),
            }
        };
        let field = players.iter().map(entrant).collect();
        (players, field)
    }

    /// One whose opponent has gone gets a bye.
    fn scheduled(&self, round: u32) -> Vec<Vec<usize>> {
        let Round { mut tables, byes } = pairing::round_robin(self.seeded, round as usize - 1);
        tables.push(byes);
        tables.iter_mut().for_each(|table| table.retain(|&player| self.is_in(player)));
        tables.retain(|table| !table.is_empty());
        tables
    }
}
