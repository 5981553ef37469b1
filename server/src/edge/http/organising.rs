//! The routes of a tournament's organisers.

use axum::extract::State;
use axum::http::StatusCode;
use lozenge_director::Action;
use lozenge_protocol::{Correction, EnterBots, NewTournament, PlayerId, Tournament};
use utoipa_axum::routes;

use super::extract::{Body, Path};
use super::state::{Routes, Use};
use super::tournaments::TournamentPath;
use crate::service::Identity;
use crate::service::tournaments::{Organising, Shown};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_tournament))
        .routes(routes!(start_tournament))
        .routes(routes!(pause_tournament))
        .routes(routes!(resume_tournament))
        .routes(routes!(end_tournament))
        .routes(routes!(enter_bots))
        .routes(routes!(remove_entrant, readmit_entrant))
        .routes(routes!(correct_result))
}

/// Set up a tournament
#[utoipa::path(
    post, path = "/tournaments", tag = "tournaments",
    security(("token" = [])), request_body = NewTournament,
    responses((status = 201, body = Tournament)),
)]
async fn create_tournament(
    State(organising): Use<Organising>,
    caller: Identity,
    Body(request): Body<NewTournament>,
) -> Result<(StatusCode, Shown)> {
    Ok((StatusCode::CREATED, organising.create(caller.player.id, request).await?))
}

/// Start a tournament now
#[utoipa::path(
    post, path = "/tournaments/{tournament}/start", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn start_tournament(
    State(organising): Use<Organising>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    organising.start(caller.player.id, &path.tournament).await
}

/// Pause a tournament
///
/// Its matches go on, but no more are paired.
#[utoipa::path(
    post, path = "/tournaments/{tournament}/pause", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn pause_tournament(
    State(organising): Use<Organising>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    organising.act(caller.player.id, &path.tournament, &Action::Pause).await
}

/// Resume a tournament
#[utoipa::path(
    post, path = "/tournaments/{tournament}/resume", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn resume_tournament(
    State(organising): Use<Organising>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    organising.act(caller.player.id, &path.tournament, &Action::Resume).await
}

/// End a tournament early
///
/// Its matches are judged as they stand.
#[utoipa::path(
    post, path = "/tournaments/{tournament}/end", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn end_tournament(
    State(organising): Use<Organising>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    organising.act(caller.player.id, &path.tournament, &Action::Stop).await
}

/// Enter some of the server's bots
#[utoipa::path(
    post, path = "/tournaments/{tournament}/bots", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), request_body = EnterBots,
    responses((status = 200, body = Tournament)),
)]
async fn enter_bots(
    State(organising): Use<Organising>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
    Body(bots): Body<EnterBots>,
) -> Result<Shown> {
    let action = Action::EnterBots(bots.level, bots.count);
    organising.act(caller.player.id, &path.tournament, &action).await
}

/// Remove a player from a tournament
///
/// Their results stay, and a match that is being played goes on.
#[utoipa::path(
    delete, path = "/tournaments/{tournament}/players/{player}", tag = "tournaments",
    params(TournamentPath, ("player" = PlayerId, Path)), security(("token" = [])),
    responses((status = 200, body = Tournament)),
)]
async fn remove_entrant(
    State(organising): Use<Organising>,
    caller: Identity,
    Path((named, player)): Path<(String, PlayerId)>,
) -> Result<Shown> {
    organising.act(caller.player.id, &named, &Action::Remove(player)).await
}

/// Let a player who was removed join again
#[utoipa::path(
    put, path = "/tournaments/{tournament}/players/{player}", tag = "tournaments",
    params(TournamentPath, ("player" = PlayerId, Path)), security(("token" = [])),
    responses((status = 200, body = Tournament)),
)]
async fn readmit_entrant(
    State(organising): Use<Organising>,
    caller: Identity,
    Path((named, player)): Path<(String, PlayerId)>,
) -> Result<Shown> {
    organising.act(caller.player.id, &named, &Action::Readmit(player)).await
}

/// Set the result of a pairing
///
/// If its match is still being played, that ends as it stands.
#[utoipa::path(
    put, path = "/tournaments/{tournament}/results/{number}", tag = "tournaments",
    params(TournamentPath, ("number" = u32, Path)), security(("token" = [])),
    request_body = Correction, responses((status = 200, body = Tournament)),
)]
async fn correct_result(
    State(organising): Use<Organising>,
    caller: Identity,
    Path((named, number)): Path<(String, u32)>,
    Body(correction): Body<Correction>,
) -> Result<Shown> {
    organising.act(caller.player.id, &named, &Action::Correct(number, correction.points)).await
}
