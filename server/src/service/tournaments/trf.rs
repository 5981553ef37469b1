//! FIDE's Tournament Report File (TRF16), which programs for Swiss pairing read. Its fields have fixed
//! columns, and the first seat plays white.

use std::collections::HashMap;

use lozenge_protocol::{Format, Pairing, PairingNote, PlayerId, Tournament};
use lozenge_words::say;

use crate::values::error::{Error, Result};

/// A round in which a player was not paired.
const ABSENT: &str = "0000 - Z";

/// The report of every round that is over.
pub fn report(Tournament { info, standings, pairings, .. }: &Tournament) -> Result<String> {
    let settings = &info.settings;
    if settings.format != Format::Swiss || settings.seats != 2 || settings.duplicate {
        return Err(Error::invalid(say!("error-trf")));
    }
    let mut rows = Vec::from_iter(standings.iter().zip(1..));
    rows.sort_by_key(|(row, _)| row.seed);
    let numbers: HashMap<_, _> = rows.iter().map(|(row, _)| row.player.id).zip(1..).collect();
    let unfinished = pairings.iter().filter(|it| it.points.is_none()).map(|it| it.round).min();
    let rounds = unfinished.map_or(info.round, |round| round - 1);
    let seats =
        pairings.iter().flat_map(|it| it.players.iter().map(move |&id| ((id, it.round), it)));
    let seats: HashMap<_, _> = seats.collect();

    let mut lines = vec![format!("012 {}", info.name), format!("062 {}", rows.len())];
    lines.push(format!("042 {}", info.created_at.date_naive().to_string().replace('-', "/")));
    lines.extend(settings.rounds.map(|rounds| format!("XXR {rounds}")));
    lines.push("XXC white1".to_owned());
    for (row, place) in rows {
        let id = row.player.id;
        let game = |round| seats.get(&(id, round)).and_then(|pairing| game(pairing, id, &numbers));
        let (halves, games): (Vec<_>, Vec<_>) =
            (1..=rounds).map(|round| game(round).unwrap_or((0, ABSENT.to_owned()))).unzip();
        let (number, name, points) =
            (numbers[&id], &row.player.name, f64::from(halves.iter().sum::<u32>()) / 2.0);
        let line = format!(
            "001 {number:>4}      {name:<33.33}{:33}{points:>4.1} {place:>4}  {}",
            "",
            games.join("  ")
        );
        lines.push(line.trim_end().to_owned());
    }
    Ok(lines.join("\r\n") + "\r\n")
}

/// A player's half points from a pairing, and its opponent, colour and result.
fn game(
    pairing: &Pairing,
    player: PlayerId,
    numbers: &HashMap<PlayerId, u32>,
) -> Option<(u32, String)> {
    let seat = pairing.players.iter().position(|&it| it == player)?;
    let halves = (pairing.points.as_ref()?[seat] * 2.0).round() as usize;
    let (opponent, colour, results) = match pairing.players.get(1 - seat) {
        None => ("0000".to_owned(), '-', ['Z', 'H', 'U']),
        Some(other) => {
            let is_forfeit = pairing.note == Some(PairingNote::NoShow);
            let results = if is_forfeit { ['-', '=', '+'] } else { ['0', '=', '1'] };
            (numbers.get(other)?.to_string(), ['w', 'b'][seat], results)
        }
    };
    Some((halves as u32, format!("{opponent:>4} {colour} {}", results[halves])))
}
