//! The list of games, and the types that have one variant for each.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::notation::quote;
use crate::{Description, Game, Notation, ParseMoveError, Rulebook};

macro_rules! games {
    ($($id:literal => $module:ident::{$game:ident, $view:ident, $event:ident},)*) => {
        $(use crate::$module::{$game, $view, $event};)*

        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum GameId {
            $(#[doc = concat!("The game `", $id, "`.")] $game,)*
        }

        /// A position as one viewer may see it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        #[expect(clippy::large_enum_variant, reason = "boxing a variant would break released callers")]
        pub enum View {
            $(#[doc = concat!("A position of `", $id, "`.")] $game($view),)*
        }

        /// What a move did, as one viewer may know it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Detail {
            $(#[doc = concat!("A move of `", $id, "`.")] $game($event),)*
        }

        $(
            impl From<$view> for View {
                fn from(view: $view) -> Self {
                    Self::$game(view)
                }
            }

            impl From<$event> for Detail {
                fn from(event: $event) -> Self {
                    Self::$game(event)
                }
            }
        )*

        impl GameId {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// The game's id, as records and routes write it.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$game => $id,)*
                }
            }

            pub(crate) fn built_in(self) -> &'static Rulebook {
                static ALL: LazyLock<Vec<Rulebook>> =
                    LazyLock::new(|| vec![$(Rulebook::of::<$game>(GameId::$game, $game::describe())),*]);
                &ALL[self as usize]
            }
        }
    };
}

games! {
    "combat" => combat::{Combat, CombatView, CombatEvent},
    "fantan" => fantan::{Fantan, FantanView, FantanEvent},
    "cornerstones" => cornerstones::{Cornerstones, CornerstonesView, CornerstonesEvent},
    "baseball" => baseball::{Baseball, BaseballView, BaseballEvent},
    "tomb" => tomb::{Tomb, TombView, TombEvent},
}

impl GameId {
    /// The built-in game of this id.
    pub fn rulebook(self) -> Rulebook {
        self.built_in().clone()
    }

    /// The game's name, seats and options.
    pub fn description(self) -> &'static Description {
        self.built_in().description()
    }

    /// Reads a move of this game as a person typed it, and returns its exact form.
    pub fn notation(self, text: &str) -> Result<Notation, ParseMoveError> {
        self.built_in().notation(text)
    }
}

/// The error for a name that is no game's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct UnknownGame(String);

impl Say for UnknownGame {
    fn sentence(&self) -> Sentence {
        let games = Arg::commas(GameId::ALL.iter().map(|game| game.as_str()));
        say!("rules-unknown-game", name = quote(&self.0), games = games)
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    /// Reads a game's id or its full name, in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| name.eq_ignore_ascii_case(text.trim());
        let game = Self::ALL.iter().find(|game| is(game.as_str()) || is(&game.description().name));
        game.copied().ok_or_else(|| UnknownGame(text.to_owned()))
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
