//! A spare copy of a browser's token. Safari erases what scripts have stored after a week without a
//! visit, but not a cookie that they cannot read. It is sent to these routes alone, so no other
//! request can be forged with it.

use axum::Json;
use axum::extract::State;
use axum::http::header::{COOKIE, ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use lozenge_protocol::{ErrorCode, Session};
use utoipa_axum::routes;

use super::extract::bearer;
use super::state::{Routes, Use};
use crate::service::accounts::{Owner, Sessions};
use crate::values::error::Result;

const NAME: &str = "lozenge=";
/// The 400 days that browsers allow. Without a `Path` it gets that of `/sessions`, under any proxy.
const TERMS: &str = "Max-Age=34560000; HttpOnly; SameSite=Strict";

pub fn routes() -> Routes {
    Routes::new().routes(routes!(keep_session, recall_session))
}

/// Keep this session's token in a cookie
#[utoipa::path(
    put, path = "/sessions/cookie", tag = "accounts",
    security(("token" = [])), responses((status = 204)),
)]
async fn keep_session(_: Owner, headers: HeaderMap) -> Result<Response> {
    let is_secure =
        headers.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let (token, secure) = (bearer(&headers)?, if is_secure { "; Secure" } else { "" });
    let cookie = format!("{NAME}{}; {TERMS}{secure}", token.expose().trim());
    Ok((StatusCode::NO_CONTENT, [(SET_COOKIE, cookie)]).into_response())
}

/// Get the session whose token is in the cookie
#[utoipa::path(
    get, path = "/sessions/cookie", tag = "accounts",
    responses((status = 200, body = Session), (status = 204, description = "There is none")),
)]
async fn recall_session(State(sessions): Use<Sessions>, headers: HeaderMap) -> Result<Response> {
    let cookies =
        headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookies = cookies.collect::<Vec<_>>().join(";");
    let Some(token) = cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(NAME)) else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let token = token.into();
    match sessions.identify(&token).await {
        Ok(identity) => Ok(Json(Session { token, player: identity.player }).into_response()),
        Err(error) if matches!(error.code(), ErrorCode::Unauthorized | ErrorCode::Banned) => {
            Ok(StatusCode::NO_CONTENT.into_response())
        }
        Err(error) => Err(error),
    }
}
