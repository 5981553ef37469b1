//! Each game's moves as numbers and its view as an array, as `docs/python.md` lays them out.
//!
//! Trained agents depend on these, so neither a number nor a place may ever change.

mod baseball;
mod combat;
mod cornerstones;
mod fantan;
mod sheet;
mod tomb;
mod web;

use std::sync::LazyLock;

use lozenge_rules::cards::{Card, Deck, DeckKind};
use lozenge_rules::{Seat, View};

pub(crate) use sheet::{Part, Sheet};

/// One seat's view, in numbers. The sizes and bounds depend only on the seats and the options.
pub(crate) trait Space {
    /// How many actions there are.
    fn actions(&self) -> usize;

    /// The one action of a move. Every legal move has one.
    fn action_of(&self, mv: &str) -> Option<usize>;

    /// The move of an action below [`actions`](Self::actions), or why it has none here.
    fn move_of(&self, action: usize) -> Result<String, String>;

    fn observe(&self, sheet: &mut Sheet);
}

pub(crate) fn of(view: &View, seat: Seat) -> Option<Box<dyn Space + '_>> {
    Some(match view {
        View::Combat(view) => Box::new(combat::Combat::new(view, seat)),
        View::Fantan(view) => Box::new(fantan::Fantan::new(view, seat)),
        View::Cornerstones(view) => Box::new(cornerstones::Cornerstones::new(view)),
        View::Baseball(view) => Box::new(baseball::Baseball { view, seat }),
        View::Tomb(view) => Box::new(tomb::Tomb(view)),
        _ => return None,
    })
}

const CARDS: usize = Card::COUNT;

/// The cards of all the decks, each at its index.
static DECK: LazyLock<Vec<Card>> =
    LazyLock::new(|| Deck::new(DeckKind::FiveHundred, true).cards().iter().collect());

/// Each seat with its entry, clockwise from `first`.
fn clockwise<T>(seats: &[T], first: Seat) -> impl Iterator<Item = (Seat, &T)> + Clone {
    (0..).map(Seat).zip(seats).cycle().skip(first.index()).take(seats.len())
}
