//! The routes to a player's own channel and inbox, and for pushes and mails of what is in it.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Redirect;
use lozenge_protocol::{Delivery, MarkRead, Notices, Notifications, PushSubscription, Seq};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::answer::done;
use super::extract::{Body, Path, Query, Spoken};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::accounts::{Owner, Subscriptions};
use crate::service::notifications::Inbox;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_notices))
        .routes(routes!(list_notifications))
        .routes(routes!(mark_read))
        .routes(routes!(get_delivery))
        .routes(routes!(start_pushes, stop_pushes))
        .routes(routes!(offer_to_unsubscribe, unsubscribe))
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

/// Read the caller's inbox
#[utoipa::path(
    get, path = "/me/notifications", tag = "notifications",
    params(OnShelf), security(("token" = [])), responses((status = 200, body = Notifications)),
)]
async fn list_notifications(
    State(inbox): Use<Inbox>,
    caller: Identity,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Notifications>> {
    let mut inbox = inbox.notifications(caller.player.id).await?;
    inbox.notifications.iter_mut().for_each(|it| it.game = it.game.filter(|&game| games.has(game)));
    Ok(Json(inbox))
}

/// Mark notifications as read: by default all
#[utoipa::path(
    post, path = "/me/notifications/read", tag = "notifications",
    security(("token" = [])), request_body = Option<MarkRead>, responses((status = 204)),
)]
async fn mark_read(
    State(inbox): Use<Inbox>,
    caller: Identity,
    Body(request): Body<MarkRead>,
) -> Result<StatusCode> {
    inbox.mark_read(caller.player.id, request).await.map(done)
}

/// Get the key for Web Push, and whether this server sends mail
#[utoipa::path(
    get, path = "/delivery", tag = "notifications",
    responses((status = 200, body = Delivery)),
)]
async fn get_delivery(State(subscriptions): Use<Subscriptions>) -> Json<Delivery> {
    Json(subscriptions.delivery())
}

/// Have notifications pushed to this session's device
///
/// A caller who has no `language` among their preferences gets that of `Accept-Language`.
#[utoipa::path(
    put, path = "/me/push", tag = "notifications",
    security(("token" = [])), request_body = PushSubscription, responses((status = 204)),
)]
async fn start_pushes(
    State(subscriptions): Use<Subscriptions>,
    owner: Owner,
    Spoken(language): Spoken,
    Body(request): Body<PushSubscription>,
) -> Result<StatusCode> {
    subscriptions.start_pushes(&owner, &request, language).await.map(done)
}

/// Stop pushes to this session's device
#[utoipa::path(
    delete, path = "/me/push", tag = "notifications",
    security(("token" = [])), responses((status = 204)),
)]
async fn stop_pushes(State(subscriptions): Use<Subscriptions>, owner: Owner) -> Result<StatusCode> {
    subscriptions.stop_pushes(&owner).await.map(done)
}

/// Go to the page that stops notifications by mail
///
/// It changes nothing, since mail scanners follow links.
#[utoipa::path(
    get, path = "/unsubscribe/{code}", tag = "notifications",
    params(("code" = String, Path)), responses((status = 303)),
)]
async fn offer_to_unsubscribe(Path(code): Path<String>) -> Redirect {
    let code = String::from_iter(form_urlencoded::byte_serialize(code.as_bytes()));
    Redirect::to(&format!("../../../unsubscribe#{code}"))
}

/// Stop all notifications by mail
///
/// This is the one-click address of RFC 8058, which every such mail names.
#[utoipa::path(
    post, path = "/unsubscribe/{code}", tag = "notifications",
    params(("code" = String, Path)), responses((status = 204)),
)]
async fn unsubscribe(
    State(subscriptions): Use<Subscriptions>,
    Path(code): Path<String>,
) -> Result<StatusCode> {
    subscriptions.stop_mails(&code).await.map(done)
}
