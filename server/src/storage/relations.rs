//! Who has muted, follows or has blocked whom.

use std::collections::HashSet;

use lozenge_protocol::{Friend, MatchId, Player, PlayerId, Relation};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::attendance::is_online;
use super::players::PlayerRow;
use super::{Db, column};
use crate::values::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mute,
    Follow,
    Block,
}

/// A statement about `$kind`, with its table and the other player's column put in.
macro_rules! sql {
    ($kind:expr, $before:literal, table, $between:literal, other, $after:literal) => {
        match $kind {
            Kind::Mute => concat!($before, "mutes", $between, "muted_id", $after),
            Kind::Follow => concat!($before, "follows", $between, "other_id", $after),
            Kind::Block => concat!($before, "blocks", $between, "other_id", $after),
        }
    };
}

/// `db` must hold both players. A block ends their following each other.
pub async fn add(
    db: &mut PgConnection,
    kind: Kind,
    player: PlayerId,
    other: PlayerId,
) -> Result<()> {
    let insert = sql!(
        kind,
        "INSERT INTO ",
        table,
        " (player_id, ",
        other,
        ") VALUES ($1, $2) ON CONFLICT DO NOTHING"
    );
    let part =
        "WITH parted AS (DELETE FROM follows WHERE (player_id, other_id) IN (($1, $2), ($2, $1)))
                UPDATE players SET in_blocks = true WHERE id IN ($1, $2)";
    for step in [insert].into_iter().chain((kind == Kind::Block).then_some(part)) {
        sqlx::query(step).bind(player.0).bind(other.0).execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn remove(
    db: &mut PgConnection,
    kind: Kind,
    player: PlayerId,
    other: PlayerId,
) -> Result<()> {
    let delete = sql!(kind, "DELETE FROM ", table, " WHERE player_id = $1 AND ", other, " = $2");
    sqlx::query(delete).bind(player.0).bind(other.0).execute(db).await?;
    Ok(())
}

pub async fn list(db: impl PgExecutor<'_>, kind: Kind, player: PlayerId) -> Result<Vec<Player>> {
    let select = sql!(
        kind,
        "SELECT id, shown, kind, bot FROM ",
        table,
        " JOIN players ON id = ",
        other,
        " WHERE player_id = $1 ORDER BY shown"
    );
    let rows: Vec<PlayerRow> = sqlx::query_as(select).bind(player.0).fetch_all(db).await?;
    rows.into_iter().map(Player::try_from).collect()
}

pub async fn between(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    other: PlayerId,
) -> Result<Relation> {
    let (following, blocked) = sqlx::query_as(
        "SELECT EXISTS (SELECT FROM follows WHERE (player_id, other_id) = ($1, $2)),
                EXISTS (SELECT FROM blocks WHERE (player_id, other_id) = ($1, $2))",
    )
    .bind(player.0)
    .bind(other.0)
    .fetch_one(db)
    .await?;
    Ok(Relation { following, blocked })
}

/// The blocks among some players. Every road from one player to another asks this.
#[derive(Debug, Default)]
pub struct Blocks(Vec<(Uuid, Uuid)>);

impl Blocks {
    pub async fn among(
        db: impl PgExecutor<'_>,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Self> {
        let query = sqlx::query_as(
            "SELECT player_id, other_id FROM blocks WHERE player_id = ANY($1) AND other_id = ANY($1)",
        );
        Ok(Self(query.bind(column(players, |player| player.0)).fetch_all(db).await?))
    }

    /// Whether any of `blockers` has blocked `player`.
    pub async fn any_against(
        db: impl PgExecutor<'_>,
        blockers: &[PlayerId],
        player: PlayerId,
    ) -> Result<bool> {
        let blocks =
            Self::among(db, Vec::from_iter(blockers.iter().copied().chain([player]))).await?;
        Ok(blockers.iter().any(|&blocker| blocks.has(blocker, player)))
    }

    pub fn has(&self, blocker: PlayerId, blocked: PlayerId) -> bool {
        self.0.contains(&(blocker.0, blocked.0))
    }

    /// Whether either has blocked the other.
    pub fn part(&self, one: PlayerId, other: PlayerId) -> bool {
        self.has(one, other) || self.has(other, one)
    }
}

/// Each pair of a listener and one of `speakers` whom they have muted or blocked: of one `listener`,
/// or of all there are.
pub async fn unheard(
    db: &Db,
    listener: Option<PlayerId>,
    speakers: &[PlayerId],
) -> Result<HashSet<(PlayerId, PlayerId)>> {
    let rows: Vec<(Uuid, Uuid)> = sqlx::query_as(
        "SELECT * FROM (
            SELECT player_id, muted_id FROM mutes WHERE muted_id = ANY($2)
            UNION ALL
            SELECT player_id, other_id FROM blocks WHERE other_id = ANY($2)
         ) AS pairs WHERE $1::uuid IS NULL OR player_id = $1",
    )
    .bind(listener.map(|listener| listener.0))
    .bind(column(speakers, |speaker| speaker.0))
    .fetch_all(db)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(listener, speaker)| (PlayerId(listener), PlayerId(speaker)))
        .collect())
}

/// Those whom `player` follows. One is playing who is on a live clock, or is online and in a match
/// in which something has just happened.
pub async fn friends(db: &Db, player: PlayerId) -> Result<Vec<Friend>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        online: bool,
        playing: Option<Uuid>,
    }
    let rows: Vec<Row> = sqlx::query_as(concat!(
        "WITH followed AS MATERIALIZED (
            SELECT id, shown, kind, bot, seen, seen AND ",
        is_online!("players.id"),
        " AS online
            FROM follows JOIN players ON id = other_id, LATERAL (SELECT coalesce((
                SELECT (chosen ->> 'show_online')::boolean FROM preferences WHERE player_id = players.id
            ), true) AS seen) AS choice
            WHERE follows.player_id = $1
         )
         SELECT * FROM (
            SELECT followed.*, (
                SELECT match_id FROM match_players AS seated
                WHERE seen AND player_id = followed.id AND status = 'playing'
                  AND (live_since IS NOT NULL OR online AND (
                    SELECT at > now() - interval '5 minutes' FROM match_log
                    WHERE match_id = seated.match_id ORDER BY seq DESC LIMIT 1
                  ))
                  AND (SELECT public_at <= now() FROM matches WHERE matches.id = match_id)
                ORDER BY live_since IS NULL, match_id DESC LIMIT 1
            ) AS playing FROM followed
         ) AS friends ORDER BY playing IS NULL, NOT online, lower(shown)",
    ))
    .bind(player.0)
    .fetch_all(db)
    .await?;
    let friend = |Row { player, online, playing }| {
        Ok(Friend { player: player.try_into()?, online, playing: playing.map(MatchId) })
    };
    rows.into_iter().map(friend).collect()
}
