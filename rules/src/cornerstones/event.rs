//! What a move of Cornerstones did, for drawing and in words.

use std::fmt;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Serialize};

use super::table::Laid;
use super::{Cornerstones, CornerstonesCard, GOAL, PLAYER, Role};
use crate::Viewer;
use crate::cards::{Card, Face};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CornerstonesEvent {
    /// What the player did.
    pub play: CornerstonesPlay,
    /// How many cards are now on the table.
    pub score: u8,
    /// How many must be there to win, if the options have changed that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<u8>,
    /// How many of the four first cornerstones are not yet built on.
    pub unbuilt: u8,
    /// Whether this move won the game.
    pub won: bool,
}

/// What the player of Cornerstones did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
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
        #[cfg_attr(feature = "schema", schema(required))]
        cards: Option<Vec<Card>>,
        /// The number of the pass that this began, if it did.
        #[cfg_attr(feature = "schema", schema(required))]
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
        let goal = game.table.options.goal;
        Self { play, score, goal, unbuilt, won: game.over && game.is_winning() }
    }
}

impl Say for CornerstonesEvent {
    fn sentence(&self) -> Sentence {
        match &self.play {
            CornerstonesPlay::Lay { laid, built_on } => {
                let lay = tell_lay(laid, *built_on);
                if self.won { say!("cornerstones-all-laid", play = lay) } else { lay }
            }
            CornerstonesPlay::Draw { count, cards, new_pass } => {
                let cards: Arg = match cards {
                    Some(cards) => cards.clone().into(),
                    None => say!("rules-cards", count = *count).into(),
                };
                match *new_pass {
                    Some(pass) => say!("cornerstones-new-pass", pass = pass, cards = cards),
                    None => say!("cornerstones-draw", cards = cards),
                }
            }
            CornerstonesPlay::Stop => {
                let stop = say!("cornerstones-stop", count = self.score);
                let goal = self.goal.unwrap_or(GOAL);
                match goal.saturating_sub(self.score) {
                    _ if self.won => say!("cornerstones-wins", play = stop),
                    0 => say!("cornerstones-unbuilt", play = stop, count = self.unbuilt),
                    short => say!("cornerstones-short", play = stop, short = short, goal = goal),
                }
            }
        }
    }
}

impl fmt::Display for CornerstonesEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}

fn tell_lay(laid: &CornerstonesCard, built_on: u8) -> Sentence {
    let card: Arg = match (laid.card.face(), laid.rank) {
        (Face::Number(1), Some(1)) => say!("cornerstones-low", card = laid.card).into(),
        (Face::Number(1), _) => say!("cornerstones-high", card = laid.card).into(),
        _ => laid.card.into(),
    };
    let lay = match laid.role {
        Role::Cornerstone => say!("cornerstones-lay-cornerstone", card = card, cell = laid.cell),
        Role::Junction => say!("cornerstones-lay-junction", card = card, cell = laid.cell),
        Role::Origin | Role::Sequence => say!("cornerstones-lay", card = card, cell = laid.cell),
    };
    if built_on > 0 { say!("cornerstones-builds", play = lay, count = built_on) } else { lay }
}
