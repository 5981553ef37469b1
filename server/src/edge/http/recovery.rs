//! The routes for getting back into an account: its recovery code, its address, and its other devices.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use lozenge_protocol::{
    DeviceLink, Email, NewEmail, NewRecoveryCode, NewResetLink, Recovered, Recovery, RecoveryCode,
    Reset, Session, UseLink,
};
use utoipa_axum::routes;

use super::answer::{Created, created, done};
use super::extract::{Body, Spoken};
use super::state::{Routes, Use};
use crate::service::accounts::{Emails, Owner, Recoveries, Sessions};
use crate::values::address::{Address, Device};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_recovery_code))
        .routes(routes!(recover))
        .routes(routes!(get_email, set_email, remove_email))
        .routes(routes!(confirm_email))
        .routes(routes!(ask_for_reset))
        .routes(routes!(reset))
        .routes(routes!(create_device_link))
        .routes(routes!(link_device))
}

/// Make a new recovery code, in place of the old
#[utoipa::path(
    post, path = "/me/recovery-code", tag = "accounts",
    security(("token" = [])), request_body = Option<NewRecoveryCode>,
    responses((status = 201, body = RecoveryCode)),
)]
async fn create_recovery_code(
    State(recoveries): Use<Recoveries>,
    from: Address,
    owner: Owner,
    Body(request): Body<NewRecoveryCode>,
) -> Created<RecoveryCode> {
    let recovery_code = recoveries.new_code(from, &owner, request.password.as_ref()).await?;
    Ok(created(RecoveryCode { recovery_code }))
}

/// Set a new password with the recovery code
///
/// Other sessions end. An unknown name and a wrong code get the same 401.
#[utoipa::path(
    post, path = "/recoveries", tag = "accounts",
    request_body = Recovery, responses((status = 201, body = Recovered)),
)]
async fn recover(
    State(recoveries): Use<Recoveries>,
    from: Address,
    device: Device,
    Body(request): Body<Recovery>,
) -> Created<Recovered> {
    recoveries.with_code(from, device, &request).await.map(created)
}

/// Get the caller's address for mail
#[utoipa::path(
    get, path = "/me/email", tag = "accounts",
    security(("token" = [])), responses((status = 200, body = Email)),
)]
async fn get_email(State(emails): Use<Emails>, owner: Owner) -> Result<Json<Email>> {
    emails.of(&owner).await.map(Json)
}

/// Set the address, and mail it a link that confirms it
///
/// A caller who has no `language` among their preferences gets that of `Accept-Language`.
#[utoipa::path(
    put, path = "/me/email", tag = "accounts",
    security(("token" = [])), request_body = NewEmail, responses((status = 200, body = Email)),
)]
async fn set_email(
    State(emails): Use<Emails>,
    from: Address,
    owner: Owner,
    Spoken(language): Spoken,
    Body(request): Body<NewEmail>,
) -> Result<Json<Email>> {
    emails.set(from, &owner, &request, language).await.map(Json)
}

/// Forget the address
#[utoipa::path(
    delete, path = "/me/email", tag = "accounts",
    security(("token" = [])), responses((status = 204)),
)]
async fn remove_email(State(emails): Use<Emails>, owner: Owner) -> Result<StatusCode> {
    emails.remove(&owner).await.map(done)
}

/// Confirm an address with its mailed link
#[utoipa::path(
    post, path = "/confirmations", tag = "accounts",
    request_body = UseLink, responses((status = 204)),
)]
async fn confirm_email(
    State(emails): Use<Emails>,
    Body(request): Body<UseLink>,
) -> Result<StatusCode> {
    emails.confirm(&request.code).await.map(done)
}

/// Ask for a link that resets the password
///
/// The answer is the same whether or not an account has confirmed the address.
#[utoipa::path(
    post, path = "/reset-links", tag = "accounts",
    request_body = NewResetLink, responses((status = 202)),
)]
async fn ask_for_reset(
    State(emails): Use<Emails>,
    from: Address,
    Body(request): Body<NewResetLink>,
) -> Result<StatusCode> {
    emails.ask_for_reset(from, &request.address).await.and(Ok(StatusCode::ACCEPTED))
}

/// Set a new password with a mailed link
///
/// Other sessions end.
#[utoipa::path(
    post, path = "/resets", tag = "accounts",
    request_body = Reset, responses((status = 201, body = Recovered)),
)]
async fn reset(
    State(recoveries): Use<Recoveries>,
    from: Address,
    device: Device,
    Body(request): Body<Reset>,
) -> Created<Recovered> {
    recoveries.with_link(from, device, &request).await.map(created)
}

/// Make a code with which one other device can log in
#[utoipa::path(
    post, path = "/me/device-links", tag = "accounts",
    security(("token" = [])), responses((status = 201, body = DeviceLink)),
)]
async fn create_device_link(State(sessions): Use<Sessions>, owner: Owner) -> Created<DeviceLink> {
    sessions.new_device_link(&owner).await.map(created)
}

/// Log in with another device's code
#[utoipa::path(
    post, path = "/sessions/linked", tag = "accounts",
    request_body = UseLink, responses((status = 201, body = Session)),
)]
async fn link_device(
    State(sessions): Use<Sessions>,
    device: Device,
    Body(request): Body<UseLink>,
) -> Created<Session> {
    sessions.link_device(device, &request.code).await.map(created)
}
