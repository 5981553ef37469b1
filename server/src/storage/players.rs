//! Players: their names and passwords, bans and deletion.

use lozenge_protocol::{Player, PlayerId, Time};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Db, word};
use crate::error::{Error, Result};
use crate::text::Name;

#[derive(Debug, sqlx::FromRow)]
pub(super) struct PlayerRow {
    id: Uuid,
    name: String,
    kind: String,
}

impl TryFrom<PlayerRow> for Player {
    type Error = Error;

    fn try_from(row: PlayerRow) -> Result<Self> {
        Ok(Self { id: PlayerId(row.id), name: row.name, kind: word(&row.kind)? })
    }
}

/// A player, with what only the server sees.
#[derive(Clone)]
pub struct Account {
    pub player: Player,
    pub created_at: Time,
    pub password_hash: Option<String>,
    pub banned: bool,
}

#[derive(sqlx::FromRow)]
struct AccountRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    created_at: Time,
    password_hash: Option<String>,
    banned_at: Option<Time>,
}

impl TryFrom<AccountRow> for Account {
    type Error = Error;

    fn try_from(row: AccountRow) -> Result<Self> {
        let AccountRow { player, created_at, password_hash, banned_at } = row;
        Ok(Self {
            player: player.try_into()?,
            created_at,
            password_hash,
            banned: banned_at.is_some(),
        })
    }
}

pub async fn by_id(db: &Db, id: PlayerId) -> Result<Option<Account>> {
    let query = sqlx::query_as::<_, AccountRow>("SELECT * FROM players WHERE id = $1").bind(id.0);
    query.fetch_optional(db).await?.map(Account::try_from).transpose()
}

/// The registered player with this name.
pub async fn by_name(db: &Db, name: &Name) -> Result<Option<Account>> {
    sqlx::query_as::<_, AccountRow>(
        "SELECT * FROM players WHERE name_key = $1 AND password_hash IS NOT NULL",
    )
    .bind(name.key())
    .fetch_optional(db)
    .await?
    .map(Account::try_from)
    .transpose()
}

/// The player whom `text` names, by id or by registered name.
pub async fn named(db: &Db, text: &str) -> Result<Account> {
    let found = match (text.parse(), Name::parse(text)) {
        (Ok(id), _) => by_id(db, id).await?,
        (_, Ok(name)) => by_name(db, &name).await?,
        _ => None,
    };
    found.ok_or(Error::NotFound("player"))
}

/// Makes a guest, or renames a player. `db` must be in a transaction.
pub async fn set_name(db: &mut PgConnection, id: PlayerId, name: &Name) -> Result<Player> {
    sqlx::query_as::<_, PlayerRow>(
        "INSERT INTO players (id, name, name_key, look_key) SELECT $1, $2, $3, $4
         WHERE NOT EXISTS (
            SELECT FROM players
            WHERE password_hash IS NOT NULL AND id <> $1 AND (name_key = $3 OR look_key = $4)
         )
         ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3, look_key = $4
         RETURNING id, name, kind",
    )
    .bind(id.0)
    .bind(name.as_str())
    .bind(name.key())
    .bind(name.look())
    .fetch_optional(db)
    .await?
    .ok_or(Error::NameTaken)?
    .try_into()
}

/// Renames the guests who could pass for the registered player `name`, by adding to their names.
pub async fn rename_namesakes(db: &mut PgConnection, name: &Name) -> Result<()> {
    sqlx::query(
        "UPDATE players
         SET name = left(name, 19) || ' (guest ' || right(id::text, 4) || ')',
             name_key = NULL, look_key = NULL
         WHERE password_hash IS NULL AND (name_key = $1 OR look_key = $2)",
    )
    .bind(name.key())
    .bind(name.look())
    .execute(db)
    .await?;
    Ok(())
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

pub async fn set_banned(db: impl PgExecutor<'_>, id: PlayerId, banned: bool) -> Result<()> {
    sqlx::query("UPDATE players SET banned_at = CASE WHEN $2 THEN now() END WHERE id = $1")
        .bind(id.0)
        .bind(banned)
        .execute(db)
        .await?;
    Ok(())
}

/// Erases all about a player but the bare id, by which their matches still hang together.
pub async fn anonymise(db: &mut PgConnection, id: PlayerId) -> Result<()> {
    sqlx::query(
        "WITH said AS (UPDATE chat SET text = NULL WHERE player_id = $1),
              muted AS (DELETE FROM mutes WHERE $1 IN (player_id, muted_id)),
              sought AS (DELETE FROM seeks WHERE player_id = $1),
              rated AS (DELETE FROM ratings WHERE player_id = $1)
         UPDATE players SET name = 'Deleted player', name_key = NULL, look_key = NULL,
                            password_hash = NULL, deleted_at = now()
         WHERE id = $1",
    )
    .bind(id.0)
    .execute(db)
    .await?;
    Ok(())
}
