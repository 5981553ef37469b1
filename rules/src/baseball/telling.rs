//! Baseball in words, as a commentator would tell it.

use std::fmt::{self, Display};

use super::{Action, Base, BaseballEvent, BaseballPlay, Half, HalfEnd, Outcome};
use crate::cards::{count, list};

impl Action {
    /// What a player calls it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Hit { .. } => "hit",
            Self::Sacrifice { .. } => "sacrifice",
            Self::Steal { .. } => "steal",
            Self::Pickoff { .. } => "pickoff",
            Self::Force { .. } => "force",
            Self::Relief { .. } => "call for relief",
            Self::Base { .. } => "change of base",
            Self::Peek { .. } => "peek",
        }
    }

    /// Its announcement, with the value that it is played for.
    pub(super) fn told(self, value: Option<u8>) -> impl Display {
        fmt::from_fn(move |f| {
            match self {
                Self::Hit { with } => write!(f, "Swings with {with:#}"),
                Self::Sacrifice { base, card } => {
                    write!(f, "Sacrifices {card:#} to move up the runner on {base}")
                }
                Self::Steal { base, with } => {
                    write!(f, "Tries to steal {} with {with:#}", base.ahead())
                }
                Self::Pickoff { base, with } => {
                    write!(f, "Tries to pick off the runner on {base} with {with:#}")
                }
                Self::Force { base, card } => {
                    write!(f, "Plays {card:#} to force out the runner on {base}")
                }
                Self::Relief { cards } => write!(f, "Calls for relief with {}", list(&cards)),
                Self::Base { base, with } => write!(f, "Plays {with:#} to {base}"),
                Self::Peek { card } => write!(f, "Plays {card:#} to peek at the stock"),
            }?;
            value.map_or(Ok(()), |value| write!(f, ", value {value}"))
        })
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hit { bases, stopped_by, .. } => {
                f.write_str(match bases {
                    1 => "Single",
                    2 => "Double",
                    3 => "Triple",
                    _ => "Home run",
                })?;
                stopped_by.map_or(Ok(()), |base| write!(f, ", stopped short of {base}"))
            }
            Self::WeakHit => f.write_str("Out: the hit is worth less than home and first"),
            Self::Caught => f.write_str("Out: the challenge beats the hit"),
            Self::ForcedAtFirst => f.write_str("Out: the Jack forces the batter at first"),
            Self::Sacrificed { from: Base::Third } => f.write_str("The runner comes home"),
            Self::Sacrificed { from } => write!(f, "The runner moves up to {}", from.ahead()),
            Self::Stolen { from, .. } => write!(f, "The runner steals {}", from.ahead()),
            Self::CaughtStealing { from } => write!(f, "Out: caught stealing {}", from.ahead()),
            Self::PickedOff { from } => write!(f, "Out: the runner on {from} is picked off"),
            Self::ForcedOut { from } => write!(f, "Out: the runner on {from} is forced"),
            Self::Safe { from } => write!(f, "Safe: the runner stays on {from}"),
            Self::Replaced { base, card, worth, old } => {
                write!(f, "{card:#} replaces {old:#}, and {base} is worth {worth}")
            }
        }?;
        match self.runs() {
            0 => Ok(()),
            1 => f.write_str(": one run scores"),
            runs => write!(f, ": {} score", count(runs, "run")),
        }
    }
}

impl Display for BaseballEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tell_play(f)?;
        if let Some(outcome) = self.outcome {
            write!(f, ". {outcome}")?;
        }
        match self.half_ended {
            Some(HalfEnd::Outs) => f.write_str(". Three outs: ")?,
            Some(HalfEnd::Turns) => f.write_str(". The side at bat has had its twelve turns: ")?,
            None => return Ok(()),
        }
        let [visitors, hosts] = self.runs;
        match self.half {
            _ if self.over => write!(f, "the game ends {visitors}–{hosts}"),
            Half::Top => write!(f, "on to the top of inning {}", self.inning),
            Half::Bottom => write!(f, "on to the bottom of inning {}", self.inning),
        }
    }
}

impl BaseballEvent {
    fn tell_play(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.play {
            BaseballPlay::Announce { action, value } => action.told(value).fmt(f),
            BaseballPlay::Allow { action, challenge: None } => {
                write!(f, "Allows the {}", action.name())
            }
            BaseballPlay::Allow { .. } => match self.outcome {
                Some(Outcome::Caught | Outcome::ForcedAtFirst) => {
                    f.write_str("Allows the challenge")
                }
                _ => f.write_str("Allows the challenge, which fails"),
            },
            BaseballPlay::Challenge { with, value } => {
                write!(f, "Challenges the hit with {with:#}, value {value}")
            }
            BaseballPlay::Cancel { card, action, challenge } => {
                let name = if challenge.is_some() { "challenge" } else { action.name() };
                write!(f, "Cancels the {name} with {card:#}")
            }
            BaseballPlay::Discard { card } => write!(f, "Discards {card:#}"),
            BaseballPlay::Air { card } => {
                let drawn = self.draws.first().map_or(0, |draw| draw.count);
                write!(f, "Plays the Air sign {card:#} and draws {}", count(drawn, "card"))
            }
            BaseballPlay::Earth { card, .. } => write!(f, "Plays the Earth sign {card:#}"),
            BaseballPlay::Order { .. } => f.write_str("Puts the stock's top three cards in order"),
        }
    }
}
