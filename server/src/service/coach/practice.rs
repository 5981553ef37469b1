//! Playing on against bots from a position of a finished match.

use std::sync::Arc;

use lozenge_protocol::{Match, NewPractice, PlayerId};
use lozenge_referee::Caller;

use crate::live::door::Door;
use crate::live::table::Tables;
use crate::runtime::random::Dice;
use crate::runtime::rate::Rate;
use crate::service::history::History;
use crate::service::matches::Visit;
use crate::storage::Db;
use crate::storage::ladder::bouts;
use crate::values::error::{Error, Result};
use crate::values::ladder;

#[derive(Debug)]
pub struct Practising {
    db: Db,
    door: Door,
    tables: Arc<Tables>,
    history: Arc<History>,
    rate: Rate<PlayerId>,
}

impl Practising {
    pub fn new(
        db: Db,
        door: Door,
        tables: Arc<Tables>,
        history: Arc<History>,
        rate: Rate<PlayerId>,
    ) -> Self {
        Self { db, door, tables, history, rate }
    }

    /// The practice is a match of its own, with a copy of all that it needs of its source.
    pub async fn begin(&self, source: Visit, request: NewPractice) -> Result<Match> {
        let player = source.caller.player.ok_or_else(Error::no_token)?;
        let asked = ladder::step(request.step)?;
        self.rate.spend(&player)?;
        let step = match asked {
            Some(step) => step,
            None => {
                let game = self.history.admit(source).await?;
                ladder::suggest(&bouts(&self.db, player, game).await?)
            }
        };
        let founding = self.history.study(source, move |referee, now| {
            Ok(referee.found_practice(&request, player, ladder::at(step), now, &Dice)?)
        });
        let founding = founding.await?;
        let mut passage = founding.referee.passage_of_all();
        // Its deal has been found already.
        passage.searches = false;

        let mut tx = self.db.begin().await?;
        if let Some(barred) = self.door.pass(&mut tx, &passage).await? {
            return Err(barred.tell(Some(player)));
        }
        self.tables.found(&mut tx, &founding).await?;
        tx.commit().await?;

        tracing::info!(id = %passage.id, source = %source.id, "a practice begins");
        self.tables.begun(&founding);
        let caller = Caller::from(Some(player));
        self.tables.hold_for(passage.id, caller, |sitting| async move { Ok(sitting.show()) }).await
    }
}
