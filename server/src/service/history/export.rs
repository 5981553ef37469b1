//! Exports, streamed a few matches at a time so that memory stays flat.

use std::sync::Arc;

use chrono::NaiveTime;
use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt};
use lozenge_protocol::{
    AccountDatum, ExportFormat, Filter, Match, MatchId, PlayerId, Shelf, Status,
};
use lozenge_referee::Referee;
use lozenge_words::say;
use serde::Serialize;
use uuid::Uuid;

use super::csv;
use super::holdings::Holdings;
use super::lists::History;
use crate::live::cluster::Heartbeat;
use crate::runtime::rate::Rate;
use crate::service::accounts::Owner;
use crate::service::notifications::Inbox;
use crate::service::people::Profiles;
use crate::storage::history::{PlayerFilter, Query, Stage};
use crate::storage::relations::{self, Kind};
use crate::storage::{Db, chat, history, tokens};
use crate::values::address::Address;
use crate::values::error::{Error, Result};

const AT_ONCE: u32 = 100;
/// The most matches of one kind that an account's export lists as held back.
const MAX_HELD_BACK: u32 = 500;

#[expect(missing_debug_implementations, reason = "a stream has nothing to show")]
pub struct Download {
    /// The number of matches in it, if that is known beforehand.
    pub total: Option<i64>,
    /// The number of those that it lacks because they have no record yet.
    pub held_back: i64,
    pub bytes: BoxStream<'static, Result<Vec<u8>>>,
}

#[derive(Debug)]
pub struct Exports {
    db: Db,
    clock: Arc<Heartbeat>,
    history: Arc<History>,
    profiles: Arc<Profiles>,
    inbox: Arc<Inbox>,
    rate: Rate<Address>,
}

impl Exports {
    pub fn new(
        db: Db,
        clock: Arc<Heartbeat>,
        history: Arc<History>,
        profiles: Arc<Profiles>,
        inbox: Arc<Inbox>,
        rate: Rate<Address>,
    ) -> Self {
        Self { db, clock, history, profiles, inbox, rate }
    }

    /// The ended matches that the filter finds. A spreadsheet's row gives no deal away, so today's daily
    /// deal can have one.
    pub async fn matches(
        &self,
        from: Address,
        caller: Option<PlayerId>,
        filter: &Filter,
        format: ExportFormat,
    ) -> Result<Download> {
        self.rate.spend(&from)?;
        let limit = filter.limit.unwrap_or(u32::MAX);
        if limit == 0 {
            return Err(Error::malformed(say!("error-limit-zero")));
        }
        let is_csv = format != ExportFormat::Ndjson;
        let stage = if is_csv { Stage::Played } else { Stage::Recorded };
        let (query, held) =
            self.split(Query { stage, ..self.history.query(caller, filter).await? }).await?;
        let total = history::count(&self.db, &query, limit).await?;
        let mut held_back = 0;
        for held in held {
            held_back += history::count(&self.db, &held, u32::MAX).await?;
        }
        let (show, now) = (self.history.to_strangers(), self.clock.now());
        let body = self.pages(query, limit, move |referee| {
            Some(if is_csv {
                csv::rows(format, &show(referee), referee.first_mover())
            } else {
                line(&referee.export(now).ok()?)
            })
        });
        let head = stream::iter(is_csv.then(|| Ok(csv::head(format))));
        Ok(Download { total: Some(total), held_back, bytes: head.chain(body).boxed() })
    }

    /// All that the server holds about the caller.
    pub async fn account(&self, from: Address, Owner(identity): &Owner) -> Result<Download> {
        #[derive(Serialize)]
        struct Head {
            #[serde(flatten)]
            account: AccountDatum,
            held_back: Vec<Match>,
            #[serde(flatten)]
            holdings: Holdings,
        }

        self.rate.spend(&from)?;
        let id = identity.player.id;
        let player = Some(PlayerFilter { id, opponent: None, result: None });
        let query = Query { caller: Some(id), player, stage: Stage::Recorded, ..Query::default() };
        let ((query, beside), mut held) = (self.split(query).await?, Vec::new());
        for query in beside {
            held.extend(history::page(&self.db, &query, MAX_HELD_BACK).await?);
        }
        let account = AccountDatum::Account {
            profile: self.profiles.profile(Some(id), &id.to_string(), Shelf::All).await?,
            tokens: tokens::list(&self.db, identity).await?,
            muted: relations::list(&self.db, Kind::Mute, id).await?,
        };
        let head = line(&Head {
            account,
            held_back: self.history.list(Some(id).into(), &held, Shelf::All).await?,
            holdings: Holdings::of(&self.db, &self.history, &self.inbox, id).await?,
        });

        let now = self.clock.now();
        let played = self.pages(query, u32::MAX, move |referee| {
            Some(line(&AccountDatum::Match(referee.export(now).ok()?.into())))
        });
        let db = self.db.clone();
        let said = stream::try_unfold((MatchId(Uuid::nil()), 0), move |after| {
            let db = db.clone();
            async move {
                let lines = chat::said_by(&db, id, after).await?;
                let Some(last) = lines.last().map(|(id, line)| (*id, line.number)) else {
                    return Ok(None);
                };
                let data =
                    lines.into_iter().map(|(match_id, line)| AccountDatum::Chat { match_id, line });
                Ok(Some((joined(data.map(|datum| line(&datum)))?, last)))
            }
        });
        let bytes = stream::iter([head]).chain(played).chain(said).boxed();
        Ok(Download { total: None, held_back: held.len() as i64, bytes })
    }

    /// The part of `query` that can be exported, and the queries for the rest. A match of a game that
    /// is gone has no record.
    async fn split(&self, query: Query) -> Result<(Query, Vec<Query>)> {
        let absent =
            if query.among.is_none() { self.history.absent_games().await? } else { Vec::new() };
        if absent.is_empty() {
            let beside = self.beside(&query);
            return Ok((query, beside));
        }
        let gone = Query { among: Some(absent), stage: Stage::Played, ..query.clone() };
        let open = self.beside(&Query { among: gone.among.clone(), ..query.clone() });
        let open = open.into_iter().filter(|query| query.stage == Stage::Any);
        let query = Query { among: Some(self.history.games.on(Shelf::All)), ..query };
        let beside = self.beside(&query).into_iter().chain(open).chain([gone]).collect();
        Ok((query, beside))
    }

    /// The queries for what the export of `query` must hold back: open matches, and any sealed deal.
    fn beside(&self, query: &Query) -> Vec<Query> {
        let open = [Status::Playing, Status::Waiting].into_iter();
        let open = open.filter(|&status| query.status.is_none_or(|wanted| wanted == status));
        let open =
            open.map(|status| Query { status: Some(status), stage: Stage::Any, ..query.clone() });
        let today = self.clock.now().date_naive().and_time(NaiveTime::MIN).and_utc();
        let from = query.from.max(Some(history::first_id(today)));
        let daily = Query { stage: Stage::Daily, from, ..query.clone() };
        let sealed = Query { stage: Stage::Sealed, ..query.clone() };
        open.chain([daily, sealed].into_iter().filter(|_| query.stage == Stage::Recorded)).collect()
    }

    /// No connection is held between pages, so a reader who stalls keeps none from anyone else.
    fn pages<W>(
        &self,
        query: Query,
        limit: u32,
        write: W,
    ) -> impl Stream<Item = Result<Vec<u8>>> + use<W>
    where
        W: Fn(&Referee) -> Option<Result<Vec<u8>>> + Copy + Send + Sync + 'static,
    {
        let parts = (self.db.clone(), self.history.clone());
        stream::try_unfold((query, limit), move |(query, left)| {
            let (db, history) = parts.clone();
            async move {
                let ids = history::page(&db, &query, left.min(AT_ONCE)).await?;
                let Some(&last) = ids.last() else { return Ok(None) };
                let bytes = joined(history.replay(&ids, write).await?)?;
                Ok(Some((bytes, (Query { below: Some(last), ..query }, left - ids.len() as u32))))
            }
        })
    }
}

fn joined(pieces: impl IntoIterator<Item = Result<Vec<u8>>>) -> Result<Vec<u8>> {
    Ok(pieces.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn line(item: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(item).map_err(Error::internal)?;
    bytes.push(b'\n');
    Ok(bytes)
}
