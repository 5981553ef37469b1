//! The routes for reports, and for moderators.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{
    Act, ActId, Acts, Dossier, Dossiers, Filed, NewAct, NewReport, Reports, Sayings, Standing, Undo,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::answer::{Created, created};
use super::extract::{Body, Path, Query};
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::moderation::{self, By, Desk, Moderator, Reporting};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_standing))
        .routes(routes!(report))
        .routes(routes!(list_reports))
        .routes(routes!(list_acts, act))
        .routes(routes!(get_act))
        .routes(routes!(undo_act))
        .routes(routes!(find_dossiers))
        .routes(routes!(get_dossier))
        .routes(routes!(list_sayings))
}

/// Get whether the caller is a moderator, and what is in force on them
#[utoipa::path(
    get, path = "/me/standing", tag = "moderation",
    security(("token" = [])), responses((status = 200, body = Standing)),
)]
async fn get_standing(State(desk): Use<Desk>, caller: Identity) -> Result<Json<Standing>> {
    desk.standing(caller.player.id).await.map(Json)
}

/// Report a line of chat, a name or a player
///
/// The same report again, while it is open, changes nothing.
#[utoipa::path(
    post, path = "/reports", tag = "moderation",
    security(("token" = [])), request_body = NewReport, responses((status = 201, body = Filed)),
)]
async fn report(
    State(reporting): Use<Reporting>,
    caller: Identity,
    Body(request): Body<NewReport>,
) -> Created<Filed> {
    reporting.report(caller.player.id, &request).await.map(created)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Queue {
    /// Whether to list those that have been dealt with.
    closed: Option<bool>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// For moderators: list reports
#[utoipa::path(
    get, path = "/moderation/reports", tag = "moderation",
    params(Queue), security(("token" = [])), responses((status = 200, body = Reports)),
)]
async fn list_reports(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Query(query): Query<Queue>,
) -> Result<Json<Reports>> {
    desk.reports(moderator, query.closed == Some(true), query.cursor.as_deref()).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Log {
    /// Only the acts on this player: an id, or a registered name.
    player: Option<String>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// For moderators: read the log of acts
#[utoipa::path(
    get, path = "/moderation/acts", tag = "moderation",
    params(Log), security(("token" = [])), responses((status = 200, body = Acts)),
)]
async fn list_acts(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Query(query): Query<Log>,
) -> Result<Json<Acts>> {
    desk.log(moderator, query.player.as_deref(), query.cursor.as_deref()).await.map(Json)
}

/// For moderators: remove a line, silence, rename, ban, or dismiss a report
#[utoipa::path(
    post, path = "/moderation/acts", tag = "moderation",
    security(("token" = [])), request_body = NewAct, responses((status = 201, body = Act)),
)]
async fn act(
    State(acts): Use<moderation::Acts>,
    moderator: Moderator,
    Body(request): Body<NewAct>,
) -> Created<Act> {
    acts.act(By::Moderator(moderator), &request).await.map(created)
}

/// For moderators: get an act, such as the one that closed a report
#[utoipa::path(
    get, path = "/moderation/acts/{id}", tag = "moderation",
    params(("id" = ActId, Path)), security(("token" = [])), responses((status = 200, body = Act)),
)]
async fn get_act(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Path(id): Path<ActId>,
) -> Result<Json<Act>> {
    desk.act(moderator, id).await.map(Json)
}

/// For moderators: undo an act
///
/// The matches that a ban has resigned stay resigned.
#[utoipa::path(
    post, path = "/moderation/acts/{id}/undo", tag = "moderation",
    params(("id" = ActId, Path)), security(("token" = [])), request_body = Undo,
    responses((status = 200, body = Act)),
)]
async fn undo_act(
    State(acts): Use<moderation::Acts>,
    moderator: Moderator,
    Path(id): Path<ActId>,
    Body(request): Body<Undo>,
) -> Result<Json<Act>> {
    acts.undo(By::Moderator(moderator), id, &request.reason).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Start {
    /// The start of a name, in any letter case, or an id.
    name: Option<String>,
}

/// For moderators: find any player, guests and those who are banned too
#[utoipa::path(
    get, path = "/moderation/players", tag = "moderation",
    params(Start), security(("token" = [])), responses((status = 200, body = Dossiers)),
)]
async fn find_dossiers(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Query(query): Query<Start>,
) -> Result<Json<Dossiers>> {
    Ok(Json(Dossiers { players: desk.search(moderator, &query.name.unwrap_or_default()).await? }))
}

/// For moderators: get a player, with what is in force on them
#[utoipa::path(
    get, path = "/moderation/players/{player}", tag = "moderation",
    params(("player" = String, Path, description = "An id or a registered name.")),
    security(("token" = [])), responses((status = 200, body = Dossier)),
)]
async fn get_dossier(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Path(player): Path<String>,
) -> Result<Json<Dossier>> {
    desk.dossier(moderator, &player).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// For moderators: read what a player has said
#[utoipa::path(
    get, path = "/moderation/players/{player}/chat", tag = "moderation",
    params(("player" = String, Path, description = "An id or a registered name."), Page),
    security(("token" = [])), responses((status = 200, body = Sayings)),
)]
async fn list_sayings(
    State(desk): Use<Desk>,
    moderator: Moderator,
    Path(player): Path<String>,
    Query(query): Query<Page>,
) -> Result<Json<Sayings>> {
    desk.sayings(moderator, &player, query.cursor.as_deref()).await.map(Json)
}
