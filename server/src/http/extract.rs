//! Extractors, each of which refuses bad input with a problem that names the cause.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use futures_util::StreamExt;
use lozenge_protocol::{MatchRef, PlayerId, Secret};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::error::{Error, Result};
use crate::json;
use crate::limits::Address;
use crate::node::Node;
use crate::service::accounts::{self, Owner};
use crate::service::play::Visit;
use crate::storage::PATIENCE;
use crate::storage::tokens::Identity;

/// A JSON body, whatever its content type, so that a plain `curl -d` works. None is read as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Node>> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, node: &Arc<Node>) -> Result<Self> {
        let limit = node.limits.max_message_bytes;
        let read = async {
            let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
            while let Some(chunk) = chunks.next().await {
                let chunk = chunk.map_err(|_| Error::Malformed("the body was cut short".into()))?;
                if bytes.len() + chunk.len() > limit {
                    return Err(Error::TooLarge { what: "the body", limit });
                }
                bytes.extend(chunk);
            }
            Ok(bytes)
        };
        let in_time = tokio::time::timeout(node.limits.read_timeout_ms, read).await;
        let bytes = in_time.map_err(|_| Error::TooSlow("the body"))??;
        json::read(if matches!(bytes.trim_ascii(), b"" | b"null") { b"{}" } else { &bytes })
            .map(Self)
    }
}

/// A query string. Values are trimmed, an empty one is none, and keywords take any letter case.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<Node>> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Node>) -> Result<Self> {
        let mut tidy = form_urlencoded::Serializer::new(String::new());
        for (name, value) in form_urlencoded::parse(parts.uri.query().unwrap_or("").as_bytes()) {
            match (&*name, value.trim()) {
                (_, "") => continue,
                ("status" | "result" | "rated", word) => {
                    tidy.append_pair(&name, &word.to_lowercase())
                }
                (_, value) => tidy.append_pair(&name, value),
            };
        }
        let tidy = tidy.finish();
        let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(tidy.as_bytes()));
        let query = serde_path_to_error::deserialize(fields).map_err(|error| {
            Error::Malformed(json::plain(&format!("the query cannot be read: {error}")))
        });
        query.map(Self)
    }
}

/// The parameters in a path.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<Arc<Node>> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self> {
        match axum::extract::Path::from_request_parts(parts, node).await {
            Ok(axum::extract::Path(parameters)) => Ok(Self(parameters)),
            Err(rejection) => Err(Error::Malformed(json::plain(&rejection.body_text()))),
        }
    }
}

impl FromRequestParts<Arc<Node>> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Node>) -> Result<Self> {
        parts.extensions.get().copied().ok_or_else(|| Error::internal("a request missed the guard"))
    }
}

/// The token that a request carries.
pub fn bearer(headers: &HeaderMap) -> Result<Secret> {
    let header = headers.get(AUTHORIZATION).ok_or(Error::NoToken)?;
    let credentials = header.to_str().ok().and_then(|header| header.trim().split_once(' '));
    let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Ok(bearer.ok_or(Error::BadToken)?.1.into())
}

/// The caller, who must have a token.
impl FromRequestParts<Arc<Node>> for Identity {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self> {
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let token = bearer(&parts.headers)?;
        let identity = tokio::time::timeout(PATIENCE, accounts::identify(node, &token)).await??;
        parts.extensions.insert(identity.clone());
        Ok(identity)
    }
}

impl FromRequestParts<Arc<Node>> for Owner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self> {
        Identity::from_request_parts(parts, node).await?.try_into()
    }
}

/// The caller, who may have no token. A bad one is refused all the same.
pub struct Anyone(pub Option<PlayerId>);

impl FromRequestParts<Arc<Node>> for Anyone {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self> {
        match Identity::from_request_parts(parts, node).await {
            Ok(identity) => Ok(Self(Some(identity.player.id))),
            Err(Error::NoToken) => Ok(Self(None)),
            Err(error) => Err(error),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct MatchPath {
    /// The match's id or its invite code.
    #[serde(rename = "match")]
    at: String,
}

/// The match in the path, with whoever asks about it.
impl FromRequestParts<Arc<Node>> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self> {
        let Anyone(player) = Anyone::from_request_parts(parts, node).await?;
        let Path(MatchPath { at }) = Path::from_request_parts(parts, node).await?;
        let unnamed = "match: one is named by its id, or its code of 6 or 8 letters and digits";
        let at: MatchRef = at.parse().map_err(|_| Error::NotFound(unnamed))?;
        tokio::time::timeout(PATIENCE, Self::new(node, &at, player)).await?
    }
}
