//! "Sequences" and "Lay any card of your hand": what lies on the table, and what can join it.

use serde::{Deserialize, Serialize};

use super::{Options, Refusal};
use crate::cards::{Card, Face};
use crate::grid::{Cell, Direction, Directions, Edge, Gap, Misfit, Need, Stone};

/// The part that a card plays on a table of Cornerstones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = CornerstonesRole))]
#[non_exhaustive]
pub enum Role {
    /// The Origin Stone, which the first cornerstones enclose.
    Origin,
    /// One of the four dealt, or a court, sign or wild card. It is open in all directions.
    Cornerstone,
    /// A number card in a cell that two or more cards reached. It is open in all directions.
    Junction,
    /// Any other card. It is open only onward.
    Sequence,
}

crate::packed!(
    enum Role {
        Origin,
        Cornerstone,
        Junction,
        Sequence,
    }
);

/// A card in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub(super) cell: Cell,
    pub(super) stone: Stone,
    pub(super) role: Role,
    pub(super) open: Directions,
}

crate::packed!(Laid { cell, stone, role, open });

/// The table of a game of Cornerstones.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) options: Options,
    /// In the order laid.
    pub(super) laid: Vec<Laid>,
    edge: Edge,
    /// For each first cornerstone, by its direction from the Origin Stone.
    pub(super) built_on: [bool; 4],
}

crate::packed!(Table { options, laid, edge, built_on });

impl Table {
    /// The options that it is played with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many cards lie on it, the five dealt included.
    pub fn size(&self) -> u8 {
        self.laid.len() as u8
    }

    /// The empty cells that touch a card.
    pub fn gaps(&self) -> &[Gap] {
        self.edge.gaps()
    }

    /// Whether each first cornerstone is built on, in the order of [`Direction::ALL`].
    pub fn built_on(&self) -> [bool; 4] {
        self.built_on
    }

    /// How many first cornerstones are not yet built on.
    pub fn unbuilt(&self) -> u8 {
        self.built_on.iter().map(|&built| u8::from(!built)).sum()
    }

    /// The cells in which `card` could be laid.
    pub fn cells_for(&self, card: Card) -> impl Iterator<Item = Cell> {
        self.gaps().iter().filter(move |gap| self.fit(card, gap).is_some()).map(Gap::cell)
    }

    pub(super) fn empty(options: Options) -> Self {
        let laid = Vec::with_capacity(Card::COUNT);
        Self { options, laid, edge: Edge::default(), built_on: [false; 4] }
    }

    /// Lays the Origin Stone and the four cornerstones.
    pub(super) fn deal(options: Options, cards: impl Iterator<Item = Card>) -> Self {
        let mut table = Self::empty(options);
        let ways = [None].into_iter().chain(Direction::ALL.map(Some));
        for (way, card) in ways.zip(cards) {
            let is_high_ace = is_ace(card) && way.is_some_and(|way| !way.rises());
            let rank = if is_high_ace { Some(table.high_ace()) } else { options.deck.rank(card) };
            let (cell, role, open) = match way {
                None => (Cell::ORIGIN, Role::Origin, Directions::NONE),
                Some(way) => (Cell::ORIGIN.step(way), Role::Cornerstone, Directions::ALL),
            };
            table.put(Laid { cell, stone: Stone { card, rank }, role, open });
        }
        table
    }

    pub(super) fn lay(&mut self, card: Card, cell: Cell) -> Result<Laid, Refusal> {
        let Some(&gap) = self.edge.gap(cell) else {
            let taken = self.laid.iter().find(|laid| laid.cell == cell);
            return Err(
                taken.map_or(Refusal::Apart(cell), |laid| Refusal::Taken(cell, laid.stone.card))
            );
        };
        let laid = self.fit(card, &gap).ok_or_else(|| self.misfit(card, &gap))?;
        let is_sign = self.options.deck.element(card).is_some();
        for (way, reacher) in gap.reachers() {
            let from = cell.step(way.opposite());
            let first = Direction::ALL.iter().position(|&first| Cell::ORIGIN.step(first) == from);
            if let Some(first) = first {
                self.built_on[first] |= is_sign || self.follows(laid.stone, way, reacher);
            }
        }
        self.put(laid);
        Ok(laid)
    }

    pub(super) fn put(&mut self, laid: Laid) {
        self.edge.lay(laid.cell, laid.stone, laid.open, self.options.columns);
        self.laid.push(laid);
    }

    /// How `card` would lie in `gap`, if it can.
    #[inline]
    fn fit(&self, card: Card, gap: &Gap) -> Option<Laid> {
        let (deck, cell) = (self.options.deck, gap.cell());
        let Face::Number(number) = card.face() else {
            let stone = Stone { card, rank: deck.rank(card) };
            let laid = Laid { cell, stone, role: Role::Cornerstone, open: Directions::ALL };
            return (gap.is_reached() || deck.element(card).is_none()).then_some(laid);
        };
        let fits = |&rank: &u8| {
            gap.is_reached()
                && gap.takes(card, rank)
                && self.dead_end(Stone { card, rank: Some(rank) }, gap).is_none()
        };
        let high = is_ace(card).then(|| self.high_ace());
        let rank = Some(number).filter(fits).or_else(|| high.filter(fits))?;
        let (role, open) = match gap.reached().only() {
            Some(_) => (Role::Sequence, gap.reached()),
            None => (Role::Junction, Directions::ALL),
        };
        Some(Laid { cell, stone: Stone { card, rank: Some(rank) }, role, open })
    }

    /// The card that `stone`, laid in `gap`, would run into without a way on.
    ///
    /// A cornerstone is exempt without a check: it reaches the gap too, which makes a junction.
    fn dead_end(&self, stone: Stone, gap: &Gap) -> Option<Card> {
        let onward = gap.reached().only()?;
        let next = gap.beside(onward)?;
        (!self.follows(next, onward, stone)).then_some(next.card)
    }

    /// Why `card` cannot lie in `gap`.
    fn misfit(&self, card: Card, gap: &Gap) -> Refusal {
        let high = self.high_ace();
        let wants_high = |(way, reacher)| {
            Need::after(reacher, way, self.options.columns).only_rank() == Some(high)
        };
        let is_high = is_ace(card) && gap.reachers().any(wants_high);
        let stone =
            Stone { card, rank: if is_high { Some(high) } else { self.options.deck.rank(card) } };
        gap.reachers()
            .find_map(|reacher| Misfit::find(stone, reacher, self.options.columns, high))
            .map(Refusal::Misfit)
            .or_else(|| Some(Refusal::DeadEnd(card, self.dead_end(stone, gap)?)))
            .unwrap_or(Refusal::Unreached(card, gap.cell()))
    }

    fn follows(&self, stone: Stone, way: Direction, from: Stone) -> bool {
        Need::after(from, way, self.options.columns).takes(stone)
    }

    fn high_ace(&self) -> u8 {
        self.options.deck.top_rank() + 1
    }
}

fn is_ace(card: Card) -> bool {
    card.face() == Face::Number(1)
}
