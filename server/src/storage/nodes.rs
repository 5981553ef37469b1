//! The nodes' heartbeats, and the outages that their gaps reveal.

use std::time::Duration;

use lozenge_protocol::Time;
use lozenge_referee::Outage;
use uuid::Uuid;

use super::{Db, Link};
use crate::values::error::{Error, Result};

/// Notes that `node` can commit, and notes an outage if none has for `gap`.
pub async fn beat(db: &mut Link, node: Uuid, gap: Duration) -> Result<()> {
    sqlx::query(
        "WITH outage AS (
            INSERT INTO outages SELECT max(seen_at), now() FROM nodes
            HAVING max(seen_at) < now() - $2 ON CONFLICT DO NOTHING
         )
         INSERT INTO nodes VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET seen_at = now()",
    )
    .bind(node)
    .bind(gap)
    .execute(db)
    .await?;
    Ok(())
}

/// Fails if the database's disk has no room, which it finds by spilling rows to a temporary file.
pub async fn check_room(db: &mut Link) -> Result<()> {
    let spill = sqlx::raw_sql(
        "SET LOCAL work_mem = '64kB'; SET LOCAL temp_tablespaces = '';
         SELECT count(*) FROM generate_series(1, 50000)",
    );
    // Any other refusal, such as by `temp_file_limit`, must not keep a node out of service.
    spill.execute(db).await.err().map(Error::from).filter(Error::is_disk_full).map_or(Ok(()), Err)
}

/// What a node learns with each beat.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct Survey {
    pub now: Time,
    /// The other nodes that are alive.
    pub peers: Vec<Uuid>,
    /// Their keys, and last this node's own.
    pub keys: Vec<Uuid>,
    pub last_outage: Option<Time>,
    #[sqlx(flatten)]
    pub agenda: Agenda,
}

/// Whether the chores have anything to do, which spares an idle node their queries.
#[derive(Clone, Copy, Debug, Default, sqlx_macros::FromRow)]
pub struct Agenda {
    pub next_due: Option<Time>,
    pub last_revoked: Option<Time>,
    pub job_is_due: bool,
}

pub async fn survey(db: &mut Link, node: Uuid) -> Result<Survey> {
    let survey = sqlx::query_as(
        "WITH alive AS (
            SELECT id, key FROM nodes WHERE id <> $1 AND seen_at > now() - interval '5 seconds' ORDER BY id
         )
         SELECT now(), (SELECT max(ended) FROM outages) AS last_outage,
         ARRAY(SELECT id FROM alive) AS peers,
         ARRAY(SELECT key FROM alive) || ARRAY(SELECT key FROM nodes WHERE id = $1) AS keys,
         (SELECT min(due_at) FROM matches) AS next_due,
         greatest((SELECT max(revoked_at) FROM tokens), (SELECT max(banned_at) FROM players))
            AS last_revoked,
         EXISTS (SELECT FROM job_kinds WHERE next_at <= now()) AS job_is_due",
    )
    .bind(node)
    .fetch_one(db)
    .await?;
    Ok(survey)
}

/// The outages that a running match could still be owed, oldest first.
pub async fn outages(db: &mut Link) -> Result<Vec<Outage>> {
    let query = sqlx::query_as(
        "SELECT * FROM (SELECT began, ended FROM outages ORDER BY ended DESC LIMIT 10000) AS latest
         ORDER BY ended",
    );
    Ok(query
        .fetch_all(db)
        .await?
        .into_iter()
        .map(|(began, ended)| Outage { began, ended })
        .collect())
}

/// Forgets nodes that are long gone, and who watched on them.
pub async fn forget_gone(db: &Db) -> Result<()> {
    sqlx::query(
        "WITH gone AS (
            DELETE FROM nodes WHERE seen_at < (SELECT max(seen_at) FROM nodes) - interval '1 hour'
            RETURNING id
         )
         DELETE FROM presence WHERE node_id IN (SELECT id FROM gone)",
    )
    .execute(db)
    .await?;
    Ok(())
}
