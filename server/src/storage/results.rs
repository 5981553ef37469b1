//! Totals of finished matches, over those that the caller may see.

use lozenge_protocol::{GameResults, PlayerId, Tally};
use lozenge_rules::GameId;

use super::Db;
use crate::values::error::Result;

pub(super) fn tally(wins: i64, losses: i64, draws: i64) -> Tally {
    Tally { wins: wins as u32, losses: losses as u32, draws: draws as u32 }
}

/// A player's results and streaks in each game, without ratings.
pub async fn of(db: &Db, player: PlayerId, caller: Option<PlayerId>) -> Result<Vec<GameResults>> {
    // A run is a result that is no win, with the wins that follow it.
    let rows: Vec<(String, i64, i64, i64, i64, i64)> = sqlx::query_as(
        "WITH played AS (
            SELECT seated.game, result, count(*) FILTER (WHERE result <> 'win')
                   OVER (PARTITION BY seated.game ORDER BY ended_at, id) AS run
            FROM match_players AS seated JOIN matches ON id = match_id
            WHERE player_id = $1 AND result IS NOT NULL AND (public_at <= now() OR $2 = ANY(players))
         ), runs AS (
            SELECT game, run, count(*) FILTER (WHERE result = 'win') AS wins,
                   count(*) FILTER (WHERE result = 'loss') AS losses,
                   count(*) FILTER (WHERE result = 'draw') AS draws
            FROM played GROUP BY game, run
         )
         SELECT game, sum(wins)::bigint, sum(losses)::bigint, sum(draws)::bigint,
                (array_agg(wins ORDER BY run DESC))[1], max(wins)
         FROM runs GROUP BY game",
    )
    .bind(player.0)
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    let results = rows.into_iter().map(|(game, wins, losses, draws, streak, best)| {
        Ok(GameResults {
            game: super::game(&game)?,
            tally: tally(wins, losses, draws),
            streak: streak as u32,
            best_streak: best as u32,
            rating: None,
        })
    });
    results.collect()
}

/// In each game, how often `player` placed above, below and level with `opponent`.
pub async fn versus(
    db: &Db,
    player: PlayerId,
    opponent: PlayerId,
    caller: Option<PlayerId>,
) -> Result<Vec<(GameId, Tally)>> {
    let rows: Vec<(String, i64, i64, i64)> = sqlx::query_as(
        "SELECT matches.game, count(*) FILTER (WHERE mine.rank < theirs.rank),
                count(*) FILTER (WHERE mine.rank > theirs.rank),
                count(*) FILTER (WHERE mine.rank = theirs.rank)
         FROM meetings AS met
         JOIN matches ON id = met.match_id
         JOIN match_players AS mine ON (mine.match_id, mine.player_id) = (id, $1)
         JOIN match_players AS theirs ON (theirs.match_id, theirs.player_id) = (id, $2)
         WHERE (met.player_id, met.opponent_id) = ($1, $2) AND matches.status = 'finished'
           AND (public_at <= now() OR $3 = ANY(players))
         GROUP BY matches.game",
    )
    .bind(player.0)
    .bind(opponent.0)
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    rows.into_iter()
        .map(|(game, won, lost, drawn)| Ok((super::game(&game)?, tally(won, lost, drawn))))
        .collect()
}
