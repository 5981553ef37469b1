//! The routes for clubs.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use lozenge_protocol::{Club, ClubChange, ClubStandings, Clubs, Matches, NewClub};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::answer::{Created, created, done};
use super::extract::{Anyone, Body, Path, Query};
use super::matches::OfGame;
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::clubs::Clubhouses;
use crate::service::history::History;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_clubs, create_club))
        .routes(routes!(my_clubs))
        .routes(routes!(get_club, change_club, disband_club))
        .routes(routes!(get_club_standings))
        .routes(routes!(list_club_lobbies))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ClubPath {
    /// The club's id or its code.
    pub club: String,
}

/// List the 50 newest open clubs
#[utoipa::path(
    get, path = "/clubs", tag = "clubs",
    security((), ("token" = [])),
    responses((status = 200, body = Clubs)),
)]
async fn list_clubs(State(clubs): Use<Clubhouses>, Anyone(caller): Anyone) -> Result<Json<Clubs>> {
    Ok(Json(Clubs { clubs: clubs.open(caller).await? }))
}

/// Start a club
#[utoipa::path(
    post, path = "/clubs", tag = "clubs",
    security(("token" = [])), request_body = NewClub,
    responses((status = 201, body = Club)),
)]
async fn create_club(
    State(clubs): Use<Clubhouses>,
    caller: Identity,
    Body(request): Body<NewClub>,
) -> Created<Club> {
    clubs.create(caller.player.id, &request).await.map(created)
}

/// List the caller's clubs
#[utoipa::path(
    get, path = "/me/clubs", tag = "clubs",
    security(("token" = [])),
    responses((status = 200, body = Clubs)),
)]
async fn my_clubs(State(clubs): Use<Clubhouses>, caller: Identity) -> Result<Json<Clubs>> {
    Ok(Json(Clubs { clubs: clubs.own(caller.player.id).await? }))
}

/// Get a club
///
/// Outsiders find a closed one only by its code.
#[utoipa::path(
    get, path = "/clubs/{club}", tag = "clubs",
    params(ClubPath), security((), ("token" = [])),
    responses((status = 200, body = Club)),
)]
async fn get_club(
    State(clubs): Use<Clubhouses>,
    Anyone(caller): Anyone,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<Json<Club>> {
    clubs.show(caller, &club).await.map(Json)
}

/// Change a club
#[utoipa::path(
    put, path = "/clubs/{club}", tag = "clubs",
    params(ClubPath), security(("token" = [])), request_body = ClubChange,
    responses((status = 200, body = Club)),
)]
async fn change_club(
    State(clubs): Use<Clubhouses>,
    caller: Identity,
    Path(ClubPath { club }): Path<ClubPath>,
    Body(change): Body<ClubChange>,
) -> Result<Json<Club>> {
    clubs.change(caller.player.id, &club, &change).await.map(Json)
}

/// Disband a club
///
/// Its matches and tournaments stay, and the accounts that it managed become ordinary ones.
#[utoipa::path(
    delete, path = "/clubs/{club}", tag = "clubs",
    params(ClubPath), security(("token" = [])),
    responses((status = 204)),
)]
async fn disband_club(
    State(clubs): Use<Clubhouses>,
    caller: Identity,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<StatusCode> {
    clubs.disband(caller.player.id, &club).await.map(done)
}

/// Get a club's standings
///
/// They count the matches that the caller may see.
#[utoipa::path(
    get, path = "/clubs/{club}/standings", tag = "clubs",
    params(ClubPath, OfGame), security((), ("token" = [])),
    responses((status = 200, body = ClubStandings)),
)]
async fn get_club_standings(
    State(clubs): Use<Clubhouses>,
    Anyone(caller): Anyone,
    Path(ClubPath { club }): Path<ClubPath>,
    Query(OfGame { game }): Query<OfGame>,
) -> Result<Json<ClubStandings>> {
    Ok(Json(ClubStandings { standings: clubs.standings(caller, &club, game).await? }))
}

/// List a club's open lobbies
#[utoipa::path(
    get, path = "/clubs/{club}/lobbies", tag = "clubs",
    params(ClubPath, OnShelf), security((), ("token" = [])),
    responses((status = 200, body = Matches)),
)]
async fn list_club_lobbies(
    State(history): Use<History>,
    Anyone(caller): Anyone,
    Path(ClubPath { club }): Path<ClubPath>,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Matches>> {
    Ok(Json(Matches { matches: history.club_lobbies(caller, &club, games).await? }))
}
