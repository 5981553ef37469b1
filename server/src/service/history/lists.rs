//! Lists of matches.

use std::sync::Arc;

use lozenge_protocol::{Filter, Match, MatchId, MatchPage, PlayerId, Shelf, Status};
use lozenge_referee::{Caller, Referee, Timing};
use lozenge_rules::GameId;
use lozenge_words::say;

use super::filter;
use super::replaying::Lacking;
use crate::live::cluster::Heartbeat;
use crate::live::readers::Readers;
use crate::live::states::States;
use crate::storage::history::Query;
use crate::storage::matches::Origin;
use crate::storage::{Db, history, ties};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

const DEFAULT_PAGE: u32 = 20;
const MAX_PAGE: u32 = 100;
const MAX_OPEN_MATCHES: usize = 500;

#[derive(Debug)]
pub struct History {
    pub(super) db: Db,
    pub(super) games: Games,
    pub(super) clock: Arc<Heartbeat>,
    timing: Timing,
    pub(super) readers: Arc<Readers>,
    pub(super) states: Arc<States>,
}

impl History {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        timing: Timing,
        readers: Arc<Readers>,
        states: Arc<States>,
    ) -> Self {
        Self { db, games, clock, timing, readers, states }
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
        let (fates, unrestored) =
            self.replay_each(ids, Origin::Newest, Lacking::Keep, show).await?;
        let mut shown: Vec<_> = fates.into_iter().flatten().collect();
        if !unrestored.is_empty() {
            let (fates, _) =
                self.replay_each(&unrestored, Origin::Log, Lacking::Keep, show).await?;
            shown.extend(fates.into_iter().flatten());
            shown.sort_by_cached_key(|it| ids.iter().position(|&id| id == it.info.id));
        }
        Ok(shown)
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
