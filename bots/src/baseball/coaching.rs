//! Coaching Baseball.

use lozenge_rules::baseball::{Action, Baseball, BaseballView, Half, Move, Outcome, Phase, Side};
use lozenge_rules::{Game, Seat};
use lozenge_words::{Sentence, say};

use super::hands::Hands;
use super::rating::prospects;
use crate::coaching::{Curve, Effort, Prospect, share_of_win, softmax, weigh};
use crate::{Advice, Level};

/// For nine innings. A shorter game can afford more.
const EFFORT: Effort = Effort { search: 4_000, proof: 6_000 };

/// The mean of a half-inning's runs and their standard deviation, with league hitting and without.
const LEAGUE_RUNS: (f64, f64) = (0.5, 1.0);
const RUNS: (f64, f64) = (2.3, 2.0);

/// A logistic curve that is this much steeper is close to a normal one.
const NORMAL: f64 = 1.7;

pub(crate) fn advise(view: &BaseballView, played: Move) -> Option<Advice> {
    let times = u64::from(9 / view.innings.clamp(3, 9));
    let effort = Effort { search: times * EFFORT.search, proof: times * EFFORT.proof };
    let mut hands = Hands::new(view);
    let imagine = |seed| hands.imagine(seed);
    weigh(played, effort, |budget, luck| super::choose(view, Level::Hard, budget, luck), imagine)
}

impl Prospect for Baseball {
    fn odds(&self, seat: Seat) -> f64 {
        if self.to_move().is_none() {
            return share_of_win(&self.winners(), seat);
        }
        let (mean, deviation) = if self.options().league { LEAGUE_RUNS } else { RUNS };
        let to_bat = if self.half() == Half::Bottom { mean } else { 0.0 };
        let lead = f64::from(self.lead(Side::VISITORS)) - to_bat
            + f64::from(prospects(self, Side::VISITORS)) * mean / RUNS.0;
        softmax(&[NORMAL * lead / (deviation * halves_left(self).sqrt()), 0.0])[seat.index()]
    }

    fn stage(&self) -> (Curve, f64) {
        let curve = if self.is_solitaire() { Curve::SolitaireBaseball } else { Curve::Baseball };
        (curve, 1.0 - (halves_left(self) - 0.5) / f64::from(2 * self.options().innings))
    }

    fn clues(&self, seat: Seat, _: &Self) -> [f64; 2] {
        // High cards that are kept back show a player who does not waste them.
        let (side, deck) = (Side::BOTH[seat.index()], self.options().deck);
        let ranks = self.hand(side).iter().map(|card| deck.rank(card).unwrap_or(deck.top_rank()));
        let form = f64::from(self.lead(side)) / f64::from(self.inning() + 2);
        [form, ranks.map(f64::from).sum::<f64>() / 30.0]
    }

    fn reason(&self, played: Move, best: Move) -> Sentence {
        let (own, ideal) = (outcome(self, played), outcome(self, best));
        let is_out = |outcome: Option<Outcome>| outcome.is_some_and(Outcome::is_out);
        let runs = |outcome: Option<Outcome>| outcome.map_or(0, Outcome::runs);
        let bats = self.side() == self.offense();
        let hit = |mv| match mv {
            Move::Announce(Action::Hit { with }) => Some(self.field().batting_value(with)),
            _ => None,
        };
        match (played, best) {
            // These reasons suppose that a side plays for itself.
            _ if self.is_solitaire() && self.side() == Side::HOSTS => say!("coach-more-deals"),
            _ if bats && is_out(own) && !is_out(ideal) => say!("coach-baseball-out"),
            _ if !bats && runs(own) > runs(ideal) => {
                say!("coach-baseball-let-in", runs = runs(own) - runs(ideal))
            }
            _ if !bats && is_out(ideal) && !is_out(own) => say!("coach-baseball-no-out"),
            _ if bats && runs(ideal) > runs(own) => {
                say!("coach-baseball-runs", runs = runs(ideal) - runs(own))
            }
            (Move::Challenge(_) | Move::Cancel(_), Move::Allow) => say!("coach-baseball-spent"),
            (Move::Allow, _) => say!("coach-baseball-allowed"),
            _ if hit(played).is_some() && hit(played) < hit(best) => say!("coach-baseball-low"),
            _ if hit(played).is_some() && hit(best).is_none() => say!("coach-baseball-risk"),
            _ if hit(best).is_some() && hit(played).is_none() => say!("coach-baseball-swing"),
            (_, Move::Announce(Action::Base { .. }) | Move::Earth(..)) => {
                say!("coach-baseball-bases", side = if bats { "offense" } else { "defense" })
            }
            _ => say!("coach-more-deals"),
        }
    }
}

/// The half-innings that are left, this one included.
fn halves_left(game: &Baseball) -> f64 {
    let innings = game.options().innings.saturating_sub(game.inning());
    f64::from(2 * innings + if game.half() == Half::Top { 2 } else { 1 })
}

/// What happens on the field after `mv`, if the other side allows it.
fn outcome(game: &Baseball, mv: Move) -> Option<Outcome> {
    let field = game.field();
    match (game.phase(), mv) {
        (_, Move::Announce(action)) | (Phase::Answer(action), Move::Allow) => field.outcome(action),
        (Phase::Answer(Action::Hit { with: hit }), Move::Challenge(challenge))
        | (Phase::Challenged { hit, challenge }, Move::Allow) => {
            field.challenge(hit, challenge).or(Some(field.hit(hit)))
        }
        (Phase::Challenged { hit, .. }, Move::Cancel(_)) => Some(field.hit(hit)),
        _ => None,
    }
}
