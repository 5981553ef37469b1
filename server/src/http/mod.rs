//! The HTTP routes. A handler extracts, calls one function of [`crate::service`], and returns.

mod accounts;
mod cookie;
mod extract;
mod guard;
mod health;
mod history;
pub mod listener;
mod matches;
pub mod openapi;
mod players;
mod strict;
mod table;
mod upgrade;
mod web;

use std::sync::Arc;

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, middleware};
use tower_http::catch_panic::CatchPanicLayer;
use utoipa_axum::router::OpenApiRouter;

use crate::config::Config;
use crate::error::Error;
use crate::node::Node;

type Routes = OpenApiRouter<Arc<Node>>;
type Shared = axum::extract::State<Arc<Node>>;

/// Every route that the OpenAPI document describes.
fn routes() -> Routes {
    let api = matches::routes()
        .merge(table::routes())
        .merge(history::routes())
        .merge(players::routes())
        .merge(accounts::routes())
        .merge(cookie::routes())
        .merge(upgrade::routes())
        .merge(openapi::routes());
    Routes::new().nest("/api/v1", api).merge(health::routes())
}

fn router(node: &Arc<Node>, config: &Config) -> Router {
    let (web, guard) = (web::Site::new(config.web_dir.clone()), guard::Guard::new(node, config));
    let (routes, document) = routes().split_for_parts();
    let known = (node.clone(), Arc::new(strict::Operations::of(&document)));
    routes
        .route_layer(middleware::from_fn_with_state(known, strict::refuse_unknown))
        .fallback(move |request| web.clone().serve(request))
        .method_not_allowed_fallback(async || Error::MethodNotAllowed)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(middleware::from_fn_with_state(guard, guard::admit))
        .with_state(node.clone())
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let problem = self.report();
        let status =
            StatusCode::from_u16(problem.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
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
