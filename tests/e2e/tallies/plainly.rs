//! What each answer must be: a plain count of every match, which knows nothing of stored totals.

use serde_json::Value;
use sqlx::PgConnection;

async fn ask(db: &mut PgConnection, sql: &'static str, values: &[&str]) -> Value {
    let query = values.iter().fold(sqlx::query_scalar(sql), |query, value| query.bind(*value));
    query.fetch_one(db).await.unwrap()
}

/// A profile's `games`. A `caller` who is nobody is the empty string.
pub async fn profile(db: &mut PgConnection, player: &str, caller: &str) -> Value {
    // A run is a result that is no win, with the wins that follow it.
    let sql = "WITH played AS (
            SELECT seated.game, result, count(*) FILTER (WHERE result <> 'win')
                   OVER (PARTITION BY seated.game ORDER BY ended_at, id) AS run
            FROM match_players AS seated JOIN matches ON id = match_id
            WHERE player_id = $1::uuid AND result IS NOT NULL
              AND (public_at <= now() OR $2 = ANY(players::text[]))
         ), runs AS (
            SELECT game, run, count(*) FILTER (WHERE result = 'win') AS wins,
                   count(*) FILTER (WHERE result = 'loss') AS losses,
                   count(*) FILTER (WHERE result = 'draw') AS draws
            FROM played GROUP BY game, run
         )
         SELECT coalesce(jsonb_agg(games ORDER BY game), '[]') FROM (
            SELECT game, sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws, NULL AS rating,
                   (array_agg(wins ORDER BY run DESC))[1] AS streak, max(wins) AS best_streak
            FROM runs GROUP BY game
         ) AS games";
    ask(db, sql, &[player, caller]).await
}

/// A head-to-head's `games`.
pub async fn versus(db: &mut PgConnection, player: &str, opponent: &str, caller: &str) -> Value {
    let sql = "SELECT coalesce(jsonb_object_agg(game, to_jsonb(games) - 'game'), '{}') FROM (
            SELECT matches.game, count(*) FILTER (WHERE mine.rank < theirs.rank) AS wins,
                   count(*) FILTER (WHERE mine.rank > theirs.rank) AS losses,
                   count(*) FILTER (WHERE mine.rank = theirs.rank) AS draws
            FROM meetings AS met JOIN matches ON id = met.match_id
            JOIN match_players AS mine ON (mine.match_id, mine.player_id) = (id, met.player_id)
            JOIN match_players AS theirs ON (theirs.match_id, theirs.player_id) = (id, opponent_id)
            WHERE (met.player_id, opponent_id) = ($1::uuid, $2::uuid) AND matches.status = 'finished'
              AND (public_at <= now() OR $3 = ANY(players::text[]))
            GROUP BY matches.game
         ) AS games";
    ask(db, sql, &[player, opponent, caller]).await
}

/// The wins, losses and draws of each of a club's members, by id. An empty `game` is any.
pub async fn standings(db: &mut PgConnection, club: &str, game: &str, caller: &str) -> Value {
    let sql = "SELECT coalesce(jsonb_object_agg(player_id, ARRAY[wins, losses, draws]), '{}') FROM (
            SELECT player_id, count(*) FILTER (WHERE result = 'win') AS wins,
                   count(*) FILTER (WHERE result = 'loss') AS losses,
                   count(*) FILTER (WHERE result = 'draw') AS draws
            FROM matches JOIN match_players ON match_id = id JOIN club_members USING (club_id, player_id)
            WHERE club_id = $1::uuid AND belongs AND result IS NOT NULL AND $2 IN ('', matches.game)
              AND cardinality(players) > 1 AND (public_at <= now() OR NOT sealed AND EXISTS (
                SELECT FROM club_members WHERE (club_id::text, player_id::text) = ($1, $3)
                  AND (role = 'organiser' OR role = 'member' AND members_see)
              ))
            GROUP BY player_id
         ) AS members";
    ask(db, sql, &[club, game, caller]).await
}
