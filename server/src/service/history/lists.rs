//! Lists of matches.

use std::sync::Arc;

use lozenge_protocol::{Filter, Match, MatchId, MatchPage, PlayerId, Shelf, Status};
use lozenge_referee::{Caller, Referee, Timing};
use lozenge_rules::GameId;
use lozenge_words::say;

use super::filter;
use crate::live::cluster::Heartbeat;
use crate::live::readers::{Readers, unpanicked};
use crate::storage::history::Query;
use crate::storage::matches::{self, Stored};
use crate::storage::{Db, history, log, ties};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

const DEFAULT_PAGE: u32 = 20;
const MAX_PAGE: u32 = 100;
const MAX_OPEN_MATCHES: usize = 500;
/// The entries that a list reads in one turn, unless one match alone has more.
const AT_ONCE: u32 = 4096;

#[derive(Debug)]
pub struct History {
    pub(super) db: Db,
    pub(super) games: Games,
    pub(super) clock: Arc<Heartbeat>,
    timing: Timing,
    pub(super) readers: Arc<Readers>,
}

impl History {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        timing: Timing,
        readers: Arc<Readers>,
    ) -> Self {
        Self { db, games, clock, timing, readers }
    }

    pub async fn page(&self, caller: Option<PlayerId>, filter: &Filter) -> Result<MatchPage> {
        let limit = filter.limit.unwrap_or(DEFAULT_PAGE);
        if !(1..=MAX_PAGE).contains(&limit) {
            return Err(Error::malformed(say!("error-page-size", limit = MAX_PAGE)));
        }
        let query = self.query(caller, filter).await?;
        let mut ids = history::page(&self.db, &query, limit + 1).await?;
        let more = ids.len() > limit as usize;
        ids.truncate(limit as usize);
        let next = ids.last().filter(|_| more).map(|last| last.0.simple().to_string());
        Ok(MatchPage {
            matches: self.list(asker(&query), &ids, filter::shelf(filter)).await?,
            next,
        })
    }

    pub async fn lobbies(
        &self,
        caller: Option<PlayerId>,
        game: Option<GameId>,
        shelf: Shelf,
    ) -> Result<Vec<Match>> {
        let games = game.map_or_else(|| self.games.on(shelf), |game| vec![game]);
        let mut lobbies = self.show(caller, &history::lobbies(&self.db, &games).await?).await?;
        lobbies.retain(has_room);
        Ok(lobbies)
    }

    pub async fn club_lobbies(
        &self,
        caller: Option<PlayerId>,
        club: &str,
        shelf: Shelf,
    ) -> Result<Vec<Match>> {
        let mut filter = Filter::default();
        (filter.club, filter.status) = (Some(club.to_owned()), Some(Status::Waiting));
        (filter.limit, filter.games) = (Some(MAX_PAGE), Some(shelf));
        let mut lobbies = self.page(caller, &filter).await?.matches;
        lobbies.retain(has_room);
        Ok(lobbies)
    }

    /// A player's open matches: first those where it is their turn, the most pressing at the top.
    pub async fn own(&self, player: PlayerId, shelf: Shelf) -> Result<Vec<Match>> {
        let open = history::open(&self.db, player).await?;
        let open = open.iter().filter(|open| open.game.is_some_and(|game| shelf.has(game)));
        let ids: Vec<_> = open.take(MAX_OPEN_MATCHES).map(|open| open.id).collect();
        let mut matches = self.list(Some(player).into(), &ids, shelf).await?;
        matches.sort_by_key(|own| {
            let others_turn = own.state.legal.is_empty();
            (others_turn, own.state.deadline_ms.filter(|_| !others_turn))
        });
        Ok(matches)
    }

    /// The lobbies in which a seat is kept for a player, newest first.
    pub async fn invitations(&self, player: PlayerId, shelf: Shelf) -> Result<Vec<Match>> {
        let mut kept = self.show(Some(player), &ties::invitations(&self.db, player).await?).await?;
        kept.retain(|lobby| shelf.has(lobby.info.game));
        Ok(kept)
    }

    /// Public matches that are being played just now.
    pub async fn live(&self, caller: Option<PlayerId>, shelf: Shelf) -> Result<Vec<Match>> {
        let ids = history::live(&self.db, &self.games.on(shelf)).await?;
        let mut live = self.show(caller, &ids).await?;
        live.retain(|shown| shown.state.status == Status::Playing);
        Ok(live)
    }

    pub(super) async fn query(&self, caller: Option<PlayerId>, filter: &Filter) -> Result<Query> {
        filter::query(&self.db, &self.games, caller, filter).await
    }

    /// How a match is shown just now to one who has no seat in it.
    pub(super) fn to_strangers(&self) -> impl Fn(&Referee) -> Match + Copy + Send + Sync + 'static {
        let (timing, now) = (self.timing, self.clock.now());
        move |referee| referee.show(None, &timing, now)
    }

    /// What `each` makes of these matches, replayed apart from the tables, which lists of old ones would
    /// only crowd. One that is damaged is logged and left out. One that may yet be replayed fails them all.
    pub async fn replay<T: Send + 'static>(
        &self,
        ids: &[MatchId],
        each: impl Fn(&Referee) -> Option<T> + Copy + Send + 'static,
    ) -> Result<Vec<T>> {
        let fates = self.replay_each(ids, each).await?.into_iter();
        fates.filter(|fate| matches!(fate, Ok(_) | Err(Error::Unavailable(_)))).collect()
    }

    /// As [`replay`](Self::replay), with a fate for each match.
    async fn replay_each<T: Send + 'static>(
        &self,
        ids: &[MatchId],
        each: impl Fn(&Referee) -> Option<T> + Copy + Send + 'static,
    ) -> Result<Vec<Result<T>>> {
        let mut turns: Vec<(u32, Vec<MatchId>)> = Vec::new();
        let ids: Vec<_> = ids.iter().map(|id| id.0).collect();
        for (id, head) in log::heads(&self.db, &ids).await? {
            match turns.last_mut().filter(|(entries, _)| entries + head.seq.0 <= AT_ONCE) {
                Some((entries, ids)) => {
                    *entries += head.seq.0;
                    ids.push(id);
                }
                None => turns.push((head.seq.0, vec![id])),
            }
        }
        let replay = move |all: Vec<Result<Stored>>| {
            let replayed =
                all.into_iter().map(|one| unpanicked(|| Ok(each(&one?.replay(|_, _| ())?))));
            Ok(Vec::from_iter(replayed.filter_map(|made| made.inspect_err(Error::log).transpose())))
        };
        let mut made = Vec::new();
        for (entries, ids) in turns {
            made.extend(
                self.readers
                    .run(entries, matches::read_all(&self.db, &self.games, &ids), replay)
                    .await?,
            );
        }
        Ok(made)
    }

    /// These matches, as the caller may see them. One that cannot be shown spoils no list.
    pub(super) async fn show(
        &self,
        caller: impl Into<Caller>,
        ids: &[MatchId],
    ) -> Result<Vec<Match>> {
        let (caller, timing, now) = (caller.into(), self.timing, self.clock.now());
        let show = move |referee: &Referee| {
            // A match may have closed to the caller since it was listed.
            let seat = referee.may_watch(caller, now).ok()?;
            Some(referee.show(seat, &timing, now))
        };
        Ok(self.replay_each(ids, show).await?.into_iter().flatten().collect())
    }
}

/// In a club, the query has found only the private matches to which its caller has the key.
fn asker(query: &Query) -> Caller {
    Caller { has_code: query.club.is_some(), ..query.caller.into() }
}

fn has_room(Match { info, state }: &Match) -> bool {
    info.unavailable.is_none()
        && state.status == Status::Waiting
        && info.players.len() + info.invited.len() < info.seats.into()
}
