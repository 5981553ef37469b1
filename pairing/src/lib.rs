//! Who plays whom, and in which seat. Players are numbers, and nothing here knows of games or time.

mod matching;
mod schedules;
mod seating;
mod swiss;
mod tables;
#[cfg(test)]
mod tests;

pub use self::schedules::{bracket, round_robin};
pub use self::seating::seat;
pub use self::swiss::swiss;
pub use self::tables::tables;

/// One player of a field, which lists them best first. Their place in it is their number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Their points, in hundredths.
    pub score: u16,
    /// Those of the field whom they have met, once for each meeting.
    pub met: Vec<usize>,
    /// How many byes they have had.
    pub byes: u32,
    /// The seat that they had in each game so far.
    pub seats: Vec<u8>,
}

/// The tables of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Each table's players in the order of their seats, the leaders' table first.
    pub tables: Vec<Vec<usize>>,
    /// Those who are left over.
    pub byes: Vec<usize>,
}

impl Round {
    /// Puts the tables in order, and their players into their seats.
    fn seated(field: &[Entrant], mut tables: Vec<Vec<usize>>, byes: Vec<usize>) -> Self {
        tables.iter_mut().for_each(|table| table.sort_unstable());
        tables.sort_unstable();
        let tables = tables.iter().enumerate().map(|(number, table)| {
            let pasts = Vec::from_iter(table.iter().map(|&player| field[player].seats.as_slice()));
            seat(&pasts, number).into_iter().map(|place| table[place]).collect()
        });
        Self { tables: tables.collect(), byes }
    }
}
