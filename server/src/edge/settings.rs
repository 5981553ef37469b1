//! How many connections the edge holds, and how much it takes from each.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::Args;

/// The counts for each address and player.
#[derive(Args, Clone, Copy, Debug)]
pub struct Quotas {
    /// Open HTTP connections from one address that is not a trusted proxy, on each node
    #[arg(long, env = "LOZENGE_ADDRESS_CONNECTIONS", default_value_t = 4000, value_name = "N")]
    pub address_connections: usize,
    /// Open sockets from one address, on each node
    #[arg(long, env = "LOZENGE_ADDRESS_SOCKETS", default_value_t = 2000, value_name = "N")]
    pub address_sockets: usize,
    /// Open sockets of one player, on each node
    #[arg(long, env = "LOZENGE_PLAYER_SOCKETS", default_value_t = 32, value_name = "N")]
    pub player_sockets: usize,
    /// Matches that one player watches over all their sockets, on each node
    #[arg(long, env = "LOZENGE_PLAYER_SUBSCRIPTIONS", default_value_t = 200, value_name = "N")]
    pub player_subscriptions: usize,
}

impl Quotas {
    pub const LIFTED: Self = Self {
        address_connections: usize::MAX,
        address_sockets: usize::MAX,
        player_sockets: usize::MAX,
        player_subscriptions: usize::MAX,
    };
}

/// What bounds a node's memory and waiting, and so is never lifted.
#[derive(Args, Clone, Copy, Debug)]
pub struct Bounds {
    /// Open sockets in all, and as many HTTP connections
    #[arg(long, env = "LOZENGE_MAX_CONNECTIONS", default_value_t = 100_000, value_name = "N")]
    pub max_connections: usize,
    /// The largest request body or WebSocket message
    #[arg(long, env = "LOZENGE_MAX_MESSAGE_BYTES", default_value_t = 16_384, value_name = "BYTES")]
    pub max_message_bytes: usize,
    /// Messages that may wait for a socket before it is dropped as too slow
    #[arg(long, env = "LOZENGE_SOCKET_BACKLOG", default_value = "256", value_name = "N")]
    pub socket_backlog: NonZeroU32,
    /// The time to send a request's headers, its body, or a socket's first message
    #[arg(long, env = "LOZENGE_READ_TIMEOUT_MS", default_value = "15000", value_name = "MS")]
    #[arg(value_parser = millis)]
    pub read_timeout_ms: Duration,
    /// How long a socket may be silent before it is pinged; it has as long again to answer, and 15 s at most
    #[arg(long, env = "LOZENGE_HEARTBEAT_MS", default_value = "50000", value_name = "MS")]
    #[arg(value_parser = millis)]
    pub heartbeat_ms: Duration,
}

fn millis(text: &str) -> Result<Duration, std::num::ParseIntError> {
    text.parse().map(|ms: NonZeroU32| Duration::from_millis(ms.get().into()))
}
