//! Print and play: the decks, Combat's boards and a rules sheet for each game, as vector PDFs.
//!
//! Nothing here draws a card or a board. Those are the browser client's drawings, which
//! `npm run drawings` traces into `drawings.json`; this crate lays them out on paper.

mod board;
mod catalogue;
mod deck;
mod drawings;
mod margins;
mod paper;
mod pdf;
mod sheet;
mod space;
mod typeface;

use lozenge_rules::Description;
use lozenge_rules::cards::DeckKind;
use lozenge_rules::combat::Board;

use crate::drawings::id_of;
pub use crate::paper::{Paper, UnknownPaper};
pub use crate::sheet::{as_markdown, rules_in_brief};

/// Something to print.
#[derive(Clone, Copy, Debug)]
pub enum Printable<'a> {
    /// A deck with its two jokers and its backs, for both sides of the paper.
    Deck(DeckKind),
    /// A board of Combat, with counters for six players.
    Board(Board),
    /// A game's rules, always on one page. Lozenge's five games have sheets of their own. Any
    /// other's is made from its description, and says so if that is too long for the page.
    Rules(&'a Description),
}

impl Printable<'_> {
    /// The file, whose bytes are the same every time.
    pub fn pdf(self, paper: Paper) -> Vec<u8> {
        match self {
            Self::Deck(kind) => deck::pdf(kind, paper),
            Self::Board(board) => board::pdf(board, paper),
            Self::Rules(game) => sheet::pdf(game, paper),
        }
    }

    /// A name for the file, such as `lozenge-deck-zodiac-a4.pdf`. It is safe in a path and in a header.
    pub fn file_name(self, paper: Paper) -> String {
        let (kind, mut id) = match self {
            Self::Deck(kind) => ("deck", id_of(kind)),
            Self::Board(board) => ("board", id_of(board)),
            Self::Rules(game) => ("rules", game.id.clone()),
        };
        id.retain(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
        format!("lozenge-{kind}-{id}-{paper}.pdf")
    }
}
