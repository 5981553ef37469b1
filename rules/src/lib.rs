//! The rules of Lozenge's games: pure and deterministic, with no I/O, clock or system randomness.
//!
//! Each game implements [`Game`] with its own types. [`Position`] holds any of them behind moves
//! written as text, which is all that a server or a replay needs. A [`Rulebook`] is a game as a
//! value, which starts positions under any of its rules versions.
//!
//! A game of your own is built from [`cards`], [`grid`], [`chance`] and the [`Scanner`], and shows
//! itself as a [`table`].

pub mod baseball;
pub mod cards;
pub mod chance;
pub mod combat;
pub mod cornerstones;
mod description;
mod encoding;
pub mod fantan;
mod game;
mod games;
pub mod grid;
mod notation;
mod options;
mod outside;
#[doc(hidden)]
pub mod pack;
mod position;
mod preset;
mod proof;
mod record;
mod refused;
mod rulebook;
mod running;
mod scanner;
mod seat;
mod sight;
mod start;
pub mod table;
pub mod tomb;
mod trim;
mod vetting;
mod watched;

pub use description::{Description, DescriptionSentences, OptionSpec, OptionType, OrderSpec, Pool};
pub use game::Game;
pub use games::{Detail, GameId, UnknownGame, View};
pub use lozenge_words::Sentence;
pub use notation::{Notation, ParseMoveError};
pub use options::{OptionError, OptionValue, Options};
pub use outside::{OutsideEvent, OutsideView};
pub use position::{Event, Position};
pub use preset::{Preset, PresetSentences};
pub use proof::{Proof, ProofError};
pub use record::{Record, RecordError};
pub use refused::{MoveError, Refused, Rule};
pub use rulebook::Rulebook;
pub use scanner::{Scanned, Scanner};
pub use seat::{Ply, Seat, Viewer};
pub use sight::{Imagination, Sight};
pub use start::{Start, StartError};
pub use vetting::BadGame;
#[doc(hidden)]
pub use watched::{Call, Warden};
