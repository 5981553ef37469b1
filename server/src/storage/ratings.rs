//! Ratings: writing them with a result, and reading them back.

use std::collections::HashMap;

use lozenge_protocol::{LeaderboardRow, MatchId, PlayerId, Rating, RatingPoint, Time};
use lozenge_referee::Skill;
use lozenge_referee::Summary;
use lozenge_rules::GameId;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, column};
use crate::values::error::Result;

/// Rates a finished match. `db` must be in the transaction that stores its result, and hold its
/// players. One who has been deleted counts with the skill that they had, and gets no rating.
pub(super) async fn rate(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let (players, game) = (column(&summary.placings, |p| p.player.0), summary.game.text());
    let known: Vec<(Option<f64>, Option<f64>)> = sqlx::query_as(
        "SELECT coalesce(ratings.mu, seated.mu), coalesce(ratings.sigma, seated.sigma)
         FROM unnest($2) WITH ORDINALITY AS placed (player_id, place)
         LEFT JOIN match_players AS seated ON (match_id, seated.player_id) = ($1, placed.player_id)
         LEFT JOIN ratings ON (ratings.player_id, ratings.game) = (placed.player_id, $3)
         ORDER BY place",
    )
    .bind(summary.id.0)
    .bind(&players)
    .bind(game)
    .fetch_all(&mut *db)
    .await?;
    let skills = known.into_iter().map(|(mu, sigma)| {
        mu.zip(sigma).map_or_else(Skill::default, |(mu, sigma)| Skill { mu, sigma })
    });
    let before: Vec<_> = skills.zip(summary.placings.iter().filter_map(|p| p.rank)).collect();
    let after = Skill::after(&before);
    sqlx::query(
        "WITH change AS (
            SELECT * FROM unnest($3, $4, $5, $6, $7) AS change (player_id, mu, sigma, rating, was)
         ), rated AS (
            INSERT INTO ratings AS old (player_id, game, mu, sigma, rating, matches)
            SELECT id, $2, mu, sigma, rating, 1 FROM change JOIN players ON id = player_id
            WHERE deleted_at IS NULL
            ON CONFLICT (player_id, game) DO UPDATE
            SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,
                matches = old.matches + 1
            RETURNING player_id, rating, matches
         )
         UPDATE match_players AS seated
         SET rating = CASE WHEN matches IS NOT NULL THEN was END, rating_change = rated.rating - was,
             rated_number = matches, mu = NULL, sigma = NULL
         FROM change LEFT JOIN rated USING (player_id)
         WHERE (match_id, seated.player_id) = ($1, change.player_id)",
    )
    .bind(summary.id.0)
    .bind(game)
    .bind(&players)
    .bind(column(&after, |skill| skill.mu))
    .bind(column(&after, |skill| skill.sigma))
    .bind(column(&after, |skill| skill.points()))
    .bind(column(&before, |(skill, _)| skill.points()))
    .execute(db)
    .await?;
    Ok(())
}

/// A player's rating in each game in which they have one.
pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Vec<(GameId, Rating)>> {
    let rows: Vec<(String, f64, f64, i32)> =
        sqlx::query_as("SELECT game, mu, sigma, matches FROM ratings WHERE player_id = $1")
            .bind(player.0)
            .fetch_all(db)
            .await?;
    let ratings = rows.into_iter().map(|(game, mu, sigma, matches)| {
        Ok((super::game(&game)?, Skill { mu, sigma }.shown(matches)))
    });
    ratings.collect()
}

pub async fn leaderboard(db: &Db, game: GameId) -> Result<Vec<LeaderboardRow>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        mu: f64,
        sigma: f64,
        matches: i32,
    }
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, shown, kind, bot, mu, sigma, matches FROM ratings JOIN players ON id = player_id
         WHERE game = $1 AND banned_at IS NULL AND deleted_at IS NULL
         ORDER BY matches >= 5 DESC, rating DESC LIMIT 100",
    )
    .bind(game.text())
    .fetch_all(db)
    .await?;
    let rows = rows.into_iter().map(|Row { player, mu, sigma, matches }| {
        Ok(LeaderboardRow {
            player: player.try_into()?,
            rating: Skill { mu, sigma }.shown(matches),
        })
    });
    rows.collect()
}

/// A player's rating after each of their last 1,000 matches, oldest first. A point has no match if the
/// caller may not see that. One that an older node rated during an upgrade has no number, and goes by
/// its time.
pub async fn history(
    db: &Db,
    player: PlayerId,
    game: GameId,
    caller: Option<PlayerId>,
) -> Result<Vec<RatingPoint>> {
    // Told the inner limit, Postgres would expect fewer rows than that, and so fetch them all and sort them.
    let rows: Vec<(Time, i32, Option<Uuid>)> = sqlx::query_as(
        "SELECT ended_at, rating + rating_change,
                CASE WHEN public_at <= now() OR $3 = ANY(players) THEN id END
         FROM (
            (SELECT * FROM match_players
             WHERE (player_id, game) = ($1, $2) AND rating_change IS NOT NULL AND rated_number IS NOT NULL
             ORDER BY rated_number DESC LIMIT (SELECT 1000))
            UNION ALL
            SELECT * FROM match_players
            WHERE (player_id, game) = ($1, $2) AND rating_change IS NOT NULL AND rated_number IS NULL
         ) AS seated JOIN matches ON id = match_id
         ORDER BY coalesce(rated_number, max(rated_number) OVER (ORDER BY ended_at), 0) DESC,
                  ended_at DESC LIMIT 1000",
    )
    .bind(player.0)
    .bind(game.text())
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    let point =
        |(at, rating, id): (_, _, Option<_>)| RatingPoint { at, rating, match_id: id.map(MatchId) };
    Ok(rows.into_iter().rev().map(point).collect())
}

/// The ratings that these players have in one game.
pub async fn in_game(
    db: &Db,
    game: GameId,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, i32>> {
    let sql = "SELECT player_id, rating FROM ratings WHERE player_id = ANY($1) AND game = $2";
    let query = sqlx::query_as(sql).bind(column(players, |player| player.0)).bind(game.text());
    let rows: Vec<(Uuid, i32)> = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|(player, rating)| (PlayerId(player), rating)).collect())
}
