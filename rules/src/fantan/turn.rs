//! "Turn": where a card may be laid, and when a seat may pass or draw.

use super::{Branches, Fantan, FantanCard, FantanPlay, Hand, Move, Power, Refusal};
use crate::Seat;
use crate::cards::{Card, Element};
use crate::grid::{Cell, Direction, Directions, Edge, Gap, Misfit, Stone};

/// With Diamond Force, the passes in a row after which a seat must lay or draw.
const FORCING_PASSES: u8 = 3;

impl Fantan {
    /// The empty cells in which a card may be laid, each with its foundation.
    pub fn open_cells(&self) -> impl Iterator<Item = (u8, &Gap)> {
        (0..)
            .zip(&self.foundations)
            .flat_map(|(foundation, edge)| edge.gaps().iter().map(move |gap| (foundation, gap)))
            .filter(|(_, gap)| self.is_open(gap))
    }

    /// A plain play of `card`, if it has one.
    pub fn plain_play(&self, card: Card) -> Option<Move> {
        let rank = self.options.deck.rank(card)?;
        let (foundation, gap) = self.open_cells().find(|(_, gap)| gap.takes(card, rank))?;
        Some(Move::Lay { card, foundation, cell: gap.cell() })
    }

    /// Whether Diamond Force makes the seat to move lay a card or draw.
    pub fn is_forced(&self) -> bool {
        !self.penalty.is_empty() && self.passes >= FORCING_PASSES
    }

    fn is_open(&self, gap: &Gap) -> bool {
        self.options.branches == Branches::Free
            || gap.cell().x == 0
            || gap.beside(Direction::Left).or(gap.beside(Direction::Right)).is_some()
    }

    /// The rank that `card` would take in an open cell, with the power that lets it lie there:
    /// none for a plain play.
    #[inline]
    fn fit(&self, card: Card, gap: &Gap) -> Option<(Option<u8>, Option<Power>)> {
        let deck = self.options.deck;
        let Some(rank) = deck.rank(card) else { return Some((None, Some(Power::Wild))) };
        if gap.takes(card, rank) {
            return Some((Some(rank), None));
        }
        let (rank, power) = match deck.element(card)? {
            Element::Fire => (rank, Power::Fire),
            Element::Air if gap.need().takes_suit(card) => {
                (gap.rank().filter(|rank| (1..=deck.top_rank()).contains(rank))?, Power::Air)
            }
            Element::Water if gap.need().takes_rank(rank) => (rank, Power::Water),
            _ => return None,
        };
        Some((Some(rank), Some(power)))
    }

    pub(super) fn list_moves(&self, hand: Hand, moves: &mut Vec<Move>) {
        let (deck, hand) = (self.options.deck, hand.different());
        let powers = hand.iter().filter(|&card| card.is_wild() || deck.element(card).is_some());
        let powers = powers.collect();
        let mut has_plain_play = false;
        for (foundation, gap) in self.open_cells() {
            // Few cards have the rank that a cell calls for, and trying only those is much quicker.
            for card in (hand & gap.need().cards_by_rank(deck) | powers).iter() {
                if let Some((_, power)) = self.fit(card, gap) {
                    has_plain_play |= power.is_none();
                    moves.push(Move::Lay { card, foundation, cell: gap.cell() });
                }
            }
        }
        if !has_plain_play {
            moves.extend(hand.iter().filter(|&card| deck.court(card).is_some()).map(Move::Found));
        }
        if self.is_forced() {
            moves.push(Move::Draw);
        } else if !has_plain_play || !self.penalty.is_empty() {
            moves.push(Move::Pass);
        }
    }

    pub(super) fn take_turn(&mut self, seat: Seat, mv: Move) -> Result<FantanPlay, Refusal> {
        let play = match mv {
            Move::Lay { card, foundation, cell } => {
                self.lay_beside(seat, card, foundation, cell)?
            }
            Move::Found(card) => self.found(seat, card)?,
            Move::Pass => return self.pass(seat),
            Move::Draw => self.draw(seat)?,
        };
        self.passes = 0;
        Ok(play)
    }

    fn lay_beside(
        &mut self,
        seat: Seat,
        card: Card,
        foundation: u8,
        cell: Cell,
    ) -> Result<FantanPlay, Refusal> {
        self.check_held(seat, card)?;
        let gap = self.open_cell(foundation, cell)?;
        let (rank, power) = self.fit(card, gap).ok_or_else(|| self.misfit(card, gap))?;
        // A plain play follows all its neighbours; one that is not a blank shows why it fits.
        let beside = gap.reachers().min_by_key(|(_, neighbour)| neighbour.rank.is_none());
        let (direction, neighbour) = beside.ok_or(Refusal::Apart(cell))?;
        let laid = FantanCard { card, foundation, cell, rank, seat };
        self.lay(laid);
        Ok(FantanPlay::Lay { laid, power, direction, neighbour: neighbour.card })
    }

    fn found(&mut self, seat: Seat, card: Card) -> Result<FantanPlay, Refusal> {
        self.check_held(seat, card)?;
        let deck = self.options.deck;
        deck.court(card).ok_or(Refusal::NotACourt(card))?;
        if let Some(plain) = self.any_plain_play(seat) {
            return Err(Refusal::FoundWithPlainPlay(plain));
        }
        let foundation = self.foundations.len() as u8;
        let laid = FantanCard { card, foundation, cell: Cell::ORIGIN, rank: deck.rank(card), seat };
        self.lay(laid);
        Ok(FantanPlay::Found { laid })
    }

    fn pass(&mut self, seat: Seat) -> Result<FantanPlay, Refusal> {
        if self.is_forced() {
            return Err(Refusal::Forced);
        }
        if self.penalty.is_empty()
            && let Some(plain) = self.any_plain_play(seat)
        {
            return Err(Refusal::PassWithPlainPlay(plain));
        }
        self.passes = self.passes.saturating_add(1);
        Ok(FantanPlay::Pass)
    }

    fn draw(&mut self, seat: Seat) -> Result<FantanPlay, Refusal> {
        if !self.options.diamond_force {
            return Err(Refusal::NoPenaltyDeck);
        }
        if !self.is_forced() && !self.penalty.is_empty() {
            return Err(Refusal::NotForced);
        }
        let card = self.penalty.pop().ok_or(Refusal::PenaltyDeckEmpty)?;
        self.hands[seat.index()].add(card);
        Ok(FantanPlay::Draw { card: Some(card) })
    }

    /// Moves a card from its seat's hand to the table.
    pub(super) fn lay(&mut self, laid: FantanCard) {
        if let Some(hand) = self.hands.get_mut(laid.seat.index()) {
            hand.remove(laid.card);
        }
        let foundation = usize::from(laid.foundation);
        if foundation >= self.foundations.len() {
            self.foundations.resize_with(foundation + 1, Edge::default);
        }
        let stone = Stone { card: laid.card, rank: laid.rank };
        self.foundations[foundation].lay(laid.cell, stone, Directions::ALL, self.options.columns);
        self.table.push(laid);
    }

    pub(super) fn any_plain_play(&self, seat: Seat) -> Option<Move> {
        self.hand(seat).different().iter().find_map(|card| self.plain_play(card))
    }

    fn check_held(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.hand(seat).different().contains(card).then_some(()).ok_or(Refusal::NotHeld(card))
    }

    fn open_cell(&self, foundation: u8, cell: Cell) -> Result<&Gap, Refusal> {
        let edge = self.foundations.get(usize::from(foundation));
        match edge.ok_or(Refusal::NoFoundation(foundation))?.gap(cell) {
            Some(gap) if self.is_open(gap) => Ok(gap),
            Some(_) => Err(Refusal::OffSpine(cell)),
            None => Err(self
                .table
                .iter()
                .find(|laid| (laid.foundation, laid.cell) == (foundation, cell))
                .map_or(Refusal::Apart(cell), |laid| Refusal::Taken(cell, laid.card))),
        }
    }

    /// Why `card` does not fit, leaving out what its element excuses.
    fn misfit(&self, card: Card, gap: &Gap) -> Refusal {
        let (deck, columns) = (self.options.deck, self.options.columns);
        let element = deck.element(card);
        let stone = Stone { card, rank: deck.rank(card).filter(|_| element != Some(Element::Air)) };
        gap.reachers()
            .filter_map(|reacher| Misfit::find(stone, reacher, columns, deck.top_rank()))
            .find(|misfit| !(element == Some(Element::Water) && misfit.is_of_suit()))
            .map_or(Refusal::RanksDisagree(card), Refusal::Misfit)
    }
}
