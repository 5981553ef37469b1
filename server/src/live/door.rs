//! The one door to a seat. Hosting, a challenge, joining, quick match, a rematch and the start of a
//! live clock all pass it, within the transaction that stores them.

use clap::Args;
use lozenge_protocol::{Challengers, Player, PlayerId, PlayerKind, Status};
use lozenge_referee::Passage;
use lozenge_words::say;

use crate::runtime::rate::Rate;
use crate::storage::history::{self, OpenMatch};
use crate::storage::players::{self, Account};
use crate::storage::relations::{self, Blocks};
use crate::storage::{Connection, clubs, members, preferences, ties};
use crate::values::error::{Error, Result, allow_one_more};
use crate::values::games::Games;

/// How many unanswered invitations one player may have.
const MAX_INVITATIONS: usize = 200;

/// How many matches one player may sit in.
#[derive(Args, Clone, Copy, Debug)]
pub struct Room {
    /// Open lobbies that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_LOBBIES", default_value_t = 50, value_name = "N")]
    player_lobbies: usize,
    /// Open matches with bots that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_BOT_MATCHES", default_value_t = 50, value_name = "N")]
    player_bot_matches: usize,
    /// Open matches of any kind that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_MATCHES", default_value_t = 200, value_name = "N")]
    player_matches: usize,
}

#[derive(Clone, Debug)]
pub struct Door {
    games: Games,
    /// None if the counts are lifted.
    room: Option<Room>,
    /// Spent by a match that needs a winnable deal.
    searches: Rate<PlayerId>,
    /// Spent by each player who is invited.
    challenges: Rate<PlayerId>,
}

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
    /// They have used up a count or a rate, or may not have the company that they ask for.
    Refused(Error),
    /// They are not in the match's club.
    Outsider,
    /// A live match of theirs has begun since they asked.
    Busy,
}

impl Barred {
    /// The refusal, for `caller` to read.
    pub fn tell(self, caller: Option<PlayerId>) -> Error {
        let Player { id, name, kind, .. } = self.player;
        Error::wrong_state(match self.why {
            Why::Gone(own) if caller == Some(id) => return own,
            Why::Refused(refusal) => return refusal,
            Why::Gone(_) if kind == PlayerKind::Deleted => say!("error-other-deleted"),
            Why::Gone(_) => say!("error-other-shut-out"),
            Why::Outsider if caller == Some(id) => return clubs::not_member(),
            Why::Outsider => say!("error-other-not-member", who = name),
            Why::Busy => say!("error-other-busy", who = name),
        })
    }
}

impl Door {
    pub fn new(
        games: Games,
        room: Option<Room>,
        searches: Rate<PlayerId>,
        challenges: Rate<PlayerId>,
    ) -> Self {
        Self { games, room, searches, challenges }
    }

    /// Holds the people of `passage` until `tx` ends, and finds the first who may not pass.
    pub async fn pass(&self, tx: &mut Connection, passage: &Passage) -> Result<Option<Barred>> {
        Ok(self.admit(tx, passage).await?.err())
    }

    /// The same, with their accounts if all may pass.
    pub async fn admit(
        &self,
        tx: &mut Connection,
        passage: &Passage,
    ) -> Result<Result<Vec<Account>, Barred>> {
        let held = || passage.players().chain(passage.invited.iter().copied());
        let accounts = players::hold_all(tx, held()).await?;
        let blocks = match accounts.iter().any(|account| account.in_blocks) {
            true => Blocks::among(&mut *tx, held().chain(passage.company.iter().copied())).await?,
            false => Blocks::default(),
        };
        let outsiders = match passage.club {
            Some(club) => members::outsiders(&mut *tx, club, Vec::from_iter(held())).await?,
            None => Vec::new(),
        };
        let stranger = accounts
            .iter()
            .map(|account| &account.player)
            .find(|player| passage.invited.contains(&player.id) && outsiders.contains(&player.id));
        for &(id, asked_at) in &passage.asks {
            let account = accounts.iter().find(|account| account.player.id == id);
            let account = account.ok_or_else(Error::bad_token)?;
            let counts = self.room.is_some() || passage.live;
            let mut open = if counts { history::open(&mut *tx, id).await? } else { Vec::new() };
            // One that cannot be opened cannot be ended either, so it must keep nobody from playing.
            open.retain(|open| open.game.is_some_and(|game| self.games.rulebook(game).is_ok()));
            let is_busy =
                |open: &OpenMatch| open.id != passage.id && open.live_since > Some(asked_at);
            let why = if let Err(gone) = account.check_standing() {
                Why::Gone(gone)
            } else if outsiders.contains(&id) {
                Why::Outsider
            } else if let Some(Player { name, .. }) = stranger {
                Why::Refused(Error::forbidden(say!("error-other-not-member", who = name)))
            } else if passage.company.iter().any(|&other| blocks.part(id, other)) {
                Why::Refused(Error::forbidden(say!("error-blocked")))
            } else if passage.may_surprise() && open.iter().any(is_busy) {
                Why::Busy
            } else if let Some(Err(full)) = self.room.map(|room| room.check(&open, passage)) {
                Why::Refused(full)
            } else if passage.searches
                && let Err(spent) = self.searches.spend(&id)
            {
                Why::Refused(spent)
            } else if let Err(refusal) = self.invite(tx, account, passage, &accounts, &blocks).await
            {
                Why::Refused(refusal)
            } else {
                continue;
            };
            return Ok(Err(Barred { player: account.player.clone(), why }));
        }
        Ok(Ok(accounts))
    }

    /// Checks that `host` may invite those of `passage`, who are among `accounts`.
    async fn invite(
        &self,
        tx: &mut Connection,
        host: &Account,
        passage: &Passage,
        accounts: &[Account],
        blocks: &Blocks,
    ) -> Result<()> {
        let (from, kind) = (host.player.id, host.player.kind);
        for &id in &passage.invited {
            let guest =
                accounts.iter().find(|it| it.player.id == id && it.check_standing().is_ok());
            let who = &guest.ok_or_else(|| Error::not_found(say!("error-no-player")))?.player.name;
            if blocks.has(from, id) {
                return Err(Error::forbidden(say!("error-you-blocked", who = who)));
            }
            let is_welcome = match preferences::of(&mut *tx, id).await?.challengers {
                _ if blocks.has(id, from) => false,
                _ if passage.company.iter().any(|&other| blocks.part(id, other)) => false,
                Challengers::Anyone => true,
                Challengers::Registered if kind == PlayerKind::Registered => true,
                Challengers::Registered | Challengers::Friends => {
                    relations::between(&mut *tx, id, from).await?.following
                }
                Challengers::Nobody | Challengers::Unknown => false,
            };
            if !is_welcome {
                return Err(Error::forbidden(say!("error-no-challenges", who = who)));
            }
            if self.room.is_some() && ties::count_invitations(tx, id).await? >= MAX_INVITATIONS {
                return Err(Error::limit_reached(say!("error-limit-invitations", who = who)));
            }
            self.challenges.spend(&from)?;
        }
        Ok(())
    }
}

impl Room {
    /// Checks that a player with these `open` matches may sit in that of `passage`.
    fn check(self, open: &[OpenMatch], passage: &Passage) -> Result<()> {
        let others = || open.iter().filter(|open| open.id != passage.id);
        if passage.with_bots {
            let count = others().filter(|open| open.has_bots).count();
            allow_one_more(count, self.player_bot_matches, |limit| {
                say!("error-limit-bot-matches", limit = limit)
            })?;
        }
        if others().count() == open.len() {
            let count = others().filter(|open| open.status == Status::Waiting).count();
            allow_one_more(count, self.player_lobbies, |limit| {
                say!("error-limit-lobbies", limit = limit)
            })?;
            allow_one_more(open.len(), self.player_matches, |limit| {
                say!("error-limit-matches", limit = limit)
            })?;
        }
        Ok(())
    }
}
