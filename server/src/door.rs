//! The one door to a seat. Hosting, joining, quick match, a rematch and the start of a live clock
//! all pass it, within the transaction that stores them.

use lozenge_protocol::{Player, PlayerId, PlayerKind, Status};
use sqlx::PgConnection;

use crate::error::{Error, Result};
use crate::limits::{Limits, allow_one_more};
use crate::node::Node;
use crate::referee::Passage;
use crate::storage::history::{self, OpenMatch};
use crate::storage::players;

/// Someone who may not pass.
#[derive(Debug)]
pub struct Barred {
    pub player: Player,
    pub why: Why,
}

#[derive(Debug)]
pub enum Why {
    /// They are banned or deleted.
    Gone(Error),
    /// They have used up a count or a rate.
    Spent(Error),
    /// A live match of theirs has begun since they asked.
    Busy,
}

impl Barred {
    /// The refusal, for `caller` to read.
    pub fn tell(self, caller: Option<PlayerId>) -> Error {
        let Player { id, name, kind } = self.player;
        Error::NotNow(match self.why {
            Why::Gone(own) if caller == Some(id) => return own,
            Why::Spent(refusal) => return refusal,
            Why::Gone(_) if kind == PlayerKind::Deleted => {
                "one of the players has deleted their account".to_owned()
            }
            Why::Gone(_) => format!("{name} is banned from the server"),
            Why::Busy => format!("{name} has since begun another live match"),
        })
    }
}

/// Holds the people of `passage` until `tx` ends, and finds the first who may not pass.
pub async fn pass(node: &Node, tx: &mut PgConnection, passage: &Passage) -> Result<Option<Barred>> {
    let accounts = players::hold_all(tx, passage.players()).await?;
    for &(id, asked_at) in &passage.asks {
        let account = accounts.iter().find(|account| account.player.id == id);
        let account = account.ok_or(Error::BadToken)?;
        let counts = node.limits.are_on() || passage.live;
        let open = if counts { history::open(&mut *tx, id).await? } else { Vec::new() };
        let is_busy = |open: &OpenMatch| open.id != passage.id && open.live_since > Some(asked_at);
        let why = if let Err(gone) = account.check_standing() {
            Why::Gone(gone)
        } else if passage.live && open.iter().any(is_busy) {
            Why::Busy
        } else if let Err(full) = check_room(&node.limits, &open, passage) {
            Why::Spent(full)
        } else if passage.searches
            && let Err(spent) = node.rates.hints.spend(&id)
        {
            Why::Spent(spent)
        } else {
            continue;
        };
        return Ok(Some(Barred { player: account.player.clone(), why }));
    }
    Ok(None)
}

/// Checks that a player with these `open` matches may sit in that of `passage`.
fn check_room(limits: &Limits, open: &[OpenMatch], passage: &Passage) -> Result<()> {
    let others = || open.iter().filter(|open| open.id != passage.id);
    if passage.with_bots {
        let count = others().filter(|open| open.has_bots).count();
        allow_one_more("open matches with bots for one player", count, limits.player_bot_matches)?;
    }
    if others().count() == open.len() {
        let count = others().filter(|open| open.status == Status::Waiting).count();
        allow_one_more("open lobbies for one player", count, limits.player_lobbies)?;
        allow_one_more("open matches for one player", open.len(), limits.player_matches)?;
    }
    Ok(())
}
