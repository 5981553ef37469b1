//! Players' addresses for mail.

use lozenge_protocol::{EmailState, PlayerId};
use sqlx::{PgConnection, PgExecutor};

use super::{Db, column, spelt, word};
use crate::values::error::Result;

#[derive(Debug)]
pub struct Mailbox {
    pub address: String,
    pub state: EmailState,
    /// The code that stops the player's notifications by mail.
    pub unsubscribe: String,
}

pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Option<Mailbox>> {
    let query =
        sqlx::query_as("SELECT address, state, unsubscribe FROM emails WHERE player_id = $1");
    let row: Option<(String, String, String)> = query.bind(player.0).fetch_optional(db).await?;
    let mailbox = |(address, state, unsubscribe): (_, String, _)| {
        Ok(Mailbox { address, state: word(&state)?, unsubscribe })
    };
    row.map(mailbox).transpose()
}

pub async fn set(db: &mut PgConnection, player: PlayerId, mailbox: &Mailbox) -> Result<()> {
    sqlx::query(
        "INSERT INTO emails VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET address = $2, state = $3, unsubscribe = $4",
    )
    .bind(player.0)
    .bind(&mailbox.address)
    .bind(spelt(mailbox.state)?)
    .bind(&mailbox.unsubscribe)
    .execute(db)
    .await?;
    Ok(())
}

/// Notes how far `address` has come, unless it is confirmed or is no longer the player's.
pub async fn advance(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    address: &str,
    state: EmailState,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE emails SET state = $3 WHERE (player_id, address) = ($1, $2) AND state <> 'confirmed'",
    );
    update.bind(player.0).bind(address).bind(spelt(state)?).execute(db).await?;
    Ok(())
}

pub async fn remove(db: &mut PgConnection, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM emails WHERE player_id = $1").bind(player.0).execute(db).await?;
    Ok(())
}

/// The players who have confirmed `address`, in any letter case.
pub async fn owners(db: &Db, address: &str) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM emails WHERE lower(address) = lower($1) AND state = 'confirmed'",
    );
    Ok(column(query.bind(address).fetch_all(db).await?, PlayerId))
}

pub async fn by_unsubscribe(db: &Db, code: &str) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar("SELECT player_id FROM emails WHERE unsubscribe = $1");
    Ok(query.bind(code).fetch_optional(db).await?.map(PlayerId))
}
