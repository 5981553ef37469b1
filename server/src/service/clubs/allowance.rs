//! Who may start a club or a tournament, and how many of them one player may have.

use lozenge_protocol::{PlayerId, PlayerKind};
use lozenge_rules::GameId;
use lozenge_words::say;

use crate::runtime::rate::Rate;
use crate::storage::tournaments::{self, Of};
use crate::storage::{Connection, clubs, members, players};
use crate::values::error::{Error, Result, allow_one_more};

const MAX_CLUBS: usize = 50;
const MAX_ORGANISED: usize = 20;
const MAX_ENTERED: usize = 50;
const MAX_BOTS: usize = 50;

#[derive(Clone, Debug)]
pub struct Allowance {
    pub foundings: Rate<PlayerId>,
    /// False if the counts are lifted.
    pub counts: bool,
    /// The games whose tournaments count.
    pub games: Vec<GameId>,
}

impl Allowance {
    /// Holds a player who starts a club or a tournament.
    pub async fn hold_founder(&self, tx: &mut Connection, player: PlayerId) -> Result<()> {
        if players::hold(tx, player).await?.player.kind != PlayerKind::Registered {
            return Err(Error::forbidden(say!("error-organiser-guest")));
        }
        if members::is_managed(tx, player).await? {
            return Err(Error::forbidden(say!("error-organiser-managed")));
        }
        self.foundings.spend(&player)
    }

    pub async fn one_more_club(&self, tx: &mut Connection, player: PlayerId) -> Result<()> {
        let count = if self.counts { clubs::of(tx, player).await?.len() } else { 0 };
        allow_one_more(count, MAX_CLUBS, |limit| say!("error-limit-clubs", limit = limit))
    }

    pub async fn one_more_organised(&self, tx: &mut Connection, player: PlayerId) -> Result<()> {
        let count = self.unfinished(tx, Of::Organiser(player)).await?;
        allow_one_more(count, MAX_ORGANISED, |limit| say!("error-limit-organised", limit = limit))
    }

    pub async fn one_more_entered(&self, tx: &mut Connection, player: PlayerId) -> Result<()> {
        let count = self.unfinished(tx, Of::Entrant(player)).await?;
        allow_one_more(count, MAX_ENTERED, |limit| say!("error-limit-entered", limit = limit))
    }

    /// A tournament's matches do not pass the door, which counts those with bots.
    pub async fn more_bots(
        &self,
        tx: &mut Connection,
        organiser: PlayerId,
        more: usize,
    ) -> Result<()> {
        let count =
            if self.counts { tournaments::bots(tx, organiser).await? + more - 1 } else { 0 };
        allow_one_more(count, MAX_BOTS, |limit| say!("error-limit-organised-bots", limit = limit))
    }

    async fn unfinished(&self, tx: &mut Connection, of: Of) -> Result<usize> {
        Ok(if self.counts { tournaments::count_unfinished(tx, of, &self.games).await? } else { 0 })
    }
}
