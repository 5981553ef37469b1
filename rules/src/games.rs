//! The list of games, and the types that have one variant for each.

use std::any::TypeId;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::notation::quote;
use crate::outside::id;
use crate::rulebook::{Starter, start_as_variant};
use crate::{Description, Notation, OutsideEvent, OutsideView, ParseMoveError, Rulebook};

macro_rules! games {
    ($($id:literal => $module:ident::{$game:ident, $view:ident, $event:ident},)* ; $($spare:ident)*) => {
        $(use crate::$module::{$game, $view, $event};)*

        /// One of the games. A server may have others from outside, whose ids are not listed here.
        /// Its lists hold those only when asked with `games=all`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case", into = "&'static str")]
        #[non_exhaustive]
        pub enum GameId {
            $(#[doc = concat!("The game `", $id, "`.")] $game,)*
            $(#[doc(hidden)] #[serde(skip)] $spare,)*
        }

        /// A position as one viewer may see it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        #[expect(clippy::large_enum_variant, reason = "boxing a variant would break released callers")]
        pub enum View {
            $(#[doc = concat!("A position of `", $id, "`.")] $game($view),)*
            /// A position of a game from outside.
            Outside(OutsideView),
        }

        /// What a move did, as one viewer may know it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Detail {
            $(#[doc = concat!("A move of `", $id, "`.")] $game($event),)*
            /// A move of a game from outside.
            Outside(OutsideEvent),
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
            /// Every built-in game.
            pub const ALL: &[Self] = &[$(Self::$game),*];

            /// The variants that stand for games from outside.
            pub(crate) const SPARE: &[Self] = &[$(Self::$spare),*];

            /// A built-in game's id, and `outside` for any other. [`text`](Self::text) has every id.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$game => $id,)*
                    _ => "outside",
                }
            }

            pub(crate) fn built_in(self) -> &'static Rulebook {
                match self {
                    $(Self::$game => {
                        static BOOK: LazyLock<Rulebook> =
                            LazyLock::new(|| Rulebook::of::<$game>().expect($id));
                        &BOOK
                    })*
                    _ => &id::known(self).stand_in,
                }
            }

            /// The id of the type `game` if it is built in, and the start that gives it its own variants.
            pub(crate) fn of_type(game: TypeId) -> Option<(Self, Starter)> {
                $(if game == TypeId::of::<$game>() {
                    return Some((Self::$game, start_as_variant::<$game>));
                })*
                None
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
    ;
    O0 O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 O11 O12 O13 O14 O15 O16 O17 O18 O19 O20 O21
    O22 O23 O24 O25 O26 O27 O28 O29 O30 O31 O32 O33 O34 O35 O36 O37 O38 O39 O40 O41 O42 O43
    O44 O45 O46 O47 O48 O49 O50 O51 O52 O53 O54 O55 O56 O57 O58 O59 O60 O61 O62 O63
}

impl GameId {
    /// The game's id, as records and routes write it.
    #[expect(clippy::disallowed_methods, reason = "it is built in")]
    pub fn text(self) -> &'static str {
        if self.is_built_in() { self.as_str() } else { &self.description().id }
    }

    /// The id `text`, whether or not this program has such a game. From now on `parse` reads it too.
    ///
    /// A process has room for 64 ids from outside.
    pub fn named(text: &str) -> Result<Self, UnknownGame> {
        text.parse().or_else(|unknown| id::keep(text).ok_or(unknown))
    }

    /// Deserialises as [`named`](Self::named) reads: for what a server says, never for a request.
    pub fn any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }

    /// Whether it is one of [`ALL`](Self::ALL).
    pub const fn is_built_in(self) -> bool {
        (self as usize) < Self::ALL.len()
    }

    /// The built-in game of this id. For one from outside it is a stand-in, which has only the id
    /// for a name and refuses to start.
    pub fn rulebook(self) -> Rulebook {
        self.built_in().clone()
    }

    /// The name, seats and options of [`rulebook`](Self::rulebook).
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
        let games =
            Arg::commas(GameId::ALL.iter().copied().chain(id::with_rules()).map(GameId::text));
        say!("rules-unknown-game", name = quote(&self.0), games = games)
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    /// Reads a game's id or its full name, in any letter case; or an id that has been [named](Self::named).
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name: &str| name.eq_ignore_ascii_case(text.trim());
        let game = Self::ALL.iter().find(|game| is(game.text()) || is(&game.description().name));
        let game = game.copied().or_else(|| id::find(text));
        game.ok_or_else(|| UnknownGame(text.to_owned()))
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl From<GameId> for &'static str {
    fn from(game: GameId) -> Self {
        game.text()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
