//! Players: finding and locking them, and what their own row holds.

use std::collections::HashMap;

use lozenge_protocol::{Player, PlayerId, PlayerKind, Time};
use lozenge_referee::Absence;
use lozenge_words::say;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Db, column, word};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug, sqlx_macros::FromRow)]
pub(super) struct PlayerRow {
    id: Uuid,
    /// The name in public view.
    shown: String,
    kind: String,
    bot: bool,
}

impl TryFrom<PlayerRow> for Player {
    type Error = Error;

    fn try_from(row: PlayerRow) -> Result<Self> {
        Ok(Self { id: PlayerId(row.id), name: row.shown, kind: word(&row.kind)?, bot: row.bot })
    }
}

/// The player whose id is in `$column` as JSON, under their own name, which is for moderators.
macro_rules! as_json {
    ($column:literal) => {
        concat!(
            "(SELECT jsonb_build_object('id', id, 'name', name, 'kind', kind, 'bot', bot)
              FROM players WHERE players.id = ",
            $column,
            ")"
        )
    };
}
pub(super) use as_json;

/// A player's last holiday.
#[derive(Clone, Copy, Debug, sqlx_macros::FromRow)]
pub(super) struct AbsenceRow {
    away_from: Option<Time>,
    away_until: Option<Time>,
}

impl AbsenceRow {
    pub fn read(self) -> Option<Absence> {
        self.away_from.zip(self.away_until).map(|(from, until)| Absence { from, until })
    }
}

/// A player, with what only the server sees.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "it has the hash of a password")]
pub struct Account {
    pub player: Player,
    pub created_at: Time,
    pub password_hash: Option<String>,
    pub banned: bool,
    /// Their own name, which `player` does not show under a ban.
    pub name: String,
    pub moderator: bool,
    /// False if they have never blocked or been blocked.
    pub in_blocks: bool,
    /// Their last holiday, and the days that they have taken in the year in which it began.
    pub absence: Option<Absence>,
    pub away_days: u32,
}

impl Account {
    /// Checks that the player is neither banned nor deleted.
    pub fn check_standing(&self) -> Result<()> {
        match self.player.kind {
            _ if self.banned => Err(Error::banned()),
            PlayerKind::Deleted => Err(Error::bad_token()),
            _ => Ok(()),
        }
    }
}

#[derive(sqlx_macros::FromRow)]
struct AccountRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    created_at: Time,
    password_hash: Option<String>,
    banned_at: Option<Time>,
    name: String,
    moderator: bool,
    in_blocks: bool,
    #[sqlx(flatten)]
    absence: AbsenceRow,
    away_days: i32,
}

impl TryFrom<AccountRow> for Account {
    type Error = Error;

    fn try_from(row: AccountRow) -> Result<Self> {
        Ok(Self {
            player: row.player.try_into()?,
            created_at: row.created_at,
            password_hash: row.password_hash,
            banned: row.banned_at.is_some(),
            name: row.name,
            moderator: row.moderator,
            in_blocks: row.in_blocks,
            absence: row.absence.read(),
            away_days: row.away_days as u32,
        })
    }
}

/// Names its columns, since a statement with `*` fails once a newer node has added one.
macro_rules! accounts {
    ($condition:literal) => {
        concat!(
            "SELECT id, shown, kind, bot, created_at, password_hash, banned_at, name, moderator,
                    in_blocks, away_from, away_until, away_days
             FROM players WHERE ",
            $condition
        )
    };
}

pub async fn by_id(db: &Db, id: PlayerId) -> Result<Option<Account>> {
    let query = sqlx::query_as::<_, AccountRow>(accounts!("id = $1")).bind(id.0);
    query.fetch_optional(db).await?.map(Account::try_from).transpose()
}

/// The registered player with this name. Its key may have been made by an older rule, so its
/// spelling is tried first.
pub async fn by_name(db: &Db, name: &Name) -> Result<Option<Account>> {
    sqlx::query_as::<_, AccountRow>(accounts!(
        "(name_key = $1 OR lower(name) = lower($2)) AND password_hash IS NOT NULL
         ORDER BY name = $2 DESC, lower(name) = lower($2) DESC LIMIT 1"
    ))
    .bind(name.key())
    .bind(name.as_str())
    .fetch_optional(db)
    .await?
    .map(Account::try_from)
    .transpose()
}

/// The player whom `text` names, by id or by registered name.
pub async fn named(db: &Db, text: &str) -> Result<Account> {
    let found = match (text.parse(), Name::existing(text)) {
        (Ok(id), _) => by_id(db, id).await?,
        (_, Some(name)) => by_name(db, &name).await?,
        _ => None,
    };
    found.ok_or_else(|| Error::not_found(say!("error-no-player")))
}

/// These players, under the names in public view.
pub async fn shown(db: &Db, ids: &[PlayerId]) -> Result<HashMap<PlayerId, Player>> {
    let query = sqlx::query_as("SELECT id, shown, kind, bot FROM players WHERE id = ANY($1)");
    let rows: Vec<PlayerRow> = query.bind(column(ids, |id| id.0)).fetch_all(db).await?;
    rows.into_iter().map(|row| Ok((PlayerId(row.id), row.try_into()?))).collect()
}

/// Those of these players who are banned or deleted.
pub async fn gone(db: &Db, ids: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM players WHERE id = ANY($1) AND coalesce(banned_at, deleted_at) IS NOT NULL",
    );
    Ok(column(query.bind(column(ids, |id| id.0)).fetch_all(db).await?, PlayerId))
}

/// Locks these players until the transaction ends, and reads them as they then are.
///
/// Whatever is written in a player's name is written under this lock, and so are bans, deletions
/// and passwords. So nothing gets in behind one of those, and what is counted stays as counted.
/// Players are locked in the order of their ids, and before anything else, so nobody deadlocks.
pub async fn hold_all(
    db: &mut PgConnection,
    ids: impl IntoIterator<Item = PlayerId>,
) -> Result<Vec<Account>> {
    let rows: Vec<AccountRow> =
        sqlx::query_as(accounts!("id = ANY($1) ORDER BY id FOR NO KEY UPDATE"))
            .bind(column(ids, |id| id.0))
            .fetch_all(db)
            .await?;
    rows.into_iter().map(Account::try_from).collect()
}

/// As [`hold_all`], for one player who acts, and so must be neither banned nor deleted.
pub async fn hold(db: &mut PgConnection, id: PlayerId) -> Result<Account> {
    let account = hold_all(db, [id]).await?.pop().ok_or_else(Error::bad_token)?;
    account.check_standing().map(|()| account)
}

/// Replaces the password hash `old` (none for a guest) with `new`. False if `old` is no longer it.
pub async fn set_password(
    db: &mut PgConnection,
    id: PlayerId,
    old: Option<&str>,
    new: &str,
) -> Result<bool> {
    let done = sqlx::query(
        "UPDATE players SET password_hash = $3
         WHERE id = $1 AND password_hash IS NOT DISTINCT FROM $2 AND deleted_at IS NULL",
    )
    .bind(id.0)
    .bind(old)
    .bind(new)
    .execute(db)
    .await?;
    Ok(done.rows_affected() == 1)
}

pub async fn mark_as_bot(db: &mut PgConnection, id: PlayerId) -> Result<()> {
    sqlx::query("UPDATE players SET bot = true WHERE id = $1").bind(id.0).execute(db).await?;
    Ok(())
}

pub async fn set_absence(
    db: &mut PgConnection,
    id: PlayerId,
    away: Absence,
    days: u32,
) -> Result<()> {
    sqlx::query("UPDATE players SET away_from = $2, away_until = $3, away_days = $4 WHERE id = $1")
        .bind(id.0)
        .bind(away.from)
        .bind(away.until)
        .bind(days as i32)
        .execute(db)
        .await?;
    Ok(())
}

/// Clears the mark by which older builds noted a ban or a deletion that they had yet to finish, from
/// some of those who have it.
pub async fn unmark_leaving(db: &mut PgConnection) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "UPDATE players SET leaving = false WHERE id = ANY(ARRAY(
            SELECT id FROM players WHERE leaving LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id",
    );
    Ok(column(query.fetch_all(db).await?, PlayerId))
}
