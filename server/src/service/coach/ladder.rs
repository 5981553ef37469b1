//! Where a player stands on the ladder of bots.

use lozenge_bots::Step;
use lozenge_protocol::{Ladder, LadderPlace, LadderStep, MatchResult, PlayerId, Shelf};

use crate::storage::Db;
use crate::storage::ladder::bouts;
use crate::values::error::Result;
use crate::values::games::Games;
use crate::values::ladder;

#[derive(Debug)]
pub struct Climbing {
    db: Db,
    games: Games,
}

impl Climbing {
    pub fn new(db: Db, games: Games) -> Self {
        Self { db, games }
    }

    pub async fn ladder(&self, player: Option<PlayerId>, shelf: Shelf) -> Result<Ladder> {
        let mut games = Vec::new();
        for game in self.games.with_rivals().into_iter().filter(|&game| shelf.has(game)) {
            let bouts = match player {
                Some(player) => bouts(&self.db, player, game).await?,
                None => Vec::new(),
            };
            let won = bouts.iter().filter(|bout| bout.result == MatchResult::Win);
            let beaten = won.map(|bout| bout.step.number()).max();
            games.push(LadderPlace { game, suggested: ladder::suggest(&bouts).number(), beaten });
        }
        let show = |step: Step| LadderStep { step: step.number(), level: ladder::at(step).level };
        Ok(Ladder { steps: Step::all().map(show).collect(), games })
    }
}
