//! The routes for a table's chat.

use axum::Json;
use axum::extract::State;
use lozenge_protocol::{Chat, ChatLine, Match, NewTalk, Say};
use lozenge_referee::Action;
use utoipa_axum::routes;

use super::answer::{Created, created};
use super::extract::{Body, MatchPath};
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::matches::{Play, Talking, Visit};
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(get_chat, say, set_chat))
}

/// Read a match's chat
#[utoipa::path(
    get, path = "/matches/{match}/chat", tag = "play",
    params(MatchPath), security((), ("token" = [])), responses((status = 200, body = Chat)),
)]
async fn get_chat(State(talking): Use<Talking>, visit: Visit) -> Result<Json<Chat>> {
    Ok(Json(Chat { lines: talking.chat(visit).await? }))
}

/// Say something at the table
#[utoipa::path(
    post, path = "/matches/{match}/chat", tag = "play",
    params(MatchPath), security(("token" = [])), request_body = Say,
    responses((status = 201, body = ChatLine)),
)]
async fn say(
    State(talking): Use<Talking>,
    _: Identity,
    visit: Visit,
    Body(request): Body<Say>,
) -> Created<ChatLine> {
    talking.say(visit, &request.text).await.map(created)
}

/// For the host: change who may chat
#[utoipa::path(
    put, path = "/matches/{match}/chat", tag = "play",
    params(MatchPath), security(("token" = [])), request_body = NewTalk,
    responses((status = 200, body = Match)),
)]
async fn set_chat(
    State(play): Use<Play>,
    _: Identity,
    visit: Visit,
    Body(request): Body<NewTalk>,
) -> Result<Json<Match>> {
    play.act(visit, Action::SetChat(request.chat)).await.map(Json)
}
