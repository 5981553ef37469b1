//! Cornerstones Patience, as `docs/rules/cornerstones.md` gives it.
//!
//! "Deal" and `draw` are the module `stock`, "Sequences" and laying a card are `table`, and "End"
//! is here.

mod event;
mod imagine;
mod moves;
mod options;
mod refusal;
mod stock;
mod table;
mod view;

pub use event::{CornerstonesEvent, CornerstonesPlay, Played};
pub use moves::Move;
pub use options::Options;
pub use refusal::Refusal;
pub use table::{Role, Table};
pub use view::{CornerstonesCard, CornerstonesCell, CornerstonesStone, CornerstonesView};

use crate::cards::{Card, Dealer, Pile, Setup};
use crate::grid::Cell;
use crate::{Description, Game, Seat, StartError, Viewer};

/// How many cards must be on the table to win at `stop`, unless the options say otherwise.
pub const GOAL: u8 = 40;

/// How many times the stock is gone through.
pub const PASSES: u8 = 3;

const PLAYER: Seat = Seat(0);

/// A game of Cornerstones Patience.
#[derive(Clone, Debug)]
pub struct Cornerstones {
    table: Table,
    /// In the order drawn.
    hand: Pile,
    stock: Pile,
    /// The first set aside is the bottom.
    aside: Pile,
    /// From 1.
    pass: u8,
    over: bool,
}

crate::packed!(Cornerstones { table, hand, stock, aside, pass, over });

impl Cornerstones {
    /// The cards laid, and where more can go.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The hand, in the order drawn.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The stock.
    pub fn stock(&self) -> &Pile {
        &self.stock
    }

    /// The cards set aside in this pass, in that order.
    pub fn aside(&self) -> &[Card] {
        &self.aside
    }

    /// The pass through the stock, from 1.
    pub fn pass(&self) -> u8 {
        self.pass
    }

    /// How many cards must be on the table to win at `stop`.
    pub fn goal(&self) -> u8 {
        self.table.options.goal.unwrap_or(GOAL)
    }

    /// Whether the game is won, or would be at `stop`.
    pub fn is_winning(&self) -> bool {
        self.is_all_laid() || self.table.size() >= self.goal() && self.table.built_on() == [true; 4]
    }

    fn is_all_laid(&self) -> bool {
        self.hand.is_empty() && self.stock.is_empty() && self.aside.is_empty()
    }

    fn lay(&mut self, card: Card, cell: Cell) -> Result<Played, Refusal> {
        if !self.hand.contains(&card) {
            return Err(Refusal::NotHeld(card));
        }
        let unbuilt = self.table.unbuilt();
        let laid = self.table.lay(card, cell)?;
        self.hand = self.hand.iter().copied().filter(|&held| held != card).collect();
        self.over = self.is_all_laid();
        Ok(Played::lay(laid, unbuilt - self.table.unbuilt()))
    }
}

impl Game for Cornerstones {
    type Options = Options;
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = Played;
    type View = CornerstonesView;
    type Event = CornerstonesEvent;

    fn describe() -> Description {
        options::describe()
    }

    fn start(
        _seats: u8,
        options: Options,
        seed: &str,
        setup: Option<Setup>,
    ) -> Result<Self, StartError> {
        let (_, cards) = Dealer::start(options.deck, seed, setup)?;
        Ok(Self::deal(options, cards))
    }

    fn to_move(&self) -> Option<Seat> {
        (!self.over).then_some(PLAYER)
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        if self.over {
            return;
        }
        for &card in self.hand() {
            moves.extend(self.table.cells_for(card).map(|cell| Move::Lay { card, cell }));
        }
        moves.extend(self.can_draw().then_some(Move::Draw));
        moves.push(Move::Stop);
    }

    fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        match mv {
            _ if self.over => Err(Refusal::Over),
            Move::Lay { card, cell } => self.lay(card, cell),
            Move::Draw => self.draw(),
            Move::Stop => {
                self.over = true;
                Ok(Played::STOP)
            }
        }
    }

    fn view(&self, viewer: Viewer) -> CornerstonesView {
        CornerstonesView::new(self, viewer)
    }

    fn event(&self, played: &Played, viewer: Viewer) -> CornerstonesEvent {
        CornerstonesEvent::new(self, played, viewer)
    }

    fn scores(&self) -> Vec<i32> {
        vec![self.table.size().into()]
    }

    fn winners(&self) -> Vec<Seat> {
        (self.over && self.is_winning()).then_some(PLAYER).into_iter().collect()
    }

    fn imagine(view: &CornerstonesView, seed: u64) -> Option<Self> {
        Some(Self::imagine(view, seed))
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(crate::pack::save(self))
    }

    fn restore(saved: &[u8]) -> Option<Self> {
        crate::pack::restore(saved)
    }
}
