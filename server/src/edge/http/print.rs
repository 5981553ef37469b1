//! The routes for decks, boards and rules sheets to print.

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use lozenge_print::Paper;
use lozenge_rules::GameId;
use lozenge_rules::cards::DeckKind;
use lozenge_rules::combat::Board;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::extract::{Path, Query};
use super::state::{Routes, Use};
use crate::service::printing::{Pdf, Printing, Wanted};
use crate::values::address::Address;
use crate::values::error::Result;

/// A file changes only when the server does.
const AN_HOUR: &str = "public, max-age=3600";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(print_deck))
        .routes(routes!(print_board))
        .routes(routes!(print_rules))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OnPaper {
    /// In any letter case; by default `a4`.
    #[serde(default)]
    #[param(inline, required = false)]
    paper: Paper,
}

/// Get a deck as a PDF, with its jokers, its backs and cut marks
#[utoipa::path(
    get, path = "/print/decks/{deck}", tag = "print",
    params(("deck" = DeckKind, Path), OnPaper),
    responses(
        (status = 200, body = String, content_type = "application/pdf"),
        (status = 304, description = "It is the one that `If-None-Match` names"),
    ),
)]
async fn print_deck(
    State(printing): Use<Printing>,
    from: Address,
    Path(deck): Path<DeckKind>,
    Query(query): Query<OnPaper>,
    request: HeaderMap,
) -> Result<Response> {
    Ok(answer(&request, printing.pdf(from, Wanted::Deck(deck), query.paper).await?))
}

/// Get a board of Combat as a PDF, with counters for six
#[utoipa::path(
    get, path = "/print/boards/{board}", tag = "print",
    params(("board" = Board, Path), OnPaper),
    responses(
        (status = 200, body = String, content_type = "application/pdf"),
        (status = 304, description = "It is the one that `If-None-Match` names"),
    ),
)]
async fn print_board(
    State(printing): Use<Printing>,
    from: Address,
    Path(board): Path<Board>,
    Query(query): Query<OnPaper>,
    request: HeaderMap,
) -> Result<Response> {
    Ok(answer(&request, printing.pdf(from, Wanted::Board(board), query.paper).await?))
}

/// Get a game's rules as a PDF of one page
#[utoipa::path(
    get, path = "/print/rules/{game}", tag = "print",
    params(("game" = GameId, Path), OnPaper),
    responses(
        (status = 200, body = String, content_type = "application/pdf"),
        (status = 304, description = "It is the one that `If-None-Match` names"),
    ),
)]
async fn print_rules(
    State(printing): Use<Printing>,
    from: Address,
    Path(game): Path<GameId>,
    Query(query): Query<OnPaper>,
    request: HeaderMap,
) -> Result<Response> {
    Ok(answer(&request, printing.pdf(from, Wanted::Rules(game), query.paper).await?))
}

fn answer(request: &HeaderMap, Pdf { name, digest, bytes }: Pdf) -> Response {
    let tag = format!("\"{digest}\"");
    let lists = request.get_all(IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
    // A proxy that compresses an answer marks its tag as weak.
    let mut held =
        lists.flat_map(|list| list.split(',')).map(|it| it.trim().trim_start_matches("W/"));
    let is_held = held.any(|held| held == tag || held == "*");
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, AN_HOUR)];
    if is_held {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let shown = format!("inline; filename=\"{name}\"");
    let kind = [(CONTENT_TYPE, "application/pdf"), (CONTENT_DISPOSITION, shown.as_str())];
    (caching, kind, bytes).into_response()
}
