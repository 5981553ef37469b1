//! What a move of Fantan did, for drawing and in words.

use std::fmt;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FantanEvent {
    /// What the mover did.
    pub play: FantanPlay,
    /// The round that this move ended, if it did.
    #[cfg_attr(feature = "schema", schema(required))]
    pub round: Option<FantanRound>,
    /// The number, from 1, of the round that was then dealt, if one was.
    #[cfg_attr(feature = "schema", schema(required))]
    pub dealt: Option<u8>,
}

/// What a seat did with its turn of Fantan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FantanPlay {
    /// It laid a card beside another.
    #[non_exhaustive]
    Lay {
        /// The card, and where it lies.
        laid: FantanCard,
        /// The power that let it lie there; null for a plain play.
        #[cfg_attr(feature = "schema", schema(required))]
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
        #[cfg_attr(feature = "schema", schema(required))]
        card: Option<Card>,
    },
}

/// What lets a card lie where it is not a plain play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = FantanPower))]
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

impl Say for FantanEvent {
    fn sentence(&self) -> Sentence {
        let play = self.play.sentence();
        let told = match &self.round {
            Some(FantanRound { went_out: Some(_), .. }) => say!("fantan-goes-out", play = play),
            Some(_) => say!("fantan-blocked", play = play),
            None => play,
        };
        match self.dealt {
            Some(round) => say!("fantan-dealt", play = told, round = round),
            None => told,
        }
    }
}

impl Say for FantanPlay {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Lay { laid, power, direction, neighbour } => {
                let card = laid.card;
                let card: Arg = match power {
                    None => card.into(),
                    Some(Power::Wild) => say!("fantan-wild", card = card).into(),
                    Some(Power::Fire) => say!("fantan-fire", card = card).into(),
                    Some(Power::Air) => say!("fantan-air", card = card).into(),
                    Some(Power::Water) => say!("fantan-water", card = card).into(),
                };
                let lay =
                    say!("fantan-lay", card = card, direction = direction, neighbour = neighbour);
                match (power, laid.rank) {
                    (Some(Power::Air), Some(rank)) => {
                        say!("fantan-as-rank", play = lay, rank = rank)
                    }
                    _ => lay,
                }
            }
            Self::Found { laid } => {
                say!("fantan-found", foundation = laid.foundation, card = laid.card)
            }
            Self::Pass => say!("fantan-pass"),
            Self::Draw { card: Some(card) } => say!("fantan-draw", card = card),
            Self::Draw { card: None } => say!("fantan-draw-unseen"),
        }
    }
}

impl fmt::Display for FantanEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}

impl fmt::Display for FantanPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}
