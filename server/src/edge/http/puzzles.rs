//! The routes for finding puzzles and trying them.

use axum::Json;
use lozenge_protocol::{Attempt, NewAttempt, Puzzle, Solver};
use utoipa_axum::routes;

use super::matches::OfGame;
use super::state::Routes;
use crate::values::error::{Error, Result};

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
async fn get_daily_puzzle() -> Result<Json<Puzzle>> {
    Err(Error::stopping())
}

/// Get a puzzle near the caller's rating
///
/// It is one that they have not tried, while there is such a one.
#[utoipa::path(
    get, path = "/puzzles/next", tag = "puzzles",
    params(OfGame), security((), ("token" = [])), responses((status = 200, body = Puzzle)),
)]
async fn get_next_puzzle() -> Result<Json<Puzzle>> {
    Err(Error::stopping())
}

/// Get a puzzle
#[utoipa::path(
    get, path = "/puzzles/{puzzle}", tag = "puzzles",
    params(("puzzle" = String, Path, description = "The puzzle's id.")),
    security((), ("token" = [])), responses((status = 200, body = Puzzle)),
)]
async fn get_puzzle() -> Result<Json<Puzzle>> {
    Err(Error::stopping())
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
async fn attempt_puzzle() -> Result<Json<Attempt>> {
    let _: Option<NewAttempt> = None;
    Err(Error::stopping())
}

/// Get the caller's puzzle rating and streak
#[utoipa::path(
    get, path = "/me/puzzles", tag = "puzzles",
    security(("token" = [])), responses((status = 200, body = Solver)),
)]
async fn get_solver() -> Result<Json<Solver>> {
    Err(Error::stopping())
}
