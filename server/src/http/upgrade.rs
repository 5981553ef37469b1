//! The route that becomes a WebSocket.

use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::response::Response;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::error::{Error, Result};
use crate::limits::Address;
use crate::socket::{self, Admission};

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
    State(node): Shared,
    from: Address,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade =
        upgrade.map_err(|why| Error::Malformed(format!("this is a WebSocket's route: {why}")))?;
    let (admission, span) = (Admission::new(&node, from)?, tracing::Span::current());
    let limit = node.limits.max_message_bytes;
    // The library's default buffers would cost 137 KiB a socket.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(16 * 1024);
    Ok(upgrade.max_message_size(limit).max_frame_size(limit).on_upgrade(move |socket| {
        node.tasks.track_future(socket::serve(node.clone(), socket, admission, span))
    }))
}
