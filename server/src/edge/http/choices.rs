//! The routes for what a player chooses for all their devices.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{Holiday, NewHoliday, NewPreferences, Player, Preferences};
use utoipa_axum::routes;

use super::extract::Body;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::accounts::Owner;
use crate::service::people::{Choices, Holidays};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_preferences, change_preferences))
        .routes(routes!(become_bot))
        .routes(routes!(get_holiday, begin_holiday, end_holiday))
}

/// Get the caller's preferences
#[utoipa::path(
    get, path = "/me/preferences", tag = "people",
    security(("token" = [])), responses((status = 200, body = Preferences)),
)]
async fn get_preferences(
    State(choices): Use<Choices>,
    caller: Identity,
) -> Result<Json<Preferences>> {
    choices.preferences(caller.player.id).await.map(Json)
}

/// Change some of the caller's preferences
#[utoipa::path(
    put, path = "/me/preferences", tag = "people",
    security(("token" = [])), request_body = NewPreferences,
    responses((status = 200, body = Preferences)),
)]
async fn change_preferences(
    State(choices): Use<Choices>,
    owner: Owner,
    Body(request): Body<NewPreferences>,
) -> Result<Json<Preferences>> {
    choices.prefer(&owner, request).await.map(Json)
}

/// Mark the account as a program's, for good
#[utoipa::path(
    put, path = "/me/bot", tag = "people",
    security(("token" = [])), responses((status = 200, body = Player)),
)]
async fn become_bot(State(choices): Use<Choices>, owner: Owner) -> Result<Json<Player>> {
    choices.become_bot(&owner).await.map(Json)
}

/// Get the caller's holiday, and what is left of the allowance
#[utoipa::path(
    get, path = "/me/holiday", tag = "people",
    security(("token" = [])), responses((status = 200, body = Holiday)),
)]
async fn get_holiday(State(holidays): Use<Holidays>, caller: Identity) -> Result<Json<Holiday>> {
    holidays.of(caller.player.id).await.map(Json)
}

/// Begin a holiday, or change the day of return
///
/// It pauses every match of the caller's that is over days or has no clock.
#[utoipa::path(
    put, path = "/me/holiday", tag = "people",
    security(("token" = [])), request_body = NewHoliday, responses((status = 200, body = Holiday)),
)]
async fn begin_holiday(
    State(holidays): Use<Holidays>,
    caller: Identity,
    Body(request): Body<NewHoliday>,
) -> Result<Json<Holiday>> {
    holidays.set(caller.player.id, Some(request.back_on)).await.map(Json)
}

/// Come back early
#[utoipa::path(
    delete, path = "/me/holiday", tag = "people",
    security(("token" = [])), responses((status = 200, body = Holiday)),
)]
async fn end_holiday(State(holidays): Use<Holidays>, caller: Identity) -> Result<Json<Holiday>> {
    holidays.set(caller.player.id, None).await.map(Json)
}
