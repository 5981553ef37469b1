//! The route that becomes a WebSocket.

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use lozenge_words::say;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use utoipa_axum::routes;

use super::state::{Api, Routes};
use crate::edge::registry::Admission;
use crate::edge::{language, socket};
use crate::values::address::Address;
use crate::values::error::{Error, Result};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(websocket))
}

/// Open the WebSocket
///
/// Each text frame holds one JSON object: a `ClientMessage` one way, a `ServerMessage` the other.
/// The first is `hello`, which carries the token.
#[utoipa::path(
    get, path = "/ws", tag = "socket",
    params((
        "match" = Option<String>, Query,
        description = "A match's id, by which a proxy may choose the node. The server ignores it",
    )),
    responses((status = 101, description = "The socket is open")),
)]
async fn websocket(
    State(Api(gateway)): State<Api>,
    from: Address,
    request: Request,
) -> Result<Response> {
    let answer = create_response_with_body(&request, Body::empty)
        .map_err(|why| Error::malformed(say!("error-not-websocket", cause = why.to_string())))?;
    let (admission, span) = (Admission::new(&gateway.sockets, from)?, tracing::Span::current());
    let language = language::asked(request.headers());
    let (upgrade, tracker) = (hyper::upgrade::on(request), gateway.tasks.tracker.clone());
    tracker.spawn(async move {
        if let Ok(io) = upgrade.await {
            // A task of its own, which keeps no room for all this.
            gateway.tasks.tracker.spawn(socket::serve(
                gateway.clone(),
                io,
                admission,
                language,
                span,
            ));
        }
    });
    Ok(answer)
}
