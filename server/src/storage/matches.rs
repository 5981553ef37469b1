//! Reading matches: their terms, their logs and the people in them.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lozenge_protocol::{Code, MatchId, PlayerId, Seq, Status};
use lozenge_referee::{Clubhouse, Logged, Person, Referee, Saved, Terms};
use lozenge_rules::{GameId, Rulebook};
use lozenge_words::say;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use super::terms::{TermsRow, clubhouse};
use super::{Db, column, game, log, states, visitors, word};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

/// A match as it is stored, ready to be replayed.
#[derive(Debug)]
pub struct Stored {
    pub terms: Terms,
    /// The match as it was before `log`, if that is only the tail after a stored state.
    pub start: Option<Box<Referee>>,
    pub log: Vec<Logged>,
    pub people: Vec<Person>,
    pub is_over: bool,
}

impl Stored {
    /// The place of the match's last entry.
    pub fn last(&self) -> Seq {
        let last = self.log.last().map(|logged| logged.seq);
        last.or(self.start.as_ref().map(|start| start.seq())).unwrap_or_default()
    }

    /// Replays the log, calling `visit` after each entry.
    pub fn replay(self, visit: impl FnMut(&Referee, &Logged)) -> Result<Referee> {
        let mut referee = self.start.map_or_else(|| Referee::new(self.terms), |start| *start);
        referee.replay_all(&self.log, &self.people, visit)?;
        Ok(referee)
    }
}

/// Where the reading of a log begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// At its first entry.
    Log,
    /// At a stored state that is not past this entry, and from which play can go on.
    Trailing(Seq),
    /// At its newest stored state, which may be fit only to be shown.
    Newest,
}

/// Matches that were read together.
#[derive(Debug, Default)]
pub struct Reading {
    /// Each has its own fate, so that a damaged one fails no other.
    pub all: Vec<Result<Stored>>,
    /// Those whose states could not be restored, and whose logs must be read instead.
    pub unrestored: Vec<MatchId>,
}

/// Reads one match, with its whole log.
pub async fn read(db: &Db, games: &Games, id: MatchId) -> Result<Stored> {
    only(read_all(db, games, &[id]).await?)
}

/// Reads one match, from its trailing state if it has one that is not past `latest`.
pub async fn resume(db: &Db, games: &Games, id: MatchId, latest: Seq) -> Result<Stored> {
    let Reading { all, unrestored } = read_from(db, games, &[id], Origin::Trailing(latest)).await?;
    if unrestored.is_empty() { only(all) } else { Box::pin(read(db, games, id)).await }
}

fn only(mut all: Vec<Result<Stored>>) -> Result<Stored> {
    all.pop().ok_or_else(|| Error::not_found(say!("error-no-match")))?
}

/// Reads these matches with their whole logs.
pub async fn read_all(db: &Db, games: &Games, ids: &[MatchId]) -> Result<Vec<Result<Stored>>> {
    Ok(read_from(db, games, ids, Origin::Log).await?.all)
}

/// Reads these matches in the order given. One that does not exist is left out.
pub async fn read_from(db: &Db, games: &Games, ids: &[MatchId], origin: Origin) -> Result<Reading> {
    read_under(db, ids, origin, |game, version| games.rulebook_under(game, version).cloned()).await
}

/// As [`read_from`], with the `rulebook` for each match's game and rules version.
pub async fn read_under(
    db: &Db,
    ids: &[MatchId],
    origin: Origin,
    rulebook: impl Fn(GameId, u32) -> Result<Rulebook>,
) -> Result<Reading> {
    let mut db = db.acquire().await?;
    // To show a match takes its earlier moves only if one of them is taken back in the tail.
    let sql = concat!(
        "SELECT id, code, game, rules, seats, options, settings, secret, series, daily_day, redeals,
                club_id, members_see, tournament_id, shared, created_at,
                ended_at IS NOT NULL AS is_over, entries.*, state,
                CASE WHEN NOT $4 OR array_remove(others, NULL) <> '{}' THEN past END AS past
         FROM unnest($1) WITH ORDINALITY AS wanted (id, place) JOIN matches USING (id)
         LEFT JOIN LATERAL (
            SELECT seq AS saved_at, state, moves AS past FROM match_states
            WHERE match_id = id AND format = $2 AND seq <= $3 AND is_final <= $4
              AND intact IS NULL AND $3 > 0
            ORDER BY is_final DESC LIMIT 1
         ) AS saved ON true, ",
        log::entries!("seq >= coalesce(saved_at, 0)"),
        " ORDER BY place"
    );
    let latest = match origin {
        Origin::Log => 0,
        Origin::Trailing(latest) => latest.0.into(),
        Origin::Newest => i64::MAX,
    };
    let query = sqlx::query(sql).bind(column(ids, |id| id.0)).bind(states::FORMAT).bind(latest);
    let mut reading = Reading::default();
    for row in query.bind(origin == Origin::Newest).fetch_all(&mut *db).await? {
        match decode(&row, &rulebook).transpose() {
            Some(stored) => reading.all.push(stored),
            None => reading.unrestored.push(MatchId(row.try_get("id")?)),
        }
    }
    let visits = reading.all.iter().flatten().flat_map(|Stored { terms, start, log, .. }| {
        let earlier = start.iter().flat_map(|start| start.visitors());
        let later = log.iter().filter_map(|logged| logged.entry.newcomer());
        earlier.chain(later).map(|player| (terms.id, player))
    });
    let visits = visits.collect();
    let mut people = visitors::of(&mut *db, visits).await?;
    for stored in reading.all.iter_mut().flatten() {
        stored.people = people.remove(&stored.terms.id).unwrap_or_default();
        if let Some(start) = &mut stored.start {
            stored.people.iter().for_each(|person| start.introduce(person.clone()));
        }
    }
    Ok(reading)
}

/// A match without its people, or none if it has a state that cannot be restored.
fn decode(
    row: &PgRow,
    rulebook: impl Fn(GameId, u32) -> Result<Rulebook>,
) -> Result<Option<Stored>> {
    let (terms, mut log) = (TermsRow::from_row(row)?.terms(rulebook)?, log::decode_all(row)?);
    let mut start = None;
    if let Some(state) = row.try_get("state")? {
        // The tail begins with the entry after which the state was saved, to show that it is this log's.
        let saved = Saved { state, moves: row.try_get("past")? };
        let restore = || Referee::restore(terms.clone(), &saved, log.first()?);
        let Ok(Some(restored)) = catch_unwind(AssertUnwindSafe(restore)) else { return Ok(None) };
        start = Some(restored.into());
        log.remove(0);
    }
    Ok(Some(Stored { terms, start, log, people: Vec::new(), is_over: row.try_get("is_over")? }))
}

/// What can be told of a match without its log.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct Outline {
    pub private: bool,
    /// Those who sit in it, and its organiser.
    players: Vec<Uuid>,
    game: String,
    status: String,
    /// The length of its log, once it is over.
    pub seq: i32,
    club_id: Option<Uuid>,
    members_see: Option<bool>,
}

impl Outline {
    pub fn game(&self) -> Result<GameId> {
        game(&self.game)
    }

    pub fn status(&self) -> Result<Status> {
        word(&self.status)
    }

    pub fn has(&self, player: Option<PlayerId>) -> bool {
        player.is_some_and(|player| self.players.contains(&player.0))
    }

    pub fn club(&self) -> Option<Clubhouse> {
        clubhouse(self.club_id, self.members_see)
    }
}

pub async fn outline(db: &Db, id: MatchId) -> Result<Outline> {
    let query = sqlx::query_as(
        "SELECT (settings ->> 'private')::boolean AS private, game, status, seq, club_id, members_see,
                players || ARRAY(
                    SELECT (other ->> 'player')::uuid FROM match_log
                    WHERE match_id = $1 AND match_log.seq = 1 AND other ->> 'type' = 'hosted'
                ) AS players
         FROM matches WHERE id = $1",
    );
    query
        .bind(id.0)
        .fetch_optional(db)
        .await?
        .ok_or_else(|| Error::not_found(say!("error-no-match")))
}

/// For each of these matches that exists, whether it has ended.
pub async fn endings(
    db: &Db,
    ids: impl Iterator<Item = MatchId>,
) -> Result<HashMap<MatchId, bool>> {
    let query = sqlx::query_as("SELECT id, ended_at IS NOT NULL FROM matches WHERE id = ANY($1)");
    let rows: Vec<(Uuid, bool)> = query.bind(column(ids, |id| id.0)).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(id, is_over)| (MatchId(id), is_over)).collect())
}

pub async fn find(db: &Db, code: &Code) -> Result<MatchId> {
    sqlx::query_scalar("SELECT id FROM matches WHERE code = $1")
        .bind(code.as_str())
        .fetch_optional(db)
        .await?
        .map(MatchId)
        .ok_or_else(|| Error::not_found(say!("error-no-invite-code")))
}
