//! Napoleon's Tomb, as `docs/rules/tomb.md` gives it.
//!
//! The page's table of piles is the module `place`, and its list of moves is `play`.

mod event;
mod moves;
mod place;
mod play;
mod table;
mod view;

use lozenge_words::say;
use serde::Deserialize;

pub use event::{TombEvent, TombPlay};
pub use moves::Move;
pub use place::Place;
pub use play::Refusal;
pub use view::{TombPile, TombView};

use crate::cards::{Card, Dealer, Deck, Pile, Setup};
use crate::table::Table;
use crate::{Description, Game, OptionSpec, Preset, Seat, StartError, Viewer};

/// How many cards must be on the foundations to win.
pub const GOAL: u8 = 52;

const PLAYER: Seat = Seat(0);

/// The choices made before a game of Napoleon's Tomb.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// How many times the stock is gone through, if more than once.
    pub passes: Option<u8>,
}

/// A game of Napoleon's Tomb.
#[derive(Clone, Debug)]
pub struct Tomb {
    stock: Pile,
    /// In the order of [`Place::ALL`].
    piles: [Pile; Place::ALL.len()],
    /// How many more times the waste may become the stock.
    passes_left: u8,
    /// Whether it has done so, and the player therefore knows the stock.
    is_turned: bool,
    over: bool,
}

crate::packed!(Tomb { stock, piles, passes_left, is_turned, over });

impl Tomb {
    /// The stock.
    pub fn stock(&self) -> &Pile {
        &self.stock
    }

    /// Whether the stock has a card, or can be made again from the waste.
    pub fn can_draw(&self) -> bool {
        !self.stock.is_empty() || (self.passes_left > 0 && !self.pile(Place::Waste).is_empty())
    }

    /// The cards at `place`.
    #[inline]
    pub fn pile(&self, place: Place) -> &Pile {
        &self.piles[place as usize]
    }

    /// The rank that the foundation at `place` takes next; `None` if it is complete, or is not a
    /// foundation.
    #[inline]
    pub fn wants(&self, place: Place) -> Option<u8> {
        place.wants(self.pile(place).size())
    }

    /// How many cards are on the foundations.
    pub fn score(&self) -> u8 {
        Place::FOUNDATIONS.iter().map(|&place| self.pile(place).size()).sum()
    }

    /// The rank of `card`, from 1 to 13.
    #[inline]
    pub fn rank(card: Card) -> u8 {
        Deck::STANDARD.rank(card).unwrap_or(0)
    }
}

impl Game for Tomb {
    type Options = Options;
    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = TombPlay;
    type View = TombView;
    type Event = TombEvent;

    fn describe() -> Description {
        let move_help = [
            ("draw", say!("tomb-help-draw")),
            ("waste-ne", say!("tomb-help-corner")),
            ("n-tomb", say!("tomb-help-tomb")),
            ("waste-n", say!("tomb-help-cell")),
            ("waste-sixes", say!("tomb-help-sixes")),
            ("stop", say!("tomb-help-stop")),
        ];
        Description {
            secrets: true,
            patience: true,
            options: vec![OptionSpec::integer("passes", say!("tomb-option-passes"), 2..=3, None)],
            presets: vec![
                Preset::new(
                    "classic",
                    6,
                    say!("tomb-preset-classic"),
                    say!("tomb-preset-classic-meaning"),
                ),
                Preset::new(
                    "relaxed",
                    8,
                    say!("tomb-preset-relaxed"),
                    say!("tomb-preset-relaxed-meaning"),
                )
                .with("passes", 2),
            ],
            ..Description::new("tomb", say!("tomb-name"), say!("tomb-summary"), move_help)
        }
    }

    fn start(
        _: u8,
        options: Options,
        seed: &str,
        setup: Option<Setup>,
    ) -> Result<Self, StartError> {
        let (_, stock) = Dealer::start(Deck::STANDARD, seed, setup)?;
        let passes_left = options.passes.map_or(0, |passes| passes.saturating_sub(1));
        let piles = Place::ALL.map(|_| Pile::EMPTY);
        Ok(Self { stock, piles, passes_left, is_turned: false, over: false })
    }

    fn to_move(&self) -> Option<Seat> {
        (!self.over).then_some(PLAYER)
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        if !self.over {
            self.list_moves(moves);
        }
    }

    fn play(&mut self, mv: Move) -> Result<TombPlay, Refusal> {
        let play = match mv {
            _ if self.over => return Err(Refusal::Over),
            Move::Draw => self.draw()?,
            Move::Shift { from, to } => self.shift(from, to)?,
            Move::Stop => TombPlay::Stop,
        };
        self.over = mv == Move::Stop || self.score() == GOAL;
        Ok(play)
    }

    fn view(&self, viewer: Viewer) -> TombView {
        TombView::new(self, viewer)
    }

    fn event(&self, &play: &TombPlay, _: Viewer) -> TombEvent {
        TombEvent { play, score: self.score(), won: self.score() == GOAL }
    }

    fn scores(&self) -> Vec<i32> {
        vec![self.score().into()]
    }

    fn winners(&self) -> Vec<Seat> {
        (self.score() == GOAL).then_some(PLAYER).into_iter().collect()
    }

    fn imagine(view: &TombView, seed: u64) -> Option<Self> {
        Some(Self::imagine(view, seed))
    }

    fn table(view: &TombView) -> Table {
        table::table(view)
    }

    fn touches(mv: Move) -> Vec<String> {
        table::touches(mv)
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(crate::pack::save(self))
    }

    fn restore(saved: &[u8]) -> Option<Self> {
        crate::pack::restore(saved)
    }
}
