//! Branching Fantan, as `docs/rules/fantan.md` gives it.
//!
//! The page's sections are the modules `options`, `deal`, `turn` and `end`.

mod deal;
mod end;
mod event;
mod hand;
mod imagine;
mod moves;
mod options;
mod refusal;
mod turn;
mod view;

pub use end::FantanRound;
pub use event::{FantanEvent, FantanPlay, Played, Power};
pub use hand::Hand;
pub use moves::Move;
pub use options::{Branches, Options};
pub use refusal::Refusal;
pub use view::{FantanCard, FantanSeat, FantanView};

use crate::cards::{Dealer, Pile, Setup};
use crate::grid::Edge;
use crate::{Description, Game, Seat, StartError, Viewer};

/// A game of Branching Fantan: one round, or a tournament.
#[derive(Clone, Debug)]
pub struct Fantan {
    options: Options,
    dealer: Dealer,
    hands: Vec<Hand>,
    /// This round's cards, in the order laid.
    table: Vec<FantanCard>,
    foundations: Vec<Edge>,
    /// Empty without Diamond Force.
    penalty: Pile,
    /// Passes in a row.
    passes: u8,
    to_move: Option<Seat>,
    rounds: Vec<FantanRound>,
}

crate::packed!(Fantan {
    options,
    dealer,
    hands,
    table,
    foundations,
    penalty,
    passes,
    to_move,
    rounds
});

impl Fantan {
    /// The options that it is played with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many play.
    pub fn seats(&self) -> u8 {
        self.hands.len() as u8
    }

    /// The hand of `seat`; an empty one if there is no such seat.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// This round's cards, in the order laid.
    pub fn table(&self) -> &[FantanCard] {
        &self.table
    }

    /// What is left of the penalty deck.
    pub fn penalty(&self) -> &Pile {
        &self.penalty
    }

    /// How many passes have been made in a row.
    pub fn passes(&self) -> u8 {
        self.passes
    }

    /// The finished rounds.
    pub fn rounds(&self) -> &[FantanRound] {
        &self.rounds
    }
}

impl Game for Fantan {
    type Options = Options;
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = Played;
    type View = FantanView;
    type Event = FantanEvent;

    fn describe() -> Description {
        options::describe()
    }

    fn start(
        seats: u8,
        options: Options,
        seed: &str,
        setup: Option<Setup>,
    ) -> Result<Self, StartError> {
        let (dealer, cards) = Dealer::start(options.deck, seed, setup)?;
        let mut game = Self::before_deal(seats, options, dealer);
        game.deal(&cards);
        Ok(game)
    }

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        if let Some(seat) = self.to_move {
            self.list_moves(self.hand(seat), moves);
        }
    }

    fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        let seat = self.to_move.ok_or(Refusal::Over)?;
        let play = self.take_turn(seat, mv)?;
        self.to_move = Some(seat.next(self.seats()));
        Ok(Played { seat, play, ended_round: self.end_round_if_due(seat) })
    }

    /// A pass shows that the seat has no plain play, unless a penalty deck lets anyone pass. It does
    /// not show whether the seat holds a court or a wild card, so those cannot count.
    fn obey(&self, id: &str) -> Option<Move> {
        let is_stuck = self.penalty.is_empty() && self.any_plain_play(self.to_move?).is_none();
        (id == "pass" && is_stuck).then_some(Move::Pass)
    }

    fn view(&self, viewer: Viewer) -> FantanView {
        FantanView::new(self, viewer)
    }

    fn event(&self, played: &Played, viewer: Viewer) -> FantanEvent {
        FantanEvent::new(self, played, viewer)
    }

    fn scores(&self) -> Vec<i32> {
        Seat::all(self.seats()).map(|seat| self.total(seat)).collect()
    }

    fn winners(&self) -> Vec<Seat> {
        if self.to_move.is_some() { Vec::new() } else { self.final_winners() }
    }

    fn imagine(view: &FantanView, seed: u64) -> Option<Self> {
        Some(Self::imagine(view, seed))
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(crate::pack::save(self))
    }

    fn restore(saved: &[u8]) -> Option<Self> {
        crate::pack::restore(saved)
    }
}
