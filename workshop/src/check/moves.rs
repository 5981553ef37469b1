//! Holding `play`, the notation and the table against the list of legal moves.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use lozenge_rules::Game;

use super::{Checked, legal, need};

/// How many legal moves, and how many others, are tried in one position.
const TRIED: usize = 24;

/// The legal moves of a game that goes on.
pub(super) fn listed<G: Game>(game: &G, seats: u8) -> Checked<Vec<G::Move>> {
    need(game.to_move().is_some_and(|seat| seat.0 < seats), || "no such seat is to move".into())?;
    need(game.winners().is_empty(), || "it has winners before it is over".into())?;
    let moves = legal(game);
    need(!moves.is_empty(), || "the seat to move has no legal move".into())?;
    Ok(moves)
}

pub(super) fn ended(game: &impl Game, seats: u8) -> Checked {
    let (winners, count) = (game.winners(), usize::from(seats));
    need(legal(game).is_empty(), || "it is over, but still lists moves".into())?;
    need(winners.iter().all(|seat| seat.0 < seats), || "a winner has no seat".into())?;
    need(seats == 1 || !winners.is_empty(), || "nobody has won: in a draw, all do".into())?;
    let is_scored = game.scores().len() >= count && game.standing().len() == count;
    need(is_scored, || "each seat needs one score".into())
}

/// Tries some of the `legal` moves here, and some that have been `met` elsewhere.
pub(super) fn probe<G: Game>(
    game: &G,
    legal: &[G::Move],
    met: &[G::Move],
    rng: &mut Rng,
) -> Checked {
    let mut written = HashSet::new();
    for mv in legal {
        need(written.insert(mv.to_string()), || format!("{mv} is listed twice"))?;
    }
    let table = G::table(&game.view(game.to_move().into()));
    let keys: BTreeSet<_> = table.keys().collect();
    for &mv in rng.choose_multiple(legal, TRIED) {
        let text = mv.to_string();
        let reads_back = !text.contains(char::is_control) && text.parse() == Ok(mv);
        need(reads_back, || format!("{text:?} is not read as it is written"))?;
        game.clone().play(mv).map_err(|rule| format!("{mv} is listed, but is refused: {rule}"))?;
        for key in G::touches(mv) {
            need(keys.contains(&key), || {
                format!("{mv} touches {key:?}, which is not on the table")
            })?;
        }
    }
    let (mut refusing, before) = (game.clone(), format!("{game:?}"));
    let others: Vec<_> =
        (0..TRIED).filter_map(|_| rng.choice(met)).filter(|mv| !legal.contains(mv)).collect();
    for &&mv in &others {
        need(refusing.play(mv).is_err(), || format!("{mv} is accepted, but is not listed"))?;
    }
    need(format!("{refusing:?}") == before, || {
        let others: Vec<_> = others.iter().map(ToString::to_string).collect();
        format!("a refused move changes the game: one of {}", others.join(", "))
    })
}
