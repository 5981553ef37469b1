//! The routes for getting better: the ladder, a match's review, and playing on from its positions.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use lozenge_protocol::{Ladder, Match, NewPractice, Review, ReviewStatus};
use utoipa_axum::routes;

use super::answer::{Created, created};
use super::extract::{Anyone, Body, MatchPath, Query};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::coach::{Climbing, Practising, Reviews};
use crate::service::matches::Visit;
use crate::values::error::Result;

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
    params(OnShelf), security((), ("token" = [])), responses((status = 200, body = Ladder)),
)]
async fn get_ladder(
    State(climbing): Use<Climbing>,
    Anyone(caller): Anyone,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Ladder>> {
    climbing.ladder(caller, games).await.map(Json)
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
async fn ask_review(
    State(reviews): Use<Reviews>,
    _: Identity,
    visit: Visit,
) -> Result<(StatusCode, Json<Review>)> {
    let review = reviews.ask(visit).await?;
    let status = match review.status {
        ReviewStatus::Working => StatusCode::ACCEPTED,
        ReviewStatus::Done => StatusCode::OK,
    };
    Ok((status, Json(review)))
}

/// Get a match's review, or how far it has come
///
/// The answer is 404 if nobody has asked for it, and 409, with the reason, if it cannot be had.
#[utoipa::path(
    get, path = "/matches/{match}/review", tag = "coach",
    params(MatchPath), security((), ("token" = [])), responses((status = 200, body = Review)),
)]
async fn get_review(State(reviews): Use<Reviews>, visit: Visit) -> Result<Json<Review>> {
    reviews.read(visit).await.map(Json)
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
async fn practise(
    State(practising): Use<Practising>,
    _: Identity,
    visit: Visit,
    Body(request): Body<NewPractice>,
) -> Created<Match> {
    practising.begin(visit, request).await.map(created)
}
