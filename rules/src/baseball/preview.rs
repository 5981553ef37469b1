//! What each legal move would do, so that a client can say so without knowing the rules.

use std::collections::BTreeMap;

use super::{Action, Baseball, Move, Phase, Valued};

impl Baseball {
    pub(super) fn previews(&self) -> BTreeMap<String, String> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        let previewed = |mv: Move| self.preview(mv).map(|text| (mv.to_string(), text));
        moves.into_iter().filter_map(previewed).collect()
    }

    fn preview(&self, mv: Move) -> Option<String> {
        match (self.phase, mv) {
            // There are four of these for each card, and the move says it all.
            (_, Move::Announce(Action::Base { .. })) => None,
            (_, Move::Announce(action)) | (Phase::Answer(action), Move::Allow) => {
                Some(self.field.outcome(action)?.to_string())
            }
            (Phase::Answer(Action::Hit { with: hit }), Move::Challenge(challenge))
            | (Phase::Challenged { hit, challenge }, Move::Allow) => {
                Some(self.preview_challenge(hit, challenge))
            }
            (Phase::Challenged { hit, .. }, Move::Cancel(_)) => {
                Some(self.field.hit(hit).to_string())
            }
            _ => None,
        }
    }

    fn preview_challenge(&self, hit: Valued, challenge: Valued) -> String {
        match self.field.challenge(hit, challenge) {
            Some(out) => out.to_string(),
            None => format!("The challenge fails. {}", self.field.hit(hit)),
        }
    }
}
