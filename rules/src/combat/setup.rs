//! How a game begins: its options, the opening dice, or a position that is given instead.

use lozenge_words::{Sentence, say};
use serde::Deserialize;

use super::field::MAX_SEATS;
use super::{Board, Field, Hole, Home, Peg};
use crate::chance::Chance;
use crate::{Description, OptionSpec, Options, OrderSpec, Pool, Preset, Seat};

/// The options of Combat.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CombatOptions {
    pub(super) board: Board,
    pub(super) max_turns: u16,
    #[serde(default)]
    pub(super) race: bool,
}

/// A position that stands in for the usual start.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatSetup {
    #[serde(default)]
    to_move: u8,
    pegs: Vec<SeatSetup>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatSetup {
    #[serde(default)]
    supers: Vec<Hole>,
    #[serde(default)]
    commons: Vec<Hole>,
}

/// One round of the opening dice: each seat's roll, if it took part.
pub(super) type Round = [Option<u8>; MAX_SEATS];

pub(super) fn description() -> Description {
    // not-words: the examples are notation.
    let move_help = [
        ("n4-m5", say!("combat-help-move")),
        ("revive o2", say!("combat-help-revive")),
        ("pass", say!("combat-help-pass")),
    ];
    Description {
        rules: 2,
        min_seats: 2,
        max_seats: MAX_SEATS as u8,
        options: vec![
            OptionSpec::choice("board", say!("combat-option-board"), &["diamond", "classic"]),
            OptionSpec::integer("max_turns", say!("combat-option-max-turns"), 10..=1000, Some(200)),
            OptionSpec::switch("race", say!("combat-option-race")),
        ],
        presets: vec![
            Preset::new(
                "quick",
                8,
                say!("combat-preset-quick"),
                say!("combat-preset-quick-meaning"),
            )
            .under(2)
            .with("race", true),
            Preset::new("full", 25, say!("combat-preset-full"), say!("combat-preset-full-meaning"))
                .under(2),
            Preset::new(
                "classic",
                12,
                say!("combat-preset-classic"),
                say!("combat-preset-classic-meaning"),
            )
            .with("board", "classic"),
            Preset::new(
                "original",
                25,
                say!("combat-preset-original"),
                say!("combat-preset-original-meaning"),
            ),
        ],
        pool: Some(Pool { seats: 2, options: Options::default() }),
        orders: vec![OrderSpec::new("pass", say!("combat-order-pass"))],
        ..Description::new("combat", say!("combat-name"), say!("combat-summary"), move_help)
    }
}

/// Rolls until one seat is highest. Returns that seat, and every round.
pub(super) fn roll_for_start(seats: u8, seed: &str) -> (Seat, Vec<Round>) {
    let mut chance = Chance::new(seed);
    let mut rolling: Vec<_> = Seat::all(seats).collect();
    let mut rounds = Vec::new();
    while rolling.len() > 1 {
        let mut round = Round::default();
        for seat in &rolling {
            round[seat.index()] = Some(chance.roll());
        }
        let highest = round.into_iter().max().flatten();
        rolling.retain(|seat| round[seat.index()] == highest);
        rounds.push(round);
    }
    (rolling.first().copied().unwrap_or(Seat(0)), rounds)
}

impl CombatSetup {
    /// The pegs and the seat to move, or why this position cannot be.
    pub(super) fn check(&self, board: Board, seats: u8) -> Result<(Field, Seat), Sentence> {
        let (entries, to_move) = (self.pegs.len(), self.to_move);
        if entries != usize::from(seats) {
            return Err(say!("combat-setup-entries", seats = seats, entries = entries));
        }
        if to_move >= seats {
            return Err(say!("combat-setup-to-move", last = seats - 1, seat = to_move));
        }
        let field = arrange(board, self.pegs.iter().map(|seat| (&*seat.supers, &*seat.commons)))?;
        match Seat::all(seats).find(|&seat| field.is_out(seat)) {
            Some(seat) => Err(say!("combat-setup-no-super", seat = seat.0)),
            None => Ok((field, Seat(to_move))),
        }
    }
}

/// Puts each seat's supers and commons on the board, or says why they cannot stand there.
pub(super) fn arrange<'a>(
    board: Board,
    seats: impl ExactSizeIterator<Item = (&'a [Hole], &'a [Hole])>,
) -> Result<Field, Sentence> {
    if Home::of_table(seats.len()).is_empty() {
        return Err(say!("combat-setup-no-table", seats = seats.len()));
    }
    let mut field = Field::empty(board, seats.len() as u8);
    for (seat, (supers, commons)) in Seat::all(field.seats()).zip(seats) {
        let kinds = [
            (Peg::Super, "super", supers, board.supers()),
            (Peg::Common, "common", commons, board.commons()),
        ];
        for (peg, name, holes, most) in kinds {
            if holes.len() > most {
                return Err(say!("combat-setup-too-many", seat = seat.0, peg = name, most = most));
            }
            for &hole in holes {
                if !board.holes().contains(hole) {
                    return Err(say!("combat-refusal-off-board", hole = hole));
                }
                if field.occupied().contains(hole) {
                    return Err(say!("combat-setup-shared-hole", hole = hole));
                }
                field.put(seat, peg, hole.into());
            }
        }
    }
    Ok(field)
}
