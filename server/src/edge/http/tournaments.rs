//! The routes for finding, watching and entering tournaments.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use lozenge_protocol::{Seq, Tournament, TournamentFilter, Tournaments};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Anyone, Path, Query};
use super::state::{Routes, Use};
use crate::service::Identity;
use crate::service::tournaments::{Entering, Report, Shown, Standings};
use crate::values::address::Address;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_tournaments))
        .routes(routes!(get_tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(leave_tournament))
        .routes(routes!(export_tournament_csv))
        .routes(routes!(export_tournament_json))
        .routes(routes!(export_tournament_trf))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    /// The tournament's id or its code.
    pub tournament: String,
}

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], Bytes::from_owner(self.0)).into_response()
    }
}

/// List tournaments, newest first
#[utoipa::path(
    get, path = "/tournaments", tag = "tournaments",
    params(TournamentFilter), security((), ("token" = [])),
    responses((status = 200, body = Tournaments)),
)]
async fn list_tournaments(
    State(standings): Use<Standings>,
    Anyone(caller): Anyone,
    Query(filter): Query<TournamentFilter>,
) -> Result<Json<Tournaments>> {
    standings.list(caller, &filter).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct After {
    /// Wait up to 25 seconds for its `seq` to pass this.
    after: Option<Seq>,
}

/// Get a tournament, with its standings and pairings
#[utoipa::path(
    get, path = "/tournaments/{tournament}", tag = "tournaments",
    params(TournamentPath, After), security((), ("token" = [])),
    responses((status = 200, body = Tournament)),
)]
async fn get_tournament(
    State(standings): Use<Standings>,
    Anyone(caller): Anyone,
    Path(path): Path<TournamentPath>,
    Query(After { after }): Query<After>,
) -> Result<Shown> {
    standings.show(caller, &path.tournament, after).await
}

/// Enter a tournament, or return to it
///
/// Each of the caller's matches then begins by itself, and their channel tells of it.
#[utoipa::path(
    post, path = "/tournaments/{tournament}/join", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn join_tournament(
    State(entering): Use<Entering>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    entering.join(caller.player.id, &path.tournament).await
}

/// Withdraw from a tournament
///
/// A match that is being played goes on.
#[utoipa::path(
    post, path = "/tournaments/{tournament}/leave", tag = "tournaments",
    params(TournamentPath), security(("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn leave_tournament(
    State(entering): Use<Entering>,
    caller: Identity,
    Path(path): Path<TournamentPath>,
) -> Result<Shown> {
    entering.leave(caller.player.id, &path.tournament).await
}

/// Export a tournament's standings, one player to a row
#[utoipa::path(
    get, path = "/tournaments/{tournament}/export.csv", tag = "tournaments",
    params(TournamentPath), security((), ("token" = [])),
    responses((status = 200, body = String, content_type = "text/csv")),
)]
async fn export_tournament_csv(
    State(standings): Use<Standings>,
    from: Address,
    caller: Anyone,
    Path(path): Path<TournamentPath>,
) -> Result<Response> {
    export(&standings, from, caller, path, Report::Csv).await
}

/// Export all of a tournament
#[utoipa::path(
    get, path = "/tournaments/{tournament}/export.json", tag = "tournaments",
    params(TournamentPath), security((), ("token" = [])), responses((status = 200, body = Tournament)),
)]
async fn export_tournament_json(
    State(standings): Use<Standings>,
    from: Address,
    caller: Anyone,
    Path(path): Path<TournamentPath>,
) -> Result<Response> {
    export(&standings, from, caller, path, Report::Json).await
}

/// Export a Swiss tournament for two seats as FIDE's Tournament Report File
#[utoipa::path(
    get, path = "/tournaments/{tournament}/export.trf", tag = "tournaments",
    params(TournamentPath), security((), ("token" = [])),
    responses((status = 200, body = String, content_type = "text/plain")),
)]
async fn export_tournament_trf(
    State(standings): Use<Standings>,
    from: Address,
    caller: Anyone,
    Path(path): Path<TournamentPath>,
) -> Result<Response> {
    export(&standings, from, caller, path, Report::Trf).await
}

async fn export(
    standings: &Standings,
    from: Address,
    Anyone(caller): Anyone,
    path: TournamentPath,
    report: Report,
) -> Result<Response> {
    let (info, bytes) = standings.export(from, caller, &path.tournament, report).await?;
    let (kind, ending) = match report {
        Report::Csv => ("text/csv; charset=utf-8", "csv"),
        Report::Json => ("application/json", "json"),
        Report::Trf => ("text/plain; charset=utf-8", "trf"),
    };
    let attachment = format!("attachment; filename=\"lozenge-tournament-{}.{ending}\"", info.code);
    Ok(([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &attachment)], bytes).into_response())
}
