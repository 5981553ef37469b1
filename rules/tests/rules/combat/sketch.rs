//! Positions drawn in ASCII, and short ways to play and look at them.

use std::collections::BTreeSet;

use lozenge_rules::combat::{CombatEvent, CombatView, Hole};
use lozenge_rules::{Detail, GameId, Options, Position, Seat, Start, StartError, View, Viewer};
use serde_json::{Value, json};

/// The holes that seat 0's commons must fill on the diamond board.
pub const GOAL: &str = "b14 c14 a15 b15 c15 d15 a16 b16 c16 d16 b17 c17";

/// A position being drawn. `A` is a super of seat 0 and `a` a common; `B` and `b` are seat 1's, and
/// so on. `.` is an empty hole, and `*` an empty hole that the test expects a peg to reach.
#[derive(Clone, Default)]
pub struct Sketch {
    marks: Vec<(char, Hole)>,
    options: Options,
    rules: Option<u32>,
}

/// Draws part of the board. The first line's first column is the hole `corner`.
pub fn draw(corner: &str, lines: &[&str]) -> Sketch {
    let corner: Hole = corner.parse().unwrap();
    let mut sketch = Sketch::default();
    for (row, line) in (0..).zip(lines) {
        for (column, mark) in (0..).zip(line.chars()).filter(|&(_, mark)| mark != ' ') {
            assert_eq!((column - row) % 2, 0, "{mark} lies between two holes in {line:?}");
            let hole = Hole::new(corner.q() + (column - row) / 2, corner.r() + row).unwrap();
            sketch.marks.push((mark, hole));
        }
    }
    sketch
}

/// Begins a position with pegs of one kind on the named holes.
pub fn put(mark: char, holes: &str) -> Sketch {
    Sketch::default().put(mark, holes)
}

impl Sketch {
    pub fn put(mut self, mark: char, holes: &str) -> Self {
        self.marks.extend(holes.split_whitespace().map(|hole| (mark, hole.parse().unwrap())));
        self
    }

    pub fn classic(self) -> Self {
        Self { options: self.options.with("board", "classic"), ..self }
    }

    pub fn race(self) -> Self {
        Self { options: self.options.with("race", true), ..self }
    }

    pub fn rules(self, rules: u32) -> Self {
        Self { rules: Some(rules), ..self }
    }

    pub fn max_turns(self, turns: i64) -> Self {
        Self { options: self.options.with("max_turns", turns), ..self }
    }

    /// The holes marked `*`.
    pub fn stars(&self) -> BTreeSet<Hole> {
        self.holes('*').into_iter().collect()
    }

    /// Starts the game, with seat 0 to move.
    pub fn start(&self) -> Table {
        let seat = |letter: char| {
            let supers = self.holes(letter.to_ascii_uppercase());
            json!({"supers": supers, "commons": self.holes(letter)})
        };
        let last = self.marks.iter().map(|(mark, _)| mark.to_ascii_lowercase()).max().unwrap();
        let pegs: Vec<_> = ('a'..=last).map(seat).collect();
        let mut start = Start::new(GameId::Combat, pegs.len() as u8, &self.options, "example");
        let setup = json!({"to_move": 0, "pegs": pegs});
        (start.rules, start.setup) = (self.rules.unwrap_or(1), Some(&setup));
        Table(Position::start(&start).unwrap())
    }

    fn holes(&self, mark: char) -> Vec<Hole> {
        self.marks.iter().filter(|&&(other, _)| other == mark).map(|&(_, hole)| hole).collect()
    }
}

/// A game under test.
#[derive(Clone, Debug)]
pub struct Table(pub Position);

impl Table {
    pub fn opening(seats: u8, options: &Options, seed: &str) -> Self {
        Self(Position::start(&Start::new(GameId::Combat, seats, options, seed)).unwrap())
    }

    pub fn set_up(seats: u8, options: &Options, setup: &Value) -> Result<Self, StartError> {
        let mut start = Start::new(GameId::Combat, seats, options, "example");
        start.setup = Some(setup);
        Position::start(&start).map(Self)
    }

    /// Plays moves that are parted by commas.
    #[track_caller]
    pub fn play(mut self, moves: &str) -> Self {
        for mv in moves.split(',') {
            if let Err(error) = self.0.play(mv) {
                panic!("{mv} at ply {}: {error}", self.0.ply());
            }
        }
        self
    }

    /// Spends `turns` turns of each seat on moving a peg to and fro between two holes.
    #[track_caller]
    pub fn dawdle(self, turns: usize, pegs: &[[&str; 2]]) -> Self {
        let plies = (0..turns).flat_map(|turn| pegs.iter().map(move |holes| (turn, holes)));
        plies.fold(self, |table, (turn, holes)| {
            table.play(&format!("{}-{}", holes[turn % 2], holes[1 - turn % 2]))
        })
    }

    /// Why `mv` is refused. It must not be listed, and must change nothing.
    #[track_caller]
    pub fn refusal(&self, mv: &str) -> String {
        let mut after = self.clone();
        let refusal = after.0.play(mv).unwrap_err().to_string();
        assert!(!self.0.legal().contains(&mv.into()));
        assert_eq!(after.view(), self.view());
        refusal
    }

    pub fn obeys(&self, order: &str) -> bool {
        self.0.obey(order).is_some()
    }

    pub fn legal(&self) -> Vec<String> {
        self.0.legal().iter().map(ToString::to_string).collect()
    }

    /// Where the peg on `from` can end its move.
    pub fn reach(&self, from: &str) -> BTreeSet<Hole> {
        let prefix = format!("{from}-");
        self.legal().iter().filter_map(|mv| mv.strip_prefix(&prefix)?.parse().ok()).collect()
    }

    pub fn to_move(&self) -> Option<u8> {
        self.0.to_move().map(|Seat(seat)| seat)
    }

    pub fn winners(&self) -> Option<Vec<u8>> {
        Some(self.0.winners()?.into_iter().map(|Seat(seat)| seat).collect())
    }

    pub fn view(&self) -> CombatView {
        let View::Combat(view) = self.0.view(Viewer::Spectator) else { panic!("not Combat") };
        view
    }

    pub fn event(&self) -> CombatEvent {
        let detail = self.0.event(Viewer::Spectator).unwrap().detail;
        let Detail::Combat(event) = detail else { panic!("not Combat") };
        event
    }

    pub fn text(&self) -> String {
        self.0.event(Viewer::Spectator).unwrap().text
    }
}

/// The holes' names, with spaces between.
pub fn names(holes: impl IntoIterator<Item = Hole>) -> String {
    holes.into_iter().map(Hole::name).collect::<Vec<_>>().join(" ")
}
