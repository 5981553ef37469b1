//! The routes for players' results, and the boards.

use axum::Json;
use axum::extract::State;
use chrono::NaiveDate;
use lozenge_protocol::{DailyBoard, HeadToHead, Leaderboard, Players, Profile, RatingHistory};
use lozenge_rules::GameId;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Anyone, Path, Query};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::people::Profiles;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(find_players))
        .routes(routes!(get_profile))
        .routes(routes!(get_rating_history))
        .routes(routes!(get_head_to_head))
        .routes(routes!(get_leaderboard))
        .routes(routes!(get_daily_board))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Start {
    /// The start of a name, in any letter case.
    name: Option<String>,
}

/// Find players by the start of their names
///
/// Up to 20: first those whom the caller has met, guests too, and then registered players.
#[utoipa::path(
    get, path = "/players", tag = "players",
    params(Start), security((), ("token" = [])), responses((status = 200, body = Players)),
)]
async fn find_players(
    State(profiles): Use<Profiles>,
    Anyone(caller): Anyone,
    Query(query): Query<Start>,
) -> Result<Json<Players>> {
    let players = profiles.search(caller, &query.name.unwrap_or_default()).await?;
    Ok(Json(Players { players }))
}

/// Get a player's results, streaks and ratings
#[utoipa::path(
    get, path = "/players/{player}", tag = "players",
    params(("player" = String, Path, description = "An id or a registered name."), OnShelf),
    security((), ("token" = [])), responses((status = 200, body = Profile)),
)]
async fn get_profile(
    State(profiles): Use<Profiles>,
    Anyone(caller): Anyone,
    Path(player): Path<String>,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Profile>> {
    profiles.profile(caller, &player, games).await.map(Json)
}

/// Get how a player's rating in one game has moved
#[utoipa::path(
    get, path = "/players/{player}/ratings/{game}", tag = "players",
    params(("player" = String, Path), ("game" = GameId, Path)), security((), ("token" = [])),
    responses((status = 200, body = RatingHistory)),
)]
async fn get_rating_history(
    State(profiles): Use<Profiles>,
    Anyone(caller): Anyone,
    Path((player, game)): Path<(String, GameId)>,
) -> Result<Json<RatingHistory>> {
    profiles.rating_history(caller, &player, game).await.map(Json)
}

/// Get how one player has done against another
#[utoipa::path(
    get, path = "/players/{player}/versus/{opponent}", tag = "players",
    params(("player" = String, Path), ("opponent" = String, Path)), security((), ("token" = [])),
    responses((status = 200, body = HeadToHead)),
)]
async fn get_head_to_head(
    State(profiles): Use<Profiles>,
    Anyone(caller): Anyone,
    Path((player, opponent)): Path<(String, String)>,
) -> Result<Json<HeadToHead>> {
    profiles.head_to_head(caller, &player, &opponent).await.map(Json)
}

/// Get a game's leaderboard
#[utoipa::path(
    get, path = "/leaderboards/{game}", tag = "players",
    params(("game" = GameId, Path)), responses((status = 200, body = Leaderboard)),
)]
async fn get_leaderboard(
    State(profiles): Use<Profiles>,
    Path(game): Path<GameId>,
) -> Result<Json<Leaderboard>> {
    profiles.leaderboard(game).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Day {
    /// The day, in UTC; by default today.
    day: Option<NaiveDate>,
}

/// Get the board of a patience's daily deal
#[utoipa::path(
    get, path = "/daily/{game}", tag = "players",
    params(("game" = GameId, Path), Day), responses((status = 200, body = DailyBoard)),
)]
async fn get_daily_board(
    State(profiles): Use<Profiles>,
    Path(game): Path<GameId>,
    Query(query): Query<Day>,
) -> Result<Json<DailyBoard>> {
    profiles.daily_board(game, query.day).await.map(Json)
}
