//! The empty cells that touch cards, each with what its neighbours ask of it.

use super::{Cell, Columns, Direction, Directions, Need, Stone};
use crate::cards::Card;

/// An empty cell that touches a card.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    cell: Cell,
    /// The card that it touches in each direction.
    beside: [Option<Stone>; 4],
    /// The directions in which cards reach it: `Up` if the card below is open upward.
    reached: Directions,
    /// What follows every card that reaches it.
    need: Need,
}

crate::packed!(Gap { cell, beside, reached, need });

/// Every gap of one grid. It is kept up to date as cards are laid, so that listing moves looks
/// nothing up.
#[derive(Clone, Debug, Default)]
pub struct Edge(Vec<Gap>);

crate::packed!(Edge(gaps));

impl Gap {
    /// Where it is.
    #[inline]
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether some card is open toward it. In Fantan every card is open on all sides.
    #[inline]
    pub const fn is_reached(&self) -> bool {
        !self.reached.is_empty()
    }

    /// Whether two or more cards are open toward it.
    #[inline]
    pub fn is_junction(&self) -> bool {
        self.is_reached() && self.reached.only().is_none()
    }

    /// Whether `card`, counted as `rank`, follows every card that reaches this cell.
    #[inline]
    pub fn takes(&self, card: Card, rank: u8) -> bool {
        self.need.takes_rank(rank) && self.need.takes_suit(card)
    }

    /// The one rank that the cards reaching it call for; `None` if they disagree or are all wild.
    /// It may be beyond either end of the deck's ranks.
    #[inline]
    pub fn rank(&self) -> Option<u8> {
        self.need.only_rank()
    }

    pub(crate) const fn need(&self) -> Need {
        self.need
    }

    pub(crate) const fn reached(&self) -> Directions {
        self.reached
    }

    /// The card in the next cell in `direction`.
    pub(crate) const fn beside(&self, direction: Direction) -> Option<Stone> {
        self.beside[direction as usize]
    }

    /// Each card that reaches this cell, with the direction in which it does.
    pub(crate) fn reachers(&self) -> impl Iterator<Item = (Direction, Stone)> {
        self.reached.iter().filter_map(|way| Some((way, self.beside(way.opposite())?)))
    }

    const fn alone(cell: Cell) -> Self {
        Self { cell, beside: [None; 4], reached: Directions::NONE, need: Need::ANYTHING }
    }
}

impl Edge {
    /// Every gap, in no promised order.
    pub fn gaps(&self) -> &[Gap] {
        &self.0
    }

    /// The gap at `cell`, if that is one.
    pub fn gap(&self, cell: Cell) -> Option<&Gap> {
        self.0.iter().find(|gap| gap.cell == cell)
    }

    /// Fills `cell`, which is a gap or the grid's first, with a card that is `open` some ways.
    pub fn lay(&mut self, cell: Cell, stone: Stone, open: Directions, columns: Columns) {
        let filled = self.find(cell).map_or(Gap::alone(cell), |at| self.0.swap_remove(at));
        for way in Direction::ALL.into_iter().filter(|&way| filled.beside(way).is_none()) {
            let next = cell.step(way);
            let at = self.find(next).unwrap_or_else(|| {
                self.0.push(Gap::alone(next));
                self.0.len() - 1
            });
            let gap = &mut self.0[at];
            gap.beside[way.opposite() as usize] = Some(stone);
            if open.contains(way) {
                gap.reached = gap.reached.with(way);
                gap.need = gap.need.and(Need::after(stone, way, columns));
            }
        }
    }

    fn find(&self, cell: Cell) -> Option<usize> {
        self.0.iter().position(|gap| gap.cell == cell)
    }
}
