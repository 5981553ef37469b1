//! One ended match: its record, its positions, and who may study it.

use lozenge_protocol::{Export, Replay, ReplayPosition, Time};
use lozenge_referee::{Referee, require_finished};
use lozenge_rules::{GameId, Ply, Rulebook, Viewer};
use lozenge_words::say;

use super::History;
use crate::service::matches::Visit;
use crate::storage::matches::{self, Outline, Stored};
use crate::storage::members;
use crate::values::error::{Error, Result};

impl History {
    /// What `encode` makes of an ended match's record.
    pub async fn record<T: Send + 'static>(
        &self,
        visit: Visit,
        encode: fn(Export) -> T,
    ) -> Result<T> {
        self.with_record(visit, move |_, export| Ok(encode(export))).await
    }

    /// What `encode` makes of up to `count` positions of an ended match, beginning at `from`.
    pub async fn positions<T: Send + 'static>(
        &self,
        visit: Visit,
        from: Ply,
        count: usize,
        encode: fn(Replay) -> T,
    ) -> Result<T> {
        self.with_record(visit, move |game, export| {
            positions(game, &export, from, count).map(encode)
        })
        .await
    }

    /// What `work` makes of a finished match, for a review or a practice.
    pub async fn study<T: Send + 'static>(
        &self,
        mut visit: Visit,
        work: impl FnOnce(&Referee, Time) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let outline = self.approach(&mut visit).await?;
        require_finished(outline.status()?)?;
        self.with_referee(visit, &outline, work).await.map_err(|error| match error {
            Error::Internal(_) => {
                error.log();
                Error::wrong_state(say!("error-study-damaged"))
            }
            error => error,
        })
    }

    /// Checks that the caller may read a finished match, at little cost, for one who keeps asking.
    /// Returns its game.
    pub async fn admit(&self, mut visit: Visit) -> Result<GameId> {
        let outline = self.approach(&mut visit).await?;
        require_finished(outline.status()?)?;
        if outline.private && !outline.has(visit.caller.player) {
            // Only its log says whom the host has removed.
            self.with_referee(visit, &outline, |_, _| Ok(())).await?;
        }
        outline.game()
    }

    async fn with_record<T: Send + 'static>(
        &self,
        mut visit: Visit,
        work: impl FnOnce(&Rulebook, Export) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let outline = self.approach(&mut visit).await?;
        if !outline.status()?.is_over() {
            return Err(Error::wrong_state(say!("error-unfinished")));
        }
        let export = |referee: &Referee, now| work(&referee.terms().game, referee.export(now)?);
        self.with_referee(visit, &outline, export).await
    }

    /// Makes most refusals before any replay, and gives the caller their club's key if they have it.
    async fn approach(&self, Visit { id, caller }: &mut Visit) -> Result<Outline> {
        let outline = matches::outline(&self.db, *id).await?;
        if outline.private && !outline.has(caller.player) && !caller.has_code {
            if let Some((club, player)) = outline.club().zip(caller.player) {
                let is_over = outline.status()?.is_over();
                caller.has_code = members::has_key(&self.db, club, player, is_over).await?;
            }
            if !caller.has_code {
                return Err(Error::not_found(say!("error-no-match")));
            }
        }
        Ok(outline)
    }

    async fn with_referee<T: Send + 'static>(
        &self,
        Visit { id, caller }: Visit,
        outline: &Outline,
        work: impl FnOnce(&Referee, Time) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.clock.now();
        let replay = move |stored: Stored| {
            let referee = stored.replay(|_, _| ())?;
            referee.reach(caller)?;
            work(&referee, now)
        };
        self.readers.run(outline.seq as u32, matches::read(&self.db, &self.games, id), replay).await
    }
}

fn positions(game: &Rulebook, export: &Export, from: Ply, count: usize) -> Result<Replay> {
    let moves = &export.record.moves;
    if from.index() > moves.len() {
        return Err(Error::not_found(say!("error-no-ply")));
    }
    let mut position = game.start(&export.record.start()).map_err(Error::internal)?;
    let (mut positions, mut ahead) = (Vec::new(), moves.iter());
    loop {
        if position.ply() >= from {
            positions.push(ReplayPosition {
                ply: position.ply(),
                to_move: position.to_move(),
                view: position.view(Viewer::Replay),
                scores: position.scores(),
                event: position.event(Viewer::Replay),
            });
        }
        let Some(mv) = ahead.next().filter(|_| positions.len() < count) else { break };
        position.play(mv.as_str()).map_err(Error::internal)?;
    }
    Ok(Replay { last: Ply(moves.len() as u32), positions })
}
