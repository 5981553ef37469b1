//! The routes for looking at a match and playing it.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use lozenge_protocol::{Entries, Hint, Match, NewOrders, Offer, Orders, PlayMove, Seq};
use lozenge_referee::Action;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Body, MatchPath, Path, Query};
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::matches::{Play, Visit};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_match))
        .routes(routes!(get_log))
        .routes(routes!(make_move))
        .routes(routes!(resign))
        .routes(routes!(offer, decline))
        .routes(routes!(accept))
        .routes(routes!(hint))
        .routes(routes!(get_orders, leave_orders))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct After {
    /// Wait up to 25 seconds for the log to pass this `seq`.
    after: Option<Seq>,
}

/// Get a match as the caller may see it
#[utoipa::path(
    get, path = "/matches/{match}", tag = "play",
    params(MatchPath, After), security((), ("token" = [])),
    responses((status = 200, body = Match)),
)]
async fn get_match(
    State(play): Use<Play>,
    visit: Visit,
    Query(query): Query<After>,
) -> Result<Json<Match>> {
    play.show(visit, query.after).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Leave out the entries up to this `seq`.
    since: Option<Seq>,
}

/// Get a match's log as the caller may know it
#[utoipa::path(
    get, path = "/matches/{match}/log", tag = "play",
    params(MatchPath, Since), security((), ("token" = [])),
    responses((status = 200, body = Entries)),
)]
async fn get_log(
    State(play): Use<Play>,
    visit: Visit,
    Query(query): Query<Since>,
) -> Result<Response> {
    let encode = |entries| Json(Entries { entries }).into_response();
    play.entries(visit, query.since.unwrap_or_default(), encode).await
}

/// Make a move
///
/// The answer comes once the move is stored. The same seat's same move at the same ply is 200
/// again. Any other stale ply is 409, an illegal or out-of-turn move 422, and no seat 403.
#[utoipa::path(
    post, path = "/matches/{match}/moves", tag = "play",
    params(MatchPath), security(("token" = [])), request_body = PlayMove,
    responses((status = 200, body = Match)),
)]
async fn make_move(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<PlayMove>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Move(request)).await.map(Json)
}

/// Give up
///
/// If anyone has yet to make a first move, the match is aborted instead, unless it is a rated
/// game of cards or the daily deal.
#[utoipa::path(
    post, path = "/matches/{match}/resign", tag = "play",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn resign(State(play): Use<Play>, _: Identity, visit: Visit) -> Result<Json<Match>> {
    play.act(visit, Action::Resign).await.map(Json)
}

/// Offer or accept a draw, a takeback or a rematch
#[utoipa::path(
    put, path = "/matches/{match}/offers/{offer}", tag = "play",
    params(MatchPath, ("offer" = Offer, Path)), security(("token" = [])),
    responses((status = 200, body = Match)),
)]
async fn offer(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, offer)): Path<(String, Offer)>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Offer(offer)).await.map(Json)
}

/// Accept another's offer
///
/// If it has been withdrawn meanwhile, the answer is 409 and no offer is made.
#[utoipa::path(
    post, path = "/matches/{match}/offers/{offer}/accept", tag = "play",
    params(MatchPath, ("offer" = Offer, Path)), security(("token" = [])),
    responses((status = 200, body = Match)),
)]
async fn accept(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, offer)): Path<(String, Offer)>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Accept(offer)).await.map(Json)
}

/// Decline an offer, or withdraw one's own
#[utoipa::path(
    delete, path = "/matches/{match}/offers/{offer}", tag = "play",
    params(MatchPath, ("offer" = Offer, Path)), security(("token" = [])),
    responses((status = 200, body = Match)),
)]
async fn decline(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, offer)): Path<(String, Offer)>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Decline(offer)).await.map(Json)
}

/// Ask what a bot would play
///
/// Only on the caller's turn of an unrated match, which it marks as assisted.
#[utoipa::path(
    post, path = "/matches/{match}/hint", tag = "play",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Hint)),
)]
async fn hint(State(play): Use<Play>, _: Identity, visit: Visit) -> Result<Json<Hint>> {
    play.hint(visit).await.map(Json)
}

/// Get the caller's orders
#[utoipa::path(
    get, path = "/matches/{match}/orders", tag = "play",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Orders)),
)]
async fn get_orders(State(play): Use<Play>, _: Identity, visit: Visit) -> Result<Json<Orders>> {
    play.orders(visit).await.map(Json)
}

/// Leave orders, in place of any earlier ones
///
/// If they answer the caller's present turn they are played at once.
#[utoipa::path(
    put, path = "/matches/{match}/orders", tag = "play",
    params(MatchPath), security(("token" = [])), request_body = NewOrders,
    responses((status = 200, body = Orders)),
)]
async fn leave_orders(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<NewOrders>,
) -> Result<Json<Orders>> {
    play.leave_orders(visit, request).await.map(Json)
}
