//! A game of Fantan as one viewer may see it.

use serde::{Deserialize, Serialize};

use super::deal::starters;
use super::{Branches, Fantan, FantanRound};
use crate::cards::{Card, DeckKind};
use crate::grid::{Cell, Columns};
use crate::{Seat, Viewer};

/// A position of Branching Fantan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FantanView {
    /// The deck. In the Zodiac deck, J, Q and K are signs.
    pub deck: DeckKind,
    /// Whether the deck has jokers.
    pub jokers: bool,
    /// The deck's highest rank.
    pub top_rank: u8,
    /// Which suits a column takes.
    pub columns: Columns,
    /// Where branches may start.
    pub branches: Branches,
    /// Whether there is a penalty deck.
    pub diamond_force: bool,
    /// The total that ends a tournament; null for a single round.
    #[cfg_attr(feature = "schema", schema(required))]
    pub target: Option<u16>,
    /// The round on the table, from 1.
    pub round: u8,
    /// The seat to move; null once the game is over.
    #[cfg_attr(feature = "schema", schema(required))]
    pub to_move: Option<Seat>,
    /// Each seat, in order.
    pub seats: Vec<FantanSeat>,
    /// How many foundations there are. Each is a grid of its own.
    pub foundations: u8,
    /// This round's cards, in the order laid, starters first.
    pub table: Vec<FantanCard>,
    /// The card laid last; null while only the starters lie there.
    #[cfg_attr(feature = "schema", schema(required))]
    pub last: Option<FantanCard>,
    /// How many passes have been made in a row.
    pub passes: u8,
    /// Whether Diamond Force makes the seat to move lay a card or draw.
    pub forced: bool,
    /// How many cards the penalty deck has; 0 without Diamond Force.
    pub penalty_size: u8,
    /// The penalty deck, top first; null except in a replay.
    #[cfg_attr(feature = "schema", schema(required))]
    pub penalty: Option<Vec<Card>>,
    /// The finished rounds.
    pub rounds: Vec<FantanRound>,
}

/// One seat at a table of Fantan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FantanSeat {
    /// How many cards it holds.
    pub hand_size: u8,
    /// Its cards in deck order; null if the viewer may not see them. With Diamond Force a card can
    /// be there twice.
    #[cfg_attr(feature = "schema", schema(required))]
    pub hand: Option<Vec<Card>>,
    /// How many cards it has laid in this round, starters included.
    pub played: u8,
    /// What it would score if the round ended as it stands.
    pub round_score: i32,
    /// Its total over the finished rounds.
    pub total: i32,
}

/// A card on a table of Fantan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FantanCard {
    /// The card.
    pub card: Card,
    /// Its foundation, from 0.
    pub foundation: u8,
    /// Its cell in that foundation.
    pub cell: Cell,
    /// The rank that it counts as, which for an Air sign may not be its own; null for a wild card.
    #[cfg_attr(feature = "schema", schema(required))]
    pub rank: Option<u8>,
    /// The seat that laid it.
    pub seat: Seat,
}

crate::packed!(FantanCard { card, foundation, cell, rank, seat });

impl FantanView {
    pub(super) fn new(game: &Fantan, viewer: Viewer) -> Self {
        let options = game.options;
        let seat = |seat| FantanSeat {
            hand_size: game.hand(seat).len() as u8,
            hand: viewer.sees(seat).then(|| game.hand(seat).iter().collect()),
            played: game.table.iter().filter(|laid| laid.seat == seat).count() as u8,
            round_score: game.round_score(seat),
            total: game.total(seat),
        };
        Self {
            deck: options.deck.kind,
            jokers: options.deck.jokers,
            top_rank: options.deck.top_rank(),
            columns: options.columns,
            branches: options.branches,
            diamond_force: options.diamond_force,
            target: options.target,
            round: game.rounds.len() as u8 + u8::from(game.to_move.is_some()),
            to_move: game.to_move,
            seats: Seat::all(game.seats()).map(seat).collect(),
            foundations: game.foundations.len() as u8,
            table: game.table.clone(),
            last: game.table.iter().skip(starters(options.deck.kind).count()).next_back().copied(),
            passes: game.passes,
            forced: game.is_forced(),
            penalty_size: game.penalty.size(),
            penalty: (viewer == Viewer::Replay).then(|| game.penalty.top_first().collect()),
            rounds: game.rounds.clone(),
        }
    }
}
