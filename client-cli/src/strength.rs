//! How well a bot is to play: at a level that has a name, or at a step of the ladder.

use std::str::FromStr;
use std::time::Duration;

use lozenge_bots::{Bot, Budget, Level, Step, Stock, Turn};
use lozenge_protocol::{BotLevel, Ladder, NewMatch, Seek};
use lozenge_rules::{GameId, Notation, Position};

use crate::args::values;
use crate::catalogue::t;
use crate::words;

pub(crate) const LEVELS: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strength {
    Named(BotLevel),
    Step(Step),
}

impl Default for Strength {
    fn default() -> Self {
        Self::Named(BotLevel::default())
    }
}

impl FromStr for Strength {
    type Err = String;

    /// Reads `hard`, `7`, or `step 7` as a seat shows it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        // not-words: what is typed.
        let number = text.strip_prefix("step").unwrap_or(&text).trim().parse().ok();
        let named = || values::word(&text).ok().map(Self::Named);
        number.and_then(Step::new).map(Self::Step).or_else(named).ok_or_else(|| {
            t!("term-bad-strength", bottom = Step::BOTTOM.number(), top = Step::TOP.number())
        })
    }
}

impl Strength {
    /// The whole ladder, and then the named levels.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Step::all().map(Self::Step).chain(LEVELS.map(Self::Named))
    }

    /// The step that should give the player an even game, if this program knows it.
    pub(crate) fn suggested(ladder: &Ladder, game: GameId) -> Option<Self> {
        let place = ladder.games.iter().find(|place| place.game == game)?;
        Step::new(place.suggested).map(Self::Step)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Named(level) => words::level(level),
            Self::Step(step) => words::step(step.number()),
        }
    }

    /// Its name in a list from which one is chosen.
    pub(crate) fn label(self, suggested: Option<Self>) -> String {
        let near = |&level: &BotLevel| Self::Step(Self::Named(level).step()) == self;
        match LEVELS.into_iter().find(near) {
            _ if Some(self) == suggested => t!("term-step-suggested", step = self.name()),
            Some(level) => t!("term-step-near", step = self.name(), level = words::level(level)),
            None => self.name(),
        }
    }

    /// The step that plays about as well.
    pub(crate) fn step(self) -> Step {
        match self {
            Self::Named(level) => Step::near(level_of(level)),
            Self::Step(step) => step,
        }
    }

    /// As a request has it: a level, and the step that overrides it.
    fn parts(self) -> (BotLevel, Option<u8>) {
        match self {
            Self::Named(level) => (level, None),
            Self::Step(step) => (BotLevel::default(), Some(step.number())),
        }
    }

    /// Adds one such bot to `new`, whose bots then all play at its step, if it is one.
    pub(crate) fn seat_in(self, new: &mut NewMatch) {
        let (level, step) = self.parts();
        new.bots.push(level);
        new.bot_step = step;
    }

    /// Has `seek` stop waiting, and take such bots.
    pub(crate) fn settle(self, seek: &mut Seek) {
        let (level, step) = self.parts();
        (seek.bots, seek.bot_step) = (Some(level), step);
    }

    /// The move of such a bot, which thinks on this machine; `None` if the game is over.
    pub(crate) fn choose(self, position: &Position, time: Duration) -> Option<Notation> {
        let (view, legal) = (position.view(position.to_move().into()), position.legal());
        let (turn, budget) = (Turn::new(position.rules(), &view, &legal), Budget::time(time));
        match self {
            Self::Named(level) => Stock.choose(&turn, level_of(level), budget, rand::random()),
            Self::Step(step) => Stock.choose_at(&turn, step, budget, rand::random()),
        }
    }
}

fn level_of(level: BotLevel) -> Level {
    match level {
        BotLevel::Easy => Level::Easy,
        BotLevel::Hard => Level::Hard,
        _ => Level::Normal,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strength_is_read_as_it_is_shown_and_one_off_the_ladder_is_told_the_range() {
        for strength in Strength::all() {
            assert_eq!(format!(" {} ", strength.name().to_uppercase()).parse(), Ok(strength));
        }
        assert_eq!("1".parse(), Ok(Strength::Step(Step::BOTTOM)));
        for typed in ["0", &(Step::TOP.number() + 1).to_string(), "-1", "999", "", "expert"] {
            let error = typed.parse::<Strength>().unwrap_err();
            assert!(error.contains(&format!("from 1 to {}", Step::TOP)), "{typed}: {error}");
        }
    }
}
