//! The route to a player's own channel.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{Notices, Seq};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::Query;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::accounts::Inbox;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_notices))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Leave out the notices up to this `seq`.
    since: Option<Seq>,
}

/// Read the caller's own channel
#[utoipa::path(
    get, path = "/me/notices", tag = "accounts",
    params(Since), security(("token" = [])), responses((status = 200, body = Notices)),
)]
async fn list_notices(
    State(inbox): Use<Inbox>,
    caller: Identity,
    Query(query): Query<Since>,
) -> Result<Json<Notices>> {
    inbox.read(caller.player.id, Some(query.since.unwrap_or_default())).await.map(Json)
}
