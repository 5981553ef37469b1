//! The HTTP routes. A handler extracts, calls one method of [`crate::service`], and returns.

mod accounts;
mod answer;
mod chat;
mod choices;
mod clubs;
mod coach;
mod cookie;
mod extract;
mod guard;
mod health;
mod history;
mod invitations;
pub mod listener;
mod matches;
mod members;
mod moderation;
mod notices;
pub mod openapi;
mod organising;
mod players;
mod print;
mod puzzles;
mod recovery;
mod relations;
mod shelf;
mod state;
mod strict;
mod table;
mod tournaments;
mod upgrade;
mod web;

use std::path::PathBuf;
use std::sync::Arc;

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, middleware};
use lozenge_protocol::ErrorCode;
use lozenge_words::say;
use tower_http::catch_panic::CatchPanicLayer;

use self::state::{Api, Routes};
use super::gateway::Gateway;
use super::problem;
use crate::values::error::Error;

/// Every route that the OpenAPI document describes.
fn routes() -> Routes {
    let api = matches::routes()
        .merge(invitations::routes())
        .merge(table::routes())
        .merge(chat::routes())
        .merge(history::routes())
        .merge(coach::routes())
        .merge(puzzles::routes())
        .merge(print::routes())
        .merge(players::routes())
        .merge(accounts::routes())
        .merge(recovery::routes())
        .merge(relations::routes())
        .merge(choices::routes())
        .merge(notices::routes())
        .merge(moderation::routes())
        .merge(tournaments::routes())
        .merge(organising::routes())
        .merge(clubs::routes())
        .merge(members::routes())
        .merge(cookie::routes())
        .merge(upgrade::routes())
        .merge(openapi::routes());
    Routes::new().nest("/api/v1", api).merge(health::routes())
}

/// All routes, and the browser client: from `web_dir` if there is one.
pub fn router(gateway: Arc<Gateway>, web_dir: Option<PathBuf>) -> Router {
    let api = Api(gateway);
    let (web, guard) = (web::Site::new(web_dir), guard::Guard::new(api.clone()));
    let (routes, document) = routes().split_for_parts();
    let known = (api.clone(), Arc::new(strict::Operations::of(&document)));
    routes
        .route_layer(middleware::from_fn_with_state(known, strict::refuse_unknown))
        .fallback(move |request| web.clone().serve(request))
        .method_not_allowed_fallback(async || {
            Error::Refused(ErrorCode::MethodNotAllowed, say!("error-method"))
        })
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn_with_state(guard, guard::admit))
        .with_state(api)
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let problem = problem::report(&self);
        let status = problem::status(problem.code);
        let retry_after = problem.retry_after;
        let mut response = (status, Json(problem)).into_response();
        if self.is_disk_full() {
            response.extensions_mut().insert(guard::DiskFull);
        }
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(seconds) = retry_after {
            headers.insert(RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
