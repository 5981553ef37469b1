//! Holding a game that was saved and restored against the original.

use lozenge_rules::{Game, Viewer};
use serde::Serialize;

use super::{Checked, json, legal, need, onlookers};

/// How far both are played on, since a view need not show all that comes to matter.
const PLAYED_ON: usize = 16;

pub(super) fn probe<G: Game<View: Serialize>>(game: &G, seats: u8) -> Checked {
    let Some(saved) = game.save() else { return Ok(()) };
    let mut restored = G::restore(&saved).ok_or("it does not restore what it has just saved")?;
    let (mut game, differs) = (game.clone(), || "once restored, it is another game".to_owned());
    for made in 0..PLAYED_ON {
        let moves = legal(&game);
        need(legal(&restored) == moves, differs)?;
        let Some(&mv) = moves.get(made % moves.len().max(1)) else { break };
        need(restored.play(mv).is_ok() == game.play(mv).is_ok(), differs)?;
    }
    need(restored.scores() == game.scores(), differs)?;
    onlookers(seats).chain([Viewer::Replay]).try_for_each(|viewer| {
        need(json(&restored.view(viewer))? == json(&game.view(viewer))?, differs)
    })
}
