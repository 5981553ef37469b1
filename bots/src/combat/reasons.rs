//! Why one move of Combat is better than another, in words.

use lozenge_rules::Seat;
use lozenge_rules::combat::{Field, Hole, Move, Peg};
use lozenge_words::{Sentence, say};

use super::race::Race;

/// A move, and the position after it.
type Line<'a> = (Move, Race<'a>);

/// A difference of this many steps is worth mentioning.
const MARKED: i32 = 2;

/// The most telling of the ways in which `best` does more than `played` for `seat`, on its `turn`.
pub(super) fn why(
    now: &Race<'_>,
    seat: Seat,
    turn: u16,
    played: Line<'_>,
    best: Line<'_>,
) -> Sentence {
    let (now, own, ideal) = (&now.field, &played.1.field, &best.1.field);
    let rivals = || Seat::all(now.seats()).filter(move |&rival| rival != seat);
    let taken = |field: &Field| rivals().map(|rival| field.captured(rival)).sum::<usize>();
    let stride = |field: &Field| now.distance(seat) - field.distance(seat);
    let reply = |field: &Field| rivals().map(|rival| longest(field, rival)).max().unwrap_or(0);
    let lets_win = |field: &Field| rivals().any(|rival| can_finish(field, rival, turn));
    let exposed = |field: &Field| rivals().find_map(|rival| prey(field, rival, seat));
    let threatens = |field: &Field| rivals().any(|rival| prey(field, seat, rival).is_some());

    if ideal.has_finished(seat, turn) {
        say!("coach-combat-win")
    } else if lets_win(own) && !lets_win(ideal) {
        say!("coach-combat-lets-win")
    } else if let (Move::Peg { to, .. }, true) = (best.0, taken(ideal) > taken(own)) {
        say!("coach-combat-capture", hole = to)
    } else if let (Some(hole), None) = (exposed(own), exposed(ideal)) {
        say!("coach-combat-exposed", hole = hole)
    } else if ideal.captured(seat) < own.captured(seat) {
        say!("coach-combat-revival")
    } else if threatens(ideal) && !threatens(own) {
        say!("coach-combat-threat")
    } else if stride(ideal) >= stride(own) + MARKED {
        say!("coach-combat-stride", more = stride(ideal) - stride(own))
    } else if reply(own) >= reply(ideal) + MARKED {
        say!("coach-combat-ladder", steps = reply(own))
    } else if longest(ideal, seat) >= longest(own, seat) + MARKED {
        say!("coach-combat-prepare", steps = longest(ideal, seat))
    } else {
        say!("coach-combat-position")
    }
}

/// The pegs after each move of `seat`.
fn moves(field: &Field, seat: Seat) -> impl Iterator<Item = (Hole, Hole, Field)> {
    let pegs = [Peg::Super, Peg::Common].into_iter().flat_map(move |peg| field.moves(seat, peg));
    pegs.flat_map(move |(from, reach)| {
        reach.into_iter().map(move |to| {
            let mut after = *field;
            after.shift(seat, from, to);
            (from, to, after)
        })
    })
}

/// The most steps that one move takes a peg of `seat` toward its destination.
fn longest(field: &Field, seat: Seat) -> i32 {
    let tip = field.board().tip(field.home(seat).opposite());
    let gain = |(from, to, _): (Hole, Hole, _)| {
        i32::from(from.steps_to(tip)) - i32::from(to.steps_to(tip))
    };
    moves(field, seat).map(gain).max().unwrap_or(0)
}

fn can_finish(field: &Field, seat: Seat, turn: u16) -> bool {
    moves(field, seat).any(|(.., after)| after.has_finished(seat, turn))
}

/// A super of `victim` that `hunter` can capture.
fn prey(field: &Field, hunter: Seat, victim: Seat) -> Option<Hole> {
    let supers = field.pegs(victim, Peg::Super);
    field.moves(hunter, Peg::Super).find_map(|(_, reach)| (reach & supers).into_iter().next())
}
