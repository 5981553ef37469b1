//! Postgres: all SQL, in one module for each subject.

pub mod acts;
pub mod attendance;
pub mod chat;
pub mod clubs;
pub mod codes;
pub mod commits;
pub mod daily;
mod db;
pub mod dossiers;
pub mod due;
pub mod emails;
pub mod erasure;
pub mod expiry;
mod failure;
pub mod group_commit;
pub mod history;
pub mod keys;
pub mod ladder;
mod link;
pub mod log;
pub mod matches;
pub mod members;
pub mod mending;
pub mod names;
pub mod nodes;
pub mod notices;
pub mod notifications;
pub mod notify;
mod open;
pub mod orders;
pub mod players;
mod pool;
pub mod preferences;
pub mod presence;
pub mod previews;
pub mod push;
pub mod puzzles;
mod queue;
pub mod ratings;
pub mod relations;
pub mod remains;
pub mod reports;
pub mod results;
pub mod reviews;
pub mod seekers;
pub mod seeks;
pub mod states;
mod summaries;
pub mod tails;
pub mod tallies;
mod terms;
pub mod ties;
pub mod tokens;
pub mod tournament_log;
pub mod tournaments;
pub mod visitors;

use std::time::Duration;

use lozenge_rules::GameId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error as WordError, StrDeserializer};
use sqlx::{Postgres, QueryBuilder};

pub use self::db::{Db, Transaction};
pub use self::link::Link;
pub use self::open::{is_set_up, open, shares_sessions};
pub use self::pool::LOCK_TIMEOUT;
use crate::values::error::{Error, Result};

pub type Connection = sqlx::PgConnection;

/// How long one piece of work waits for the database before it is answered "try again".
pub const PATIENCE: Duration = Duration::from_secs(4);

/// A chore's result, if it came in time. The heartbeat reports a failing database, once for all.
pub async fn attempt<T>(chore: impl Future<Output = Result<T>>) -> Option<T> {
    let done = tokio::time::timeout(PATIENCE, chore).await.ok()?;
    done.inspect_err(|error| tracing::debug!(?error, "a chore failed")).ok()
}

/// One field of each row, as an array for `unnest`.
fn column<R, T>(rows: impl IntoIterator<Item = R>, field: impl FnMut(R) -> T) -> Vec<T> {
    rows.into_iter().map(field).collect()
}

/// An enum as the protocol writes it, for a column.
fn spelt(word: impl Serialize) -> Result<String> {
    serde_json::to_value(word).and_then(serde_json::from_value).map_err(Error::internal)
}

/// The id of a game, which this node need not have.
fn game(id: &str) -> Result<GameId> {
    GameId::named(id).map_err(Error::internal)
}

/// Adds the condition that the game in `column` is one of `games`. No index can serve it, so it
/// changes no query's plan.
fn among(sql: &mut QueryBuilder<Postgres>, column: &str, games: &[GameId]) {
    sql.push(" AND array_position(").push_bind(self::column(games, |game| game.text()));
    sql.push(format_args!(", {column}) IS NOT NULL"));
}

/// Reads a column that holds an enum as the protocol writes it.
fn word<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<WordError>::new(text)).map_err(Error::internal)
}
