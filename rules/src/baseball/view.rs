//! A game of Baseball as one viewer may see it.

use std::collections::BTreeMap;

use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};

use super::{Action, Base, Baseball, BaseballChoice, Half, Phase, Side, Valued};
use crate::cards::{Card, DeckKind};
use crate::{Notation, Viewer};

/// A position of Diamond Baseball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballView {
    /// The deck. In the Zodiac deck, J, Q and K are signs.
    pub deck: DeckKind,
    /// Whether the deck has jokers.
    pub jokers: bool,
    /// The deck's highest rank, which is the most that a wild card can name.
    pub top_rank: u8,
    /// How many innings are played, before any extra ones.
    pub innings: u8,
    /// Whether hits follow the league's table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub league: bool,
    /// Whether one seat decides for both sides.
    pub solitaire: bool,
    /// The inning, from 1.
    pub inning: u8,
    /// The half of that inning.
    pub half: Half,
    /// The side at bat.
    pub offense: Side,
    /// The outs in this half-inning.
    pub outs: u8,
    /// How many more turns the offense may begin in this half-inning.
    pub turns_left: u8,
    /// The side that must decide; null once the game is over.
    #[cfg_attr(feature = "schema", schema(required))]
    pub side_to_move: Option<Side>,
    /// What it must decide.
    pub phase: BaseballPhase,
    /// The action that has yet to take effect, if there is one.
    #[cfg_attr(feature = "schema", schema(required))]
    pub announced: Option<BaseballAnnounced>,
    /// The challenge to that action, a hit, if it is the challenge that must be answered.
    #[cfg_attr(feature = "schema", schema(required))]
    pub challenge: Option<BaseballChallenge>,
    /// Home, first, second and third.
    pub bases: [BaseballBase; 4],
    /// Side 0 and side 1.
    pub sides: [BaseballSide; 2],
    /// How many cards are in the stock.
    pub stock_size: u8,
    /// The stock, top first; null except in a replay.
    #[cfg_attr(feature = "schema", schema(required))]
    pub stock: Option<Vec<Card>>,
    /// The stock's top cards, top first, as far as the viewer knows them from a peek. In the phase
    /// `order` they are the cards in places 1, 2 and 3.
    pub peeked: Vec<Card>,
    /// The discards since the last shuffle, the newest last.
    pub discards: Vec<Card>,
    /// What legal moves would do on the field unless they were challenged or cancelled, in words,
    /// by move. It is empty unless the viewer decides next.
    pub previews: BTreeMap<String, String>,
    /// Each legal move in its parts. Only the seat to move has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<BaseballChoice>,
}

/// What the side to move must decide in Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BaseballPhase {
    /// Which action to announce.
    Act,
    /// How to answer the announced action, or the challenge to it.
    Answer,
    /// Which card to give up to a King.
    Discard,
    /// How to order the cards that its Queen has shown.
    Order,
    /// Nothing: the game has ended.
    Over,
}

/// An action of Baseball that has yet to take effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballAnnounced {
    /// The side that announced it.
    pub side: Side,
    /// The action.
    pub action: Action,
    /// The action as a move.
    #[serde(rename = "move")]
    pub mv: Notation,
    /// Its cards, which have left the hand and are not yet discarded.
    pub cards: Vec<Card>,
    /// The value of a hit, a steal or a pickoff.
    #[cfg_attr(feature = "schema", schema(required))]
    pub value: Option<u8>,
    /// The announcement in words, with the mover unnamed.
    pub text: String,
    /// `text` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
}

/// A challenge that the offense has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballChallenge {
    /// The card.
    pub with: Valued,
    /// Its value.
    pub value: u8,
}

/// A base and its runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballBase {
    /// Which base it is.
    pub base: Base,
    /// Its card.
    pub card: Card,
    /// What it is worth.
    pub worth: u8,
    /// The margin, from 0 to 3, of the runner on it; null if there is no runner.
    #[cfg_attr(feature = "schema", schema(required))]
    pub runner: Option<u8>,
}

/// One side of a game of Baseball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballSide {
    /// How many cards it holds.
    pub hand_size: u8,
    /// Its cards in deck order; null if the viewer may not see them.
    #[cfg_attr(feature = "schema", schema(required))]
    pub hand: Option<Vec<Card>>,
    /// The cards of a hidden hand that the viewer knows, having peeked at them before they were drawn.
    pub known: Vec<Card>,
    /// Its runs.
    pub runs: u16,
    /// Its runs in each inning in which it has come to bat.
    pub line: Vec<u8>,
}

impl BaseballView {
    pub(super) fn new(game: &Baseball, viewer: Viewer) -> Self {
        let (deck, field, cards) = (game.options.deck, &game.field, &game.cards);
        let (phase, announced, challenge) = match game.phase {
            Phase::Act => (BaseballPhase::Act, None, None),
            Phase::Answer(action) => {
                (BaseballPhase::Answer, Some((game.side.other(), action)), None)
            }
            Phase::Challenged { hit, challenge } => (
                BaseballPhase::Answer,
                Some((game.side, Action::Hit { with: hit })),
                Some(challenge),
            ),
            Phase::Discard => (BaseballPhase::Discard, None, None),
            Phase::Order => (BaseballPhase::Order, None, None),
            Phase::Over => (BaseballPhase::Over, None, None),
        };
        let own_sides = Side::BOTH.into_iter().filter(|&side| game.shows(viewer, side));
        let peeked = own_sides.map(|side| cards.peeked[side.index()]).max().unwrap_or(0);
        let (previews, choices) = if game.shows(viewer, game.side) {
            game.choices(viewer != Viewer::Replay)
        } else {
            Default::default()
        };
        Self {
            deck: deck.kind,
            jokers: deck.jokers,
            top_rank: deck.top_rank(),
            innings: game.options.innings,
            league: game.options.league,
            solitaire: game.solitaire,
            inning: game.inning(),
            half: game.half(),
            offense: game.offense(),
            outs: field.outs(),
            turns_left: game.turns_left(),
            side_to_move: (game.phase != Phase::Over).then_some(game.side),
            phase,
            announced: announced.map(|(side, action)| {
                let told = action.told(field.value(action));
                BaseballAnnounced {
                    side,
                    action,
                    mv: Notation::of(&action),
                    cards: action.cards().collect(),
                    value: field.value(action),
                    text: told.to_string(),
                    sentence: Some(told),
                }
            }),
            challenge: challenge
                .map(|with| BaseballChallenge { with, value: field.fielding_value(with) }),
            bases: Base::ALL.map(|base| BaseballBase {
                base,
                card: field.card(base),
                worth: field.worth(base),
                runner: field.runner(base),
            }),
            sides: Side::BOTH.map(|side| BaseballSide::new(game, side, viewer)),
            stock_size: cards.stock.size(),
            stock: (viewer == Viewer::Replay).then(|| cards.stock.top_first().collect()),
            peeked: cards.stock.top_first().take(peeked.into()).collect(),
            discards: cards.discards.to_vec(),
            previews,
            choices,
        }
    }
}

impl BaseballSide {
    fn new(game: &Baseball, side: Side, viewer: Viewer) -> Self {
        let (hand, is_shown) = (game.hand(side), game.shows(viewer, side));
        let is_rival = !is_shown && game.shows(viewer, side.other());
        let is_yet_to_bat = side == Side::HOSTS && game.half() == Half::Top;
        let batted = game.inning().saturating_sub(is_yet_to_bat.into());
        Self {
            hand_size: hand.len() as u8,
            hand: is_shown.then(|| hand.iter().collect()),
            known: (hand & game.cards.glimpsed).iter().filter(|_| is_rival).collect(),
            runs: game.runs(side),
            line: game.innings.line[side.index()].into_iter().take(batted.into()).collect(),
        }
    }
}
