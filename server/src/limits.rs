//! How much one client may ask of the server.

use std::collections::btree_map::{BTreeMap, Entry};
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use lozenge_protocol::PlayerId;
use parking_lot::Mutex;

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Args, Clone, Debug)]
pub struct Limits {
    /// `off` lifts the rates and the counts for each player and address, as for a benchmark
    #[arg(long, env = "LOZENGE_RATE_LIMITS", default_value = "on", ignore_case = true)]
    rate_limits: Switch,

    /// Requests and commands a minute from one address
    #[arg(long, env = "LOZENGE_ADDRESS_RATE", default_value = "60000", value_name = "N")]
    address_rate: NonZeroU32,
    /// Requests and commands a minute by one player
    #[arg(long, env = "LOZENGE_PLAYER_RATE", default_value = "3000", value_name = "N")]
    player_rate: NonZeroU32,
    /// New guests a minute from one address
    #[arg(long, env = "LOZENGE_GUEST_RATE", default_value = "300", value_name = "N")]
    guest_rate: NonZeroU32,
    /// Passwords tried or set a minute from one address
    #[arg(long, env = "LOZENGE_PASSWORD_RATE", default_value = "120", value_name = "N")]
    password_rate: NonZeroU32,
    /// Passwords tried a minute for one name from one address
    #[arg(long, env = "LOZENGE_LOGIN_RATE", default_value = "10", value_name = "N")]
    login_rate: NonZeroU32,
    /// Chat lines a minute by one player
    #[arg(long, env = "LOZENGE_CHAT_RATE", default_value = "60", value_name = "N")]
    chat_rate: NonZeroU32,
    /// Hints and winnable deals a minute for one player
    #[arg(long, env = "LOZENGE_HINT_RATE", default_value = "120", value_name = "N")]
    hint_rate: NonZeroU32,
    /// Exports a minute from one address
    #[arg(long, env = "LOZENGE_EXPORT_RATE", default_value = "60", value_name = "N")]
    export_rate: NonZeroU32,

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
    /// Open lobbies that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_LOBBIES", default_value_t = 50, value_name = "N")]
    pub player_lobbies: usize,
    /// Open matches with bots that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_BOT_MATCHES", default_value_t = 50, value_name = "N")]
    pub player_bot_matches: usize,
    /// Open matches of any kind that one player sits in
    #[arg(long, env = "LOZENGE_PLAYER_MATCHES", default_value_t = 200, value_name = "N")]
    pub player_matches: usize,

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

impl Limits {
    pub fn are_on(&self) -> bool {
        self.rate_limits == Switch::On
    }

    /// These limits, without the counts for each player and address if they are switched off.
    pub fn in_force(self) -> Self {
        if self.are_on() {
            return self;
        }
        Self {
            address_connections: usize::MAX,
            address_sockets: usize::MAX,
            player_sockets: usize::MAX,
            player_subscriptions: usize::MAX,
            player_lobbies: usize::MAX,
            player_bot_matches: usize::MAX,
            player_matches: usize::MAX,
            ..self
        }
    }
}

/// Checks that one more of `what` is allowed beside the `count` that there are.
pub fn allow_one_more(what: &'static str, count: usize, limit: usize) -> Result<()> {
    if count < limit { Ok(()) } else { Err(Error::LimitReached { what, limit }) }
}

/// Where a request comes from: an IPv4 address, or the /64 that one IPv6 customer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() & u128::MAX << 64).into()),
            v4 => v4,
        })
    }
}

/// How many of something each address has open.
#[derive(Clone, Debug, Default)]
pub struct Crowd(Arc<Mutex<BTreeMap<Address, usize>>>);

/// One of an address's count, given up when this is dropped.
#[derive(Debug)]
pub struct Share(Crowd, Address);

impl Crowd {
    /// Counts one more for `address`, unless it has `limit` already.
    pub fn enter(&self, address: Address, limit: usize) -> Option<Share> {
        let mut counts = self.0.lock();
        let count = counts.get(&address).copied().unwrap_or(0);
        (count < limit).then(|| {
            counts.insert(address, count + 1);
            Share(self.clone(), address)
        })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let Self(Crowd(counts), address) = self;
        if let Entry::Occupied(mut count) = counts.lock().entry(*address) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// One rate, kept for each key. A whole minute's worth may come at once.
#[derive(Debug)]
pub struct Rate<K: Clone + Eq + Hash> {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(what: &'static str, per_minute: NonZeroU32, limits: &Limits) -> Self {
        let limiter = limits.are_on().then(|| RateLimiter::keyed(Quota::per_minute(per_minute)));
        Self { what, limiter }
    }

    pub fn spend(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|until| Error::RateLimited {
            what: self.what,
            wait: until.wait_time_from(limiter.clock().now()),
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// The rates, which each node counts for itself.
#[derive(Debug)]
pub struct Rates {
    pub address: Rate<Address>,
    pub player: Rate<PlayerId>,
    /// The player's rate again, by a hash of their token, which is known before the player is.
    pub tokens: Rate<u64>,
    pub guests: Rate<Address>,
    pub passwords: Rate<Address>,
    /// Kept for each address too, or anyone could lock anyone else out.
    pub logins: Rate<(Address, String)>,
    pub chat: Rate<PlayerId>,
    pub hints: Rate<PlayerId>,
    pub exports: Rate<Address>,
}

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        Self {
            address: Rate::new("requests from this address", limits.address_rate, limits),
            player: Rate::new("requests by this player", limits.player_rate, limits),
            tokens: Rate::new("requests by this player", limits.player_rate, limits),
            guests: Rate::new("new guests from this address", limits.guest_rate, limits),
            passwords: Rate::new("passwords from this address", limits.password_rate, limits),
            logins: Rate::new("attempts at this name's password", limits.login_rate, limits),
            chat: Rate::new("chat lines", limits.chat_rate, limits),
            hints: Rate::new("hints and winnable deals", limits.hint_rate, limits),
            exports: Rate::new("exports from this address", limits.export_rate, limits),
        }
    }

    pub fn forget_idle(&self) {
        [&self.address, &self.guests, &self.passwords, &self.exports]
            .into_iter()
            .for_each(Rate::forget_idle);
        [&self.player, &self.chat, &self.hints].into_iter().for_each(Rate::forget_idle);
        self.tokens.forget_idle();
        self.logins.forget_idle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn one_ipv6_customer_is_one_address() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
