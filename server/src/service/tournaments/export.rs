//! A tournament as a file.

use lozenge_protocol::{StandingsRow, Tournament};

use super::trf;
use crate::values::error::{Error, Result};
use crate::values::sheet::{self, inert, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The standings.
    Csv,
    Json,
    Trf,
}

impl Report {
    pub(super) fn write(self, tournament: &Tournament) -> Result<Vec<u8>> {
        match self {
            Self::Csv => standings(tournament),
            Self::Json => serde_json::to_vec(tournament).map_err(Error::internal),
            Self::Trf => trf::report(tournament).map(String::into_bytes),
        }
    }
}

fn standings(tournament: &Tournament) -> Result<Vec<u8>> {
    let names = "rank player player_id bot seed state points played wins".split(' ');
    let names = Vec::from_iter(
        names
            .map(str::to_owned)
            .chain(tournament.tiebreaks.iter().map(|it| format!("tiebreak_{}", word(it)))),
    );
    let row = |row: &StandingsRow| {
        let StandingsRow { rank, player, seed, state, points, played, wins, .. } = row;
        let cells = [
            rank.to_string(),
            inert(&player.name),
            player.id.to_string(),
            player.bot.to_string(),
            seed.to_string(),
            word(state),
            points.to_string(),
            played.to_string(),
            wins.to_string(),
        ];
        cells.into_iter().chain(row.tiebreaks.iter().map(f64::to_string)).collect()
    };
    Ok([sheet::head(&names.join(" ")), sheet::rows(tournament.standings.iter().map(row))?].concat())
}
