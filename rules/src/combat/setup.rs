//! How a game begins: its options, the opening dice, or a position that is given instead.

use serde::Deserialize;

use super::field::MAX_SEATS;
use super::{Board, Field, Hole, Home, Peg};
use crate::chance::Chance;
use crate::{Description, OptionSpec, Options, Pool, Seat};

/// The options of Combat.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CombatOptions {
    pub(super) board: Board,
    pub(super) max_turns: u16,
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
    let move_help = [
        "n4-m5: step or hop the peg on n4 to m5; name only the first hole and the last",
        "revive o2: put a captured super back on o2, once you have earned a revival",
        "pass: decline a revival, or end a turn in which you have no move",
    ];
    Description {
        id: "combat".into(),
        name: "Diamond Combat".into(),
        summary: "Race your pegs to the opposite home; supers leap further and capture each other."
            .into(),
        rules: 1,
        min_seats: 2,
        max_seats: MAX_SEATS as u8,
        secrets: false,
        patience: false,
        options: vec![
            OptionSpec::choice(
                "board",
                "The diamond board with supers, or the classic Chinese Checkers star",
                &["diamond", "classic"],
            ),
            OptionSpec::integer(
                "max_turns",
                "The turns that each seat has before the least distance wins",
                10..=1000,
                Some(200),
            ),
        ],
        move_help: move_help.map(String::from).into(),
        pool: Some(Pool { seats: 2, options: Options::default() }),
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
    pub(super) fn check(&self, board: Board, seats: u8) -> Result<(Field, Seat), String> {
        let (entries, to_move) = (self.pegs.len(), self.to_move);
        if entries != usize::from(seats) {
            return Err(format!("`pegs` needs one entry for each of {seats} seats, not {entries}"));
        }
        if to_move >= seats {
            return Err(format!("`to_move` must be a seat from 0 to {}, not {to_move}", seats - 1));
        }
        let field = arrange(board, self.pegs.iter().map(|seat| (&*seat.supers, &*seat.commons)))?;
        match Seat::all(seats).find(|&seat| field.is_out(seat)) {
            Some(seat) => Err(format!("seat {seat} needs at least one super")),
            None => Ok((field, Seat(to_move))),
        }
    }
}

/// Puts each seat's supers and commons on the board, or says why they cannot stand there.
pub(super) fn arrange<'a>(
    board: Board,
    seats: impl ExactSizeIterator<Item = (&'a [Hole], &'a [Hole])>,
) -> Result<Field, String> {
    if Home::of_table(seats.len()).is_empty() {
        return Err(format!("the board has no table for {} seats", seats.len()));
    }
    let mut field = Field::empty(board, seats.len() as u8);
    for (seat, (supers, commons)) in Seat::all(field.seats()).zip(seats) {
        let kinds = [
            (Peg::Super, "supers", supers, board.supers()),
            (Peg::Common, "commons", commons, board.commons()),
        ];
        for (peg, name, holes, most) in kinds {
            if holes.len() > most {
                return Err(format!("seat {seat} has too many {name}: this board allows {most}"));
            }
            for &hole in holes {
                if !board.holes().contains(hole) {
                    return Err(format!("the classic board has no hole {hole}"));
                }
                if field.occupied().contains(hole) {
                    return Err(format!("two pegs stand on {hole}"));
                }
                field.put(seat, peg, hole.into());
            }
        }
    }
    Ok(field)
}
