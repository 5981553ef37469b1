//! Lists of matches: the history's filters, the open lobbies, and a player's open matches.

use chrono::NaiveDate;
use lozenge_protocol::{ClubId, MatchId, MatchResult, PlayerId, Status, Time};
use lozenge_rules::{GameId, Options};
use sqlx::types::Json;
use sqlx::{PgExecutor, Postgres, QueryBuilder};
use uuid::Uuid;

use super::clubs::Sight;
use super::{Db, among, column, word};
use crate::values::error::Result;

/// Which matches to list.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Whose private matches to include.
    pub caller: Option<PlayerId>,
    pub player: Option<PlayerFilter>,
    /// The club, and how much of its play the caller may see.
    pub club: Option<(ClubId, Sight)>,
    pub game: Option<GameId>,
    /// The games to look among, if not all.
    pub among: Option<Vec<GameId>>,
    pub status: Option<Status>,
    pub rated: Option<bool>,
    pub seats: Option<u8>,
    /// Options that a match must have, in their exact form.
    pub options: Option<Options>,
    pub stage: Stage,
    /// The ids to look among: from the first, and below the second.
    pub from: Option<MatchId>,
    pub below: Option<MatchId>,
}

/// How much of a match can be had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Any,
    /// It was played and has ended.
    Played,
    /// And its record can be had.
    Recorded,
    /// Its record cannot, since it is today's daily deal.
    Daily,
    /// Nor while other tables play its deal.
    Sealed,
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
    sql.push(" = ANY(players)");
    match query.club {
        Some((club, sight)) => {
            sql.push(" OR ").push(sight.widens()).push(") AND club_id = ").push_bind(club.0)
        }
        None => sql.push(")"),
    };
    if let Some(rated) = query.rated {
        sql.push(" AND (settings ->> 'rated')::boolean = ").push_bind(rated);
    }
    if let Some(seats) = query.seats {
        sql.push(" AND coalesce(started_with, seats) = ").push_bind(i16::from(seats));
    }
    if let Some(options) = &query.options {
        sql.push(" AND options @> ").push_bind(Json(options));
    }
    if query.stage != Stage::Any {
        sql.push(" AND started_at IS NOT NULL AND ended_at IS NOT NULL");
    }
    sql.push(match query.stage {
        Stage::Recorded => {
            " AND NOT sealed AND (daily_day IS NULL OR daily_day < (now() AT TIME ZONE 'UTC')::date)"
        }
        Stage::Sealed => " AND sealed",
        Stage::Daily => " AND daily_day >= (now() AT TIME ZONE 'UTC')::date",
        Stage::Any | Stage::Played => "",
    });
}

fn game_and_status(sql: &mut QueryBuilder<Postgres>, query: &Query) {
    if let Some(game) = query.game {
        sql.push(" AND game = ").push_bind(game.text());
    }
    if let Some(games) = &query.among {
        among(sql, "game", games);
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

/// The newest public lobbies of no club that wait for players of these games.
pub async fn lobbies(db: &Db, games: &[GameId]) -> Result<Vec<MatchId>> {
    let ids: Vec<Uuid> = sqlx::query_scalar(
        "SELECT id FROM matches WHERE status = 'waiting' AND public_at <= now() AND seats > 1
           AND club_id IS NULL AND array_position($1, game) IS NOT NULL
         ORDER BY id DESC LIMIT 100",
    )
    .bind(column(games, |game| game.text()))
    .fetch_all(db)
    .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// Up to 12 public matches of these games in which something has just happened: first those between people.
pub async fn live(db: &Db, games: &[GameId]) -> Result<Vec<MatchId>> {
    let ids: Vec<Uuid> = sqlx::query_scalar(
        "SELECT id FROM (
            SELECT id, players FROM matches WHERE status = 'playing' AND public_at <= now() AND seats > 1
              AND array_position($1, game) IS NOT NULL
            ORDER BY id DESC LIMIT 300
         ) AS newest
         WHERE (SELECT at FROM match_log WHERE match_id = id ORDER BY seq DESC LIMIT 1)
               > now() - interval '5 minutes'
         ORDER BY cardinality(players) > 1 DESC, id DESC LIMIT 12",
    )
    .bind(column(games, |game| game.text()))
    .fetch_all(db)
    .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// A match that a player sits in or hosts, and that has not ended.
#[derive(Clone, Copy, Debug)]
pub struct OpenMatch {
    pub id: MatchId,
    pub status: Status,
    /// None if what is stored is no id.
    pub game: Option<GameId>,
    pub has_bots: bool,
    /// The game and the day, if it is a daily deal.
    pub daily: Option<(GameId, NaiveDate)>,
    /// Since when the player has been on its live clock, if they are.
    pub live_since: Option<Time>,
}

/// A player's open matches, newest first.
pub async fn open(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Vec<OpenMatch>> {
    type Row = (Uuid, String, String, bool, Option<NaiveDate>, Option<Time>);
    let rows: Vec<Row> = sqlx::query_as(
        "WITH own AS MATERIALIZED (
            SELECT match_id AS id, live_since FROM match_players
            WHERE player_id = $1 AND status IN ('waiting', 'playing')
            UNION ALL
            SELECT match_id, NULL FROM ties WHERE player_id = $1 AND NOT invited
         )
         SELECT id, game, status, has_bots, daily_day, live_since FROM own JOIN matches USING (id)
         ORDER BY id DESC",
    )
    .bind(player.0)
    .fetch_all(db)
    .await?;
    let open = rows.into_iter().map(|(id, game, status, has_bots, day, live_since)| {
        let (status, game) = (word(&status)?, super::game(&game).ok());
        Ok(OpenMatch { id: MatchId(id), status, game, has_bots, daily: game.zip(day), live_since })
    });
    open.collect()
}

/// The least id of a match created `at`.
pub fn first_id(at: Time) -> MatchId {
    let millis = at.timestamp_millis().clamp(0, (1 << 48) - 1);
    MatchId(Uuid::from_u128((millis as u128) << 80))
}
