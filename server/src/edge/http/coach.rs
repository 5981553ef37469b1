//! The routes for getting better: the ladder, a match's review, and playing on from its positions.

use axum::Json;
use axum::http::StatusCode;
use lozenge_protocol::{Ladder, Match, NewPractice, Review};
use utoipa_axum::routes;

use super::answer::Created;
use super::extract::MatchPath;
use super::state::Routes;
use crate::values::error::{Error, Result};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_ladder))
        .routes(routes!(get_review, ask_review))
        .routes(routes!(practise))
}

/// Get the ladder of bots, and the step to try next in each game
///
/// Without a token it suggests a beginner's step.
#[utoipa::path(
    get, path = "/ladder", tag = "coach",
    security((), ("token" = [])), responses((status = 200, body = Ladder)),
)]
async fn get_ladder() -> Result<Json<Ladder>> {
    Err(Error::stopping())
}

/// Ask for a finished match's review
///
/// It is made once, however many ask. The answer is 409 for a match that has not finished, was
/// aborted, or has a deal that others are still playing.
#[utoipa::path(
    post, path = "/matches/{match}/review", tag = "coach",
    params(MatchPath), security(("token" = [])),
    responses(
        (status = 200, description = "It is done", body = Review),
        (status = 202, description = "It is being made", body = Review),
    ),
)]
async fn ask_review() -> Result<(StatusCode, Json<Review>)> {
    Err(Error::stopping())
}

/// Get a match's review, or how far it has come
///
/// The answer is 404 if nobody has asked for it, and 409, with the reason, if it cannot be had.
#[utoipa::path(
    get, path = "/matches/{match}/review", tag = "coach",
    params(MatchPath), security((), ("token" = [])), responses((status = 200, body = Review)),
)]
async fn get_review() -> Result<Json<Review>> {
    Err(Error::stopping())
}

/// Play on from a position of a finished match
///
/// The new match is private, has bots in the other seats, and counts for nothing. It is refused
/// for a match that has not finished, was aborted, or has a deal that others are still playing.
#[utoipa::path(
    post, path = "/matches/{match}/practice", tag = "coach",
    params(MatchPath), security(("token" = [])), request_body = NewPractice,
    responses((status = 201, body = Match)),
)]
async fn practise() -> Created<Match> {
    let _: Option<NewPractice> = None;
    Err(Error::stopping())
}
