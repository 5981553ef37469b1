//! Listing the matches whose games, or whose rules versions, this node lacks, or whose games fail.

use lozenge_protocol::{Match, MatchId, Shelf};
use lozenge_referee::Caller;
use lozenge_rules::GameId;
use lozenge_words::{Say, say};

use super::lists::History;
use crate::storage::matches::{self, Origin, Stored};
use crate::storage::remains;
use crate::values::error::{Error, Result};

impl History {
    /// These matches in their order, as the caller may see them. A client that takes any game also
    /// gets those that cannot be opened, each with the reason.
    pub(super) async fn list(
        &self,
        caller: Caller,
        ids: &[MatchId],
        shelf: Shelf,
    ) -> Result<Vec<Match>> {
        let mut shown = self.show(caller, ids).await?;
        if shelf == Shelf::All && shown.len() < ids.len() {
            let is_missing = |id: &MatchId| shown.iter().all(|it| it.info.id != *id);
            let missing: Vec<_> = ids.iter().copied().filter(is_missing).collect();
            shown.extend(self.unavailable(caller, &missing).await?);
            shown.sort_by_cached_key(|it| ids.iter().position(|&id| id == it.info.id));
        }
        Ok(shown)
    }

    /// The games that have been played here and are gone.
    pub(super) async fn absent_games(&self) -> Result<Vec<GameId>> {
        let mut games = remains::games(&self.db).await?;
        games.retain(|&game| self.games.rulebook(game).is_err());
        Ok(games)
    }

    async fn unavailable(&self, caller: Caller, ids: &[MatchId]) -> Result<Vec<Match>> {
        #[expect(
            clippy::disallowed_methods,
            reason = "no move is replayed, so any rulebook will do"
        )]
        let read =
            matches::read_under(&self.db, ids, Origin::Log, |game, _| Ok(game.rulebook())).await?;
        let (remains, now) = (remains::of(&self.db, ids).await?, self.clock.now());
        let show = |Stored { terms, log, people, .. }| {
            let game = terms.game.id();
            let why = match self.games.rulebook_under(game, terms.rules) {
                Err(absent) => absent.sentence(),
                Ok(_) if game.is_built_in() => return None,
                Ok(_) => say!("error-game-faulty", game = game.text()),
            };
            let shown = remains.get(&terms.id)?.show((terms, &log, &people), caller, why, now);
            shown.map_err(Error::from).inspect_err(Error::log).ok()
        };
        Ok(read.all.into_iter().flatten().filter_map(show).collect())
    }
}
