//! The one interface that every game implements.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::DeserializeOwned;

use crate::table::Table;
use crate::{Description, Notation, ParseMoveError, Seat, StartError, Viewer};

/// The state of a game, and its rules.
///
/// The state is deliberately not serialisable. Only a [`View`](Self::View) or an
/// [`Event`](Self::Event), each built for one viewer, can reach the wire.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The choices made before the game. It is read from options that [`describe`](Self::describe)
    /// has checked and filled with defaults.
    type Options: DeserializeOwned;
    /// A position or a deal that stands in for the usual start.
    type Setup: DeserializeOwned;
    /// One decision. `Display` writes its exact form; `FromStr` also reads the forms that people type.
    type Move: Copy + Eq + Debug + Display + FromStr<Err = ParseMoveError> + Send + Sync;
    /// The rule that a move breaks. It may mention only what the seat to move can see.
    type Refusal: Error;
    /// What a move did, secrets included. It is cheap to make, because searches drop it.
    type Played: Clone + Debug + Send + Sync;
    /// A position as one viewer may see it.
    type View;
    /// What one viewer may know of a move. `Display` tells it in words, with the mover unnamed.
    type Event: Display;

    /// The game's name, seats and options, from which clients build their forms and help.
    fn describe() -> Description;

    /// The first position under rules version 1. `seats` is within the range that [`describe`](Self::describe) gives.
    fn start(
        seats: u8,
        options: Self::Options,
        seed: &str,
        setup: Option<Self::Setup>,
    ) -> Result<Self, StartError>;

    /// The first position under the version `rules`, which is from 1 to the one described.
    ///
    /// Every match, replay and search starts here. A game with more than one version overrides
    /// this, and keeps what it needs of the version in its state.
    fn start_under(
        _rules: u32,
        seats: u8,
        options: Self::Options,
        seed: &str,
        setup: Option<Self::Setup>,
    ) -> Result<Self, StartError> {
        Self::start(seats, options, seed, setup)
    }

    /// The seat that must decide next; `None` once the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// Appends each legal move once. There is at least one until the game is over.
    fn legal(&self, moves: &mut Vec<Self::Move>);

    /// Appends what the move's `Display` writes. A game that has many legal moves can do so faster.
    fn spell(mv: Self::Move, text: &mut Vec<u8>) {
        text.extend_from_slice(Notation::of(&mv).as_str().as_bytes());
    }

    /// Makes a move for the seat to move. A refused move changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<Self::Played, Self::Refusal>;

    /// This position as `viewer` may see it, with all that the viewer could have remembered.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// What `viewer` may know of the move that led to this position.
    fn event(&self, played: &Self::Played, viewer: Viewer) -> Self::Event;

    /// Whether the move that led here is itself hidden from `viewer`.
    fn hides(&self, _played: &Self::Played, _viewer: Viewer) -> bool {
        false
    }

    /// Each seat's score.
    fn scores(&self) -> Vec<i32>;

    /// The seats that have won: none while the game goes on, and none for a lost patience.
    fn winners(&self) -> Vec<Seat>;

    /// Each seat's standing as things are, lowest first; seats that stand level have equal values.
    /// Winners stand first whatever this says.
    fn standing(&self) -> Vec<i32> {
        self.scores().into_iter().map(|score| -score).collect()
    }

    /// Whether the rules have put `seat` out of a game that may go on without it.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// The legal move that the standing order `id`, one of those [described](Self::describe), calls
    /// for here.
    ///
    /// It is played at once, so whether there is one must depend only on what everybody can see, or
    /// on what the move itself shows. Otherwise the timing would give a hand away.
    fn obey(&self, _id: &str) -> Option<Self::Move> {
        None
    }

    /// A whole game that agrees with `view`, with all that it hides made up from `seed`.
    ///
    /// A game with secrets needs this for its bot, which searches only such games and so cannot cheat.
    fn imagine(_view: &Self::View, _seed: u64) -> Option<Self> {
        None
    }

    /// `view` in the vocabulary that every client draws. Only a built-in game can do without.
    fn table(_view: &Self::View) -> Table {
        Table::default()
    }

    /// The [keys](Table::keys) that a player picks, in order, to make `mv`. With none it is a button.
    fn touches(_mv: Self::Move) -> Vec<String> {
        Vec::new()
    }

    /// The whole state, secrets included, as bytes that only [`restore`](Self::restore) reads.
    ///
    /// A server keeps them beside the log, so that it need not replay a long match, and sends them to
    /// nobody. A game that saves nothing is replayed.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }

    /// The state that was [saved](Self::save), which must play on exactly as that would have.
    ///
    /// The bytes may be from any other build of the game, so begin them with a version, and return
    /// `None` for one that is not this build's. The match is then replayed.
    fn restore(_saved: &[u8]) -> Option<Self> {
        None
    }
}
