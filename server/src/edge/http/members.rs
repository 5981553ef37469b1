//! The routes for a club's people, and for the accounts that it manages.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use lozenge_protocol::{Club, MemberChange, Members, NewAccounts, Slip, Slips};
use utoipa_axum::routes;

use super::answer::{Created, created, done};
use super::clubs::ClubPath;
use super::extract::{Anyone, Body, Path};
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::accounts::Owner;
use crate::service::clubs::{ManagedAccounts, Membership};
use crate::values::address::Address;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(join_club))
        .routes(routes!(leave_club))
        .routes(routes!(list_members))
        .routes(routes!(change_member))
        .routes(routes!(create_managed_accounts))
        .routes(routes!(reset_managed_password))
        .routes(routes!(delete_managed_account))
}

/// Join a club
///
/// A closed one must be named by its code.
#[utoipa::path(
    post, path = "/clubs/{club}/join", tag = "clubs",
    params(ClubPath), security(("token" = [])),
    responses((status = 200, body = Club)),
)]
async fn join_club(
    State(membership): Use<Membership>,
    caller: Identity,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<Json<Club>> {
    membership.join(caller.player.id, &club).await.map(Json)
}

/// Leave a club, and its tournaments
#[utoipa::path(
    post, path = "/clubs/{club}/leave", tag = "clubs",
    params(ClubPath), security(("token" = [])),
    responses((status = 204)),
)]
async fn leave_club(
    State(membership): Use<Membership>,
    caller: Identity,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<StatusCode> {
    membership.leave(caller.player.id, &club).await.map(done)
}

/// List a club's people
#[utoipa::path(
    get, path = "/clubs/{club}/members", tag = "clubs",
    params(ClubPath), security((), ("token" = [])),
    responses((status = 200, body = Members)),
)]
async fn list_members(
    State(membership): Use<Membership>,
    Anyone(caller): Anyone,
    Path(ClubPath { club }): Path<ClubPath>,
) -> Result<Json<Members>> {
    Ok(Json(Members { members: membership.list(caller, &club).await? }))
}

/// Remove, silence or promote one of a club's people, or undo that
#[utoipa::path(
    put, path = "/clubs/{club}/members/{player}", tag = "clubs",
    params(ClubPath, ("player" = String, Path, description = "An id or a registered name.")), security(("token" = [])), request_body = MemberChange,
    responses((status = 200, body = Members)),
)]
async fn change_member(
    State(membership): Use<Membership>,
    caller: Identity,
    Path((club, player)): Path<(String, String)>,
    Body(change): Body<MemberChange>,
) -> Result<Json<Members>> {
    Ok(Json(Members {
        members: membership.change(caller.player.id, &club, &player, &change).await?,
    }))
}

/// Make accounts that a club manages
///
/// Either all are made, or none.
#[utoipa::path(
    post, path = "/clubs/{club}/accounts", tag = "clubs",
    params(ClubPath), security(("token" = [])), request_body = NewAccounts,
    responses((status = 201, body = Slips)),
)]
async fn create_managed_accounts(
    State(accounts): Use<ManagedAccounts>,
    from: Address,
    owner: Owner,
    Path(ClubPath { club }): Path<ClubPath>,
    Body(request): Body<NewAccounts>,
) -> Created<Slips> {
    Ok(created(Slips { slips: accounts.create(from, &owner, &club, &request).await? }))
}

/// Give an account that a club manages a new password, and log it out everywhere
#[utoipa::path(
    post, path = "/clubs/{club}/accounts/{player}/password", tag = "clubs",
    params(ClubPath, ("player" = String, Path, description = "An id or a registered name.")), security(("token" = [])),
    responses((status = 200, body = Slip)),
)]
async fn reset_managed_password(
    State(accounts): Use<ManagedAccounts>,
    from: Address,
    owner: Owner,
    Path((club, player)): Path<(String, String)>,
) -> Result<Json<Slip>> {
    accounts.reset(from, &owner, &club, &player).await.map(Json)
}

/// Delete an account that a club manages
#[utoipa::path(
    delete, path = "/clubs/{club}/accounts/{player}", tag = "clubs",
    params(ClubPath, ("player" = String, Path, description = "An id or a registered name.")), security(("token" = [])),
    responses((status = 204)),
)]
async fn delete_managed_account(
    State(accounts): Use<ManagedAccounts>,
    owner: Owner,
    Path((club, player)): Path<(String, String)>,
) -> Result<StatusCode> {
    accounts.delete(&owner, &club, &player).await.map(done)
}
