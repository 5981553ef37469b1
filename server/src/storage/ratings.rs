//! Ratings: writing them with a result, and reading them back.

use lozenge_protocol::{LeaderboardRow, MatchId, PlayerId, Rating, RatingPoint, Time};
use lozenge_rules::GameId;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, word};
use crate::error::Result;
use crate::referee::Summary;
use crate::skill::Skill;

/// Rates a finished match. `db` must be in the transaction that stores its result.
pub(super) async fn rate(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let mut placings = summary.placings.clone();
    // Matches that finish together lock their players' rows in one order, and cannot deadlock.
    placings.sort_by_key(|placing| placing.player);
    let (game, newcomer) = (summary.game.as_str(), Skill::default());
    let mut before = Vec::new();
    for placing in &placings {
        let skill: Skill = sqlx::query_as(
            "INSERT INTO ratings (player_id, game, mu, sigma, rating, matches)
             VALUES ($1, $2, $3, $4, $5, 1)
             ON CONFLICT (player_id, game) DO UPDATE SET matches = ratings.matches + 1
             RETURNING mu, sigma",
        )
        .bind(placing.player.0)
        .bind(game)
        .bind(newcomer.mu)
        .bind(newcomer.sigma)
        .bind(newcomer.points())
        .fetch_one(&mut *db)
        .await?;
        before.push((skill, placing.rank));
    }
    for ((placing, (old, _)), new) in placings.iter().zip(&before).zip(Skill::after(&before)) {
        sqlx::query(
            "WITH rated AS (
                UPDATE ratings SET mu = $4, sigma = $5, rating = $6 WHERE player_id = $2 AND game = $3
             )
             UPDATE match_players SET rating = $7, rating_change = $6 - $7
             WHERE match_id = $1 AND player_id = $2",
        )
        .bind(summary.id.0)
        .bind(placing.player.0)
        .bind(game)
        .bind(new.mu)
        .bind(new.sigma)
        .bind(new.points())
        .bind(old.points())
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// A player's rating in each game in which they have one.
pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Vec<(GameId, Rating)>> {
    let rows: Vec<(String, f64, f64, i32)> =
        sqlx::query_as("SELECT game, mu, sigma, matches FROM ratings WHERE player_id = $1")
            .bind(player.0)
            .fetch_all(db)
            .await?;
    let ratings = rows
        .into_iter()
        .map(|(game, mu, sigma, matches)| Ok((word(&game)?, Skill { mu, sigma }.shown(matches))));
    ratings.collect()
}

pub async fn leaderboard(db: &Db, game: GameId) -> Result<Vec<LeaderboardRow>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        #[sqlx(flatten)]
        skill: Skill,
        matches: i32,
    }
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, name, kind, mu, sigma, matches FROM ratings JOIN players ON id = player_id
         WHERE game = $1 AND banned_at IS NULL AND deleted_at IS NULL
         ORDER BY matches >= 5 DESC, rating DESC LIMIT 100",
    )
    .bind(game.as_str())
    .fetch_all(db)
    .await?;
    let rows = rows.into_iter().map(|Row { player, skill, matches }| {
        Ok(LeaderboardRow { player: player.try_into()?, rating: skill.shown(matches) })
    });
    rows.collect()
}

pub async fn history(
    db: &Db,
    player: PlayerId,
    game: GameId,
    caller: Option<PlayerId>,
) -> Result<Vec<RatingPoint>> {
    let rows: Vec<(Time, i32, Option<Uuid>)> = sqlx::query_as(
        "SELECT ended_at, rating + rating_change,
                CASE WHEN public_at <= now() OR $3 = ANY(players) THEN id END
         FROM match_players AS seated JOIN matches ON id = match_id
         WHERE player_id = $1 AND seated.game = $2 AND rating_change IS NOT NULL
         ORDER BY ended_at DESC LIMIT 1000",
    )
    .bind(player.0)
    .bind(game.as_str())
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    let point =
        |(at, rating, id): (_, _, Option<_>)| RatingPoint { at, rating, match_id: id.map(MatchId) };
    Ok(rows.into_iter().rev().map(point).collect())
}
