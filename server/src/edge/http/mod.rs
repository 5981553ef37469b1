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
mod page;
mod players;
mod print;
mod puzzles;
mod recovery;
mod refusal;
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

use axum::response::IntoResponse;
use axum::{Router, middleware};
use lozenge_protocol::ErrorCode;
use lozenge_words::say;
use tower_http::catch_panic::CatchPanicLayer;
use url::Url;

use self::state::{Api, Routes};
use super::gateway::Gateway;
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
pub fn router(gateway: Arc<Gateway>, web_dir: Option<PathBuf>, public_url: Option<Url>) -> Router {
    let api = Api(gateway);
    let web = Arc::new(web::Site::new(web_dir, public_url, api.services.previews.clone()));
    let guard = guard::Guard::new(api.clone());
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
