//! A tournament's log, what is derived from it, and the job that moves it on.

use std::time::Duration;

use lozenge_director::{Director, Entry, Logged};
use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{PlayerId, Seq, Time, TournamentId};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::log::Appended;
use super::tournaments::{self, Of};
use super::{Db, column};
use crate::values::error::{Error, Result};

/// Does whatever is due in a tournament.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Direct {
    pub tournament: TournamentId,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A match has ended, or someone has acted.
    Event,
    /// Something was due at this time.
    Alarm,
    /// Nothing has happened for long, so its matches are looked at for damage.
    Lull,
}

impl Job for Direct {
    const KIND: &str = "direct";
    const PRIORITY: Priority = Priority::High;
    const TIME_LIMIT: Duration = Duration::from_secs(300);

    /// A time has a key of its own, so that setting one puts off no event.
    fn key(&self) -> Option<String> {
        let timed = if self.cause == Cause::Event { "" } else { " timed" };
        Some(format!("{}{timed}", self.tournament))
    }
}

/// Has these tournaments looked at. All their matches' ends meet at that row, so this comes last in a
/// transaction.
pub async fn stir(
    db: &mut PgConnection,
    ids: impl IntoIterator<Item = TournamentId>,
) -> Result<()> {
    let jobs = ids.into_iter().map(|tournament| Direct { tournament, cause: Cause::Event });
    Ok(enqueue(db, Vec::from_iter(jobs)).await?)
}

/// The same for those of a player who may have no place in them any more.
pub async fn stir_for(db: &mut PgConnection, player: PlayerId) -> Result<()> {
    let ids = tournaments::unfinished(&mut *db, Of::Entrant(player)).await?;
    stir(db, ids).await
}

pub async fn after(db: &Db, id: TournamentId, seq: Seq) -> Result<Vec<Logged>> {
    let query = sqlx::query_as(
        "SELECT seq, at, entry::text FROM tournament_log WHERE tournament_id = $1 AND seq > $2
         ORDER BY seq",
    );
    let logged = |(seq, at, entry): (i32, Time, String)| {
        Ok(Logged {
            seq: Seq(seq as u32),
            at,
            entry: serde_json::from_str(&entry).map_err(Error::internal)?,
        })
    };
    query.bind(id.0).bind(seq.0 as i32).fetch_all(db).await?.into_iter().map(logged).collect()
}

/// Stores `logged`, which is the last entry that `director` has taken in, unless its place is taken.
pub async fn append(
    db: &mut PgConnection,
    director: &Director,
    logged: &Logged,
) -> Result<Appended> {
    let (joined, mut dropped) = match &logged.entry {
        Entry::Joined { player } => (Some(player.0), Vec::new()),
        Entry::Left { players } => (None, players.clone()),
        Entry::Removed { player } => (None, vec![*player]),
        _ => (None, Vec::new()),
    };
    dropped.retain(|&player| !director.lists(player));
    let stored = sqlx::query_scalar(
        "WITH stored AS (
            INSERT INTO tournament_log (tournament_id, seq, at, entry) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING RETURNING tournament_id AS id
         ), summary AS (
            UPDATE tournaments SET status = $5, round = $6, rounds = $7, entrants = $8, bots = $11
            WHERE id = (TABLE stored)
         ), joined AS (
            INSERT INTO entrants SELECT $9, id FROM stored WHERE $9 IS NOT NULL ON CONFLICT DO NOTHING
         ), dropped AS (
            DELETE FROM entrants WHERE player_id = ANY($10) AND tournament_id = (TABLE stored)
         )
         SELECT EXISTS (TABLE stored)",
    )
    .bind(director.charter().id.0)
    .bind(logged.seq.0 as i32)
    .bind(logged.at)
    .bind(Json(&logged.entry))
    .bind(director.status().as_str())
    .bind(director.round() as i32)
    .bind(director.settled().rounds.map(|rounds| rounds as i32))
    .bind(director.field() as i32)
    .bind(joined)
    .bind(column(dropped, |player| player.0))
    .bind(director.bots() as i32);
    Ok(if stored.fetch_one(db).await? { Appended::Stored } else { Appended::Beaten })
}
