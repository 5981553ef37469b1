//! Baseball in words, as a commentator would tell it.

use std::fmt;

use lozenge_words::{Arg, Say, Sentence, say};

use super::{Action, Base, BaseballEvent, BaseballPlay, Half, HalfEnd, Outcome, Valued};

/// The selector's word for a base.
impl From<Base> for Arg {
    fn from(base: Base) -> Self {
        base.name().into()
    }
}

/// A card in a sentence, with the rank that it names.
impl From<Valued> for Arg {
    fn from(valued: Valued) -> Self {
        match valued.named {
            Some(rank) => say!("baseball-named", card = valued.card, rank = rank).into(),
            None => valued.card.into(),
        }
    }
}

impl Action {
    /// The selector's word for its kind.
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Hit { .. } => "hit",
            Self::Sacrifice { .. } => "sacrifice",
            Self::Steal { .. } => "steal",
            Self::Pickoff { .. } => "pickoff",
            Self::Force { .. } => "force",
            Self::Relief { .. } => "relief",
            Self::Base { .. } => "base",
            Self::Peek { .. } => "peek",
        }
    }

    /// Its announcement, with the value that it is played for.
    pub(super) fn told(self, value: Option<u8>) -> Sentence {
        let told = match self {
            Self::Hit { with } => say!("baseball-announce-hit", card = with),
            Self::Sacrifice { base, card } => {
                say!("baseball-announce-sacrifice", base = base, card = card)
            }
            Self::Steal { base, with } => {
                say!("baseball-announce-steal", base = base.ahead(), card = with)
            }
            Self::Pickoff { base, with } => {
                say!("baseball-announce-pickoff", base = base, card = with)
            }
            Self::Force { base, card } => say!("baseball-announce-force", base = base, card = card),
            Self::Relief { cards } => say!("baseball-announce-relief", cards = cards.to_vec()),
            Self::Base { base, with } => say!("baseball-announce-base", base = base, card = with),
            Self::Peek { card } => say!("baseball-announce-peek", card = card),
        };
        match value {
            Some(value) => say!("baseball-valued", play = told, value = value),
            None => told,
        }
    }
}

impl Say for Outcome {
    fn sentence(&self) -> Sentence {
        let told = match *self {
            Self::Hit { bases, stopped_by: None, .. } => say!("baseball-hit", bases = bases),
            Self::Hit { bases, stopped_by: Some(base), .. } => {
                say!("baseball-hit-stopped", bases = bases, base = base)
            }
            Self::WeakHit => say!("baseball-weak-hit"),
            Self::Caught => say!("baseball-caught"),
            Self::ForcedAtFirst => say!("baseball-forced-at-first"),
            Self::Sacrificed { from: Base::Third } => say!("baseball-comes-home"),
            Self::Sacrificed { from } => say!("baseball-moves-up", base = from.ahead()),
            Self::Stolen { from, .. } => say!("baseball-stolen", base = from.ahead()),
            Self::CaughtStealing { from } => say!("baseball-caught-stealing", base = from.ahead()),
            Self::PickedOff { from } => say!("baseball-picked-off", base = from),
            Self::ForcedOut { from } => say!("baseball-forced-out", base = from),
            Self::Safe { from } => say!("baseball-safe", base = from),
            Self::Replaced { base, card, worth, old } => {
                say!("baseball-replaced", base = base, card = card, worth = worth, old = old)
            }
        };
        match self.runs() {
            0 => told,
            runs => say!("baseball-scores", outcome = told, count = runs),
        }
    }
}

impl Say for BaseballEvent {
    fn sentence(&self) -> Sentence {
        let mut told = self.tell_play();
        if let Some(outcome) = self.outcome {
            told = say!("baseball-outcome", play = told, outcome = outcome);
        }
        match self.half_ended {
            Some(HalfEnd::Outs) => {
                say!("baseball-three-outs", play = told, next = self.tell_next())
            }
            Some(HalfEnd::Turns) => {
                say!("baseball-out-of-turns", play = told, next = self.tell_next())
            }
            None => told,
        }
    }
}

impl BaseballEvent {
    fn tell_play(&self) -> Sentence {
        match self.play {
            BaseballPlay::Announce { action, value } => action.told(value),
            BaseballPlay::Allow { action, challenge: None } => {
                say!("baseball-allow", action = action.kind())
            }
            BaseballPlay::Allow { .. } => match self.outcome {
                Some(Outcome::Caught | Outcome::ForcedAtFirst) => {
                    say!("baseball-allow", action = "challenge")
                }
                _ => say!("baseball-allow-failing"),
            },
            BaseballPlay::Challenge { with, value } => {
                say!("baseball-challenge", card = with, value = value)
            }
            BaseballPlay::Cancel { card, action, challenge } => {
                let action = if challenge.is_some() { "challenge" } else { action.kind() };
                say!("baseball-cancel", action = action, card = card)
            }
            BaseballPlay::Discard { card } => say!("baseball-discard", card = card),
            BaseballPlay::Air { card } => {
                let drawn = self.draws.first().map_or(0, |draw| draw.count);
                say!("baseball-air", card = card, count = drawn)
            }
            BaseballPlay::Earth { card, .. } => say!("baseball-earth", card = card),
            BaseballPlay::Order { .. } => say!("baseball-order"),
        }
    }

    /// What follows the half-inning that this move ended.
    fn tell_next(&self) -> Sentence {
        let [visitors, hosts] = self.runs;
        match self.half {
            _ if self.over => say!("baseball-game-ends", visitors = visitors, hosts = hosts),
            Half::Top => say!("baseball-on-to-top", inning = self.inning),
            Half::Bottom => say!("baseball-on-to-bottom", inning = self.inning),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}

impl fmt::Display for BaseballEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}
