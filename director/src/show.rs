//! A tournament on the wire.

use std::collections::HashMap;

use lozenge_protocol::{
    EntrantState, Format, Pairing, PairingNote, Player, PlayerId, PlayerKind, StandingsRow, Time,
    Tournament, TournamentInfo, TournamentSettings,
};
use lozenge_words::say;

use crate::scoring::POINT;
use crate::standings::Row;
use crate::{Director, Table};

/// To three places.
fn in_points(parts: impl Into<i64>) -> f64 {
    (parts.into() as f64 * 1000.0 / f64::from(POINT)).round() / 1000.0
}

impl Director {
    /// The settings, with their preset, and the number of rounds once that is known.
    pub fn settled(&self) -> TournamentSettings {
        let settings = self.settings().clone();
        let preset = self.charter().game.description().preset_of(settings.rules, &settings.options);
        TournamentSettings {
            rounds: self.rounds,
            preset: preset.map(|it| it.id.clone()),
            ..settings
        }
    }

    /// `info` is brought up to date, and `names` has each of its [people](Self::people).
    pub fn show(
        &self,
        info: TournamentInfo,
        organisers: Vec<PlayerId>,
        names: &HashMap<PlayerId, Player>,
        now: Time,
    ) -> Tournament {
        let (points, settings) = (self.points(), self.settled());
        let standings = self.standings(&points).into_iter();
        let standings = Vec::from_iter(standings.filter_map(|row| self.show_row(row, names)));
        let pairings = points.into_iter().enumerate().map(|(it, own)| self.show_table(it, own));
        let (status, round, entrants) = (self.status(), self.round(), standings.len() as u32);
        let is_arena_under_way = settings.format == Format::Arena && self.started_at.is_some();
        let removed =
            self.entrants.iter().filter(|it| it.state == EntrantState::Removed && !it.is_listed());
        Tournament {
            info: TournamentInfo { settings, status, round, entrants, ..info },
            seq: self.seq,
            organisers,
            paused: self.paused_at.is_some() && self.ending.is_none(),
            open: self.is_open(),
            ending: self.ending,
            now,
            next_at: (!is_arena_under_way).then(|| self.next_at(now)).flatten(),
            ends_at: self.ends_at(),
            tiebreaks: self.tiebreaks().to_vec(),
            standings,
            removed: removed.filter_map(|it| names.get(&it.id)).cloned().collect(),
            pairings: pairings.collect(),
        }
    }

    fn show_row(&self, row: Row, names: &HashMap<PlayerId, Player>) -> Option<StandingsRow> {
        let entrant = &self.entrants[row.player];
        let player = match entrant.bot {
            Some(level) => {
                let number =
                    self.entrants[..=row.player].iter().filter(|it| it.bot.is_some()).count();
                let name = say!("tournament-bot", number = number, level = level.to_string());
                Player {
                    id: entrant.id,
                    name: name.to_string(),
                    kind: PlayerKind::Guest,
                    bot: true,
                }
            }
            None => names.get(&entrant.id)?.clone(),
        };
        Some(StandingsRow {
            rank: row.rank,
            player,
            bot: entrant.bot,
            seed: row.player as u32 + 1,
            state: if row.out_in.is_some() { EntrantState::Out } else { entrant.state },
            points: in_points(row.points),
            tiebreaks: row.tiebreaks.into_iter().map(in_points).collect(),
            played: row.played,
            wins: row.wins,
        })
    }

    pub(crate) fn show_table(&self, number: usize, points: Option<Vec<u32>>) -> Pairing {
        let table @ Table { round, tie, match_id, .. } = &self.tables[number];
        let verdict = table.verdict.as_ref().filter(|_| points.is_some());
        let note = match verdict {
            _ if table.correction.is_some() => Some(PairingNote::Corrected),
            Some(verdict) if verdict.seats.is_empty() => Some(PairingNote::Void),
            Some(verdict) if verdict.seats.iter().any(|it| it.absent) => Some(PairingNote::NoShow),
            Some(verdict) if verdict.judged => Some(PairingNote::Judged),
            _ => None,
        };
        let scored = verdict.filter(|verdict| !verdict.seats.is_empty() && !self.is_sealed(number));
        Pairing {
            number: number as u32 + 1,
            round: *round,
            tie: *tie,
            players: table.players.iter().map(|&player| self.entrants[player].id).collect(),
            match_id: *match_id,
            done: table.is_over(),
            points: points.map(|points| points.into_iter().map(in_points).collect()),
            scores: scored.map(|verdict| verdict.seats.iter().map(|seat| seat.score).collect()),
            note,
        }
    }
}
