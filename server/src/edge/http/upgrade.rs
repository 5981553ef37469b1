//! The route that becomes a WebSocket.

use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::response::Response;
use lozenge_words::say;
use utoipa_axum::routes;

use super::state::{Api, Routes};
use crate::edge::registry::Admission;
use crate::edge::socket;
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
    responses((status = 101, description = "The socket is open")),
)]
async fn websocket(
    State(Api(gateway)): State<Api>,
    from: Address,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade
        .map_err(|why| Error::malformed(say!("error-not-websocket", cause = why.to_string())))?;
    let (admission, span) = (Admission::new(&gateway.sockets, from)?, tracing::Span::current());
    let limit = gateway.bounds.max_message_bytes;
    // The library's default buffers would cost 137 KiB a socket.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(16 * 1024);
    Ok(upgrade.max_message_size(limit).max_frame_size(limit).on_upgrade(move |socket| {
        gateway.tasks.tracker.track_future(socket::serve(gateway.clone(), socket, admission, span))
    }))
}
