//! A board game with no secrets: three pegs each slide along lines, and three in a row win.

use std::fmt;
use std::str::FromStr;

use lozenge_rules::table::{Board, Counter, Piece, Table};
use lozenge_rules::{Description, Game, ParseMoveError, Rule, Scanner, Seat, StartError, Viewer};
use serde::Serialize;
use serde::de::IgnoredAny;

const POINTS: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
const ROWS: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const TURNS: u8 = 20;

fn lines() -> impl Iterator<Item = (usize, usize)> {
    ROWS.into_iter().flat_map(|[a, b, c]| [(a, b), (b, c)])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    Slide(usize, usize),
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Slide(from, to) => write!(f, "{}-{}", POINTS[from], POINTS[to]),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Scanner::read(typed, |text| {
            if text.take("pass") {
                return Ok(Self::Pass);
            }
            let mut point = || {
                text.take("-");
                POINTS.iter().position(|name| text.take(name)).ok_or("write a1-a2 or pass")
            };
            Ok(Self::Slide(point()?, point()?))
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Mill {
    pegs: [Option<Seat>; 9],
    made: u8,
}

impl Mill {
    fn has_row(&self, seat: Seat) -> bool {
        ROWS.iter().any(|row| row.iter().all(|&at| self.pegs[at] == Some(seat)))
    }
}

impl Game for Mill {
    type Options = IgnoredAny;
    type Setup = IgnoredAny;
    type Move = Move;
    type Refusal = Rule;
    type Played = Move;
    type View = Self;
    type Event = String;

    fn describe() -> Description {
        let help = [("a1-a2", "slide a peg along a line"), ("pass", "do nothing")];
        Description::new("mill", "Mill <b>", "Get your three pegs in a row.", help)
            .with_seats(2..=2)
            .with_how_to_play("Slide a peg to the next point, or pass.\n\nThree in a row win.")
    }

    fn start(_: u8, _: IgnoredAny, _: &str, _: Option<IgnoredAny>) -> Result<Self, StartError> {
        let (a, b) = (Some(Seat(0)), Some(Seat(1)));
        Ok(Self { pegs: [a, b, a, None, None, None, b, a, b], made: 0 })
    }

    fn to_move(&self) -> Option<Seat> {
        let is_won = Seat::all(2).any(|seat| self.has_row(seat));
        (!is_won && self.made < TURNS).then_some(Seat(self.made % 2))
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        let Some(seat) = self.to_move() else { return };
        let ways = lines().flat_map(|(a, b)| [(a, b), (b, a)]);
        let open =
            ways.filter(|&(from, to)| (self.pegs[from], self.pegs[to]) == (Some(seat), None));
        moves.extend(open.map(|(from, to)| Move::Slide(from, to)).chain([Move::Pass]));
    }

    fn play(&mut self, mv: Move) -> Result<Move, Rule> {
        let mut legal = Vec::new();
        self.legal(&mut legal);
        if !legal.contains(&mv) {
            return Err(
                "a peg of yours slides along a line to the next point, if that is empty".into()
            );
        }
        if let Move::Slide(from, to) = mv {
            self.pegs.swap(from, to);
        }
        self.made += 1;
        Ok(mv)
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn event(&self, mv: &Move, _: Viewer) -> String {
        if *mv == Move::Pass { "Passes".into() } else { format!("Slides {mv}") }
    }

    fn scores(&self) -> Vec<i32> {
        Seat::all(2).map(|seat| self.has_row(seat).into()).collect()
    }

    fn winners(&self) -> Vec<Seat> {
        let is_over = self.to_move().is_none();
        Seat::all(2).filter(|seat| is_over && !self.has_row(seat.next(2))).collect()
    }

    fn table(view: &Self) -> Table {
        let board = (0..).zip(view.pegs).fold(Board::new("The board"), |board, (at, seat)| {
            let peg = seat.map(|seat| Piece::new("peg").of(seat));
            board.with(at % 3 * 2, at / 3 * 2, POINTS[at as usize], peg)
        });
        let board = lines().fold(board, |board, (a, b)| board.joining(POINTS[a], POINTS[b]));
        Table::default()
            .with(board)
            .with(Counter::new("Moves", view.made.into()).toward(TURNS.into()))
    }

    fn touches(mv: Move) -> Vec<String> {
        match mv {
            Move::Slide(from, to) => vec![POINTS[from].into(), POINTS[to].into()],
            Move::Pass => Vec::new(),
        }
    }
}
