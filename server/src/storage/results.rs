//! Totals of finished matches, over those that the caller may see: what is [stored](super::tallies),
//! and the few results that are not in it yet.

use std::collections::BTreeMap;

use lozenge_protocol::{GameResults, PlayerId, Tally};
use lozenge_rules::GameId;
use sqlx::types::Json;
use uuid::Uuid;

use super::tallies::uncounted;
use super::{Db, word};
use crate::values::error::Result;
use crate::values::ledger::{Insight, Insights, Ledger};

pub(super) fn tally(wins: i64, losses: i64, draws: i64) -> Tally {
    Tally { wins: wins as u32, losses: losses as u32, draws: draws as u32 }
}

/// A result that the caller sees, or a ledger in the place of its last result.
#[derive(sqlx_macros::FromRow)]
struct Line {
    game: String,
    result: Option<String>,
    is_public: bool,
    ledger: Option<Json<Ledger>>,
    insight: Option<Json<Insight>>,
    is_open: Option<bool>,
}

/// The lines for those of the rows `$seated` that the caller `$2` sees.
macro_rules! results {
    ($seated:expr) => {
        concat!(
            "SELECT game, ended_at, match_id, result, coalesce(public_at <= now(), false) AS is_public,
                    NULL::jsonb AS ledger, NULL::jsonb AS insight, NULL::boolean AS is_open FROM ",
            $seated,
            ", LATERAL (
                SELECT ended_at, public_at, players, sealed FROM matches WHERE id = match_id OFFSET 0
             ) AS matches WHERE result IS NOT NULL AND (public_at <= now() OR $2 = ANY(players))"
        )
    };
}

/// A player's results and streaks in each game, without ratings.
pub async fn of(db: &Db, player: PlayerId, caller: Option<PlayerId>) -> Result<Vec<GameResults>> {
    let stored = concat!(
        results!(uncounted!("$1", "true")),
        " AND NOT CASE WHEN sealed OR public_at > now() THEN coalesce((
            SELECT ledger -> 'withheld' ? uncounted.match_id::text FROM tallies
            WHERE (player_id, game) = ($1, uncounted.game)
         ), false) ELSE false END
         UNION ALL
         SELECT game, ended_at, match_id, NULL, false, ledger, insight, is_open
         FROM tallies LEFT JOIN LATERAL (
            SELECT insight, is_open FROM private_tallies
            WHERE (player_id, game, viewer_id) = ($1, tallies.game, $2) OFFSET 0
         ) AS private ON true WHERE player_id = $1
         ORDER BY ended_at, match_id, result"
    );
    let every =
        concat!(results!("match_players"), " AND player_id = $1 ORDER BY ended_at, match_id");
    let read = |sql| sqlx::query_as(sql).bind(player.0).bind(caller.map(|it| it.0)).fetch_all(db);
    let mut lines: Vec<Line> = read(stored).await?;
    if is_overtaken(&lines) {
        lines = read(every).await?;
    }

    let viewer = caller.map_or(Uuid::nil(), |caller| caller.0);
    let mut games = BTreeMap::<_, (Ledger, Insights)>::new();
    for line in lines {
        let (ledger, insights) = games.entry(line.game).or_default();
        if let Some(Json(stored)) = line.ledger {
            *ledger = stored;
        }
        if let Some((Json(insight), is_open)) = line.insight.zip(line.is_open) {
            insights.insert(viewer, insight, is_open);
        }
        match line.result.as_deref().map(word).transpose()? {
            Some(result) if line.is_public => ledger.enter_public(result, insights),
            Some(result) => ledger.enter_private(result, &[viewer], insights),
            None => {}
        }
    }
    let mut all = Vec::new();
    for (game, (ledger, mut insights)) in games {
        let seen =
            if viewer == player.0 { ledger.own } else { ledger.seen_by(viewer, &mut insights) };
        if seen.tally != Tally::default() {
            let (game, tally) = (super::game(&game)?, seen.tally);
            let (streak, best_streak) = (seen.streak, seen.best);
            all.push(GameResults { game, tally, streak, best_streak, rating: None });
        }
    }
    Ok(all)
}

/// Whether a result belongs among those in its ledger, which is then of no use until it is recounted.
fn is_overtaken(lines: &[Line]) -> bool {
    let mut ledgers = lines.iter().enumerate().filter(|(_, line)| line.ledger.is_some());
    ledgers.any(|(place, ledger)| lines[..place].iter().any(|line| line.game == ledger.game))
}

/// In each game, how often `player` placed above, below and level with `opponent`.
pub async fn versus(
    db: &Db,
    player: PlayerId,
    opponent: PlayerId,
    caller: Option<PlayerId>,
) -> Result<Vec<(GameId, Tally)>> {
    let rows: Vec<(String, i64, i64, i64)> = sqlx::query_as(concat!(
        "SELECT game, sum(wins), sum(losses), sum(draws) FROM (
            SELECT game, wins, losses, draws FROM pair_tallies
            WHERE (player_id, opponent_id) = ($1, $2) AND viewer_id IN (
                '00000000-0000-0000-0000-000000000000', CASE WHEN $3 = $2 THEN $1 ELSE $3 END
            )
            UNION ALL
            SELECT game, (rank < theirs)::integer, (rank > theirs)::integer, (rank = theirs)::integer
            FROM ",
        uncounted!("$1", "true"),
        ", LATERAL (
                SELECT rank AS theirs FROM match_players
                WHERE (match_id, player_id) = (uncounted.match_id, $2) AND rank IS NOT NULL
                  AND (SELECT public_at <= now() OR $3 = ANY(players) FROM matches WHERE id = match_id)
                  AND (SELECT true FROM meetings
                       WHERE (player_id, opponent_id, match_id) = ($1, $2, uncounted.match_id))
                OFFSET 0
            ) AS met
         ) AS parts GROUP BY game"
    ))
    .bind(player.0.min(opponent.0))
    .bind(player.0.max(opponent.0))
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    let results = rows.into_iter().map(|(game, above, below, level)| {
        let (won, lost) = if player.0 < opponent.0 { (above, below) } else { (below, above) };
        Ok((super::game(&game)?, tally(won, lost, level)))
    });
    results.collect()
}
