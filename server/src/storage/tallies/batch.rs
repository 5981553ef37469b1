//! One transaction that counts some players' results.

use lozenge_protocol::{Tally, Time};
use serde_json::{Value, json};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::sheet::{Outcome, Sheet};
use super::{Key, uncounted};
use crate::storage::{Db, column};
use crate::values::error::Result;
use crate::values::ledger::Insight;

/// Counts what can be counted under `keys`, from the very first result if `afresh`. Returns false,
/// having done nothing, if someone else is counting, or is writing one of those results' rows.
pub(super) async fn count(db: &Db, keys: &[Key], afresh: bool) -> Result<bool> {
    let mut tx = db.begin().await?;
    let lock = sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_xact_lock(18, 0)");
    if !lock.fetch_one(&mut *tx).await? {
        return Ok(false);
    }
    let mut spoilt = if afresh { keys.to_vec() } else { Vec::new() };
    let mut sheets = loop {
        forget(&mut tx, &spoilt).await?;
        let sheets = read(&mut tx, keys).await?;
        let overtaken = sheets.iter().filter(|sheet| sheet.is_overtaken());
        spoilt = column(overtaken, |sheet| (sheet.player, sheet.game.clone()));
        if spoilt.is_empty() {
            break sheets;
        }
    };
    read_insights(&mut tx, &mut sheets).await?;
    sheets.iter_mut().try_for_each(Sheet::count)?;
    if !mark(&mut tx, &sheets).await? {
        return Ok(false);
    }
    write(&mut tx, &sheets).await?;
    tx.commit().await?;
    Ok(true)
}

/// Makes all results under `keys` uncounted.
async fn forget(db: &mut PgConnection, keys: &[Key]) -> Result<()> {
    if keys.is_empty() {
        return Ok(());
    }
    let query = sqlx::query(
        "WITH spoilt AS (SELECT * FROM unnest($1::uuid[], $2::text[]) AS spoilt (player, its_game)),
         private AS (
            DELETE FROM private_tallies WHERE player_id = ANY($1) AND (player_id, game) IN (TABLE spoilt)
         ), pairs AS (
            DELETE FROM pair_tallies WHERE player_id = ANY($1) AND (player_id, game) IN (TABLE spoilt)
         ), clubs AS (
            DELETE FROM club_tallies WHERE player_id = ANY($1) AND (player_id, game) IN (TABLE spoilt)
         )
         INSERT INTO tallies (player_id, game, owed) SELECT player, its_game, 1 FROM spoilt
         ON CONFLICT (player_id, game) DO UPDATE
         SET ended_at = DEFAULT, match_id = DEFAULT, ledger = DEFAULT, owed = 1",
    );
    query.bind(column(keys, |key| key.0)).bind(column(keys, |key| &*key.1)).execute(db).await?;
    Ok(())
}

async fn read(db: &mut PgConnection, keys: &[Key]) -> Result<Vec<Sheet>> {
    let (players, games) = (column(keys, |key| key.0), column(keys, |key| &*key.1));
    let mut sheets = column(keys, |(player, game)| Sheet {
        player: *player,
        game: game.clone(),
        ..Sheet::default()
    });
    let query = sqlx::query_as(
        "SELECT place, ended_at, match_id, ledger::text
         FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS wanted (player_id, game, place),
         LATERAL (
            SELECT * FROM tallies WHERE (player_id, game) = (wanted.player_id, wanted.game) OFFSET 0
         ) AS own",
    );
    let stored: Vec<(i64, Time, Uuid, String)> =
        query.bind(&players).bind(&games).fetch_all(&mut *db).await?;
    for (place, ended_at, match_id, ledger) in stored {
        let sheet = &mut sheets[place as usize - 1];
        // One that cannot be read is overtaken by any result, and so made anew.
        (sheet.last, sheet.ledger) = match serde_json::from_str(&ledger) {
            Ok(ledger) => ((ended_at, match_id), ledger),
            Err(_) => ((Time::MAX_UTC, match_id), Default::default()),
        };
    }
    let query = sqlx::query_as(concat!(
        "SELECT place, match_id, coalesce(ended_at, now()) AS ended_at, result, rank, count_at,
                coalesce(count_at <= now(), true) AS is_due,
                coalesce(ended_at > now() - interval '2 seconds', true) AS is_fresh,
                coalesce(public_at <= now(), false) AS is_public,
                CASE WHEN sealed THEN now() + interval '1 minute'
                     WHEN public_at > now() THEN public_at END AS withheld_until,
                array_remove(players, player) AS others, rivals, ranks, members_see,
                CASE WHEN cardinality(players) > 1 OR tournament_id IS NOT NULL THEN club_id END AS club_id
         FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY AS wanted (player, wanted_game, place), LATERAL ",
        uncounted!("player", "game = wanted_game"),
        ", LATERAL (SELECT * FROM matches WHERE id = match_id OFFSET 0) AS matches, LATERAL (
            SELECT array_agg(player_id) AS rivals, array_agg(rank) AS ranks FROM match_players AS theirs
            WHERE player < ANY(players) AND match_id = id AND player_id > player AND rank IS NOT NULL
              AND (SELECT true FROM meetings
                   WHERE (player_id, opponent_id, match_id) = (player, theirs.player_id, id))
         ) AS met ORDER BY 3, 2"
    ));
    let outcomes: Vec<Outcome> = query.bind(&players).bind(&games).fetch_all(db).await?;
    for outcome in outcomes {
        sheets[outcome.place as usize - 1].outcomes.push(outcome);
    }
    Ok(sheets)
}

/// Gives each sheet the insights that its outcomes may change.
async fn read_insights(db: &mut PgConnection, sheets: &mut [Sheet]) -> Result<()> {
    let mut wanted = Vec::new();
    for (place, sheet) in
        sheets.iter().enumerate().filter(|(_, it)| it.ledger.own != it.ledger.public)
    {
        let viewers = std::collections::BTreeSet::from_iter(sheet.confidants());
        wanted.push(json!({
            "place": place, "player": sheet.player, "its_game": sheet.game,
            "viewers": viewers, "all_open": sheet.ends_a_run(),
        }));
    }
    if wanted.is_empty() {
        return Ok(());
    }
    let query = sqlx::query_as(
        "SELECT place, viewer_id, is_open, insight FROM jsonb_to_recordset($1)
             AS wanted (place bigint, player uuid, its_game text, viewers uuid[], all_open boolean),
         LATERAL (
            SELECT * FROM private_tallies
            WHERE (player_id, game) = (player, its_game) AND viewer_id = ANY(viewers)
            UNION
            SELECT * FROM private_tallies
            WHERE all_open AND (player_id, game) = (player, its_game) AND is_open
         ) AS own",
    );
    let found: Vec<(i64, Uuid, bool, Json<Insight>)> =
        query.bind(Json(wanted)).fetch_all(db).await?;
    for (place, viewer, is_open, Json(insight)) in found {
        sheets[place as usize].insights.insert(viewer, insight, is_open);
    }
    Ok(())
}

/// Returns whether every row was free. It waits for none, so it cannot deadlock with a deletion.
async fn mark(db: &mut PgConnection, sheets: &[Sheet]) -> Result<bool> {
    let marks =
        || sheets.iter().flat_map(|sheet| sheet.marks.iter().map(|mark| (sheet.player, mark)));
    let query = sqlx::query(
        "UPDATE match_players SET count_at = next
         FROM unnest($1::uuid[], $2::uuid[], $3::timestamptz[]) AS mark (player, id, next)
         WHERE ctid = (
            SELECT ctid FROM match_players WHERE (match_id, player_id) = (id, player)
            FOR NO KEY UPDATE SKIP LOCKED
         )",
    )
    .bind(column(marks(), |(player, _)| player))
    .bind(column(marks(), |(_, mark)| mark.0))
    .bind(column(marks(), |(_, mark)| mark.1));
    Ok(query.execute(db).await?.rows_affected() == marks().count() as u64)
}

async fn write(db: &mut PgConnection, sheets: &[Sheet]) -> Result<()> {
    let [mut ledgers, mut insights, mut pairs, mut clubs] = [const { Vec::<Value>::new() }; 4];
    for Sheet { player, game, last, ledger, .. } in sheets {
        ledgers.push(json!({
            "player_id": player, "game": game, "ended_at": last.0, "match_id": last.1,
            "ledger": ledger, "owed": 0,
        }));
    }
    for sheet @ Sheet { player, game, .. } in sheets {
        for (is_open, some) in [(true, &sheet.insights.open), (false, &sheet.insights.closed)] {
            insights.extend(some.iter().map(|(viewer, insight)| {
                json!({
                    "player_id": player, "game": game, "viewer_id": viewer,
                    "is_open": is_open, "insight": insight,
                })
            }));
        }
        pairs.extend(sheet.pairs.iter().map(|((rival, viewer), Tally { wins, losses, draws })| {
            json!({
                "player_id": player, "game": game, "opponent_id": rival, "viewer_id": viewer,
                "wins": wins, "losses": losses, "draws": draws,
            })
        }));
        clubs.extend(sheet.clubs.iter().map(|((club, sight), Tally { wins, losses, draws })| {
            json!({
                "player_id": player, "game": game, "club_id": club, "sight": sight,
                "wins": wins, "losses": losses, "draws": draws,
            })
        }));
    }
    let query = sqlx::query(
        "WITH private AS (
            INSERT INTO private_tallies SELECT * FROM jsonb_populate_recordset(NULL::private_tallies, $2)
            ON CONFLICT (player_id, game, viewer_id) DO UPDATE
            SET is_open = excluded.is_open, insight = excluded.insight
         ), pairs AS (
            INSERT INTO pair_tallies AS old SELECT * FROM jsonb_populate_recordset(NULL::pair_tallies, $3)
            ON CONFLICT (player_id, opponent_id, viewer_id, game) DO UPDATE
            SET wins = old.wins + excluded.wins, losses = old.losses + excluded.losses,
                draws = old.draws + excluded.draws
         ), clubs AS (
            INSERT INTO club_tallies AS old SELECT * FROM jsonb_populate_recordset(NULL::club_tallies, $4)
            ON CONFLICT (player_id, club_id, game, sight) DO UPDATE
            SET wins = old.wins + excluded.wins, losses = old.losses + excluded.losses,
                draws = old.draws + excluded.draws
         )
         INSERT INTO tallies SELECT * FROM jsonb_populate_recordset(NULL::tallies, $1)
         ON CONFLICT (player_id, game) DO UPDATE
         SET ended_at = excluded.ended_at, match_id = excluded.match_id, ledger = excluded.ledger, owed = 0",
    );
    let rows = [ledgers, insights, pairs, clubs];
    rows.into_iter().fold(query, |query, rows| query.bind(Json(rows))).execute(db).await?;
    Ok(())
}
