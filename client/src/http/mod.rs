//! The HTTP API: how a request is sent and its answer read. The routes are in the modules below.

mod accounts;
mod clubs;
mod coach;
mod download;
mod history;
mod inbox;
mod matches;
mod moderation;
mod people;
mod recovery;
mod tournaments;

use std::time::Duration;

use lozenge_protocol::{Secret, Shelf};
use reqwest::header::{ACCEPT_LANGUAGE, USER_AGENT};
use reqwest::{Method, RequestBuilder, Response, redirect};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::download::Download;
use crate::decode::{MAX_BYTES, decode, too_large};
use crate::{Address, Connection, Error, tls};

/// How long a connection may take to open.
pub(crate) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How long an answer may stall: well over the 25 seconds of a long poll.
const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// The longest refusal that is read.
const MAX_PROBLEM_BYTES: usize = 64 << 10;

/// A server's HTTP API, as one player or as a stranger. Clones share their connections.
#[derive(Clone, Debug)]
pub struct Client {
    address: Address,
    token: Option<Secret>,
    agent: &'static str,
    language: Option<String>,
    shelf: Option<Shelf>,
    brief: bool,
    http: reqwest::Client,
}

impl Client {
    /// A client without a token. Nothing is sent until a method is called.
    pub fn new(address: Address) -> Result<Self, Error> {
        let mut builder = reqwest::Client::builder()
            .tls_backend_preconfigured(rustls::ClientConfig::clone(&tls::config(&address)))
            // The API never redirects, and a password must go only where it was addressed.
            .redirect(redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(READ_TIMEOUT);
        if address.is_loopback() {
            builder = builder.no_proxy();
        }
        let http = builder.build().map_err(|error| Error::unreachable(&address, &error))?;
        let agent = concat!("lozenge-client/", env!("CARGO_PKG_VERSION"));
        Ok(Self { address, token: None, agent, language: None, shelf: None, brief: false, http })
    }

    /// A client that acts as the player whom `token` stands for.
    #[must_use]
    pub fn with_token(&self, token: Secret) -> Self {
        Self { token: Some(token), ..self.clone() }
    }

    /// A client that sends `agent`, such as `monty/1.2`, as its `User-Agent`. A player's list of
    /// devices shows the part before the slash.
    #[must_use]
    pub fn with_user_agent(&self, agent: &'static str) -> Self {
        Self { agent, ..self.clone() }
    }

    /// A client whose requests ask for the language of `tag`, such as `es`: for a refusal's
    /// `detail`, and for the mail to an address that it gives.
    #[must_use]
    pub fn with_language(&self, tag: &str) -> Self {
        Self { language: Some(tag.to_owned()), ..self.clone() }
    }

    /// A client whose lists hold games from outside too, and matches that cannot be opened.
    #[must_use]
    pub fn with_all_games(&self) -> Self {
        Self { shelf: Some(Shelf::All), ..self.clone() }
    }

    /// A client whose connections, on coming to a long match, are sent only the end of its log.
    /// [`log`](Self::log) has the rest.
    #[must_use]
    pub fn with_brief_logs(&self) -> Self {
        Self { brief: true, ..self.clone() }
    }

    /// Opens a [`Connection`] as this client's player, whose list of lobbies has this client's games.
    pub async fn connect(&self) -> Result<Connection, Error> {
        Connection::open_for(&self.address, self.token(), self.shelf, self.brief).await
    }

    /// The server.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The token, if this client has one.
    pub fn token(&self) -> Option<&Secret> {
        self.token.as_ref()
    }

    /// The request for a list, of the games that this client takes.
    fn list(&self, route: &[&str]) -> Call<'_> {
        self.call(Method::GET, route).query(&[("games", self.shelf)])
    }

    fn call(&self, method: Method, route: &[&str]) -> Call<'_> {
        let mut request =
            self.http.request(method, self.address.route(route)).header(USER_AGENT, self.agent);
        if let Some(tag) = &self.language {
            request = request.header(ACCEPT_LANGUAGE, tag);
        }
        if let Some(token) = &self.token {
            request = request.bearer_auth(token.expose());
        }
        Call { address: &self.address, request }
    }
}

/// A request that is being put together.
struct Call<'a> {
    address: &'a Address,
    request: RequestBuilder,
}

impl Call<'_> {
    fn query(self, query: &impl Serialize) -> Self {
        Self { request: self.request.query(query), ..self }
    }

    fn body(self, body: &impl Serialize) -> Self {
        Self { request: self.request.json(body), ..self }
    }

    fn header(self, name: &'static str, value: &str) -> Self {
        Self { request: self.request.header(name, value), ..self }
    }

    async fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        decode(&self.bytes(MAX_BYTES).await?)
    }

    async fn bytes(self, most: usize) -> Result<Vec<u8>, Error> {
        body(self.send().await?, most).await
    }

    async fn done(self) -> Result<(), Error> {
        self.send().await.map(drop)
    }

    async fn download(self) -> Result<Download, Error> {
        self.send().await.map(Download::new)
    }

    async fn send(self) -> Result<Response, Error> {
        let response = self.request.send().await.map_err(|error| {
            let unsent = error.is_connect() || error.is_builder();
            if unsent { Error::unreachable(self.address, &error) } else { Error::lost(error) }
        })?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let moved = response.headers().get("location").and_then(|to| to.to_str().ok());
        if let Some(to) = moved {
            return Err(Error::Unexpected(format!("HTTP {status}, to {to}")));
        }
        let problem = body(response, MAX_PROBLEM_BYTES).await.unwrap_or_default();
        Err(refusal(self.address, status, &problem))
    }
}

async fn body(mut response: Response, most: usize) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(Error::lost)? {
        if body.len() + chunk.len() > most {
            return Err(too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// The error for an answer with a status that is no success.
pub(crate) fn refusal(address: &Address, status: reqwest::StatusCode, body: &[u8]) -> Error {
    match serde_json::from_slice(body) {
        Ok(problem) => Error::Refused(problem),
        // This is how a proxy says that the server behind it is down.
        Err(_) if status.is_server_error() => {
            Error::Unreachable { address: address.to_string(), reason: format!("HTTP {status}") }
        }
        Err(_) => Error::Unexpected(format!("HTTP {status} from {address}")),
    }
}
