//! The player of Napoleon's Tomb, whose skill lies in what it keeps in the four side cells.

mod coaching;

use lozenge_rules::Game;
use lozenge_rules::tomb::{GOAL, Move, Place, Tomb, TombView};
use rand::RngExt;

pub(crate) use self::coaching::advise;
use crate::playout::Playout;
use crate::{Budget, Level, Luck, sampling};

/// What a win is worth beside the cards built, in cards.
const WIN: f32 = 30.0;

pub(crate) fn choose(
    view: &TombView,
    level: Level,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let game = Tomb::imagine(view, luck.random());
    let instinct = game.instinct(&mut Vec::new(), luck)?;
    match level {
        Level::Easy => Some(build(&game).or_else(|| keep(&game)).unwrap_or_else(|| go_on(&game))),
        Level::Normal => Some(instinct),
        Level::Hard => {
            let moves = choices(&game, instinct);
            sampling::best(&moves, |seed| Tomb::imagine(view, seed), budget, luck)
        }
    }
}

/// The moves that are worth comparing, `instinct` first. Suits do not matter, nor which of two like
/// piles is used, and a card that can be built is never better left.
fn choices(game: &Tomb, instinct: Move) -> Vec<Move> {
    let mut moves = Vec::new();
    if build(game).is_some() {
        game.legal(&mut moves);
        moves.retain(|mv| matches!(mv, Move::Shift { to, .. } if to.is_foundation()));
    } else if game.can_draw() {
        moves.extend(keep(game).into_iter().chain([Move::Draw]));
    }
    moves.insert(0, instinct);
    let mut seen = Vec::new();
    moves.retain(|&mv| {
        let likeness = match mv {
            Move::Shift { from, .. } => {
                Some((from == Place::Waste, game.pile(from).top().map(Tomb::rank)))
            }
            _ => None,
        };
        let is_new = !seen.contains(&likeness);
        seen.push(likeness);
        is_new
    });
    moves
}

impl Playout for Tomb {
    fn instinct(&self, _: &mut Vec<Move>, _: &mut Luck) -> Option<Move> {
        Some(by_rule_of_thumb(self, 0.0))
    }

    fn verdict(&self, _: &Self) -> f32 {
        f32::from(self.score()) + if self.score() == GOAL { WIN } else { 0.0 }
    }
}

/// `lenience` is how much later than usual a card may be due, and still be given a side cell.
fn by_rule_of_thumb(game: &Tomb, lenience: f32) -> Move {
    let kept = || keep(game).filter(|_| is_worth_a_cell(game, lenience));
    build(game).or_else(kept).unwrap_or_else(|| go_on(game))
}

/// A move that costs nothing: a card to a foundation, or a six to the sixes.
fn build(game: &Tomb) -> Option<Move> {
    let wants = Place::FOUNDATIONS.map(|to| (to, game.wants(to)));
    let sources = [Place::Waste, Place::N, Place::E, Place::S, Place::W, Place::Sixes];
    let built = sources.into_iter().find_map(|from| {
        let rank = Tomb::rank(game.pile(from).top()?);
        let &(to, _) = wants.iter().find(|&&(_, wanted)| wanted == Some(rank))?;
        Some(Move::Shift { from, to })
    });
    let is_six = game.pile(Place::Waste).top().map(Tomb::rank) == Some(6);
    built.or(is_six.then_some(Move::Shift { from: Place::Waste, to: Place::Sixes }))
}

/// The move of the waste's top card to a side cell, if one is empty.
fn keep(game: &Tomb) -> Option<Move> {
    game.pile(Place::Waste).top()?;
    free_cells(game).next().map(|to| Move::Shift { from: Place::Waste, to })
}

/// Turns a card; or, with none left, digs into the waste until that too is impossible.
fn go_on(game: &Tomb) -> Move {
    if game.can_draw() { Move::Draw } else { keep(game).unwrap_or(Move::Stop) }
}

/// Whether the waste's top card should take a side cell: the fewer are free, the sooner it must be due.
fn is_worth_a_cell(game: &Tomb, lenience: f32) -> bool {
    let [under @ .., top] = &game.pile(Place::Waste)[..] else { return false };
    let uncovers = under.last().is_some_and(|&card| wait(game, Tomb::rank(card), 0) == 0.0);
    let patience = 1 + free_cells(game).count() + if uncovers { 6 } else { 0 };
    let rank = Tomb::rank(*top);
    let is_twin = |cell: &&Place| game.pile(**cell).top().map(Tomb::rank) == Some(rank);
    wait(game, rank, Place::SIDES.iter().filter(is_twin).count()) <= patience as f32 + lenience
}

/// About how many cards must be built before one of `rank` can be, if `twins` of that rank go first.
fn wait(game: &Tomb, rank: u8, twins: usize) -> f32 {
    if rank <= 6 {
        // All low cards wait for the one tomb, so burying one does more harm: it counts as nearer.
        let next = game.wants(Place::Tomb).unwrap_or(6);
        return 0.7 * f32::from((next + 6 - rank) % 6 + 6 * twins as u8);
    }
    let wait = |corner| game.wants(corner).and_then(|next| rank.checked_sub(next));
    let mut waits =
        [Place::Ne, Place::Se, Place::Sw, Place::Nw].map(|corner| wait(corner).unwrap_or(u8::MAX));
    waits.sort_unstable();
    waits[twins.min(3)].into()
}

fn free_cells(game: &Tomb) -> impl Iterator<Item = Place> {
    Place::SIDES.into_iter().filter(|&cell| game.pile(cell).is_empty())
}
