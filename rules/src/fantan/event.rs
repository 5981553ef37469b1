//! What a move of Fantan did, for drawing and in words.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Fantan, FantanCard, FantanRound};
use crate::cards::Card;
use crate::grid::Direction;
use crate::{Seat, Viewer};

/// What a move did, secrets included.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub(super) seat: Seat,
    pub(super) play: FantanPlay,
    pub(super) ended_round: bool,
}

/// A move of Branching Fantan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct FantanEvent {
    /// What the mover did.
    pub play: FantanPlay,
    /// The round that this move ended, if it did.
    #[schema(required)]
    pub round: Option<FantanRound>,
    /// The number, from 1, of the round that was then dealt, if one was.
    #[schema(required)]
    pub dealt: Option<u8>,
}

/// What a seat did with its turn of Fantan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FantanPlay {
    /// It laid a card beside another.
    #[non_exhaustive]
    Lay {
        /// The card, and where it lies.
        laid: FantanCard,
        /// The power that let it lie there; null for a plain play.
        #[schema(required)]
        power: Option<Power>,
        /// The way from `neighbour` to it.
        direction: Direction,
        /// A card that it touches.
        neighbour: Card,
    },
    /// It started a foundation with a court.
    #[non_exhaustive]
    Found {
        /// The court, and where it lies.
        laid: FantanCard,
    },
    /// It passed.
    Pass,
    /// It drew a penalty card.
    #[non_exhaustive]
    Draw {
        /// The card; null if the viewer may not see it.
        #[schema(required)]
        card: Option<Card>,
    },
}

/// What lets a card lie where it is not a plain play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = FantanPower)]
#[non_exhaustive]
pub enum Power {
    /// A wild card goes anywhere, as a blank.
    Wild,
    /// A Fire sign goes anywhere.
    Fire,
    /// An Air sign takes the rank that is called for.
    Air,
    /// A Water sign ignores suits.
    Water,
}

impl FantanEvent {
    pub(super) fn new(game: &Fantan, played: &Played, viewer: Viewer) -> Self {
        let play = match played.play {
            FantanPlay::Draw { .. } if !viewer.sees(played.seat) => FantanPlay::Draw { card: None },
            play => play,
        };
        let dealt = played.ended_round && game.to_move.is_some();
        Self {
            play,
            round: game.rounds.last().filter(|_| played.ended_round).cloned(),
            dealt: dealt.then(|| game.rounds.len() as u8 + 1),
        }
    }
}

impl fmt::Display for FantanEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.play.fmt(f)?;
        match &self.round {
            Some(FantanRound { went_out: Some(_), .. }) => f.write_str(", and goes out")?,
            Some(_) => f.write_str(": everyone has passed, so the round is blocked")?,
            None => {}
        }
        self.dealt.map_or(Ok(()), |round| write!(f, ". Round {round} is dealt"))
    }
}

impl fmt::Display for FantanPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay { laid, power, direction, neighbour } => {
                let kind = match power {
                    None => "",
                    Some(Power::Wild) => "the wild ",
                    Some(Power::Fire) => "the Fire sign ",
                    Some(Power::Air) => "the Air sign ",
                    Some(Power::Water) => "the Water sign ",
                };
                write!(f, "Lays {kind}{:#} {} {neighbour:#}", laid.card, direction.preposition())?;
                match (power, laid.rank) {
                    (Some(Power::Air), Some(rank)) => write!(f, ", as rank {rank}"),
                    _ => Ok(()),
                }
            }
            Self::Found { laid } => {
                write!(f, "Starts foundation {} with {:#}", laid.foundation, laid.card)
            }
            Self::Pass => f.write_str("Passes"),
            Self::Draw { card: Some(card) } => write!(f, "Draws the penalty card {card:#}"),
            Self::Draw { card: None } => f.write_str("Draws a penalty card"),
        }
    }
}
