//! A move written as the log tells it, or cut short, and the legal move that it means.

mod reading;

use lozenge_rules::cards::Card;
use lozenge_rules::grid::Direction;
use lozenge_rules::{GameId, Notation, View};

use crate::catalogue::t;

/// How many of the moves that a phrase could mean are listed.
const LISTED: usize = 8;

/// The parts of a move that someone has named.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Phrase {
    verb: Option<&'static str>,
    cards: Vec<Card>,
    /// Holes, cells, piles or bases, in order, as the notation writes them.
    places: Vec<String>,
    /// Where the card goes, as in "above 7♦".
    beside: Option<(Direction, Card)>,
    /// The rank that a wild card names.
    rank: Option<u8>,
}

impl Phrase {
    /// The move that this is in any position, such as "Passes" or "Turns up 9♥".
    pub(super) fn as_move(&self, game: GameId) -> Option<Notation> {
        let is_bare = self.places.is_empty() && self.beside.is_none();
        // not-words: a move's notation.
        let verb = self.verb.filter(|&verb| is_bare && (self.cards.is_empty() || verb == "draw"));
        game.notation(verb?).ok()
    }

    /// Those of `legal` that this could mean.
    pub(crate) fn meanings(&self, game: GameId, view: &View, legal: &[Notation]) -> Vec<Notation> {
        let cells = self.cells(view);
        let fits = |mv: &&Notation| {
            let Some(whole) = Self::read(mv.as_str(), game) else { return false };
            let moved = whole.places.first().and_then(|from| top_card(view, from));
            let mut places = whole.places.iter();
            self.verb.is_none_or(|verb| whole.verb == Some(verb))
                && self.rank.is_none_or(|rank| whole.rank == Some(rank))
                && self.cards.iter().all(|&card| whole.cards.contains(&card) || moved == Some(card))
                && self.places.iter().all(|place| places.any(|other| other == place))
                && (self.beside.is_none() || cells.iter().any(|cell| whole.places.contains(cell)))
        };
        let mut meanings: Vec<_> = legal.iter().filter(fits).cloned().collect();
        meanings.sort_unstable();
        meanings
    }

    /// The one move that this means, or why there is not one.
    pub(super) fn resolve(
        &self,
        game: GameId,
        view: &View,
        legal: &[Notation],
    ) -> Result<Notation, String> {
        match &self.meanings(game, view, legal)[..] {
            [only] => Ok(only.clone()),
            // An illegal move is sent all the same, because the answer names the rule that it breaks.
            [] => (self.written(game, view).filter(|mv| !legal.contains(mv)))
                .ok_or_else(|| self.misfit(game, view)),
            several => {
                let listed = several.iter().take(LISTED).map(Notation::as_str);
                let listed: Vec<_> =
                    listed.chain((several.len() > LISTED).then_some("…")).collect();
                Err(t!("term-phrase-ambiguous", count = several.len(), moves = listed.join("; ")))
            }
        }
    }

    /// This as a whole move, if it names all of one.
    fn written(&self, game: GameId, view: &View) -> Option<Notation> {
        let cards: Vec<_> = self.cards.iter().map(Card::to_string).collect();
        let (cards, verb) = (cards.join(" "), self.verb.unwrap_or(""));
        let places = [&self.places[..], &self.cells(view)].concat().join(" ");
        let forms = [
            format!("{verb} {places} {cards}"),
            format!("{verb} {cards}@{places}"),
            format!("{verb} {places}"),
        ];
        forms.iter().find_map(|form| game.notation(form).ok())
    }

    fn misfit(&self, game: GameId, view: &View) -> String {
        let is_bare = self.verb.is_none() && self.places.is_empty() && self.beside.is_none();
        match (&self.cards[..], self.beside) {
            (&[card], _) if hand(view).is_some_and(|hand| !hand.contains(&card)) => {
                t!("term-phrase-not-in-hand", card = card)
            }
            (_, Some((_, card))) if self.cells(view).is_empty() => {
                t!("term-phrase-not-on-table", card = card)
            }
            (&[card], _) if is_bare && game != GameId::Baseball => {
                t!("term-phrase-fits-nowhere", card = card)
            }
            _ => t!("term-phrase-no-move"),
        }
    }

    /// The cells that `beside` names. With Diamond Force a card can be on the table twice.
    fn cells(&self, view: &View) -> Vec<String> {
        let Some((direction, neighbour)) = self.beside else { return Vec::new() };
        let table: Vec<_> = match view {
            View::Fantan(view) => {
                view.table.iter().map(|at| (at.card, at.foundation, at.cell)).collect()
            }
            View::Cornerstones(view) => view.table.iter().map(|at| (at.card, 0, at.cell)).collect(),
            _ => Vec::new(),
        };
        let found = table.into_iter().filter(|&(card, ..)| card == neighbour);
        found
            .map(|(_, foundation, cell)| match (foundation, cell.step(direction)) {
                (0, cell) => cell.to_string(),
                (_, cell) => format!("{foundation}:{cell}"),
            })
            .collect()
    }
}

/// The card that a move of Napoleon's Tomb takes from the pile `from`.
fn top_card(view: &View, from: &str) -> Option<Card> {
    let View::Tomb(view) = view else { return None };
    view.piles.iter().find(|pile| pile.place.to_string() == from)?.cards.last().copied()
}

fn hand(view: &View) -> Option<&[Card]> {
    match view {
        View::Fantan(view) => view.seats.get(view.to_move?.index())?.hand.as_deref(),
        View::Cornerstones(view) => view.hand.as_deref(),
        View::Baseball(view) => view.sides[view.side_to_move?.index()].hand.as_deref(),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
