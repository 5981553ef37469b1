//! Greedy Baseball: the best result on the field if nobody interferes, with the lowest card that
//! gets it.

use lozenge_rules::baseball::{Action, Baseball, BaseballView, Move, Outcome, Phase};

const RUN: i32 = 400;
const OUT: i32 = 200;
const BASE: i32 = 100;

pub fn judge(view: &BaseballView) -> impl Fn(Move) -> i32 {
    let game = Baseball::imagine(view, 0);
    move |mv| {
        let (field, deck) = (game.field(), game.options().deck);
        let challenged = |hit, with| field.challenge(hit, with).or(Some(field.hit(hit)));
        let (outcome, cards) = match (game.phase(), mv) {
            (_, Move::Announce(action)) => (field.outcome(action), action.cards().collect()),
            (Phase::Answer(action), Move::Allow) => (field.outcome(action), vec![]),
            (Phase::Answer(Action::Hit { with: hit }), Move::Challenge(with)) => {
                (challenged(hit, with), vec![with.card])
            }
            (Phase::Challenged { hit, challenge }, Move::Allow) => {
                (challenged(hit, challenge), vec![])
            }
            (Phase::Challenged { hit, .. }, Move::Cancel(card)) => {
                (Some(field.hit(hit)), vec![card])
            }
            (
                _,
                Move::Cancel(card) | Move::Discard(card) | Move::Air(card) | Move::Earth(_, card),
            ) => (None, vec![card]),
            _ => (None, vec![]),
        };
        let gain = outcome.map_or(0, |outcome| for_the_offense(&game, outcome));
        let spent = cards.into_iter().map(|card| deck.rank(card).unwrap_or(deck.top_rank() + 1));
        let sign = if game.side() == game.offense() { 1 } else { -1 };
        sign * gain - 2 * spent.map(i32::from).max().unwrap_or(0)
    }
}

fn for_the_offense(game: &Baseball, outcome: Outcome) -> i32 {
    let progress = match outcome {
        Outcome::Hit { bases, .. } => BASE * i32::from(bases),
        Outcome::Sacrificed { .. } | Outcome::Stolen { .. } => BASE,
        Outcome::Replaced { base, worth, .. } => {
            i32::from(game.field().worth(base)) - i32::from(worth)
        }
        _ => 0,
    };
    progress + RUN * i32::from(outcome.runs()) - OUT * i32::from(outcome.is_out())
}
