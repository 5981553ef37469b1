//! A game of Napoleon's Tomb as one viewer may see it, and a whole game made up from that.

use serde::{Deserialize, Serialize};

use super::{GOAL, PLAYER, Place, Tomb};
use crate::Viewer;
use crate::cards::{Card, CardSet, Deck, Pile, Unseen};
use crate::table::Table;

/// A position of Napoleon's Tomb. Only the stock is hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TombView {
    /// Every pile: `ne`, `se`, `sw`, `nw`, `tomb`, `n`, `e`, `s`, `w`, `sixes` and `waste`.
    pub piles: Vec<TombPile>,
    /// How many cards are in the stock.
    pub stock_size: u8,
    /// The stock, top first; null except in a replay, and for the player from a second pass on.
    #[cfg_attr(feature = "schema", schema(required))]
    pub stock: Option<Vec<Card>>,
    /// How many more times `draw` may turn the waste over to make a new stock.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub passes_left: u8,
    /// How many cards are on the foundations.
    pub score: u8,
    /// How many must be there to win: 52.
    pub goal: u8,
    /// Whether the game has ended.
    pub over: bool,
    /// All this in the shared vocabulary, as a server sends it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<Table>,
}

/// One pile of Napoleon's Tomb.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TombPile {
    /// Which pile it is.
    pub place: Place,
    /// Its cards, the top one last.
    pub cards: Vec<Card>,
    /// The rank, from 1 to 13, that a foundation takes next; null if it is complete, and for the
    /// other piles.
    #[cfg_attr(feature = "schema", schema(required))]
    pub wants: Option<u8>,
}

fn is_zero(&count: &u8) -> bool {
    count == 0
}

impl TombView {
    pub(super) fn new(game: &Tomb, viewer: Viewer) -> Self {
        let pile =
            |place| TombPile { place, cards: game.pile(place).to_vec(), wants: game.wants(place) };
        let knows_stock = viewer == Viewer::Replay || game.is_turned && viewer.sees(PLAYER);
        Self {
            piles: Place::ALL.map(pile).into(),
            stock_size: game.stock.size(),
            stock: knows_stock.then(|| game.stock.top_first().collect()),
            passes_left: game.passes_left,
            score: game.score(),
            goal: GOAL,
            over: game.over,
            table: None,
        }
    }
}

impl Tomb {
    /// A game that agrees with `view`, with the cards that it hides dealt at random from `seed`.
    pub fn imagine(view: &TombView, seed: u64) -> Self {
        let mut piles = Place::ALL.map(|_| Pile::EMPTY);
        for pile in &view.piles {
            piles[pile.place as usize].extend(pile.cards.iter().copied());
        }
        let shown: CardSet = view.piles.iter().flat_map(|pile| &pile.cards).copied().collect();
        let mut unseen = Unseen::new((Deck::STANDARD.cards() - shown).iter(), seed);
        let stock = unseen.unless_shown(view.stock.as_deref(), view.stock_size).turned();
        let is_turned = view.stock.is_some();
        Self { stock, piles, passes_left: view.passes_left, is_turned, over: view.over }
    }
}
