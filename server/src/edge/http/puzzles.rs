//! The routes for finding puzzles and trying them.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{Attempt, NewAttempt, Puzzle, Solver};
use utoipa_axum::routes;

use super::extract::{Anyone, Body, Path, Query};
use super::matches::OfGame;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::coach::Puzzles;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_daily_puzzle))
        .routes(routes!(get_next_puzzle))
        .routes(routes!(get_puzzle))
        .routes(routes!(attempt_puzzle))
        .routes(routes!(get_solver))
}

/// Get today's puzzle, which is the same for everyone
#[utoipa::path(
    get, path = "/puzzles/daily", tag = "puzzles",
    security((), ("token" = [])), responses((status = 200, body = Puzzle)),
)]
async fn get_daily_puzzle(
    State(puzzles): Use<Puzzles>,
    Anyone(caller): Anyone,
) -> Result<Json<Puzzle>> {
    puzzles.daily(caller).await.map(Json)
}

/// Get a puzzle near the caller's rating
///
/// It is one that they have not tried, while there is such a one.
#[utoipa::path(
    get, path = "/puzzles/next", tag = "puzzles",
    params(OfGame), security((), ("token" = [])), responses((status = 200, body = Puzzle)),
)]
async fn get_next_puzzle(
    State(puzzles): Use<Puzzles>,
    Anyone(caller): Anyone,
    Query(query): Query<OfGame>,
) -> Result<Json<Puzzle>> {
    puzzles.next(caller, query.game).await.map(Json)
}

/// Get a puzzle
#[utoipa::path(
    get, path = "/puzzles/{puzzle}", tag = "puzzles",
    params(("puzzle" = String, Path, description = "The puzzle's id.")),
    security((), ("token" = [])), responses((status = 200, body = Puzzle)),
)]
async fn get_puzzle(
    State(puzzles): Use<Puzzles>,
    Anyone(caller): Anyone,
    Path(id): Path<String>,
) -> Result<Json<Puzzle>> {
    puzzles.named(caller, &id).await.map(Json)
}

/// Try a puzzle
///
/// Send all of the try's moves each time. Only the caller's first try that ends is rated. A move
/// that is illegal is 422, and costs nothing.
#[utoipa::path(
    post, path = "/puzzles/{puzzle}/attempts", tag = "puzzles",
    params(("puzzle" = String, Path, description = "The puzzle's id.")),
    security(("token" = [])), request_body = NewAttempt, responses((status = 200, body = Attempt)),
)]
async fn attempt_puzzle(
    State(puzzles): Use<Puzzles>,
    caller: Identity,
    Path(id): Path<String>,
    Body(request): Body<NewAttempt>,
) -> Result<Json<Attempt>> {
    puzzles.attempt(caller.player.id, &id, request).await.map(Json)
}

/// Get the caller's puzzle rating and streak
#[utoipa::path(
    get, path = "/me/puzzles", tag = "puzzles",
    security(("token" = [])), responses((status = 200, body = Solver)),
)]
async fn get_solver(State(puzzles): Use<Puzzles>, caller: Identity) -> Result<Json<Solver>> {
    puzzles.solver(caller.player.id).await.map(Json)
}
