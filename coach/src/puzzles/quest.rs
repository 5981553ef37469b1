//! A puzzle being played, whatever its game.

use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{Game, GameId, Notation, Record};

use super::combat::Duel;
use super::patience::Endgame;
use super::{Aim, Puzzle};

/// A position on the way to an aim, with a search that knows whether the aim is sure.
pub(super) trait Quest {
    /// Whether the aim has been reached.
    fn is_reached(&self) -> bool;

    /// The solver's moves, but for giving up.
    fn moves(&self) -> Vec<Notation>;

    /// Whether the aim is sure after `mv`; `None` if the search may try no more positions.
    fn is_right(&mut self, mv: &Notation) -> Option<bool>;

    /// Makes a right move, and returns the replies that were made to it.
    fn play(&mut self, mv: &Notation) -> Option<Vec<Notation>>;

    /// Every right move, the most direct first.
    fn answers(&mut self) -> Option<Vec<Notation>> {
        let mut answers = Vec::new();
        for mv in self.moves() {
            if self.is_right(&mv)? {
                answers.push(mv);
            }
        }
        Some(answers)
    }
}

impl Puzzle {
    /// Its start, with a search that may try `nodes` positions in all.
    pub(super) fn quest(&self, nodes: u64) -> Option<Box<dyn Quest>> {
        let record = &self.record;
        Some(match (record.game, self.aim) {
            (GameId::Combat, aim) => Box::new(Duel::new(replayed(record)?, aim, nodes)?),
            (GameId::Tomb, Aim::Clear) => Box::new(Endgame::<Tomb>::new(replayed(record)?, nodes)),
            (GameId::Cornerstones, Aim::Clear) => {
                Box::new(Endgame::<Cornerstones>::new(replayed(record)?, nodes))
            }
            _ => return None,
        })
    }
}

fn replayed<G: Game>(record: &Record) -> Option<G> {
    record
        .moves
        .iter()
        .try_fold(record.start().typed().ok()?, |game, mv| after(&game, read::<G>(mv)?))
}

pub(super) fn read<G: Game>(mv: &Notation) -> Option<G::Move> {
    mv.as_str().parse().ok()
}

pub(super) fn legal<G: Game>(game: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal(&mut moves);
    moves
}

pub(super) fn after<G: Game>(game: &G, mv: G::Move) -> Option<G> {
    let mut game = game.clone();
    game.play(mv).ok().map(|_| game)
}

/// The choices along one solution of a puzzle.
#[derive(Clone, Debug)]
pub struct Survey {
    /// At each of the solver's moves, how many are right and how many there are.
    pub choices: Vec<(usize, usize)>,
}

impl Survey {
    pub(super) fn of(mut quest: Box<dyn Quest>) -> Option<Self> {
        let mut choices = Vec::new();
        while !quest.is_reached() {
            let answers = quest.answers()?;
            choices.push((answers.len(), quest.moves().len()));
            quest.play(answers.first()?)?;
        }
        Some(Self { choices })
    }

    /// How many coins a guesser would have to call to be as lucky as solving it takes.
    pub fn bits(&self) -> f64 {
        self.choices.iter().map(|&(right, all)| (all as f64 / right as f64).log2()).sum()
    }

    pub(super) fn rating(&self) -> i32 {
        ((800.0 + 70.0 * self.bits()).min(2400.0) / 10.0).round() as i32 * 10
    }
}
