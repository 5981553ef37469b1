//! Coaching Combat: a lead as a chance of winning, and what a move gave away.

use lozenge_rules::combat::{CombatView, Move};
use lozenge_rules::{Notation, Position, Seat, View, Viewer};
use rand::SeedableRng;

use super::course::STEP;
use super::race::Race;
use super::search::Search;
use super::style::DEEPEST;
use super::{Judge, Kind, Style, options, reasons, think};
use crate::coaching::{Curve, Outlook, softmax};
use crate::{Advice, Budget, Luck};

/// The steps that go into finding the best move.
const SEARCH: u64 = 4_000;

/// How far beyond each of two moves the search looks to compare them. It ends on a rival's move.
const DEPTH: i32 = 3;

/// A lead of this many times the root of what is left makes a win e times as likely as a loss.
const SPREAD: f64 = 6.0;

/// The rounds that are played on before a position is judged, so that captures have been made.
const ROUNDS_AHEAD: usize = 2;

/// What it takes to change the odds e-fold. The more there is left to do, the less a lead means.
fn spread(race: &Race<'_>) -> f64 {
    let left = Seat::all(race.field.seats()).map(|seat| race.field.distance(seat)).min();
    SPREAD * f64::from(STEP * (left.unwrap_or(0).max(0) + 3)).sqrt()
}

pub(crate) fn outlook(position: &Position) -> Option<Outlook> {
    let view = |position: &Position| match position.view(Viewer::Spectator) {
        View::Combat(view) => Some(view),
        _ => None,
    };
    let now = view(position)?;
    let (field, seats) = (now.field()?, now.seats.len());
    let (kind, luck) = (Kind::of(&field), &mut Luck::seed_from_u64(0));
    let (judge, mut ahead) = (Judge::learned(kind), position.clone());
    for _ in 0..ROUNDS_AHEAD * seats {
        let budget = Budget::steps(u64::MAX);
        let mv = think(&view(&ahead)?, 2, judge, Style::sound(1), budget, luck);
        if ahead.play(&mv.unwrap_or(Move::Pass).to_string()).is_err() {
            break;
        }
    }
    let race = Race::new(view(&ahead)?.field()?, judge);
    let (spread, winners) = (spread(&race), ahead.winners().unwrap_or_default());
    let score =
        |seat| 2.0 * f64::from(winners.contains(&seat)) - f64::from(race.outlook(seat)) / spread;
    let guesses = softmax(&Seat::all(field.seats()).map(score).collect::<Vec<_>>());

    let turns = f64::from(now.seats.iter().map(|seat| seat.turns).max()?);
    let left = f64::from(Seat::all(field.seats()).map(|seat| field.distance(seat)).min()?.max(0));
    let clues = |seat: Seat| {
        let lag = (f64::from(field.distance(seat)) - left).min(40.0) / (turns + 10.0);
        [lag, f64::from(now.to_move == Some(seat)) * 100.0 / spread]
    };
    let if_in = |(seat, guess): (Seat, f64)| (!field.is_out(seat)).then_some(guess);
    Some(Outlook {
        curve: [Curve::Diamond, Curve::Classic, Curve::Race][kind as usize],
        progress: turns / (turns + left / 2.0 + 1.0),
        guesses: Seat::all(field.seats()).zip(guesses).map(if_in).collect(),
        clues: Seat::all(field.seats()).map(clues).collect(),
    })
}

pub(crate) fn advise(view: &CombatView, played: Move) -> Option<Advice> {
    let (seat, field) = (view.to_move?, view.field()?);
    let judge = Judge::learned(Kind::of(&field));
    let (now, luck) = (Race::new(field, judge), &mut Luck::seed_from_u64(0));
    let style = Style { is_impartial: true, ..Style::sound(DEEPEST) };
    let best = think(view, 2, judge, style, Budget::steps(SEARCH), luck)?;

    let turn = view.seats.get(seat.index())?.turns.saturating_add(1);
    let mut search =
        Search::new(&now, seat, turn, true, Budget::steps(u64::MAX).start()).impartial();
    let options = options(&search, &now, seat, view.reviving);
    let after = |mv| options.iter().find(|&&(it, _)| it == mv).map_or(now, |&(_, race)| race);
    let rivals = f64::from(field.seats() - 1);
    let mut chance = |mv| {
        let lead = f64::from(search.exact_value(&after(mv), DEPTH).ok()?);
        Some(softmax(&[lead / spread(&now), rivals.ln()])[0])
    };
    let mut advice = Advice::approving(Notation::of(&played), chance(played)?);
    let ideal = if best == played { advice.played } else { chance(best)? };
    if ideal > advice.played {
        advice.best = Notation::of(&best);
        advice.ideal = ideal;
        advice.reason =
            Some(reasons::why(&now, seat, turn, (played, after(played)), (best, after(best))));
    }
    Some(advice)
}
