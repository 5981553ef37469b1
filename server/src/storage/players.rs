//! Players: finding and locking them, their passwords, bans and deletion.

use lozenge_protocol::{Player, PlayerId, PlayerKind, Time};
use lozenge_words::say;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Db, column, word};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug, sqlx_macros::FromRow)]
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

/// Names its columns, since a statement with `*` fails once a newer node has added one.
macro_rules! accounts {
    ($condition:literal) => {
        concat!(
            "SELECT id, name, kind, created_at, password_hash, banned_at FROM players WHERE ",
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

pub async fn set_banned(db: impl PgExecutor<'_>, id: PlayerId, banned: bool) -> Result<()> {
    sqlx::query("UPDATE players SET banned_at = CASE WHEN $2 THEN now() END WHERE id = $1")
        .bind(id.0)
        .bind(banned)
        .execute(db)
        .await?;
    Ok(())
}

/// Erases all about players but the bare id, by which their matches still hang together. `db` must
/// hold them. Their skill stays with their open rated matches, until those have been rated.
pub async fn anonymise(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    sqlx::query(
        "WITH said AS (
            UPDATE chat SET text = NULL WHERE player_id = ANY($1) AND text IS NOT NULL
            RETURNING match_id, player_id
         ), unsaid AS (
            INSERT INTO chat (match_id, number, player_id, removes)
            SELECT match_id, (SELECT max(number) + 1 FROM chat WHERE match_id = spoken.match_id),
                   player_id, 0
            FROM (SELECT DISTINCT * FROM said) AS spoken ORDER BY match_id ON CONFLICT DO NOTHING
         ), muted AS (DELETE FROM mutes WHERE player_id = ANY($1) OR muted_id = ANY($1)),
            sought AS (DELETE FROM seeks WHERE player_id = ANY($1)),
            keyed AS (DELETE FROM match_keys WHERE player_id = ANY($1)),
            rated AS (DELETE FROM ratings WHERE player_id = ANY($1) RETURNING *),
         seated AS (
            UPDATE match_players AS seated
            SET rating = NULL, rating_change = NULL, rated_number = NULL, (mu, sigma) = (
                SELECT mu, sigma FROM rated, matches
                WHERE (rated.player_id, rated.game, id) = (seated.player_id, seated.game, match_id)
                  AND matches.status = 'playing' AND (settings ->> 'rated')::boolean
            )
            WHERE player_id = ANY($1) AND (rating IS NOT NULL OR status = 'playing')
         )
         UPDATE players SET name = 'Deleted player', name_key = NULL, look_key = NULL,
                            password_hash = NULL, deleted_at = now()
         WHERE id = ANY($1)",
    )
    .bind(ids)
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
