//! The notices that call for attention, as an inbox.
//!
//! A move writes nothing here. Whether it has answered a notification is read from the match's log.

use lozenge_protocol::{MarkRead, MatchId, NotificationKind, PlayerId, PlayerNews, Seq, Time};
use lozenge_referee::marked;
use lozenge_rules::GameId;
use lozenge_words::Arg;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Db, column};
use crate::values::error::Result;

/// A notification, with what is needed to put it into words.
#[derive(Debug)]
pub struct Kept {
    pub seq: Seq,
    pub at: Time,
    pub news: PlayerNews,
    /// Whether it has been neither read nor answered.
    pub unread: bool,
    pub game: Option<GameId>,
    /// Whether its match had yet to begin.
    pub in_lobby: bool,
    /// The name of the player whom it is from, or else those of the others in its match.
    pub names: Vec<Arg>,
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    seq: i32,
    at: Time,
    news: String,
    unread: bool,
    game: Option<String>,
    in_lobby: bool,
    names: Json<Vec<(String, bool)>>,
}

impl From<Row> for Kept {
    fn from(Row { seq, at, news, unread, game, in_lobby, names }: Row) -> Self {
        // A damaged one holds up no other.
        let news = serde_json::from_str(&news).unwrap_or(PlayerNews::Unknown);
        let game = game.and_then(|game| super::game(&game).ok());
        let names = column(names.0, |(name, bot)| marked(&name, bot));
        Self { seq: Seq(seq as u32), at, news, unread, game, in_lobby, names }
    }
}

/// The latest notifications of the player `$1` that meet `$condition`, but for any from someone
/// whom they have blocked.
macro_rules! inbox {
    ($condition:literal) => {
        concat!(
            "SELECT own.seq, at, news::text, game, NOT EXISTS (
                SELECT FROM match_log WHERE match_id = id AND seq <= entry AND other ->> 'type' = 'started'
             ) AS in_lobby, unread AND NOT CASE
                WHEN news ->> 'kind' = 'challenge' THEN NOT EXISTS (
                    SELECT FROM ties WHERE (player_id, match_id) = ($1, id) AND invited AND seq <= entry
                )
                WHEN news ->> 'kind' IN ('your_turn', 'time_low') THEN ended_at IS NOT NULL OR EXISTS (
                    SELECT FROM match_log WHERE match_id = id AND seq > entry
                      AND (move IS NOT NULL OR other ->> 'type' IN ('started', 'rewound'))
                )
                WHEN news ->> 'kind' = 'match_began' THEN ended_at IS NOT NULL OR EXISTS (
                    SELECT FROM notices WHERE player_id = $1 AND unread IS NOT NULL AND seq > own.seq
                      AND news ->> 'kind' = 'your_turn' AND news -> 'match' = own.news -> 'match'
                )
                ELSE false END AS unread,
                to_jsonb(ARRAY(
                    SELECT jsonb_build_array(shown, bot) FROM players
                    WHERE id = ANY(CASE WHEN sender IS NULL THEN matches.players ELSE ARRAY[sender] END)
                      AND id <> $1
                      AND NOT EXISTS (SELECT FROM blocks WHERE (player_id, other_id) = ($1, players.id))
                    ORDER BY shown
                )) AS names
             FROM (
                SELECT seq, at, news, unread, entry, (news ->> 'from')::uuid AS sender FROM notices
                WHERE player_id = $1 AND unread IS NOT NULL AND ",
            $condition,
            " ORDER BY seq DESC LIMIT 200
             ) AS own LEFT JOIN matches ON id = (news ->> 'match')::uuid
             WHERE NOT EXISTS (SELECT FROM blocks WHERE (player_id, other_id) = ($1, sender))
             ORDER BY own.seq DESC"
        )
    };
}

/// The latest 200 of these kinds, newest first.
pub async fn latest(db: &Db, player: PlayerId, kinds: &[NotificationKind]) -> Result<Vec<Kept>> {
    let query = sqlx::query_as(inbox!("$2 @> (news -> 'kind')")).bind(player.0).bind(Json(kinds));
    let rows: Vec<Row> = query.fetch_all(db).await?;
    Ok(column(rows, Kept::from))
}

pub async fn one(db: &Db, player: PlayerId, seq: Seq) -> Result<Option<Kept>> {
    let query = sqlx::query_as(inbox!("seq = $2")).bind(player.0).bind(seq.0 as i32);
    let row: Option<Row> = query.fetch_optional(db).await?;
    Ok(row.map(Kept::from))
}

/// Returns whether any was unread. Those that are locked are being marked or forgotten already.
pub async fn mark_read(db: &mut PgConnection, player: PlayerId, which: MarkRead) -> Result<bool> {
    let done = sqlx::query(
        "UPDATE notices SET unread = false WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM notices
            WHERE player_id = $1 AND unread IS NOT NULL AND unread AND seq <= $2
              AND ($3::uuid IS NULL OR (news ->> 'match')::uuid = $3)
            FOR UPDATE SKIP LOCKED
         ))",
    )
    .bind(player.0)
    .bind(which.through.map_or(i64::MAX, |seq| seq.0.into()))
    .bind(which.match_id.map(|id| id.0))
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

/// Whether `player` has been told that their time is low, at the match's entry `since` or later.
pub async fn is_warned(db: &Db, player: PlayerId, id: MatchId, since: Seq) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (
            SELECT FROM notices WHERE player_id = $1 AND unread IS NOT NULL AND entry >= $3
              AND news ->> 'kind' = 'time_low' AND (news ->> 'match')::uuid = $2
         )",
    );
    Ok(query.bind(player.0).bind(id.0).bind(since.0 as i32).fetch_one(db).await?)
}
