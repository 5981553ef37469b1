//! The routes for guests, accounts and tokens.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use lozenge_protocol::{
    Credentials, DeleteAccount, ExportFormat, NewName, NewPassword, NewToken, NewTokenCreated,
    Player, Register, Registered, Session, TokenId, Tokens,
};
use utoipa_axum::routes;

use super::answer::{Created, created, done};
use super::extract::{Body, Path};
use super::history::download;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::accounts::{Accounts, Names, Owner, Sessions};
use crate::service::history::Exports;
use crate::values::address::{Address, Device};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_guest))
        .routes(routes!(log_in))
        .routes(routes!(log_out))
        .routes(routes!(get_me))
        .routes(routes!(rename))
        .routes(routes!(register))
        .routes(routes!(change_password))
        .routes(routes!(list_tokens, create_token))
        .routes(routes!(revoke_token))
        .routes(routes!(export_account))
        .routes(routes!(delete_account))
}

/// Become a guest
#[utoipa::path(
    post, path = "/guests", tag = "accounts",
    request_body = NewName, responses((status = 201, body = Session)),
)]
async fn create_guest(
    State(sessions): Use<Sessions>,
    from: Address,
    device: Device,
    Body(request): Body<NewName>,
) -> Created<Session> {
    sessions.new_guest(from, device, &request.name).await.map(created)
}

/// Log in
#[utoipa::path(
    post, path = "/sessions", tag = "accounts",
    request_body = Credentials, responses((status = 201, body = Session)),
)]
async fn log_in(
    State(sessions): Use<Sessions>,
    from: Address,
    device: Device,
    Body(request): Body<Credentials>,
) -> Created<Session> {
    sessions.log_in(from, device, &request).await.map(created)
}

/// Log out, by revoking this token
#[utoipa::path(
    delete, path = "/sessions/current", tag = "accounts",
    security(("token" = [])), responses((status = 204)),
)]
async fn log_out(State(sessions): Use<Sessions>, caller: Identity) -> Result<StatusCode> {
    sessions.log_out(&caller).await.map(done)
}

/// Get the caller
#[utoipa::path(
    get, path = "/me", tag = "accounts",
    security(("token" = [])), responses((status = 200, body = Player)),
)]
async fn get_me(caller: Identity) -> Json<Player> {
    Json(caller.player)
}

/// Change the caller's name
#[utoipa::path(
    put, path = "/me/name", tag = "accounts",
    security(("token" = [])), request_body = NewName, responses((status = 200, body = Player)),
)]
async fn rename(
    State(names): Use<Names>,
    owner: Owner,
    Body(request): Body<NewName>,
) -> Result<Json<Player>> {
    names.rename(&owner, &request.name).await.map(Json)
}

/// Add a password to a guest
///
/// Guests who have the same name, or one that looks like it, are renamed.
#[utoipa::path(
    post, path = "/me/register", tag = "accounts",
    security(("token" = [])), request_body = Register,
    responses((status = 200, body = Registered)),
)]
async fn register(
    State(accounts): Use<Accounts>,
    from: Address,
    owner: Owner,
    Body(request): Body<Register>,
) -> Result<Json<Registered>> {
    accounts.register(from, &owner, &request).await.map(Json)
}

/// Change the password
#[utoipa::path(
    put, path = "/me/password", tag = "accounts",
    security(("token" = [])), request_body = NewPassword, responses((status = 204)),
)]
async fn change_password(
    State(accounts): Use<Accounts>,
    from: Address,
    owner: Owner,
    Body(request): Body<NewPassword>,
) -> Result<StatusCode> {
    accounts.change_password(from, &owner, &request).await.map(done)
}

/// List the caller's sessions and API tokens
#[utoipa::path(
    get, path = "/me/tokens", tag = "accounts",
    security(("token" = [])), responses((status = 200, body = Tokens)),
)]
async fn list_tokens(State(sessions): Use<Sessions>, owner: Owner) -> Result<Json<Tokens>> {
    Ok(Json(Tokens { tokens: sessions.tokens(&owner).await? }))
}

/// Make an API token
#[utoipa::path(
    post, path = "/me/tokens", tag = "accounts",
    security(("token" = [])), request_body = NewToken,
    responses((status = 201, body = NewTokenCreated)),
)]
async fn create_token(
    State(sessions): Use<Sessions>,
    owner: Owner,
    Body(request): Body<NewToken>,
) -> Created<NewTokenCreated> {
    sessions.new_token(&owner, &request.label).await.map(created)
}

/// Revoke a session or an API token
#[utoipa::path(
    delete, path = "/me/tokens/{id}", tag = "accounts",
    params(("id" = TokenId, Path)), security(("token" = [])), responses((status = 204)),
)]
async fn revoke_token(
    State(sessions): Use<Sessions>,
    owner: Owner,
    Path(id): Path<TokenId>,
) -> Result<StatusCode> {
    sessions.revoke_token(&owner, id).await.map(done)
}

/// Export the caller's data, one `AccountDatum` to a line
///
/// `X-Held-Back` says how many of their matches have no record yet. The first line has those.
#[utoipa::path(
    get, path = "/me/export", tag = "accounts",
    security(("token" = [])),
    responses((status = 200, body = String, content_type = "application/x-ndjson")),
)]
async fn export_account(
    State(exports): Use<Exports>,
    from: Address,
    owner: Owner,
) -> Result<Response> {
    Ok(download("account", ExportFormat::Ndjson, exports.account(from, &owner).await?))
}

/// Delete the account
///
/// Its open matches are resigned, and its name and all its own data erased. Its matches stay.
#[utoipa::path(
    post, path = "/me/delete", tag = "accounts",
    security(("token" = [])), request_body = Option<DeleteAccount>, responses((status = 204)),
)]
async fn delete_account(
    State(accounts): Use<Accounts>,
    from: Address,
    owner: Owner,
    Body(request): Body<DeleteAccount>,
) -> Result<StatusCode> {
    accounts.delete(from, &owner, request.password.as_ref()).await.map(done)
}
