//! The routes that make a match, find one, and fill its lobby.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use lozenge_protocol::{
    AddBot, Games, GiveNonce, Join, Match, Matches, NewMatch, Seek, SeekStatus,
};
use lozenge_referee::Action;
use lozenge_rules::{GameId, Seat};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Anyone, Body, MatchPath, Path, Query};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::history::History;
use crate::service::matches::{Hosting, Play, QuickMatch, Visit};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_games))
        .routes(routes!(list_lobbies))
        .routes(routes!(create_match))
        .routes(routes!(join))
        .routes(routes!(leave))
        .routes(routes!(give_nonce))
        .routes(routes!(add_bot))
        .routes(routes!(remove_seat))
        .routes(routes!(start))
        .routes(routes!(seek, cancel_seek))
}

/// Describe every game
#[utoipa::path(
    get, path = "/games", tag = "lobbies", params(OnShelf), responses((status = 200, body = Games)),
)]
async fn list_games(
    State(hosting): Use<Hosting>,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Json<Games> {
    Json(Games { games: hosting.games(games) })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfGame {
    /// Only this game's.
    pub game: Option<GameId>,
}

/// List the open public lobbies
#[utoipa::path(
    get, path = "/lobbies", tag = "lobbies",
    params(OfGame, OnShelf), security((), ("token" = [])), responses((status = 200, body = Matches)),
)]
async fn list_lobbies(
    State(history): Use<History>,
    Anyone(caller): Anyone,
    Query(query): Query<OfGame>,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Matches>> {
    Ok(Json(Matches { matches: history.lobbies(caller, query.game, games).await? }))
}

/// Open a lobby
///
/// Asking for the daily deal while a try at it is unfinished returns that try.
#[utoipa::path(
    post, path = "/matches", tag = "lobbies",
    params((
        "Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 255 ASCII characters of the caller's choosing. For a day, the same \
                       request with the same key returns the same match.",
    )),
    security(("token" = [])), request_body = NewMatch, responses((status = 201, body = Match)),
)]
async fn create_match(
    State(hosting): Use<Hosting>,
    caller: Identity,
    headers: HeaderMap,
    Body(request): Body<NewMatch>,
) -> Result<(StatusCode, Json<Match>)> {
    let key = headers.get("idempotency-key").map(|key| String::from_utf8_lossy(key.as_bytes()));
    let made = hosting.create(caller.player.id, &request, key.as_deref()).await?;
    Ok((StatusCode::CREATED, Json(made)))
}

/// Take a seat
///
/// The match starts when its last seat is taken. Joining again changes nothing.
#[utoipa::path(
    post, path = "/matches/{match}/join", tag = "lobbies",
    params(MatchPath), security(("token" = [])), request_body = Option<Join>,
    responses((status = 200, body = Match)),
)]
async fn join(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<Join>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Join { nonce_follows: request.nonce_follows }).await.map(Json)
}

/// Give up a seat in a lobby
#[utoipa::path(
    post, path = "/matches/{match}/leave", tag = "lobbies",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn leave(State(play): Use<Play>, _: Identity, visit: Visit) -> Result<Json<Match>> {
    play.act(visit, Action::Leave).await.map(Json)
}

/// Add the caller's nonce to the seed
#[utoipa::path(
    post, path = "/matches/{match}/nonce", tag = "lobbies",
    params(MatchPath), security(("token" = [])), request_body = GiveNonce,
    responses((status = 200, body = Match)),
)]
async fn give_nonce(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<GiveNonce>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Nonce(request.nonce)).await.map(Json)
}

/// For the host: fill an empty seat with a bot
#[utoipa::path(
    post, path = "/matches/{match}/bots", tag = "lobbies",
    params(MatchPath), security(("token" = [])), request_body = Option<AddBot>,
    responses((status = 200, body = Match)),
)]
async fn add_bot(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<AddBot>,
) -> Result<Json<Match>> {
    play.add_bot(visit, &request).await.map(Json)
}

/// For the host: empty a seat of the lobby
///
/// A person who is removed cannot come back.
#[utoipa::path(
    delete, path = "/matches/{match}/seats/{seat}", tag = "lobbies",
    params(MatchPath, ("seat" = Seat, Path)), security(("token" = [])),
    responses((status = 200, body = Match)),
)]
async fn remove_seat(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, seat)): Path<(String, Seat)>,
) -> Result<Json<Match>> {
    play.act(visit, Action::Remove(seat)).await.map(Json)
}

/// For the host: start with those who are seated
#[utoipa::path(
    post, path = "/matches/{match}/start", tag = "lobbies",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn start(State(play): Use<Play>, _: Identity, visit: Visit) -> Result<Json<Match>> {
    play.act(visit, Action::Start).await.map(Json)
}

/// Ask for a quick match, or ask again
#[utoipa::path(
    put, path = "/me/seek", tag = "lobbies",
    security(("token" = [])), request_body = Seek, responses((status = 200, body = SeekStatus)),
)]
async fn seek(
    State(quick_match): Use<QuickMatch>,
    caller: Identity,
    Body(request): Body<Seek>,
) -> Result<Json<SeekStatus>> {
    quick_match.seek(caller.player.id, &request).await.map(Json)
}

/// Stop seeking
///
/// The answer names the match if one had been made already.
#[utoipa::path(
    delete, path = "/me/seek", tag = "lobbies",
    security(("token" = [])), responses((status = 200, body = SeekStatus)),
)]
async fn cancel_seek(
    State(quick_match): Use<QuickMatch>,
    caller: Identity,
) -> Result<Json<SeekStatus>> {
    quick_match.cancel(caller.player.id).await.map(Json)
}
