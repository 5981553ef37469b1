//! Rules of thumb for Baseball: what a move is worth to the side that makes it, in runs.

use lozenge_rules::baseball::{Action, Base, Baseball, Field, Move, Outcome, Phase, Side, Valued};
use lozenge_rules::cards::{Card, Deck, Element, Face};

/// What a runner on each base is worth, with no outs and turns to spare.
const RUNNERS: [f32; 4] = [0.0, 0.3, 0.45, 0.65];

/// The share of the runners' worth that each of the first two outs takes.
const STRANDED: f32 = 0.1;

/// The chance that the highest hit stands.
const UNCHALLENGED: f32 = 0.85;

/// What differs with the table of hits.
#[derive(Debug)]
struct Values {
    /// The factors for [`RUNNERS`] and for [`hardness`].
    runners: f32,
    bases: f32,
    /// What an out costs apart from the runners.
    out: f32,
    /// Who allows an action goes on to a turn of their own, which a challenge or a cancel gives up.
    own_turn: f32,
    /// The factor by which each rank below the highest lowers a hit's chance of standing.
    rank: f32,
}

const INVENTORS: Values = Values { runners: 1.0, bases: 1.0, out: 0.3, own_turn: 0.2, rank: 0.9 };
const LEAGUE: Values = Values { runners: 0.44, bases: 0.25, out: 0.05, own_turn: 0.6, rank: 0.956 };

/// A challenge costs the defense a good card.
const CHALLENGERS_CARD: f32 = 0.15;

/// Each point of a runner's margin, which guards against a pickoff.
const MARGIN: f32 = 0.02;

/// An Air sign's two cards, which take no turn.
const AIR: f32 = 0.2;

/// The moves of one position, rated from the mover's own hand and what is public.
#[derive(Debug)]
pub(super) struct Rating<'a> {
    game: &'a Baseball,
    field: &'a Field,
    deck: Deck,
    values: &'static Values,
    /// 1 if the mover bats and −1 if it fields.
    batting: f32,
    /// What a runner is worth on each base, from home, with the outs and turns that are left.
    runners: [f32; 4],
}

impl<'a> Rating<'a> {
    pub(super) fn new(game: &'a Baseball) -> Self {
        let field = game.field();
        let time = f32::from(game.turns_left().min(3)) / 3.0;
        let values = if game.options().league { &LEAGUE } else { &INVENTORS };
        let chance = values.runners * time * (1.0 - STRANDED * f32::from(field.outs()));
        Self {
            game,
            field,
            deck: game.options().deck,
            values,
            batting: if game.side() == game.offense() { 1.0 } else { -1.0 },
            runners: RUNNERS.map(|runs| runs * chance),
        }
    }

    pub(super) fn of(&self, mv: Move) -> f32 {
        // In solitaire the hosts are played to lose.
        let is_thrown = self.game.is_solitaire() && self.game.side() == Side::HOSTS;
        if is_thrown { -self.for_mover(mv) } else { self.for_mover(mv) }
    }

    fn for_mover(&self, mv: Move) -> f32 {
        let spend = |card| -holding(self.deck, card);
        match (self.game.phase(), mv) {
            (_, Move::Announce(action)) => {
                self.announcing(action) + action.cards().map(spend).sum::<f32>()
            }
            (Phase::Answer(action), Move::Allow) => {
                self.effect(self.field.outcome(action)) + self.values.own_turn
            }
            (Phase::Answer(Action::Hit { with: hit }), Move::Challenge(with)) => {
                self.challenged(hit, with) + spend(with.card)
            }
            (Phase::Challenged { hit, challenge }, Move::Allow) => {
                self.challenged(hit, challenge) + self.values.own_turn
            }
            (Phase::Challenged { hit, .. }, Move::Cancel(card)) => {
                self.effect(Some(self.field.hit(hit))) + spend(card)
            }
            (_, Move::Cancel(card) | Move::Discard(card)) => spend(card),
            (_, Move::Air(card)) => AIR + spend(card),
            (_, Move::Earth(base, card)) => {
                self.announcing(Action::Base { base, with: card.into() }) + spend(card)
            }
            (_, Move::Order(order)) => self.ordering(order),
            _ => 0.0,
        }
    }

    fn announcing(&self, action: Action) -> f32 {
        let allowed = self.effect(self.field.outcome(action));
        let Action::Hit { with } = action else { return allowed };
        if self.deck.element(with.card) == Some(Element::Fire) {
            return allowed;
        }
        let higher_ranks =
            (self.deck.top_rank() + 1).saturating_sub(self.field.batting_value(with));
        let unchallenged = UNCHALLENGED * self.values.rank.powi(higher_ranks.into());
        let caught = self.effect(Some(Outcome::Caught)) + CHALLENGERS_CARD;
        unchallenged * allowed + (1.0 - unchallenged) * caught.min(allowed)
    }

    fn challenged(&self, hit: Valued, challenge: Valued) -> f32 {
        self.effect(self.field.challenge(hit, challenge).or(Some(self.field.hit(hit))))
    }

    /// The other side draws first and third, and the mover second.
    fn ordering(&self, order: [u8; 3]) -> f32 {
        let card = |place: u8| self.game.stock().top_first().nth(usize::from(place) - 1);
        let [first, second, third] =
            order.map(|place| card(place).map_or(0.0, |card| holding(self.deck, card)));
        second - first - third / 2.0
    }

    /// What an outcome on the field is worth to the mover.
    fn effect(&self, outcome: Option<Outcome>) -> f32 {
        let runner = |base: Base| self.runners[base as usize];
        let on_base = || Base::ALL.into_iter().filter(|&base| self.field.runner(base).is_some());
        let out = || {
            // Outs that there are no turns left to use are no loss.
            let rest = self.values.out * f32::from(self.game.turns_left().min(6)) / 6.0;
            let stranded = if self.field.outs() == 2 { 1.0 } else { STRANDED };
            rest + stranded * on_base().map(runner).sum::<f32>()
        };
        let Some(outcome) = outcome else { return 0.0 };
        let on_field = match outcome {
            Outcome::Hit { bases, .. } => {
                let ahead = |base: Base| self.runners.get(base as usize + usize::from(bases));
                let gain = |base| ahead(base).unwrap_or(&0.0) - runner(base);
                on_base().chain([Base::Home]).map(gain).sum()
            }
            Outcome::Sacrificed { from, .. } => runner(from.ahead()) - runner(from),
            Outcome::Stolen { from, margin, .. } => {
                runner(from.ahead()) - runner(from) + MARGIN * f32::from(margin)
            }
            Outcome::CaughtStealing { from, .. }
            | Outcome::PickedOff { from, .. }
            | Outcome::ForcedOut { from, .. } => -runner(from) - out(),
            Outcome::Replaced { base, worth, .. } => {
                let mut worths = Base::ALL.map(|base| self.field.worth(base));
                let before = hardness(worths);
                worths[base as usize] = worth;
                self.values.bases * (before - hardness(worths))
            }
            _ if outcome.is_out() => -out(),
            _ => 0.0,
        };
        self.batting * (on_field + f32::from(outcome.runs()))
    }
}

/// What `side` carries into the half-inning that has just begun: its cards, and the bases.
pub(super) fn prospects(game: &Baseball, side: Side) -> f32 {
    let hand =
        |side| game.hand(side).iter().map(|card| holding(game.options().deck, card)).sum::<f32>();
    let bases = hardness(Base::ALL.map(|base| game.field().worth(base)));
    hand(side) - hand(side.other()) + if side == game.offense() { -bases } else { bases }
}

/// What bases of these worths cost the offense.
fn hardness([home, first, second, third]: [u8; 4]) -> f32 {
    let price = f32::from(home) + f32::from(second) + f32::from(third);
    0.006 * f32::from(home.min(first)) + 0.005 * price
}

/// How much better `card` is to hold than one drawn at random.
fn holding(deck: Deck, card: Card) -> f32 {
    let Some(rank) = deck.rank(card) else { return 0.3 };
    let height = f32::from(rank) / f32::from(deck.top_rank());
    let power = match (deck.court(card), deck.element(card)) {
        (Some(Face::King), _) | (_, Some(Element::Water | Element::Fire)) => 0.1,
        (Some(Face::Jack), _) => 0.08,
        _ => 0.0,
    };
    0.25 * height.powi(3) + power - 0.09
}
