//! Writing and forgetting the stored states of matches, which [`matches`](super::matches) reads.

use lozenge_protocol::{MatchId, Seq};
use lozenge_referee::Saved;
use uuid::Uuid;

use super::{Db, column};
use crate::values::error::Result;

/// The format of this build, as its column holds it.
pub(super) const FORMAT: i32 = Saved::FORMAT.cast_signed();

/// A match after its entry `seq`, which is stored.
#[derive(Debug)]
pub struct StateRow {
    pub id: MatchId,
    pub seq: Seq,
    pub saved: Saved,
}

impl StateRow {
    /// The match, and whether this is its final state.
    pub fn key(&self) -> (MatchId, bool) {
        (self.id, self.saved.moves.is_none())
    }

    pub fn bytes(&self) -> usize {
        self.saved.state.len() + self.saved.moves.as_ref().map_or(0, Vec::len)
    }
}

/// Stores rows whose keys differ, each in place of any other: whichever node is last, its state is true.
pub async fn put(db: &Db, rows: &[StateRow]) -> Result<()> {
    sqlx::query(
        "INSERT INTO match_states AS old (match_id, is_final, seq, format, state, moves)
         SELECT id, moves IS NULL, seq, $1, state, moves
         FROM unnest($2, $3, $4, $5) AS made (id, seq, state, moves) ORDER BY 1, 2
         ON CONFLICT (match_id, is_final) DO UPDATE
         SET seq = excluded.seq, format = $1, state = excluded.state, moves = excluded.moves
         WHERE (old.seq, old.format, old.state, old.moves)
               IS DISTINCT FROM (excluded.seq, $1, excluded.state, excluded.moves)",
    )
    .bind(FORMAT)
    .bind(column(rows, |row| row.id.0))
    .bind(column(rows, |row| row.seq.0 as i32))
    .bind(column(rows, |row| row.saved.state.as_slice()))
    .bind(column(rows, |row| row.saved.moves.as_deref()))
    .execute(db)
    .await?;
    Ok(())
}

pub async fn forget(db: &Db, ids: &[MatchId]) -> Result<()> {
    // They are locked in the order in which `put` locks them.
    let delete = sqlx::query(
        "DELETE FROM match_states WHERE (match_id, is_final) IN (
            SELECT match_id, is_final FROM match_states WHERE match_id = ANY($1)
            ORDER BY 1, 2 FOR UPDATE
         )",
    );
    delete.bind(column(ids, |id| id.0)).execute(db).await?;
    Ok(())
}

/// How many entries of each of these matches follow its newest state.
pub async fn lags(db: &Db, ids: &[MatchId]) -> Result<Vec<(MatchId, u32)>> {
    let rows: Vec<(Uuid, i32)> = sqlx::query_as(
        "SELECT id, coalesce((SELECT max(seq) FROM match_log WHERE match_id = id), 0) - coalesce((
            SELECT max(seq) FROM match_states WHERE match_id = id AND format = $2
         ), 0)
         FROM unnest($1) AS id",
    )
    .bind(column(ids, |id| id.0))
    .bind(FORMAT)
    .fetch_all(db)
    .await?;
    Ok(column(rows, |(id, lag)| (MatchId(id), lag.max(0) as u32)))
}

/// Up to `count` matches, in the order of their ids, which all come after `after`.
pub async fn matches_after(db: &Db, after: Option<MatchId>, count: u32) -> Result<Vec<MatchId>> {
    let query = sqlx::query_scalar("SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT $2");
    let after = after.map_or(Uuid::nil(), |id| id.0);
    Ok(column(query.bind(after).bind(i64::from(count)).fetch_all(db).await?, MatchId))
}
