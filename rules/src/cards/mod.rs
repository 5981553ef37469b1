//! Diamantina cards, the four decks, and the places where cards are kept.

mod card;
mod dealer;
mod deck;
mod pile;
mod set;
mod spelling;

pub use card::{Card, Colour, Element, Face, Suit};
pub use dealer::{Dealer, Setup, Unseen};
pub use deck::{Deck, DeckKind};
pub use pile::Pile;
pub use set::CardSet;
pub use spelling::ParseCardError;
