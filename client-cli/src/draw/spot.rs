//! The things on a table that can be pointed at, and the ones that make up each move.

use lozenge_rules::baseball::Base;
use lozenge_rules::cards::Card;
use lozenge_rules::combat::Hole;
use lozenge_rules::grid::Cell;
use lozenge_rules::tomb::Place;
use lozenge_rules::{GameId, Notation, baseball, combat, cornerstones, fantan, tomb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Hole(Hole),
    /// A card in the hand.
    Card(Card),
    /// A cell of this foundation.
    Cell(u8, Cell),
    Base(Base),
    Pile(Place),
    Stock,
    /// A choice that has no place on the table, and is offered as a button.
    Word(String),
}

impl Spot {
    pub(crate) fn word(text: impl Into<String>) -> Self {
        Self::Word(text.into())
    }
}

/// The ways to make `mv` by pointing: each is the spots to pick, in order.
pub(crate) fn routes(game: GameId, mv: &Notation) -> Vec<Vec<Spot>> {
    let text = mv.as_str();
    let steps = match game {
        GameId::Combat => match text.parse() {
            Ok(combat::Move::Peg { from, to }) => Some(vec![Spot::Hole(from), Spot::Hole(to)]),
            Ok(combat::Move::Revive(hole)) => Some(vec![Spot::Hole(hole)]),
            _ => None,
        },
        GameId::Fantan => match text.parse() {
            Ok(fantan::Move::Lay { card, foundation, cell }) => {
                Some(vec![Spot::Card(card), Spot::Cell(foundation, cell)])
            }
            Ok(fantan::Move::Found(card)) => {
                Some(vec![Spot::Card(card), Spot::word("new foundation")])
            }
            _ => None,
        },
        GameId::Cornerstones => match text.parse() {
            Ok(cornerstones::Move::Lay { card, cell }) => {
                Some(vec![Spot::Card(card), Spot::Cell(0, cell)])
            }
            _ => None,
        },
        GameId::Tomb => match text.parse() {
            Ok(tomb::Move::Shift { from, to }) => Some(vec![Spot::Pile(from), Spot::Pile(to)]),
            Ok(tomb::Move::Draw) => Some(vec![Spot::Stock]),
            _ => None,
        },
        GameId::Baseball => match text.parse() {
            Ok(baseball::Move::Announce(baseball::Action::Relief { cards: [a, b] })) => {
                let route = |a, b| vec![Spot::Card(a), Spot::word("relief"), Spot::Card(b)];
                return vec![route(a, b), route(b, a)];
            }
            Ok(mv) => with_a_card(mv, text),
            Err(_) => None,
        },
        _ => None,
    };
    vec![steps.unwrap_or_else(|| vec![Spot::word(text)])]
}

/// A move of Baseball as its card, what is done with it, the base that it becomes, and the rank
/// that a wild card names.
fn with_a_card(mv: baseball::Move, text: &str) -> Option<Vec<Spot>> {
    let (deed, valued) = text.rsplit_once(' ')?;
    let (card, rank) = valued.split_once('=').map_or((valued, None), |(c, rank)| (c, Some(rank)));
    let mut steps = vec![Spot::Card(card.parse().ok()?)];
    match mv {
        baseball::Move::Order(_) => return None,
        baseball::Move::Earth(base, _) => steps.extend([Spot::word("earth"), Spot::Base(base)]),
        baseball::Move::Announce(baseball::Action::Base { base, .. }) => {
            steps.extend([Spot::word("base"), Spot::Base(base)]);
        }
        _ => steps.push(Spot::word(deed)),
    }
    steps.extend(rank.map(|rank| Spot::word(format!("={rank}"))));
    Some(steps)
}
