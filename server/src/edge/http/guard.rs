//! What every request passes first: whose it is, its rate, its id in the log, and its time limit.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{CACHE_CONTROL, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use ipnet::IpNet;
use tracing::Instrument;

use super::extract::{bearer, route};
use super::refusal::{self, DiskFull};
use super::state::Api;
use crate::edge::language;
use crate::values::address::Address;
use crate::values::error::{Error, Result};

/// The longest that any answer takes to begin. It leaves room for a long poll.
const LONGEST_ANSWER: Duration = Duration::from_secs(40);

#[derive(Clone)]
pub struct Guard {
    api: Api,
    hasher: RandomState,
}

impl Guard {
    pub fn new(api: Api) -> Self {
        Self { api, hasher: RandomState::new() }
    }

    /// The token's rate goes first, so that one who floods does not use up a classroom's share.
    fn spend(&self, token: Option<u64>, address: Address) -> Result<()> {
        token.iter().try_for_each(|token| self.api.requests.token.spend(token))?;
        self.api.requests.address.spend(&address)
    }
}

pub async fn admit(State(guard): State<Guard>, mut request: Request, next: Next) -> Response {
    let Some(ConnectInfo(peer)) = request.extensions().get::<ConnectInfo<SocketAddr>>() else {
        let cause = "serve the router with `into_make_service_with_connect_info::<SocketAddr>()`";
        return Error::internal(cause).into_response();
    };
    let address = Address::from(client(peer.ip(), request.headers(), &guard.api.proxies));
    request.extensions_mut().insert(address);
    let id = format!("{:016x}", rand::random::<u64>());
    // The route's pattern is logged rather than the path, which may hold a private match's code.
    let route = route(&request);
    let span = tracing::info_span!("request", %id, method = %request.method(), route);
    let is_probe = matches!(route, "/healthz" | "/readyz");

    let token = bearer(request.headers()).ok().map(|token| guard.hasher.hash_one(token.expose()));
    let language = language::asked(request.headers());

    let answer = async {
        let began = Instant::now();
        let allowed = if is_probe { Ok(()) } else { guard.spend(token, address) };
        let response = match allowed {
            Ok(()) => {
                tokio::time::timeout(LONGEST_ANSWER, next.run(request)).await.map_err(Error::from)
            }
            Err(error) => Err(error),
        };
        let response = response.into_response();
        tracing::debug!(status = response.status().as_u16(), took = ?began.elapsed(), "answered");
        response
    };
    let mut response = answer.instrument(span).await;
    if response.extensions().get::<DiskFull>().is_some() {
        guard.api.services.health.disk_is_full();
    }
    refusal::translate(&mut response, language);
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(id).map(|id| (X_REQUEST_ID, id)));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

const X_REQUEST_ID: axum::http::HeaderName = axum::http::HeaderName::from_static("x-request-id");

/// Walks back from the peer through `X-Forwarded-For`, for as long as each hop is a trusted proxy.
fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let values = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = values.flat_map(|value| value.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&client)) {
        let Some(hop) = hops.next().and_then(|hop| str::from_utf8(hop).ok()) else { break };
        let with_port = || hop.trim().parse().map(|socket: SocketAddr| socket.ip());
        let Ok(ip) = hop.trim().parse::<IpAddr>().or_else(|_| with_port()) else { break };
        client = ip.to_canonical();
    }
    client
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client_of(peer: &str, forwarded: &str) -> String {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        client(peer.parse().unwrap(), &headers, &["127.0.0.0/30".parse().unwrap()]).to_string()
    }

    #[test]
    fn a_stranger_cannot_name_its_own_address() {
        assert_eq!(client_of("192.0.2.7", "192.0.2.8"), "192.0.2.7");
    }

    #[test]
    fn only_what_trusted_proxies_added_is_believed() {
        assert_eq!(client_of("127.0.0.1", "192.0.2.9, 192.0.2.8, 127.0.0.2"), "192.0.2.8");
        assert_eq!(client_of("::ffff:127.0.0.1", "192.0.2.8:4711"), "192.0.2.8");
        assert_eq!(client_of("127.0.0.1", "nonsense"), "127.0.0.1");
    }
}
