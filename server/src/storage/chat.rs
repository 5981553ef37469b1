//! The chat of each match.

use lozenge_protocol::{ActKind, ChatLine, MatchId, PlayerId, Time};
use lozenge_referee::Terms;
use lozenge_words::say;
use sqlx::PgConnection;
use uuid::Uuid;

use super::players::{self, PlayerRow};
use super::{Db, acts, members};
use crate::values::error::{Error, Result};

/// How many lines a newcomer is shown.
pub const RECENT: i64 = 200;

#[derive(sqlx_macros::FromRow)]
struct Row {
    match_id: Uuid,
    number: i32,
    at: Time,
    #[sqlx(flatten)]
    player: PlayerRow,
    spectator: bool,
    text: String,
}

impl TryFrom<Row> for ChatLine {
    type Error = Error;

    fn try_from(Row { number, at, player, spectator, text, .. }: Row) -> Result<Self> {
        Ok(Self { number: number as u32, at, player: player.try_into()?, spectator, text })
    }
}

macro_rules! lines {
    ($rest:literal) => {
        concat!(
            "SELECT match_id, number, at, id, shown, kind, bot, spectator, text
             FROM chat JOIN players ON id = player_id WHERE text IS NOT NULL AND ",
            $rest
        )
    };
}

pub async fn say(
    db: &Db,
    &Terms { id, club, .. }: &Terms,
    player: PlayerId,
    spectator: bool,
    text: String,
) -> Result<ChatLine> {
    let mut tx = db.begin().await?;
    let player = players::hold(&mut tx, player).await?.player;
    acts::check_free(&mut *tx, player.id, ActKind::Silence).await?;
    if let Some(club) = club {
        members::check_voice(&mut tx, club.id, player.id).await?;
    }
    let (number, at) = append(&mut tx, id, Some((player.id, spectator, &text)), None).await?;
    tx.commit().await?;
    Ok(ChatLine { number, at, player, spectator, text })
}

/// What becomes of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Hidden,
    Shown,
    Erased,
}

/// Takes a line out of view, and tells every node so by a row that names it; or puts it back.
pub async fn decide(db: &mut PgConnection, id: MatchId, number: u32, fate: Fate) -> Result<()> {
    let done = sqlx::query(
        "UPDATE chat SET hidden = $3, text = CASE WHEN NOT $4 THEN text END
         WHERE match_id = $1 AND number = $2 AND text IS NOT NULL AND ($4 OR hidden <> $3)",
    )
    .bind(id.0)
    .bind(i64::from(number))
    .bind(fate != Fate::Shown)
    .bind(fate == Fate::Erased)
    .execute(&mut *db)
    .await?;
    if done.rows_affected() == 0 {
        return Err(Error::not_found(say!("error-no-chat-line")));
    }
    if fate != Fate::Shown {
        append(db, id, None, Some(number)).await?;
    }
    Ok(())
}

/// Tells every node that all the lines of these players go out of view.
pub async fn withdraw_all(db: &mut PgConnection, players: &[Uuid]) -> Result<()> {
    sqlx::query(
        "INSERT INTO chat (match_id, number, player_id, removes)
         SELECT match_id, (SELECT max(number) + 1 FROM chat WHERE match_id = spoken.match_id), player_id, 0
         FROM (
            SELECT DISTINCT match_id, player_id FROM chat WHERE player_id = ANY($1) AND text IS NOT NULL
         ) AS spoken ORDER BY match_id ON CONFLICT DO NOTHING",
    )
    .bind(players)
    .execute(db)
    .await?;
    Ok(())
}

/// Numbers have no gaps and commit in order, so a reader that follows them misses none.
async fn append(
    db: &mut PgConnection,
    id: MatchId,
    said: Option<(PlayerId, bool, &str)>,
    removes: Option<u32>,
) -> Result<(u32, Time)> {
    loop {
        let row: Option<(i32, Time)> = sqlx::query_as(
            "INSERT INTO chat (match_id, number, player_id, spectator, text, removes)
             SELECT $1, coalesce(max(number), 0) + 1, $2, $3, $4, $5 FROM chat WHERE match_id = $1
             ON CONFLICT DO NOTHING RETURNING number, at",
        )
        .bind(id.0)
        .bind(said.map(|(player, ..)| player.0))
        .bind(said.is_some_and(|(_, spectator, _)| spectator))
        .bind(said.map(|(.., text)| text))
        .bind(removes.map(|number| number as i32))
        .fetch_optional(&mut *db)
        .await?;
        if let Some((number, at)) = row {
            return Ok((number as u32, at));
        }
    }
}

/// The latest lines in public view after the number `after`, oldest first.
pub async fn recent(db: &Db, id: MatchId, after: u32, spectators: bool) -> Result<Vec<ChatLine>> {
    let rows: Vec<Row> = sqlx::query_as(lines!(
        "match_id = $1 AND number > $2 AND ($3 OR NOT spectator) AND NOT hidden AND banned_at IS NULL
         ORDER BY number DESC LIMIT $4"
    ))
    .bind(id.0)
    .bind(after as i32)
    .bind(spectators)
    .bind(RECENT)
    .fetch_all(db)
    .await?;
    rows.into_iter().rev().map(ChatLine::try_from).collect()
}

/// The numbers of the lines that rows after `after` have taken out of view, and that still are. A row
/// that removes line 0 stands for all the lines of its player.
pub async fn removed(db: &Db, id: MatchId, after: u32) -> Result<Vec<u32>> {
    let numbers: Vec<i32> = sqlx::query_scalar(
        "SELECT line.number FROM chat AS mark JOIN chat AS line USING (match_id)
         WHERE match_id = $1 AND mark.number > $2 AND mark.removes IS NOT NULL
           AND line.removes IS NULL
           AND (line.number = mark.removes OR line.player_id = mark.player_id)
           AND (line.text IS NULL OR line.hidden
                OR (SELECT banned_at IS NOT NULL FROM players WHERE id = line.player_id))",
    )
    .bind(id.0)
    .bind(after as i32)
    .fetch_all(db)
    .await?;
    Ok(numbers.into_iter().map(|number| number as u32).collect())
}

/// A page of all that `player` has said, after the line `after`.
pub async fn said_by(
    db: &Db,
    player: PlayerId,
    (id, number): (MatchId, u32),
) -> Result<Vec<(MatchId, ChatLine)>> {
    let rows: Vec<Row> = sqlx::query_as(lines!(
        "player_id = $1 AND (match_id, number) > ($2, $3) ORDER BY match_id, number LIMIT 500"
    ))
    .bind(player.0)
    .bind(id.0)
    .bind(number as i32)
    .fetch_all(db)
    .await?;
    rows.into_iter().map(|row| Ok((MatchId(row.match_id), row.try_into()?))).collect()
}
