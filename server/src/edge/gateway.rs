//! What HTTP and the socket share.

use std::sync::Arc;

use ipnet::IpNet;
use lozenge_protocol::PlayerId;

use super::registry::Sockets;
use super::settings::{Bounds, Quotas};
use crate::runtime::rate::Rate;
use crate::runtime::tasks::Tasks;
use crate::service::Services;
use crate::values::address::Address;

/// A handler is not given this, but only the use case that it calls.
#[derive(Debug)]
pub struct Gateway {
    pub services: Services,
    pub sockets: Arc<Sockets>,
    pub requests: Requests,
    pub quotas: Quotas,
    pub bounds: Bounds,
    /// Those whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    pub tasks: Tasks,
}

/// The rates of requests and commands of any kind.
#[derive(Clone, Debug)]
pub struct Requests {
    pub address: Rate<Address>,
    pub player: Rate<PlayerId>,
    /// The player's rate again, by a hash of their token, which is known before the player is.
    pub token: Rate<u64>,
}
