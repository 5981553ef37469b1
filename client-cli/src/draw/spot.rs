//! The things on a table that can be pointed at, and the ones that make up each move.

use lozenge_rules::baseball::{Base, Valued};
use lozenge_rules::cards::Card;
use lozenge_rules::combat::Hole;
use lozenge_rules::grid::Cell;
use lozenge_rules::tomb::Place;
use lozenge_rules::{Notation, View, baseball, combat, cornerstones, fantan, tomb};

use super::baseball::base_name;
use super::shared;
use crate::catalogue::t;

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
    /// The point or the pile with this key, in a game from outside.
    Key(String),
    /// A choice that has no place on the table.
    Button(Button),
}

/// A button. Those that the cursor or the prompt must know have a variant of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Allow,
    Relief,
    Base,
    Earth,
    Labelled(String),
    /// One in the words of a game from outside, which may be those of a button of ours.
    Game(String),
}

impl Spot {
    pub(crate) fn button(label: String) -> Self {
        Self::Button(Button::Labelled(label))
    }
}

impl Button {
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Allow => t!("term-button-allow"),
            Self::Relief => t!("term-button-relief"),
            Self::Base => t!("term-button-base"),
            Self::Earth => t!("term-button-earth"),
            Self::Labelled(label) | Self::Game(label) => label.clone(),
        }
    }
}

/// The ways to make each of `moves` by pointing: the spots to pick, in order.
pub(crate) fn routes<'a>(view: &View, moves: &'a [Notation]) -> Vec<(&'a Notation, Vec<Spot>)> {
    if let View::Outside(view) = view {
        return shared::routes(&view.table, moves);
    }
    moves.iter().flat_map(|mv| ways(view, mv).into_iter().map(move |steps| (mv, steps))).collect()
}

fn ways(view: &View, mv: &Notation) -> Vec<Vec<Spot>> {
    let text = mv.as_str();
    let steps = match view {
        View::Combat(_) => match text.parse() {
            Ok(combat::Move::Peg { from, to }) => Some(vec![Spot::Hole(from), Spot::Hole(to)]),
            Ok(combat::Move::Revive(hole)) => Some(vec![Spot::Hole(hole)]),
            _ => None,
        },
        View::Fantan(_) => match text.parse() {
            Ok(fantan::Move::Lay { card, foundation, cell }) => {
                Some(vec![Spot::Card(card), Spot::Cell(foundation, cell)])
            }
            Ok(fantan::Move::Found(card)) => {
                Some(vec![Spot::Card(card), Spot::button(t!("term-button-new-foundation"))])
            }
            _ => None,
        },
        View::Cornerstones(_) => match text.parse() {
            Ok(cornerstones::Move::Lay { card, cell }) => {
                Some(vec![Spot::Card(card), Spot::Cell(0, cell)])
            }
            _ => None,
        },
        View::Tomb(_) => match text.parse() {
            Ok(tomb::Move::Shift { from, to }) => Some(vec![Spot::Pile(from), Spot::Pile(to)]),
            Ok(tomb::Move::Draw) => Some(vec![Spot::Stock]),
            _ => None,
        },
        View::Baseball(_) => match text.parse() {
            Ok(baseball::Move::Announce(baseball::Action::Relief { cards: [a, b] })) => {
                let route = |a, b| vec![Spot::Card(a), Spot::Button(Button::Relief), Spot::Card(b)];
                return vec![route(a, b), route(b, a)];
            }
            Ok(baseball::Move::Allow) => Some(vec![Spot::Button(Button::Allow)]),
            Ok(mv) => with_a_card(mv),
            Err(_) => None,
        },
        _ => None,
    };
    vec![steps.unwrap_or_else(|| vec![Spot::button(t!("term-button-move", notation = text))])]
}

/// A move of Baseball as its card, what is done with it, the base that it becomes, and the rank
/// that a wild card names.
fn with_a_card(mv: baseball::Move) -> Option<Vec<Spot>> {
    use baseball::{Action, Move};
    let doing = |label| vec![Spot::button(label)];
    let becoming = |button, base| vec![Spot::Button(button), Spot::Base(base)];
    let (with, deed): (Valued, _) = match mv {
        Move::Challenge(with) => (with, doing(t!("term-button-challenge"))),
        Move::Cancel(card) => (card.into(), doing(t!("term-button-cancel"))),
        Move::Discard(card) => (card.into(), doing(t!("term-button-discard"))),
        Move::Air(card) => (card.into(), doing(t!("term-button-air"))),
        Move::Earth(base, card) => (card.into(), becoming(Button::Earth, base)),
        Move::Announce(action) => match action {
            Action::Hit { with } => (with, doing(t!("term-button-hit"))),
            Action::Sacrifice { base, card } => {
                (card.into(), doing(t!("term-button-sacrifice", base = base_name(base))))
            }
            Action::Steal { base, with } => {
                (with, doing(t!("term-button-steal", base = base_name(base))))
            }
            Action::Pickoff { base, with } => {
                (with, doing(t!("term-button-pickoff", base = base_name(base))))
            }
            Action::Force { base, card } => {
                (card.into(), doing(t!("term-button-force", base = base_name(base))))
            }
            Action::Base { base, with } => (with, becoming(Button::Base, base)),
            Action::Peek { card } => (card.into(), doing(t!("term-button-peek"))),
            _ => return None,
        },
        _ => return None,
    };
    let rank = with.named.map(|rank| Spot::button(format!("={rank}")));
    Some([Spot::Card(with.card)].into_iter().chain(deed).chain(rank).collect())
}
