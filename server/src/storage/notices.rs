//! Each player's channel of numbered notices.

use lozenge_protocol::{Notices, PlayerId, PlayerNews, PlayerNotice, Seq, Time};
use serde::Serialize;
use sqlx::PgExecutor;
use sqlx::types::Json;

use super::{Db, column};
use crate::values::error::Result;

/// How far back from a channel's end one reading reaches.
const REACH: i32 = 500;
const FORGOTTEN_AT_ONCE: u64 = 5000;

/// A notice that is about to be stored.
#[derive(Clone, Debug, Serialize)]
pub struct Telling {
    pub player: PlayerId,
    pub news: PlayerNews,
    /// Set if it is a notification.
    #[serde(flatten)]
    pub call: Option<Call>,
}

/// What makes a notice a notification.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Call {
    /// The last entry of its match's log.
    pub entry: Seq,
    /// Whether it may go to a player who is away, by these roads.
    pub push: bool,
    pub mail: bool,
}

impl Telling {
    pub fn quiet(player: PlayerId, news: PlayerNews) -> Self {
        Self { player, news, call: None }
    }
}

/// Some notices as the one parameter of [`tell`], each with its distance from its player's last.
pub(super) fn numbered(tellings: &[Telling]) -> Json<Vec<impl Serialize>> {
    #[derive(Serialize)]
    struct Numbered<'a> {
        #[serde(flatten)]
        telling: &'a Telling,
        ahead: usize,
        behind: usize,
    }
    Json(column(tellings.iter().enumerate(), |(place, telling)| {
        let own =
            |others: &[Telling]| others.iter().filter(|it| it.player == telling.player).count();
        Numbered { telling, ahead: own(&tellings[..place]), behind: own(&tellings[place + 1..]) }
    }))
}

/// The last parts of a `WITH`, which store the notices in the parameter `$tellings` if `summary` has
/// a row. With `and send` they also store a job for each push and mail.
///
/// Channels are locked in the order of their players' ids, and after any player, log or match, so
/// nobody deadlocks. A transaction may therefore do this only once.
macro_rules! tell {
    ($tellings:literal) => {
        concat!(
            ", telling AS (
                SELECT telling.* FROM summary, jsonb_to_recordset(",
            $tellings,
            ") AS telling (player uuid, news jsonb, entry integer, push boolean, mail boolean,
                              ahead integer, behind integer)
             ), numbered AS (
                INSERT INTO channels AS old
                SELECT player, ahead + 1 FROM telling WHERE behind = 0 ORDER BY player
                ON CONFLICT (player_id) DO UPDATE SET seq = old.seq + excluded.seq
                WHERE old.seq IS NOT NULL RETURNING player_id AS player, seq AS last
             ), told AS (
                INSERT INTO notices (player_id, seq, news, entry, unread)
                SELECT player, last - behind, news, entry, CASE WHEN entry IS NOT NULL THEN true END
                FROM numbered JOIN telling USING (player)
             )"
        )
    };
    ($tellings:literal and send) => {
        concat!(
            crate::storage::notices::tell!($tellings),
            ", sent AS (
                INSERT INTO jobs (kind, key, payload)
                SELECT kind, concat_ws(' ', player, last - behind, session),
                       jsonb_build_object('player', player, 'seq', last - behind, 'session', session)
                FROM numbered JOIN telling USING (player), LATERAL (
                    SELECT 'push', token_id FROM push_subscriptions WHERE push AND player_id = player
                    UNION ALL
                    SELECT 'mail', NULL FROM emails
                    WHERE mail AND player_id = player AND state = 'confirmed'
                ) AS road (kind, session)
             )"
        )
    };
}
pub(super) use tell;

/// Stores notices that go with no entry of a log.
pub async fn store(db: impl PgExecutor<'_>, tellings: &[Telling]) -> Result<()> {
    if !tellings.is_empty() {
        let sql = concat!("WITH summary AS (SELECT)", tell!("$1" and send), " SELECT");
        sqlx::query(sql).bind(numbered(tellings)).execute(db).await?;
    }
    Ok(())
}

/// A place in a player's channel. Without a `Seq` it is the channel's end.
pub type Place = (PlayerId, Option<Seq>);

/// A player's channel after `since`.
pub async fn read(db: &Db, player: PlayerId, since: Option<Seq>) -> Result<Notices> {
    let nothing = Notices { notices: Vec::new(), seq: since.unwrap_or_default(), missed: false };
    Ok(moved_on(db, &[(player, since)]).await?.pop().map_or(nothing, |(_, channel)| channel))
}

/// What follows each of these places, less those that are known to be a channel's end.
pub async fn moved_on(db: &Db, places: &[Place]) -> Result<Vec<(Place, Notices)>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        place: i64,
        last: i32,
        seqs: Option<Vec<i32>>,
        times: Option<Vec<Time>>,
        news: Option<Vec<String>>,
    }
    let rows: Vec<Row> = sqlx::query_as(
        "WITH moved AS MATERIALIZED (
            SELECT wanted.*, coalesce(seq, 0) AS last
            FROM unnest($1, $2) WITH ORDINALITY AS wanted (player, since, place)
            LEFT JOIN channels ON player_id = player WHERE since IS DISTINCT FROM coalesce(seq, 0)
         )
         SELECT place, last, seqs, times, news FROM moved, LATERAL (
            SELECT array_agg(seq) AS seqs, array_agg(at) AS times, array_agg(news::text) AS news FROM (
                SELECT seq, at, news FROM notices
                WHERE player_id = player AND seq > greatest(coalesce(since, last), last - $3) ORDER BY seq
            ) AS ordered
         ) AS kept",
    )
    .bind(column(places, |(player, _)| player.0))
    .bind(column(places, |(_, since)| since.map(|since| i64::from(since.0))))
    .bind(REACH)
    .fetch_all(db)
    .await?;
    let channel = |Row { place, last, seqs, times, news }| {
        let (place, seq) = (places[place as usize - 1], Seq(last as u32));
        let kept = seqs.into_iter().flatten().zip(times.into_iter().flatten());
        let notices = column(kept.zip(news.into_iter().flatten()), |((seq, at), news)| {
            // A damaged notice holds up no other.
            let news = serde_json::from_str(&news).unwrap_or(PlayerNews::Unknown);
            PlayerNotice { seq: Seq(seq as u32), at, news }
        });
        let missed = seq.0.checked_sub(place.1.unwrap_or(seq).0) != Some(notices.len() as u32);
        (place, Notices { notices, seq, missed })
    };
    Ok(column(rows, channel))
}

/// Empties a deleted player's channel for good. It waits for a match that is writing to it, which may
/// wait for the deletion, so it cannot be part of that.
pub async fn close(db: &Db, player: PlayerId) -> Result<()> {
    for step in [
        "INSERT INTO channels VALUES ($1, NULL) ON CONFLICT (player_id) DO UPDATE SET seq = NULL",
        // A statement of its own, so that it sees whatever the first has waited for.
        "DELETE FROM notices WHERE player_id = $1",
    ] {
        sqlx::query(step).bind(player.0).execute(db).await?;
    }
    Ok(())
}

/// Forgets some of the notices that are a week old and the notifications that are 30 days old, and
/// returns whether more may be.
pub async fn forget_old(db: &Db) -> Result<bool> {
    let forget = sqlx::query(
        "DELETE FROM notices WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM notices WHERE unread IS NULL AND at < now() - interval '7 days'
            ORDER BY at LIMIT $1 FOR UPDATE SKIP LOCKED
         ) || ARRAY(
            SELECT ctid FROM notices WHERE unread IS NOT NULL AND at < now() - interval '30 days'
            ORDER BY at LIMIT $1 FOR UPDATE SKIP LOCKED
         ))",
    );
    let done = forget.bind(FORGOTTEN_AT_ONCE as i64).execute(db).await?;
    Ok(done.rows_affected() >= FORGOTTEN_AT_ONCE)
}
