//! Each legal move in its parts, with what it would do, so that a client need know neither the
//! notation nor the rules.

use std::collections::BTreeMap;

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};

use super::{Action, Base, Baseball, Move, Outcome, Phase};
use crate::Notation;
use crate::cards::Card;

/// A legal move of Baseball. The parts that it lacks are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballChoice {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Notation,
    /// Its kind.
    pub verb: BaseballVerb,
    /// The cards of the hand that it spends.
    pub cards: Vec<Card>,
    /// The base that it replaces, or that its runner is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base: Option<Base>,
    /// The rank that its wild card names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named: Option<u8>,
    /// The places in `peeked`, from 1, of the cards that it puts back, top first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub order: Option<[u8; 3]>,
    /// What it would do on the field unless it were challenged or cancelled, if `previews` says.
    /// After a challenge that fails, this is the hit's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Its text in `previews`, as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preview: Option<Sentence>,
}

/// The kinds of move in Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the first word of a move")]
pub enum BaseballVerb {
    Hit,
    Sacrifice,
    Steal,
    Pickoff,
    Force,
    Relief,
    Base,
    Peek,
    Order,
    Allow,
    Challenge,
    Cancel,
    Discard,
    Air,
    Earth,
}

impl BaseballChoice {
    fn new(mv: Move, preview: Option<(Outcome, Sentence)>) -> Self {
        use BaseballVerb as Verb;
        let (verb, base) = match mv {
            Move::Announce(Action::Hit { .. }) => (Verb::Hit, None),
            Move::Announce(Action::Sacrifice { base, .. }) => (Verb::Sacrifice, Some(base)),
            Move::Announce(Action::Steal { base, .. }) => (Verb::Steal, Some(base)),
            Move::Announce(Action::Pickoff { base, .. }) => (Verb::Pickoff, Some(base)),
            Move::Announce(Action::Force { base, .. }) => (Verb::Force, Some(base)),
            Move::Announce(Action::Relief { .. }) => (Verb::Relief, None),
            Move::Announce(Action::Base { base, .. }) => (Verb::Base, Some(base)),
            Move::Announce(Action::Peek { .. }) => (Verb::Peek, None),
            Move::Order(_) => (Verb::Order, None),
            Move::Allow => (Verb::Allow, None),
            Move::Challenge(_) => (Verb::Challenge, None),
            Move::Cancel(_) => (Verb::Cancel, None),
            Move::Discard(_) => (Verb::Discard, None),
            Move::Air(_) => (Verb::Air, None),
            Move::Earth(base, _) => (Verb::Earth, Some(base)),
        };
        let (cards, named) = match mv {
            Move::Announce(action) => {
                (action.cards().collect(), action.valued().and_then(|with| with.named))
            }
            Move::Challenge(with) => (vec![with.card], with.named),
            Move::Cancel(card) | Move::Discard(card) | Move::Air(card) | Move::Earth(_, card) => {
                (vec![card], None)
            }
            Move::Allow | Move::Order(_) => (Vec::new(), None),
        };
        let order = if let Move::Order(order) = mv { Some(order) } else { None };
        let (outcome, preview) = preview.unzip();
        Self { mv: Notation::of(&mv), verb, cards, base, named, order, outcome, preview }
    }
}

impl Baseball {
    /// The previews in words, by move; and if `in_parts`, every legal move as a choice.
    pub(super) fn choices(
        &self,
        in_parts: bool,
    ) -> (BTreeMap<String, String>, Vec<BaseballChoice>) {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        let (mut previews, mut choices) = (BTreeMap::new(), Vec::new());
        for mv in moves {
            let preview = self.preview(mv);
            previews.extend(preview.as_ref().map(|(_, told)| (mv.to_string(), told.to_string())));
            choices.extend(in_parts.then(|| BaseballChoice::new(mv, preview)));
        }
        (previews, choices)
    }

    fn preview(&self, mv: Move) -> Option<(Outcome, Sentence)> {
        let outcome = match (self.phase, mv) {
            // There are four of these for each card, and the move says it all.
            (_, Move::Announce(Action::Base { .. })) => return None,
            (_, Move::Announce(action)) | (Phase::Answer(action), Move::Allow) => {
                self.field.outcome(action)?
            }
            (Phase::Answer(Action::Hit { with: hit }), Move::Challenge(challenge))
            | (Phase::Challenged { hit, challenge }, Move::Allow) => {
                let Some(out) = self.field.challenge(hit, challenge) else {
                    let hit = self.field.hit(hit);
                    return Some((hit, say!("baseball-challenge-fails", outcome = hit)));
                };
                out
            }
            (Phase::Challenged { hit, .. }, Move::Cancel(_)) => self.field.hit(hit),
            _ => return None,
        };
        Some((outcome, outcome.sentence()))
    }
}
