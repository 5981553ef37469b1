//! Diamond Baseball, as `docs/rules/baseball.md` gives it.
//!
//! "Deal" is the modules `cards` and `innings`. "A turn" is `turn`, with its table of actions in
//! `actions` and `field`. "Hits" is `field`, and "End" is `innings`.

mod actions;
mod cards;
mod choice;
mod event;
mod field;
mod imagine;
mod innings;
mod legal;
mod moves;
mod notation;
mod options;
mod orders;
mod outcome;
mod refusal;
mod telling;
mod turn;
mod view;

pub use choice::{BaseballChoice, BaseballVerb};
pub use event::{BaseballDraw, BaseballEvent, BaseballPlay, Played};
pub use field::{Base, Field};
pub use innings::{Half, HalfEnd, Side};
pub use moves::{Action, Move, Valued};
pub use options::Options;
pub use outcome::Outcome;
pub use refusal::Refusal;
pub use turn::Phase;
pub use view::{
    BaseballAnnounced, BaseballBase, BaseballChallenge, BaseballPhase, BaseballSide, BaseballView,
};

use crate::cards::{CardSet, Dealer, Pile, Setup};
use crate::{Description, Game, Seat, StartError, Viewer};
use cards::{Cards, Drawn};
use innings::Innings;

/// A game of Diamond Baseball.
#[derive(Clone, Debug)]
pub struct Baseball {
    options: Options,
    solitaire: bool,
    cards: Cards,
    field: Field,
    innings: Innings,
    /// The side that decides next.
    side: Side,
    phase: Phase,
}

crate::packed!(Baseball { options, solitaire, cards, field, innings, side, phase });

impl Baseball {
    /// The options that it is played with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether one seat decides for both sides.
    pub fn is_solitaire(&self) -> bool {
        self.solitaire
    }

    /// The side that decides next.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What that side must decide.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The bases, the runners and the outs.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The hand of `side`.
    pub fn hand(&self, side: Side) -> CardSet {
        self.cards.hands[side.index()]
    }

    /// The stock.
    pub fn stock(&self) -> &Pile {
        &self.cards.stock
    }

    /// The discards since the last shuffle.
    pub fn discards(&self) -> &Pile {
        &self.cards.discards
    }

    /// The seat that decides for `side`.
    pub fn seat(&self, side: Side) -> Seat {
        Seat(if self.solitaire { 0 } else { side.index() as u8 })
    }

    fn shows(&self, viewer: Viewer, side: Side) -> bool {
        viewer.sees(self.seat(side))
    }
}

impl Game for Baseball {
    type Options = Options;
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = Played;
    type View = BaseballView;
    type Event = BaseballEvent;

    fn describe() -> Description {
        options::describe()
    }

    fn start(
        seats: u8,
        options: Options,
        seed: &str,
        setup: Option<Setup>,
    ) -> Result<Self, StartError> {
        let (dealer, deck) = Dealer::start(options.deck, seed, setup)?;
        let (cards, bases) = Cards::deal(dealer, deck);
        let mut game = Self {
            options,
            solitaire: seats == 1,
            cards,
            field: Field::deal(options, bases),
            innings: Innings::FIRST,
            side: Side::VISITORS,
            phase: Phase::Act,
        };
        game.begin_half();
        // The opening draw belongs to the deal, not to the first move's event.
        game.cards.drawn = Drawn::default();
        Ok(game)
    }

    fn to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then(|| self.seat(self.side))
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        self.list_moves(moves);
    }

    fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        self.decide(mv)
    }

    fn view(&self, viewer: Viewer) -> BaseballView {
        BaseballView::new(self, viewer)
    }

    fn event(&self, played: &Played, viewer: Viewer) -> BaseballEvent {
        BaseballEvent::new(self, played, viewer)
    }

    fn hides(&self, played: &Played, viewer: Viewer) -> bool {
        matches!(played.play, BaseballPlay::Order { .. }) && !self.shows(viewer, played.side)
    }

    fn obey(&self, id: &str) -> Option<Move> {
        self.allows(id).then_some(Move::Allow)
    }

    /// Each side's runs: two scores, in solitaire too.
    fn scores(&self) -> Vec<i32> {
        Side::BOTH.map(|side| self.runs(side).into()).into()
    }

    fn winners(&self) -> Vec<Seat> {
        let wins = |side: Side| match self.lead(side) {
            lead if self.solitaire => side == Side::VISITORS && lead > 0,
            lead => lead >= 0,
        };
        let winners =
            Side::BOTH.into_iter().filter(|&side| self.phase == Phase::Over && wins(side));
        winners.map(|side| self.seat(side)).collect()
    }

    fn standing(&self) -> Vec<i32> {
        let seats = if self.solitaire { 1 } else { 2 };
        Side::BOTH.into_iter().take(seats).map(|side| -self.lead(side)).collect()
    }

    fn imagine(view: &BaseballView, seed: u64) -> Option<Self> {
        Some(Self::imagine(view, seed))
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(crate::pack::save(self))
    }

    fn restore(saved: &[u8]) -> Option<Self> {
        crate::pack::restore(saved)
    }
}
