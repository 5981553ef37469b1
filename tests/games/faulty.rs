//! A game whose moves panic or hang when they are asked to.

use std::fmt;
use std::str::FromStr;

use lozenge_rules::table::{Counter, Table};
use lozenge_rules::{Description, Game, ParseMoveError, Rule, Scanner, Seat, StartError, Viewer};
use serde::de::IgnoredAny;

const MOVES: [&str; 8] =
    ["go on", "go", "panic", "hang again", "hang more", "hang", "blind", "trap"];
/// The move at which it panics unasked, which only a search reaches.
const TOO_FAR: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(&'static str);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Scanner::read(typed, |text| {
            Ok(Self(MOVES.into_iter().find(|word| text.take(word)).ok_or("write go")?))
        })
    }
}

#[derive(Clone, Debug)]
pub struct Faulty {
    made: i32,
    /// Whether it panics when it is looked at.
    is_blind: bool,
    /// Whether the next move panics, whatever it is.
    is_trapped: bool,
}

impl Game for Faulty {
    type Options = IgnoredAny;
    type Setup = IgnoredAny;
    type Move = Move;
    type Refusal = Rule;
    type Played = ();
    type View = i32;
    type Event = &'static str;

    fn describe() -> Description {
        Description::new("faulty", "Faulty", "Go on for ever.", [("go", "go on")]).with_seats(2..=2)
    }

    fn start(_: u8, _: IgnoredAny, _: &str, _: Option<IgnoredAny>) -> Result<Self, StartError> {
        Ok(Self { made: 0, is_blind: false, is_trapped: false })
    }

    fn to_move(&self) -> Option<Seat> {
        Some(Seat((self.made % 2) as u8))
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        moves.extend([Move("go"), Move("go on")]);
    }

    fn play(&mut self, Move(word): Move) -> Result<(), Rule> {
        self.made += 1;
        self.is_blind = word == "blind";
        assert!(word != "panic" && !self.is_trapped && self.made < TOO_FAR, "it was asked to");
        self.is_trapped = word == "trap";
        if word.starts_with("hang") {
            eprintln!("it hangs");
            loop {
                std::thread::park();
            }
        }
        Ok(())
    }

    fn view(&self, _: Viewer) -> i32 {
        assert!(!self.is_blind, "it was asked to");
        self.made
    }

    fn event(&self, (): &(), _: Viewer) -> &'static str {
        "Goes on"
    }

    fn scores(&self) -> Vec<i32> {
        vec![0, self.made]
    }

    fn winners(&self) -> Vec<Seat> {
        Vec::new()
    }

    fn table(&made: &i32) -> Table {
        Table::default().with(Counter::new("Moves", made))
    }
}
