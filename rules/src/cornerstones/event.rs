//! What a move of Cornerstones did, for drawing and in words.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::table::Laid;
use super::{Cornerstones, CornerstonesCard, GOAL, PLAYER, Role};
use crate::Viewer;
use crate::cards::{Card, Face, count, list};

/// What a move did, beyond what the position after it shows.
#[derive(Clone, Copy, Debug)]
pub struct Played(Step);

#[derive(Clone, Copy, Debug)]
enum Step {
    Lay { laid: Laid, built_on: u8 },
    Draw { new_pass: bool },
    Stop,
}

impl Played {
    pub(super) const STOP: Self = Self(Step::Stop);

    pub(super) const fn lay(laid: Laid, built_on: u8) -> Self {
        Self(Step::Lay { laid, built_on })
    }

    pub(super) const fn draw(new_pass: bool) -> Self {
        Self(Step::Draw { new_pass })
    }
}

/// A move of Cornerstones Patience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct CornerstonesEvent {
    /// What the player did.
    pub play: CornerstonesPlay,
    /// How many cards are now on the table.
    pub score: u8,
    /// How many of the four first cornerstones are not yet built on.
    pub unbuilt: u8,
    /// Whether this move won the game.
    pub won: bool,
}

/// What the player of Cornerstones did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum CornerstonesPlay {
    /// Laid a card.
    #[non_exhaustive]
    Lay {
        /// The card, and how it lies.
        laid: CornerstonesCard,
        /// How many of the first cornerstones it was the first to build on.
        built_on: u8,
    },
    /// Set the hand aside and drew another.
    #[non_exhaustive]
    Draw {
        /// How many cards were drawn.
        count: u8,
        /// Those cards; null for a spectator.
        #[schema(required)]
        cards: Option<Vec<Card>>,
        /// The number of the pass that this began, if it did.
        #[schema(required)]
        new_pass: Option<u8>,
    },
    /// Ended the game.
    Stop,
}

impl CornerstonesEvent {
    pub(super) fn new(game: &Cornerstones, played: &Played, viewer: Viewer) -> Self {
        let play = match played.0 {
            Step::Lay { laid, built_on } => {
                CornerstonesPlay::Lay { laid: CornerstonesCard::new(&laid), built_on }
            }
            Step::Draw { new_pass } => CornerstonesPlay::Draw {
                count: game.hand.size(),
                cards: viewer.sees(PLAYER).then(|| game.hand.to_vec()),
                new_pass: new_pass.then_some(game.pass),
            },
            Step::Stop => CornerstonesPlay::Stop,
        };
        let (score, unbuilt) = (game.table.size(), game.table.unbuilt());
        Self { play, score, unbuilt, won: game.over && game.is_winning() }
    }
}

impl fmt::Display for CornerstonesEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.play {
            CornerstonesPlay::Lay { laid, built_on } => {
                tell_lay(f, laid, *built_on)?;
                f.write_str(if self.won { ", and wins with the whole deck laid" } else { "" })
            }
            CornerstonesPlay::Draw { count: drawn, cards, new_pass } => {
                match new_pass {
                    Some(pass) => write!(f, "Begins pass {pass} and draws ")?,
                    None => f.write_str("Draws ")?,
                }
                match cards {
                    Some(cards) => list(cards).fmt(f),
                    None => count(*drawn, "card").fmt(f),
                }
            }
            CornerstonesPlay::Stop => {
                write!(f, "Stops with {} on the table", count(self.score, "card"))?;
                match GOAL.saturating_sub(self.score) {
                    _ if self.won => f.write_str(", and wins"),
                    0 => write!(f, ", but {} not built on", count(self.unbuilt, "cornerstone")),
                    short => write!(f, ", {short} short of {GOAL}"),
                }
            }
        }
    }
}

fn tell_lay(f: &mut fmt::Formatter<'_>, laid: &CornerstonesCard, built_on: u8) -> fmt::Result {
    let ace = match (laid.card.face(), laid.rank) {
        (Face::Number(1), Some(1)) => " low",
        (Face::Number(1), _) => " high",
        _ => "",
    };
    let role = match laid.role {
        Role::Cornerstone => " as a new cornerstone",
        Role::Junction => " as a junction",
        Role::Origin | Role::Sequence => "",
    };
    write!(f, "Lays {:#}{ace} at {}{role}", laid.card, laid.cell)?;
    if built_on > 0 {
        write!(f, ", building on {}", count(built_on, "first cornerstone"))?;
    }
    Ok(())
}
