//! A game of Cornerstones as one viewer may see it.

use serde::{Deserialize, Serialize};

use super::table::Laid;
use super::{Cornerstones, PASSES, PLAYER, Role};
use crate::Viewer;
use crate::cards::{Card, DeckKind};
use crate::grid::{Cell, Columns, Direction};

/// A position of Cornerstones Patience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CornerstonesView {
    /// The deck. In the Zodiac deck, J, Q and K are signs.
    pub deck: DeckKind,
    /// Whether the deck has jokers.
    pub jokers: bool,
    /// The deck's highest rank. A high ace counts as one more.
    pub top_rank: u8,
    /// How many cards the deck has.
    pub deck_size: u8,
    /// Which suits a column takes.
    pub columns: Columns,
    /// The cards in the order laid, the five dealt first. Their number is the score.
    pub table: Vec<CornerstonesCard>,
    /// The card laid last; null while only the five dealt lie there.
    #[cfg_attr(feature = "schema", schema(required))]
    pub last: Option<CornerstonesCard>,
    /// The empty cells that some card reaches.
    pub reached: Vec<CornerstonesCell>,
    /// The four first cornerstones: above, below, left and right of the Origin Stone.
    pub cornerstones: Vec<CornerstonesStone>,
    /// How many cards must be on the table to win.
    pub goal: u8,
    /// Whether the game is won, or would be at `stop`.
    pub winning: bool,
    /// How many cards are in the hand.
    pub hand_size: u8,
    /// The hand, in the order drawn; null for a spectator.
    #[cfg_attr(feature = "schema", schema(required))]
    pub hand: Option<Vec<Card>>,
    /// How many cards are in the stock.
    pub stock_size: u8,
    /// The stock, top first; null for a spectator, and for the player until the second pass, by
    /// when all of it has been seen.
    #[cfg_attr(feature = "schema", schema(required))]
    pub stock: Option<Vec<Card>>,
    /// How many cards have been set aside in this pass.
    pub aside_size: u8,
    /// Those cards, in the order in which they will come again; null for a spectator.
    #[cfg_attr(feature = "schema", schema(required))]
    pub aside: Option<Vec<Card>>,
    /// The pass through the stock, from 1.
    pub pass: u8,
    /// How many passes there are: 3.
    pub passes: u8,
    /// Whether the game has ended.
    pub over: bool,
}

/// A card on a table of Cornerstones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CornerstonesCard {
    /// The card.
    pub card: Card,
    /// Where it lies.
    pub cell: Cell,
    /// The rank that it counts as: for a high ace, one above the top rank; null for a wild card.
    #[cfg_attr(feature = "schema", schema(required))]
    pub rank: Option<u8>,
    /// The part that it plays.
    pub role: Role,
    /// The directions in which it is open, whether or not the next cell is empty.
    pub open: Vec<Direction>,
}

/// An empty cell that some card reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CornerstonesCell {
    /// Where it is.
    pub cell: Cell,
    /// The directions of the sequences that reach it. With two or more it makes a junction.
    pub directions: Vec<Direction>,
    /// The one rank that they call for; null if they disagree, are all wild or have run out of ranks.
    #[cfg_attr(feature = "schema", schema(required))]
    pub rank: Option<u8>,
}

/// One of the four first cornerstones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CornerstonesStone {
    /// The card.
    pub card: Card,
    /// Where it lies.
    pub cell: Cell,
    /// Whether a card that follows from it has been laid. A win needs all four.
    pub built_on: bool,
}

impl CornerstonesView {
    pub(super) fn new(game: &Cornerstones, viewer: Viewer) -> Self {
        let (table, deck) = (&game.table, game.table.options.deck);
        let is_player = viewer.sees(PLAYER);
        let knows_stock = viewer == Viewer::Replay || is_player && game.pass > 1;
        let reached =
            table.gaps().iter().filter(|gap| gap.is_reached()).map(|gap| CornerstonesCell {
                cell: gap.cell(),
                directions: gap.reached().iter().collect(),
                rank: gap.rank().filter(|rank| (1..=deck.top_rank() + 1).contains(rank)),
            });
        let cornerstones = table.laid.iter().skip(1).zip(table.built_on).map(|(laid, built_on)| {
            CornerstonesStone { card: laid.stone.card, cell: laid.cell, built_on }
        });
        Self {
            deck: deck.kind,
            jokers: deck.jokers,
            top_rank: deck.top_rank(),
            deck_size: deck.cards().len() as u8,
            columns: table.options.columns,
            table: table.laid.iter().map(CornerstonesCard::new).collect(),
            last: table.laid.iter().skip(5).next_back().map(CornerstonesCard::new),
            reached: reached.collect(),
            cornerstones: cornerstones.collect(),
            goal: game.goal(),
            winning: game.is_winning(),
            hand_size: game.hand.size(),
            hand: is_player.then(|| game.hand.to_vec()),
            stock_size: game.stock.size(),
            stock: knows_stock.then(|| game.stock.top_first().collect()),
            aside_size: game.aside.size(),
            aside: is_player.then(|| game.aside.to_vec()),
            pass: game.pass,
            passes: PASSES,
            over: game.over,
        }
    }
}

impl CornerstonesCard {
    pub(super) fn new(&Laid { cell, stone, role, open }: &Laid) -> Self {
        Self { card: stone.card, cell, rank: stone.rank, role, open: open.iter().collect() }
    }
}
