//! The routes for past matches: lists, records, replays and exports.

use axum::Json;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use lozenge_protocol::{
    Export, ExportFormat, Filter, MatchPage, Matches, PlayerId, Replay, ReplayPosition,
};
use lozenge_rules::Ply;
use lozenge_words::say;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Anyone, MatchPath, Path, Query};
use super::shelf::OnShelf;
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::history::{Download, Exports, History};
use crate::service::matches::Visit;
use crate::values::address::Address;
use crate::values::error::{Error, Result};

const MAX_POSITIONS: usize = 500;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_matches))
        .routes(routes!(my_matches))
        .routes(routes!(list_live))
        .routes(routes!(get_record))
        .routes(routes!(get_positions))
        .routes(routes!(get_position))
        .routes(routes!(export_ndjson))
        .routes(routes!(export_csv))
        .routes(routes!(export_seats))
}

/// List matches, newest first
///
/// A private match is listed only to those who sit in it.
#[utoipa::path(
    get, path = "/matches", tag = "history",
    params(Filter), security((), ("token" = [])), responses((status = 200, body = MatchPage)),
)]
async fn list_matches(
    State(history): Use<History>,
    Anyone(caller): Anyone,
    Query(filter): Query<Filter>,
) -> Result<Json<MatchPage>> {
    history.page(caller, &filter).await.map(Json)
}

/// List the caller's open matches, those where it is their turn first
#[utoipa::path(
    get, path = "/me/matches", tag = "history",
    params(OnShelf), security(("token" = [])), responses((status = 200, body = Matches)),
)]
async fn my_matches(
    State(history): Use<History>,
    caller: Identity,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Matches>> {
    Ok(Json(Matches { matches: history.own(caller.player.id, games).await? }))
}

/// List some public matches that are being played just now
#[utoipa::path(
    get, path = "/live", tag = "history",
    params(OnShelf), security((), ("token" = [])), responses((status = 200, body = Matches)),
)]
async fn list_live(
    State(history): Use<History>,
    Anyone(caller): Anyone,
    Query(OnShelf { games }): Query<OnShelf>,
) -> Result<Json<Matches>> {
    Ok(Json(Matches { matches: history.live(caller, games).await? }))
}

/// Get an ended match's record
#[utoipa::path(
    get, path = "/matches/{match}/record", tag = "history",
    params(MatchPath), security((), ("token" = [])), responses((status = 200, body = Export)),
)]
async fn get_record(State(history): Use<History>, visit: Visit) -> Result<Response> {
    history.record(visit, |export| Json(export).into_response()).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct FromPly {
    /// The first ply; by default 0.
    from: Option<Ply>,
}

/// Get up to 500 positions of an ended match
#[utoipa::path(
    get, path = "/matches/{match}/positions", tag = "history",
    params(MatchPath, FromPly), security((), ("token" = [])),
    responses((status = 200, body = Replay)),
)]
async fn get_positions(
    State(history): Use<History>,
    visit: Visit,
    Query(query): Query<FromPly>,
) -> Result<Response> {
    let from = query.from.unwrap_or_default();
    history.positions(visit, from, MAX_POSITIONS, |replay| Json(replay).into_response()).await
}

/// Get one position of an ended match, with the move that led to it
#[utoipa::path(
    get, path = "/matches/{match}/positions/{ply}", tag = "history",
    params(MatchPath, ("ply" = Ply, Path)), security((), ("token" = [])),
    responses((status = 200, body = ReplayPosition)),
)]
async fn get_position(
    State(history): Use<History>,
    visit: Visit,
    Path((_, ply)): Path<(String, Ply)>,
) -> Result<Json<ReplayPosition>> {
    let found = history.positions(visit, ply, 1, |mut replay| replay.positions.pop()).await?;
    found.map(Json).ok_or_else(|| Error::not_found(say!("error-no-ply")))
}

/// Export ended matches, one `Export` to a line
///
/// `X-Total-Count` says how many there are, and `X-Held-Back` how many more cannot be had yet.
#[utoipa::path(
    get, path = "/exports/matches.ndjson", tag = "history",
    params(Filter), security((), ("token" = [])),
    responses((status = 200, body = String, content_type = "application/x-ndjson")),
)]
async fn export_ndjson(
    State(exports): Use<Exports>,
    from: Address,
    Anyone(caller): Anyone,
    Query(filter): Query<Filter>,
) -> Result<Response> {
    export(&exports, from, caller, &filter, ExportFormat::Ndjson).await
}

/// Export ended matches, one to a row
///
/// `X-Total-Count` says how many there are, and `X-Held-Back` how many more cannot be had yet.
#[utoipa::path(
    get, path = "/exports/matches.csv", tag = "history",
    params(Filter), security((), ("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv")),
)]
async fn export_csv(
    State(exports): Use<Exports>,
    from: Address,
    Anyone(caller): Anyone,
    Query(filter): Query<Filter>,
) -> Result<Response> {
    export(&exports, from, caller, &filter, ExportFormat::Csv).await
}

/// Export ended matches, one seat to a row
///
/// `X-Total-Count` says how many matches there are, and `X-Held-Back` how many more cannot be had yet.
#[utoipa::path(
    get, path = "/exports/seats.csv", tag = "history",
    params(Filter), security((), ("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv")),
)]
async fn export_seats(
    State(exports): Use<Exports>,
    from: Address,
    Anyone(caller): Anyone,
    Query(filter): Query<Filter>,
) -> Result<Response> {
    export(&exports, from, caller, &filter, ExportFormat::SeatsCsv).await
}

async fn export(
    exports: &Exports,
    from: Address,
    caller: Option<PlayerId>,
    filter: &Filter,
    format: ExportFormat,
) -> Result<Response> {
    let name = if format == ExportFormat::SeatsCsv { "seats" } else { "matches" };
    Ok(download(name, format, exports.matches(from, caller, filter, format).await?))
}

/// A stream that fails is cut off without its last chunk, so no client takes it for whole.
pub(super) fn download(name: &str, format: ExportFormat, download: Download) -> Response {
    let (kind, ending) = match format {
        ExportFormat::Ndjson => ("application/x-ndjson", "ndjson"),
        ExportFormat::Csv | ExportFormat::SeatsCsv => ("text/csv; charset=utf-8", "csv"),
    };
    let attachment = format!("attachment; filename=\"lozenge-{name}.{ending}\"");
    let total = download.total.map(|total| [("x-total-count", total)]);
    let held_back = [("x-held-back", download.held_back)];
    let body = axum::body::Body::from_stream(download.bytes.inspect_err(Error::log));
    let headers = [(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &attachment)];
    (headers, total, held_back, body).into_response()
}
