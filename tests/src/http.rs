//! HTTP as an outside program sees it: paths, statuses and bare JSON.

use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::Value;

use crate::{PATIENCE, Wire};

/// Someone who talks to one server, with or without a token.
#[derive(Clone, Debug)]
pub struct User {
    http: reqwest::Client,
    pub(crate) host: String,
    /// The bearer token.
    pub token: Option<String>,
    /// The player's id; empty without a token.
    pub id: String,
}

/// An answer.
#[derive(Clone, Debug)]
pub struct Reply {
    /// Its status.
    pub status: u16,
    /// Its headers.
    pub headers: HeaderMap,
    /// Its body.
    pub text: String,
}

/// A client for plain HTTP on loopback.
pub fn http_client() -> reqwest::Client {
    // reqwest insists on a TLS set-up all the same.
    #[allow(deprecated, reason = "ring is the provider that the whole workspace builds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE).build().unwrap()
}

impl User {
    /// Someone without a token at `host`, which is an address, a port and any path.
    pub fn new(host: String) -> Self {
        Self { http: http_client(), host, token: None, id: String::new() }
    }

    /// A new guest of the same server.
    pub async fn guest(&self, name: &str) -> Self {
        self.with_session(
            &self.post("/guests", serde_json::json!({ "name": name })).await.expect(201),
        )
    }

    /// The player of `session`, which is the answer to making a guest or logging in.
    pub fn with_session(&self, session: &Value) -> Self {
        let id = session["player"]["id"].as_str().unwrap().to_owned();
        Self { id, ..self.with_token(session["token"].as_str().unwrap()) }
    }

    /// The same player with another token.
    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// The same player on another node.
    pub fn on(&self, server: &crate::Server) -> Self {
        Self { host: server.host(), ..self.clone() }
    }

    /// A WebSocket that has said `hello`.
    pub async fn socket(&self) -> Wire {
        Wire::greeted(self).await
    }

    /// A request to `path` from the server's root, for a test to finish and [`Reply::to`].
    pub fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        let request = self.http.request(method, format!("http://{}{path}", self.host));
        self.token.iter().fold(request, |request, token| request.bearer_auth(token))
    }

    /// Calls `path` under `/api/v1`. A null body is none.
    pub async fn call(&self, method: Method, path: &str, body: Value) -> Reply {
        let request = self.request(method, &format!("/api/v1{path}"));
        Reply::to(if body.is_null() { request } else { request.json(&body) }).await
    }

    /// `GET`s a path under `/api/v1`.
    pub async fn get(&self, path: &str) -> Reply {
        self.call(Method::GET, path, Value::Null).await
    }

    /// `POST`s to a path under `/api/v1`.
    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.call(Method::POST, path, body).await
    }

    /// `PUT`s to a path under `/api/v1`.
    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.call(Method::PUT, path, body).await
    }

    /// `DELETE`s a path under `/api/v1`.
    pub async fn delete(&self, path: &str) -> Reply {
        self.call(Method::DELETE, path, Value::Null).await
    }
}

impl Reply {
    /// Sends `request` and reads its answer.
    pub async fn to(request: reqwest::RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = String::from_utf8(response.bytes().await.unwrap().into()).unwrap();
        Self { status, headers, text }
    }

    /// The body as JSON, or null if it is empty.
    pub fn json(&self) -> Value {
        if self.text.is_empty() { Value::Null } else { serde_json::from_str(&self.text).unwrap() }
    }

    /// The body, which must have come with `status`.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    /// The body of a 200.
    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    /// Checks that this is a problem with `status` and `code`, whose detail mentions `cause`.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str, cause: &str) {
        let problem = self.expect(status);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(problem["code"], code, "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem} lacks {cause:?}");
    }
}
