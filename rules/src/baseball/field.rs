//! The diamond: what cards are worth on it, what each action would do there, and "Hits".

use serde::{Deserialize, Serialize};

use super::{Action, Options, Outcome, Valued};
use crate::cards::{Card, Colour, Deck, Element, Face, Pile};

const DEALT_WILD_WORTH: u8 = 7;
const WIDEST_MARGIN: u8 = 3;
const LEAGUE_LEAD_PER_BASE: u8 = 4;

/// One of the four bases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = BaseballBaseName))]
pub enum Base {
    /// Where the batter starts and runners score.
    Home,
    /// First base.
    First,
    /// Second base.
    Second,
    /// Third base.
    Third,
}

crate::packed!(
    enum Base {
        Home,
        First,
        Second,
        Third,
    }
);

impl Base {
    /// All four, from home.
    pub const ALL: [Self; 4] = [Self::Home, Self::First, Self::Second, Self::Third];

    /// The next base that a runner comes to.
    #[inline]
    #[must_use]
    pub const fn ahead(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

/// The bases, the runners and the outs. Each array is in the order of [`Base::ALL`].
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) deck: Deck,
    pub(super) league: bool,
    pub(super) cards: [Card; 4],
    pub(super) worths: [u8; 4],
    /// Each runner's margin. Nobody stays on home.
    pub(super) runners: [Option<u8>; 4],
    pub(super) outs: u8,
}

crate::packed!(Field { deck, league, cards, worths, runners, outs });

impl Field {
    /// The card of `base`.
    pub fn card(&self, base: Base) -> Card {
        self.cards[base as usize]
    }

    /// What `base` is worth.
    #[inline]
    pub fn worth(&self, base: Base) -> u8 {
        self.worths[base as usize]
    }

    /// The margin of the runner on `base`, if there is one.
    #[inline]
    pub fn runner(&self, base: Base) -> Option<u8> {
        self.runners[base as usize]
    }

    /// The outs in this half-inning.
    pub fn outs(&self) -> u8 {
        self.outs
    }

    /// The value of a card played by the offense: its rank, and 1 more if it is red.
    pub fn batting_value(&self, with: Valued) -> u8 {
        self.rank(with).saturating_add((with.card.colour() == Some(Colour::Red)).into())
    }

    /// The value of a card played by the defense: its rank, and 1 more if it is black.
    pub fn fielding_value(&self, with: Valued) -> u8 {
        self.rank(with).saturating_add((with.card.colour() == Some(Colour::Black)).into())
    }

    /// The value that `action` is played for, if it is.
    pub fn value(&self, action: Action) -> Option<u8> {
        match action {
            Action::Hit { with } | Action::Steal { with, .. } => Some(self.batting_value(with)),
            Action::Pickoff { with, .. } => Some(self.fielding_value(with)),
            _ => None,
        }
    }

    /// What a legal `action` would do here if it were allowed. Relief and a peek do nothing here.
    pub fn outcome(&self, action: Action) -> Option<Outcome> {
        Some(match action {
            Action::Hit { with } => self.hit(with),
            Action::Sacrifice { base: from, .. } => Outcome::Sacrificed { from },
            Action::Steal { base: from, with } => {
                match self.batting_value(with).checked_sub(self.worth(from.ahead())) {
                    Some(beaten_by) => {
                        Outcome::Stolen { from, margin: beaten_by.min(WIDEST_MARGIN) }
                    }
                    None => Outcome::CaughtStealing { from },
                }
            }
            Action::Pickoff { base: from, with } => {
                let safety = self.worth(from).saturating_add(self.runner(from)?);
                let is_out = self.fielding_value(with) > safety;
                if is_out { Outcome::PickedOff { from } } else { Outcome::Safe { from } }
            }
            Action::Force { base: from, .. } => Outcome::ForcedOut { from },
            Action::Base { base, with } => {
                let (card, worth, old) = (with.card, self.rank(with), self.card(base));
                Outcome::Replaced { base, card, worth, old }
            }
            Action::Relief { .. } | Action::Peek { .. } => return None,
        })
    }

    /// What a hit would do if it went ahead.
    pub fn hit(&self, with: Valued) -> Outcome {
        let value = self.batting_value(with);
        let lead = value.checked_sub(self.worth(Base::Home).min(self.worth(Base::First)));
        let lead = match lead.and_then(|lead| self.counted(lead)) {
            Some(lead) => lead.min(WIDEST_MARGIN),
            None if self.deck.element(with.card) == Some(Element::Fire) => 0,
            None => return Outcome::WeakHit,
        };
        let mut beyond_first = (1..=lead).zip([Base::Second, Base::Third, Base::Home]);
        let stop = beyond_first.find(|&(_, base)| self.worth(base) > value);
        let bases = stop.map_or(lead + 1, |(bases, _)| bases);
        let scoring = self.runners_and_batter().filter(|&at| at + usize::from(bases) >= 4);
        let (runs, stopped_by) = (scoring.count() as u8, stop.map(|(_, base)| base));
        Outcome::Hit { bases, runs, margin: lead, stopped_by }
    }

    /// What a hit's lead counts as; `None` if it is an out.
    fn counted(&self, lead: u8) -> Option<u8> {
        if self.league { Some(lead.checked_sub(1)? / LEAGUE_LEAD_PER_BASE) } else { Some(lead) }
    }

    /// The out that `challenge` would make against `hit`; `None` if the hit would go ahead.
    pub fn challenge(&self, hit: Valued, challenge: Valued) -> Option<Outcome> {
        if self.fielding_value(challenge) > self.batting_value(hit) {
            return Some(Outcome::Caught);
        }
        (self.deck.court(challenge.card) == Some(Face::Jack)).then_some(Outcome::ForcedAtFirst)
    }

    pub(super) fn deal(Options { deck, league, .. }: Options, dealt: Pile) -> Self {
        let cards = std::array::from_fn(|base| dealt[base]);
        let worths = cards.map(|card| deck.rank(card).unwrap_or(DEALT_WILD_WORTH));
        Self { deck, league, cards, worths, runners: [None; 4], outs: 0 }
    }

    /// Empties the bases for a new half-inning. Their cards stay.
    pub(super) fn clear(&mut self) {
        self.runners = [None; 4];
        self.outs = 0;
    }

    pub(super) fn apply(&mut self, outcome: Outcome) {
        self.outs = self.outs.saturating_add(outcome.is_out().into());
        match outcome {
            Outcome::Hit { bases, margin, .. } => {
                let mut runners = [None; 4];
                for at in self.runners_and_batter() {
                    if let Some(runner) = runners.get_mut(at + usize::from(bases)) {
                        *runner = Some(margin);
                    }
                }
                self.runners = runners;
            }
            Outcome::Sacrificed { from } => self.advance(from, 0),
            Outcome::Stolen { from, margin } => self.advance(from, margin),
            Outcome::CaughtStealing { from }
            | Outcome::PickedOff { from }
            | Outcome::ForcedOut { from } => self.runners[from as usize] = None,
            Outcome::Replaced { base, card, worth, .. } => {
                self.cards[base as usize] = card;
                self.worths[base as usize] = worth;
            }
            Outcome::WeakHit | Outcome::Caught | Outcome::ForcedAtFirst | Outcome::Safe { .. } => {}
        }
    }

    fn advance(&mut self, from: Base, margin: u8) {
        self.runners[from as usize] = None;
        self.runners[from.ahead() as usize] = (from.ahead() != Base::Home).then_some(margin);
    }

    /// How many bases each has behind it.
    fn runners_and_batter(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|&at| at == 0 || self.runners[at].is_some())
    }

    fn rank(&self, with: Valued) -> u8 {
        self.deck.rank(with.card).or(with.named).unwrap_or(0)
    }
}
