//! The patiences' puzzles: endgames with the stock face up, searched to their last card.

use std::collections::HashMap;

use lozenge_rules::cornerstones::{self, Cornerstones};
use lozenge_rules::tomb::{self, Place, Tomb};
use lozenge_rules::{Game, Notation};

use super::quest::{Quest, after, legal, read};

/// A game for one that a search can exhaust.
pub(super) trait Patience: Game {
    const STOP: Self::Move;

    fn is_won(&self) -> bool;

    /// What is equal in positions that play alike, if the game has many of those.
    fn likeness(&self) -> Option<Vec<u8>>;
}

/// A patience, and what the search has found so far.
pub(super) struct Endgame<G> {
    game: G,
    known: HashMap<Vec<u8>, Option<u8>>,
    nodes: u64,
}

impl<G: Patience> Endgame<G> {
    pub(super) fn new(game: G, nodes: u64) -> Self {
        Self { game, known: HashMap::new(), nodes }
    }

    /// The fewest moves in which `game` is won, if it can be. It tries every move, so that what a
    /// puzzle cost to prove bounds what any try at it can cost.
    fn shortest(&mut self, game: &G) -> Result<Option<u8>, Exhausted> {
        if game.is_won() {
            return Ok(Some(0));
        }
        let likeness = game.likeness();
        if let Some(&known) = likeness.as_ref().and_then(|it| self.known.get(it)) {
            return Ok(known);
        }
        let mut fewest = None;
        for next in moves(game).filter_map(|mv| after(game, mv)) {
            self.nodes = self.nodes.checked_sub(1).ok_or(Exhausted)?;
            let length = self.shortest(&next)?.map(|moves| moves.saturating_add(1));
            fewest = fewest.into_iter().chain(length).min();
        }
        self.known.extend(likeness.map(|likeness| (likeness, fewest)));
        Ok(fewest)
    }

    fn shortest_after(&mut self, mv: G::Move) -> Option<Option<u8>> {
        let next = after(&self.game, mv).filter(|_| mv != G::STOP);
        next.map_or(Ok(None), |next| self.shortest(&next)).ok()
    }
}

struct Exhausted;

fn moves<G: Patience>(game: &G) -> impl Iterator<Item = G::Move> + use<G> {
    legal(game).into_iter().filter(|&mv| mv != G::STOP)
}

impl<G: Patience> Quest for Endgame<G> {
    fn is_reached(&self) -> bool {
        self.game.is_won()
    }

    fn moves(&self) -> Vec<Notation> {
        moves(&self.game).map(|mv| Notation::of(&mv)).collect()
    }

    fn is_right(&mut self, mv: &Notation) -> Option<bool> {
        Some(self.shortest_after(read::<G>(mv)?)?.is_some())
    }

    fn play(&mut self, mv: &Notation) -> Option<Vec<Notation>> {
        self.game.play(read::<G>(mv)?).ok().map(|_| Vec::new())
    }

    fn answers(&mut self) -> Option<Vec<Notation>> {
        let mut answers = Vec::new();
        for mv in moves(&self.game) {
            answers.extend(self.shortest_after(mv)?.map(|length| (length, Notation::of(&mv))));
        }
        answers.sort_by_key(|&(length, _)| length);
        Some(answers.into_iter().map(|(_, mv)| mv).collect())
    }
}

impl Patience for Cornerstones {
    const STOP: Self::Move = cornerstones::Move::Stop;

    fn is_won(&self) -> bool {
        self.is_winning()
    }

    /// The order in which cards are laid decides which way each is open.
    fn likeness(&self) -> Option<Vec<u8>> {
        None
    }
}

impl Patience for Tomb {
    const STOP: Self::Move = tomb::Move::Stop;

    fn is_won(&self) -> bool {
        self.score() == tomb::GOAL
    }

    /// Suits do not matter, nor which corner or cell is which. It holds for a game of one pass.
    fn likeness(&self) -> Option<Vec<u8>> {
        let size = |place| self.pile(place).size();
        let mut corners = [Place::Ne, Place::Se, Place::Sw, Place::Nw].map(size);
        let mut cells = Place::SIDES.map(|cell| self.pile(cell).top().map_or(0, Tomb::rank));
        corners.sort_unstable();
        cells.sort_unstable();
        let sizes = [self.stock().size(), size(Place::Tomb), size(Place::Sixes)];
        let waste = self.pile(Place::Waste).iter().map(|&card| Tomb::rank(card));
        Some(sizes.into_iter().chain(corners).chain(cells).chain(waste).collect())
    }
}
