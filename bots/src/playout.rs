//! Playing a card game on by rule of thumb, to see how a position turns out.

use lozenge_rules::Game;

use crate::Luck;
use crate::budget::{Meter, Spent};

/// A card game that can be played out quickly.
pub(crate) trait Playout: Game {
    /// A sensible move, found without a search and from what the mover may know.
    /// `scratch` is an empty list that saves an allocation.
    fn instinct(&self, scratch: &mut Vec<Self::Move>, luck: &mut Luck) -> Option<Self::Move>;

    /// Whether a playout that began at `start` has gone far enough to be judged.
    fn is_settled(&self, _start: &Self) -> bool {
        self.to_move().is_none()
    }

    /// How good a settled position is for whoever was to move at `start`.
    fn verdict(&self, start: &Self) -> f32;
}

/// What playouts run on.
pub(crate) struct Playouts<'a, G: Game> {
    meter: Meter,
    pub(crate) luck: &'a mut Luck,
    /// The moves of the last playout.
    pub(crate) line: Vec<G::Move>,
    scratch: Vec<G::Move>,
    policy: Policy<G>,
}

/// A way to choose each move of a playout, such as [`Playout::instinct`].
type Policy<G> = fn(&G, &mut Vec<<G as Game>::Move>, &mut Luck) -> Option<<G as Game>::Move>;

impl<'a, G: Playout> Playouts<'a, G> {
    pub(crate) fn new(meter: Meter, luck: &'a mut Luck) -> Self {
        Self { meter, luck, line: Vec::new(), scratch: Vec::new(), policy: G::instinct }
    }

    /// These playouts with their moves chosen by `policy`.
    pub(crate) fn by(self, policy: Policy<G>) -> Self {
        Self { policy, ..self }
    }

    /// Plays `opening` from `start` and then plays on by instinct. Returns where that ends.
    pub(crate) fn run(&mut self, start: &G, opening: &[G::Move]) -> Result<G, Spent> {
        let (mut game, mut opening) = (start.clone(), opening.iter().copied());
        self.line.clear();
        while !game.is_settled(start) {
            self.meter.step()?;
            self.scratch.clear();
            let mv = opening.next().or_else(|| (self.policy)(&game, &mut self.scratch, self.luck));
            let Some(mv) = mv.filter(|&mv| game.play(mv).is_ok()) else { break };
            self.line.push(mv);
        }
        Ok(game)
    }
}
