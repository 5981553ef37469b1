//! What the bots know as coaches: who is likely to win, and what a move has cost.

mod cards;
mod curve;
mod fitted;
mod trial;

use lozenge_rules::baseball::Baseball;
use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::fantan::Fantan;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{Notation, Position, Seat, View, Viewer};

pub(crate) use self::cards::{Effort, Prospect, weigh};
pub(crate) use self::curve::softmax;
pub use self::curve::{Curve, Outlook, SIGNS, shares};
pub(crate) use self::trial::Trial;
use crate::{Advice, Turn, baseball, combat, cornerstones, fantan, tomb};

/// How a game that is still in play stands. All hands count, but not the order of a stock that
/// nobody has seen.
pub fn outlook(position: &Position) -> Option<Outlook> {
    let own = position.view(position.to_move().into());
    Some(match (position.view(Viewer::Replay), own) {
        (View::Combat(_), _) => combat::outlook(position)?,
        (View::Fantan(mut view), _) => {
            view.penalty = None;
            cards::outlook(view.seats.len() as u8, |seed| Fantan::imagine(&view, seed))
        }
        (View::Baseball(mut view), _) => {
            view.stock = None;
            cards::outlook(2 - u8::from(view.solitaire), |seed| Baseball::imagine(&view, seed))
        }
        (_, View::Cornerstones(view)) => {
            cards::outlook(1, |seed| Cornerstones::imagine(&view, seed))
        }
        (_, View::Tomb(view)) => cards::outlook(1, |seed| Tomb::imagine(&view, seed)),
        _ => return None,
    })
}

/// See [`Bot::chances`](crate::Bot::chances).
pub(crate) fn chances(position: &Position) -> Option<Vec<f64>> {
    let Some(winners) = position.winners() else { return Some(outlook(position)?.chances()) };
    let share = |seat| share_of_win(&winners, seat);
    Some(Seat::all(position.standing().len() as u8).map(share).collect())
}

/// What `seat` has of a win that `winners` divide among them.
pub(crate) fn share_of_win(winners: &[Seat], seat: Seat) -> f64 {
    f64::from(winners.contains(&seat)) / winners.len().max(1) as f64
}

/// See [`Bot::advise`](crate::Bot::advise).
pub(crate) fn advise(turn: &Turn<'_>, played: &Notation) -> Option<Advice> {
    let played = played.as_str();
    let advice = match turn.view {
        View::Combat(view) => combat::advise(view, played.parse().ok()?),
        View::Fantan(view) => fantan::advise(view, played.parse().ok()?),
        View::Cornerstones(view) => cornerstones::advise(view, played.parse().ok()?),
        View::Baseball(view) => baseball::advise(view, played.parse().ok()?),
        View::Tomb(view) => tomb::advise(view, played.parse().ok()?),
        _ => None,
    };
    advice.filter(|advice| turn.legal.contains(&advice.best))
}
