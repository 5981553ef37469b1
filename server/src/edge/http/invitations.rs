//! The routes for challenges, which are seats kept for someone. They are accepted by joining.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{Match, Matches};
use lozenge_referee::Action;
use utoipa_axum::routes;

use super::extract::{MatchPath, Path, Query};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::history::History;
use crate::service::matches::{Play, Visit};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_invitations))
        .routes(routes!(decline_invitation))
        .routes(routes!(invite, uninvite))
}

/// List the lobbies in which a seat is kept for the caller
#[utoipa::path(
    get, path = "/me/invitations", tag = "lobbies",
    params(OnShelf), security(("token" = [])), responses((status = 200, body = Matches)),
)]
async fn list_invitations(
    State(history): Use<History>,
    caller: Identity,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Matches>> {
    Ok(Json(Matches { matches: history.invitations(caller.player.id, games).await? }))
}

/// Decline the seat that is kept for the caller
#[utoipa::path(
    post, path = "/matches/{match}/decline", tag = "lobbies",
    params(MatchPath), security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn decline_invitation(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
) -> Result<Json<Match>> {
    play.act(visit, Action::DeclineInvitation).await.map(Json)
}

/// For the host: keep a seat for a player
#[utoipa::path(
    put, path = "/matches/{match}/invitations/{player}", tag = "lobbies",
    params(MatchPath, ("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn invite(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, player)): Path<(String, String)>,
) -> Result<Json<Match>> {
    play.act_on(visit, &player, Action::Invite).await.map(Json)
}

/// For the host: withdraw an invitation
#[utoipa::path(
    delete, path = "/matches/{match}/invitations/{player}", tag = "lobbies",
    params(MatchPath, ("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 200, body = Match)),
)]
async fn uninvite(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Path((_, player)): Path<(String, String)>,
) -> Result<Json<Match>> {
    play.act_on(visit, &player, Action::Uninvite).await.map(Json)
}
