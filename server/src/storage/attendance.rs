//! Who is online, on whichever node.

use lozenge_protocol::{PlayerId, Time};
use uuid::Uuid;

use super::{Db, column};
use crate::values::error::Result;

/// Whether the node of a row of `attendance` is alive.
macro_rules! is_current {
    () => {
        "EXISTS (SELECT FROM nodes WHERE nodes.id = node_id AND seen_at > now() - interval '5 seconds')"
    };
}

macro_rules! is_online {
    ($player:literal) => {
        concat!(
            "EXISTS (SELECT FROM attendance WHERE player_id = ",
            $player,
            " AND online AND ",
            crate::storage::attendance::is_current!(),
            ")"
        )
    };
}
pub(super) use {is_current, is_online};

/// How a player attends on one node.
#[derive(Clone, Copy, Debug)]
pub struct Attended {
    pub player: PlayerId,
    pub online: bool,
    pub looking: bool,
}

pub async fn publish(db: &Db, node: Uuid, changes: &[Attended]) -> Result<()> {
    sqlx::query(
        "INSERT INTO attendance AS old
         SELECT player, $1, online, looking, CASE WHEN looking THEN now() END
         FROM unnest($2, $3, $4) AS changed (player, online, looking)
         ON CONFLICT (player_id, node_id) DO UPDATE
         SET online = excluded.online, looking = excluded.looking,
             looked_at = CASE WHEN old.looking OR excluded.looking THEN now() ELSE old.looked_at END",
    )
    .bind(node)
    .bind(column(changes, |it| it.player.0))
    .bind(column(changes, |it| it.online))
    .bind(column(changes, |it| it.looking))
    .execute(db)
    .await?;
    Ok(())
}

/// When a player last had Lozenge in front of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looked {
    Now,
    At(Time),
    NotLately,
}

pub async fn looked(db: &Db, player: PlayerId) -> Result<Looked> {
    let query = sqlx::query_as(concat!(
        "SELECT bool_or(looking AND ",
        is_current!(),
        "), max(looked_at) FROM attendance WHERE player_id = $1"
    ));
    Ok(match query.bind(player.0).fetch_one(db).await? {
        (Some(true), _) => Looked::Now,
        (_, Some(at)) => Looked::At(at),
        (_, None) => Looked::NotLately,
    })
}

/// Forgets those who left a while ago, and all who were on a node that is forgotten.
pub async fn forget_gone(db: &Db) -> Result<()> {
    sqlx::query(
        "DELETE FROM attendance WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM attendance
            WHERE NOT online AND coalesce(looked_at < now() - interval '10 minutes', true)
               OR NOT EXISTS (SELECT FROM nodes WHERE id = node_id)
            FOR UPDATE SKIP LOCKED
         ))",
    )
    .execute(db)
    .await?;
    Ok(())
}
