//! What fixes a game's first position, and why one cannot be made.

use std::fmt::Debug;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::Deserialize;
use serde_json::Value;

use crate::notation::abridge;
use crate::{Description, Game, GameId, OptionError, Options};

/// All that fixes a game's first position.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Start<'a> {
    /// The game.
    pub game: GameId,
    /// The rules version.
    pub rules: u32,
    /// How many play.
    pub seats: u8,
    /// The options; those left out have their defaults.
    pub options: &'a Options,
    /// The source of all chance.
    pub seed: &'a str,
    /// A position or a deal that stands in for the usual start.
    pub setup: Option<&'a Value>,
}

impl<'a> Start<'a> {
    /// The usual start, under rules version 1.
    pub fn new(game: GameId, seats: u8, options: &'a Options, seed: &'a str) -> Self {
        Self { game, rules: 1, seats, options, seed, setup: None }
    }

    /// Checks this start and makes the typed game, which must be the one that `game` names.
    pub fn typed<G: Game>(&self) -> Result<G, StartError> {
        match self.game.is_built_in() {
            true => self.described(self.game.description()),
            false => self.described(&G::describe()),
        }
    }

    /// As [`typed`](Self::typed), within the versions, seats and options of `description`.
    pub(crate) fn described<G: Game>(&self, description: &Description) -> Result<G, StartError> {
        if !(1..=description.rules).contains(&self.rules) {
            return Err(StartError::Rules(self.rules));
        }
        description.check_seats(self.seats)?;
        let options = description.check_options(self.options)?;
        let malformed = |error: serde_json::Error| StartError::Setup(abridge(&error.to_string()));
        let options = serde_json::to_value(options).and_then(serde_json::from_value);
        let setup = self.setup.map(G::Setup::deserialize).transpose().map_err(malformed)?;
        G::start_under(self.rules, self.seats, options.map_err(malformed)?, self.seed, setup)
    }
}

/// Leaves the seed and the setup out, so that no log line can show a deal.
impl Debug for Start<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Start")
            .field("game", &self.game)
            .field("seats", &self.seats)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum StartError {
    /// The game cannot be played by this many.
    #[non_exhaustive]
    Seats {
        /// The game's name.
        game: String,
        /// The fewest seats that it takes.
        min: u8,
        /// The most seats that it takes.
        max: u8,
        /// The number asked for.
        seats: u8,
    },
    /// The rules version is not one that this build knows.
    Rules(u32),
    /// An option is unknown, or its value is wrong.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The `setup` is malformed or impossible.
    Setup(String),
    /// The start is of another game than the rulebook that it was given to.
    #[non_exhaustive]
    OtherGame {
        /// The rulebook's game.
        expected: GameId,
        /// The start's.
        given: GameId,
    },
    /// The game is from outside, and no [`Rulebook`](crate::Rulebook) of it was given.
    Absent(GameId),
}

impl StartError {
    /// The variant is released with a `String`, so the reason is kept only in English.
    pub(crate) fn setup(reason: Sentence) -> Self {
        Self::Setup(reason.to_string())
    }
}

impl Say for StartError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Seats { game, min, max, seats } => {
                say!("rules-seats", game = game_name(game), min = *min, max = *max, seats = *seats)
            }
            Self::Rules(version) => say!("rules-unknown-version", version = *version),
            Self::Option(error) => error.sentence(),
            Self::Setup(cause) => say!("rules-setup", cause = cause),
            Self::Absent(game) => say!("rules-absent-game", game = game.text()),
            Self::OtherGame { expected, given } => {
                say!("rules-other-game", expected = expected.text(), given = given.text())
            }
        }
    }
}

/// A built-in game's name can be translated, and any other stays as it is.
fn game_name(name: &str) -> Arg {
    let mut games = GameId::ALL.iter().map(|game| game.description());
    games.find(|game| game.name == name).map_or_else(|| name.into(), Description::said_name)
}
