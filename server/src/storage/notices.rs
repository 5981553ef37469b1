//! Each player's channel of numbered notices.

use std::collections::BTreeMap;

use lozenge_protocol::{Notices, PlayerId, PlayerNews, PlayerNotice, Seq, Time};
use sqlx::types::Json;
use sqlx::{PgExecutor, Postgres, QueryBuilder};

use super::{Db, column};
use crate::values::error::Result;

/// How far back from a channel's end one reading reaches.
const REACH: i32 = 500;
const FORGOTTEN_AT_ONCE: u64 = 5000;

/// A notice that is about to be stored.
#[derive(Clone, Debug)]
pub struct Telling {
    pub player: PlayerId,
    pub news: PlayerNews,
    /// Set if it is a notification.
    pub call: Option<Call>,
}

/// What makes a notice a notification.
#[derive(Clone, Copy, Debug)]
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

/// Adds the last parts of a `WITH`, which store `tellings` if `summary` has a row, and a job for each
/// push and mail.
///
/// Channels are locked in the order of their players' ids, and after any player, log or match, so
/// nobody deadlocks. A transaction may therefore do this only once.
pub(super) fn tell(sql: &mut QueryBuilder<Postgres>, tellings: &[Telling]) {
    if tellings.is_empty() {
        return;
    }
    // How many each player is told, and for each notice how many of theirs come after it.
    let mut counts = BTreeMap::<_, i32>::new();
    let mut behind = column(tellings.iter().rev(), |telling| {
        let count = counts.entry(telling.player.0).or_default();
        std::mem::replace(count, *count + 1)
    });
    behind.reverse();
    let told = |sql: &mut QueryBuilder<Postgres>| {
        sql.push(" FROM numbered JOIN unnest(").push_bind(column(tellings, |it| it.player.0));
        sql.push(", ").push_bind(&behind).push(", ");
    };
    let calls = || tellings.iter().map(|telling| telling.call);

    sql.push(", numbered AS (INSERT INTO channels AS old SELECT unnest(");
    sql.push_bind(column(counts.keys(), |&player| player)).push("), unnest(");
    sql.push_bind(column(counts.values(), |&count| count)).push(
        ") FROM summary ON CONFLICT (player_id) DO UPDATE SET seq = old.seq + excluded.seq
           WHERE old.seq IS NOT NULL RETURNING player_id AS player, seq AS last
         ), told AS (
            INSERT INTO notices (player_id, seq, news, entry, unread)
            SELECT player, last - behind, news, entry, CASE WHEN entry IS NOT NULL THEN true END",
    );
    told(sql);
    sql.push_bind(column(tellings, |telling| Json(&telling.news))).push(", ");
    sql.push_bind(column(calls(), |call| call.map(|call| call.entry.0 as i32)));
    sql.push(") AS telling (player, behind, news, entry) USING (player))");
    if calls().flatten().any(|call| call.push || call.mail) {
        sql.push(
            ", sent AS (
                INSERT INTO jobs (kind, key, payload)
                SELECT kind, concat_ws(' ', player, last - behind, session),
                       jsonb_build_object('player', player, 'seq', last - behind, 'session', session)",
        );
        told(sql);
        sql.push_bind(column(calls(), |call| call.is_some_and(|call| call.push))).push(", ");
        sql.push_bind(column(calls(), |call| call.is_some_and(|call| call.mail))).push(
            ") AS telling (player, behind, push, mail) USING (player), LATERAL (
                SELECT 'push', token_id FROM push_subscriptions WHERE push AND player_id = player
                UNION ALL
                SELECT 'mail', NULL FROM emails WHERE mail AND player_id = player AND state = 'confirmed'
             ) AS road (kind, session))",
        );
    }
}

/// Stores notices that go with no entry of a log.
pub async fn store(db: impl PgExecutor<'_>, tellings: &[Telling]) -> Result<()> {
    if !tellings.is_empty() {
        let mut sql = QueryBuilder::new("WITH summary AS (SELECT)");
        tell(&mut sql, tellings);
        sql.push(" SELECT").build().execute(db).await?;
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
