//! The routes for following, blocking and muting.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use lozenge_protocol::{Friends, Players};
use utoipa_axum::routes;

use super::answer::done;
use super::extract::Path;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::people::{Kind, Relations};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_follows))
        .routes(routes!(follow, unfollow))
        .routes(routes!(list_blocks))
        .routes(routes!(block, unblock))
        .routes(routes!(list_mutes))
        .routes(routes!(mute, unmute))
}

/// List those whom the caller follows, and who of them is online or playing
#[utoipa::path(
    get, path = "/me/follows", tag = "people",
    security(("token" = [])), responses((status = 200, body = Friends)),
)]
async fn list_follows(State(relations): Use<Relations>, caller: Identity) -> Result<Json<Friends>> {
    Ok(Json(Friends { friends: relations.friends(caller.player.id).await? }))
}

/// Follow a player
#[utoipa::path(
    put, path = "/me/follows/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn follow(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.add(Kind::Follow, caller.player.id, &other).await.map(done)
}

/// Stop following a player
#[utoipa::path(
    delete, path = "/me/follows/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn unfollow(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.remove(Kind::Follow, caller.player.id, &other).await.map(done)
}

/// List those whom the caller has blocked
#[utoipa::path(
    get, path = "/me/blocks", tag = "people",
    security(("token" = [])), responses((status = 200, body = Players)),
)]
async fn list_blocks(State(relations): Use<Relations>, caller: Identity) -> Result<Json<Players>> {
    Ok(Json(Players { players: relations.list(Kind::Block, caller.player.id).await? }))
}

/// Block a player
///
/// They can no longer reach the caller, and are not told. A match that is being played goes on.
#[utoipa::path(
    put, path = "/me/blocks/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn block(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.add(Kind::Block, caller.player.id, &other).await.map(done)
}

/// Lift a block
#[utoipa::path(
    delete, path = "/me/blocks/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn unblock(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.remove(Kind::Block, caller.player.id, &other).await.map(done)
}

/// List those whom the caller has muted
#[utoipa::path(
    get, path = "/me/mutes", tag = "people",
    security(("token" = [])), responses((status = 200, body = Players)),
)]
async fn list_mutes(State(relations): Use<Relations>, caller: Identity) -> Result<Json<Players>> {
    Ok(Json(Players { players: relations.list(Kind::Mute, caller.player.id).await? }))
}

/// Stop being sent a player's chat
#[utoipa::path(
    put, path = "/me/mutes/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn mute(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.add(Kind::Mute, caller.player.id, &other).await.map(done)
}

/// Be sent a player's chat again
#[utoipa::path(
    delete, path = "/me/mutes/{player}", tag = "people",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 204)),
)]
async fn unmute(
    State(relations): Use<Relations>,
    caller: Identity,
    Path(other): Path<String>,
) -> Result<StatusCode> {
    relations.remove(Kind::Mute, caller.player.id, &other).await.map(done)
}
