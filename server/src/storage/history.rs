//! Lists of matches: the history's filters, the open lobbies, and a player's open matches.

use chrono::NaiveDate;
use lozenge_protocol::{MatchId, MatchResult, PlayerId, Status};
use lozenge_rules::GameId;
use sqlx::{Postgres, QueryBuilder};
use uuid::Uuid;

use super::{Db, word};
use crate::error::Result;

/// Which matches to list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// Whose private matches to include.
    pub caller: Option<PlayerId>,
    pub player: Option<PlayerFilter>,
    pub game: Option<GameId>,
    pub status: Option<Status>,
    /// Only matches whose record can be had.
    pub recorded: bool,
    /// The ids to look among: from the first, and below the second.
    pub from: Option<MatchId>,
    pub below: Option<MatchId>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayerFilter {
    pub id: PlayerId,
    pub opponent: Option<PlayerId>,
    pub result: Option<MatchResult>,
}

/// Up to `limit` matches, newest first.
pub async fn page(db: &Db, query: &Query, limit: u32) -> Result<Vec<MatchId>> {
    let mut sql = QueryBuilder::new("");
    select(&mut sql, query);
    sql.push(" ORDER BY 1 DESC LIMIT ").push(limit);
    let mut db = db.tailored().await?;
    let ids: Vec<Uuid> = sql.build_query_scalar().persistent(false).fetch_all(&mut *db).await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// How many matches there are, counting no further than `limit`.
pub async fn count(db: &Db, query: &Query, limit: u32) -> Result<i64> {
    let mut sql = QueryBuilder::new("SELECT count(*) FROM (");
    select(&mut sql, query);
    sql.push(" LIMIT ").push(limit).push(") AS found");
    let mut db = db.tailored().await?;
    Ok(sql.build_query_scalar().persistent(false).fetch_one(&mut *db).await?)
}

/// Walks one index that ends in the match's id, so a page costs the same however many matches there
/// are. Whatever that index lacks is a scalar subquery, which Postgres cannot turn into a join.
fn select(sql: &mut QueryBuilder<Postgres>, query: &Query) {
    let Some(PlayerFilter { id, opponent, result }) = query.player else {
        sql.push("SELECT id FROM matches WHERE ");
        visible(sql, query);
        game_and_status(sql, query);
        return range(sql, "id", query);
    };
    let table = if opponent.is_some() { "meetings" } else { "match_players" };
    sql.push(format_args!("SELECT match_id FROM {table} AS walked WHERE player_id = "));
    sql.push_bind(id.0);
    if let Some(opponent) = opponent {
        sql.push(" AND opponent_id = ").push_bind(opponent.0);
        sql.push(" AND (SELECT true FROM match_players");
        sql.push(" WHERE (match_id, player_id) = (walked.match_id, walked.player_id)");
    }
    game_and_status(sql, query);
    if let Some(result) = result {
        sql.push(" AND result = ").push_bind(result.as_str());
    }
    if opponent.is_some() {
        sql.push(")");
    }
    range(sql, "match_id", query);
    sql.push(" AND (SELECT ");
    visible(sql, query);
    sql.push(" FROM matches WHERE id = walked.match_id)");
}

fn visible(sql: &mut QueryBuilder<Postgres>, query: &Query) {
    sql.push("(public_at <= now() OR ").push_bind(query.caller.map(|caller| caller.0));
    sql.push(" = ANY(players))");
    if query.recorded {
        sql.push(" AND started_at IS NOT NULL AND ended_at IS NOT NULL");
        sql.push(" AND (daily_day IS NULL OR daily_day < (now() AT TIME ZONE 'UTC')::date)");
    }
}

fn game_and_status(sql: &mut QueryBuilder<Postgres>, query: &Query) {
    if let Some(game) = query.game {
        sql.push(" AND game = ").push_bind(game.as_str());
    }
    if let Some(status) = query.status {
        sql.push(" AND status = ").push_bind(status.as_str());
    }
}

fn range(sql: &mut QueryBuilder<Postgres>, column: &str, query: &Query) {
    if let Some(from) = query.from {
        sql.push(format_args!(" AND {column} >= ")).push_bind(from.0);
    }
    if let Some(below) = query.below {
        sql.push(format_args!(" AND {column} < ")).push_bind(below.0);
    }
}

/// The newest public lobbies that wait for players.
pub async fn lobbies(db: &Db) -> Result<Vec<MatchId>> {
    let ids: Vec<Uuid> = sqlx::query_scalar(
        "SELECT id FROM matches WHERE status = 'waiting' AND public_at <= now() AND seats > 1
         ORDER BY id DESC LIMIT 100",
    )
    .fetch_all(db)
    .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// A match that a player sits in and that has not ended.
#[derive(Clone, Copy, Debug)]
pub struct OpenMatch {
    pub id: MatchId,
    pub game: GameId,
    pub status: Status,
    pub has_bots: bool,
    pub daily_day: Option<NaiveDate>,
}

/// Up to `limit` of a player's open matches, newest first.
pub async fn open(db: &Db, player: PlayerId, limit: usize) -> Result<Vec<OpenMatch>> {
    let rows: Vec<(Uuid, String, String, bool, Option<NaiveDate>)> = sqlx::query_as(
        "SELECT id, game, status, has_bots, daily_day FROM matches WHERE id = ANY(ARRAY(
            SELECT match_id FROM match_players
            WHERE player_id = $1 AND status IN ('waiting', 'playing')
         )) ORDER BY id DESC LIMIT $2",
    )
    .bind(player.0)
    .bind(i64::try_from(limit).unwrap_or(i64::MAX))
    .fetch_all(db)
    .await?;
    let open = rows.into_iter().map(|(id, game, status, has_bots, daily_day)| {
        let (game, status) = (word(&game)?, word(&status)?);
        Ok(OpenMatch { id: MatchId(id), game, status, has_bots, daily_day })
    });
    open.collect()
}
