//! Bearer tokens, which are stored only as hashes.

use lozenge_protocol::{ActKind, Player, PlayerId, Secret, Time, TokenId, TokenInfo, TokenKind};
use sha2::{Digest, Sha256};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, acts, column, expiry};
use crate::values::error::{Error, Result};

/// Whom a token stands for.
#[derive(Clone, Debug)]
pub struct Identity {
    pub player: Player,
    pub token: TokenId,
    pub kind: TokenKind,
    pub moderator: bool,
}

/// A token has 256 random bits, so a fast hash is enough.
fn hash(token: &Secret) -> Vec<u8> {
    Sha256::digest(token.expose().trim()).to_vec()
}

fn kind(label: Option<&str>) -> TokenKind {
    if label.is_some() { TokenKind::Api } else { TokenKind::Session }
}

/// Stores a session's token, or with a label an API token.
pub async fn insert(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    token: &Secret,
    label: Option<String>,
    device: Option<String>,
) -> Result<TokenInfo> {
    let id = TokenId(Uuid::now_v7());
    let created_at = sqlx::query_scalar(
        "INSERT INTO tokens (id, hash, player_id, label, device) VALUES ($1, $2, $3, $4, $5)
         RETURNING created_at",
    )
    .bind(id.0)
    .bind(hash(token))
    .bind(player.0)
    .bind(&label)
    .bind(&device)
    .fetch_one(db)
    .await?;
    Ok(TokenInfo {
        id,
        kind: kind(label.as_deref()),
        label,
        created_at,
        used_at: Some(created_at),
        device,
        push: false,
        current: false,
    })
}

pub async fn identify(db: &Db, token: &Secret) -> Result<Identity> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        token: Uuid,
        label: Option<String>,
        player_id: Uuid,
        moderator: bool,
        banned: bool,
        dead: bool,
        unnoted: bool,
    }
    let row: Option<Row> = sqlx::query_as(concat!(
        "SELECT players.id, shown, kind, bot, tokens.id AS token, label, player_id, moderator,
                banned_at IS NOT NULL AS banned,
                used_at < now() - interval '1 hour' AS unnoted,
                coalesce(revoked_at, deleted_at) IS NOT NULL OR ",
        expiry::expired!(),
        " AS dead FROM tokens JOIN players ON players.id = player_id WHERE hash = $1",
    ))
    .bind(hash(token))
    .fetch_optional(db)
    .await?;
    match row {
        Some(Row { banned: true, player_id, .. }) => {
            acts::check_free(db, PlayerId(player_id), ActKind::Ban).await.and(Err(Error::banned()))
        }
        Some(Row { dead: false, player, token, label, moderator, unnoted, .. }) => {
            if unnoted {
                // Reading goes on while nothing can be written.
                let note = sqlx::query("UPDATE tokens SET used_at = now() WHERE id = $1");
                let _ = note.bind(token).execute(db).await;
            }
            let (token, kind) = (TokenId(token), kind(label.as_deref()));
            Ok(Identity { player: player.try_into()?, token, kind, moderator })
        }
        _ => Err(Error::bad_token()),
    }
}

/// Checks that a token has not been revoked since it was identified.
pub async fn check(db: impl PgExecutor<'_>, id: TokenId) -> Result<()> {
    let query = sqlx::query("SELECT FROM tokens WHERE id = $1 AND revoked_at IS NULL").bind(id.0);
    query.fetch_optional(db).await?.map(drop).ok_or_else(Error::bad_token)
}

pub async fn list(db: impl PgExecutor<'_>, owner: &Identity) -> Result<Vec<TokenInfo>> {
    type Row = (Uuid, Option<String>, Time, Time, Option<String>, bool);
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, label, created_at, used_at, device,
                EXISTS (SELECT FROM push_subscriptions WHERE token_id = id)
         FROM tokens WHERE player_id = $1 AND revoked_at IS NULL ORDER BY id DESC",
    )
    .bind(owner.player.id.0)
    .fetch_all(db)
    .await?;
    Ok(column(rows, |(id, label, created_at, used_at, device, push)| {
        let (id, kind, used_at) = (TokenId(id), kind(label.as_deref()), Some(used_at));
        TokenInfo { id, kind, label, created_at, used_at, device, push, current: id == owner.token }
    }))
}

/// Which of a player's tokens to revoke.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    One(TokenId),
    OtherSessions(TokenId),
    Sessions,
    Api,
    All,
}

/// Returns how many were revoked. Labels, devices and push subscriptions go at once.
pub async fn revoke(db: impl PgExecutor<'_>, player: PlayerId, which: Which) -> Result<u64> {
    let (only, kept, sessions) = match which {
        Which::One(id) => (Some(id.0), None, None),
        Which::OtherSessions(id) => (None, Some(id.0), Some(true)),
        Which::Sessions => (None, None, Some(true)),
        Which::Api => (None, None, Some(false)),
        Which::All => (None, None, None),
    };
    let revoked: i64 = sqlx::query_scalar(
        "WITH ended AS (
            UPDATE tokens SET revoked_at = now(), label = NULL, device = NULL
            WHERE player_id = $1 AND revoked_at IS NULL AND coalesce(id = $2, true)
              AND id IS DISTINCT FROM $3 AND coalesce((label IS NULL) = $4, true) RETURNING id
         ), unpushed AS (DELETE FROM push_subscriptions WHERE token_id IN (TABLE ended))
         SELECT count(*) FROM ended",
    )
    .bind(player.0)
    .bind(only)
    .bind(kept)
    .bind(sessions)
    .fetch_one(db)
    .await?;
    Ok(revoked as u64)
}

/// The tokens that were revoked after `since`, or whose players were banned, with those players.
pub async fn revoked_since(db: &Db, since: Time) -> Result<Vec<(PlayerId, TokenId)>> {
    let rows: Vec<(Uuid, Uuid)> = sqlx::query_as(
        "SELECT player_id, id FROM tokens WHERE revoked_at > $1
             UNION ALL
             SELECT player_id, tokens.id FROM players JOIN tokens ON player_id = players.id
             WHERE banned_at > $1",
    )
    .bind(since)
    .fetch_all(db)
    .await?;
    Ok(rows.into_iter().map(|(player, id)| (PlayerId(player), TokenId(id))).collect())
}

pub async fn forget_revoked(db: &Db) -> Result<()> {
    sqlx::query("DELETE FROM tokens WHERE revoked_at < now() - interval '1 day'")
        .execute(db)
        .await?;
    Ok(())
}
