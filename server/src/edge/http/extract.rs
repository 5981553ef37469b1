//! Extractors, each of which refuses bad input with a problem that names the cause.

use axum::extract::{FromRequest, FromRequestParts, MatchedPath, NestedPath, Request};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, USER_AGENT};
use axum::http::request::Parts;
use futures_util::StreamExt;
use lozenge_languages::Language;
use lozenge_protocol::{ErrorCode, MatchRef, PlayerId, Secret};
use lozenge_words::{Sentence, say};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::state::Api;
use crate::edge::{json, language};
use crate::service::Identity;
use crate::service::accounts::Owner;
use crate::service::matches::Visit;
use crate::service::moderation::Moderator;
use crate::values::address::{Address, Device};
use crate::values::error::{Error, Result};

/// A JSON body, whatever its content type, so that a plain `curl -d` works. None is read as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Api> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, api: &Api) -> Result<Self> {
        let limit = api.bounds.max_message_bytes;
        let read = async {
            let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
            while let Some(chunk) = chunks.next().await {
                let chunk = chunk.map_err(|_| Error::malformed(say!("error-body-cut")))?;
                if bytes.len() + chunk.len() > limit {
                    return Err(Error::Refused(
                        ErrorCode::TooLarge,
                        say!("error-body-large", limit = limit),
                    ));
                }
                bytes.extend(chunk);
            }
            Ok(bytes)
        };
        let in_time = tokio::time::timeout(api.bounds.read_timeout_ms, read).await;
        let bytes =
            in_time.map_err(|_| Error::Refused(ErrorCode::TooSlow, say!("error-body-slow")))??;
        json::read(if matches!(bytes.trim_ascii(), b"" | b"null") { b"{}" } else { &bytes })
            .map(Self)
    }
}

/// A query string. Values are trimmed, an empty one is none, and keywords take any letter case.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Api> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Api) -> Result<Self> {
        let mut tidy = form_urlencoded::Serializer::new(String::new());
        for (name, value) in form_urlencoded::parse(parts.uri.query().unwrap_or("").as_bytes()) {
            match (&*name, value.trim()) {
                (_, "") => continue,
                ("status" | "result" | "rated" | "closed" | "mine" | "games", word) => {
                    tidy.append_pair(&name, &word.to_lowercase())
                }
                (_, value) => tidy.append_pair(&name, value),
            };
        }
        let tidy = tidy.finish();
        let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(tidy.as_bytes()));
        let query = serde_path_to_error::deserialize(fields).map_err(|error| {
            Error::malformed(say!("error-query", cause = json::plain(&error.to_string())))
        });
        query.map(Self)
    }
}

/// The parameters in a path.
pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<Api> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        match axum::extract::Path::from_request_parts(parts, api).await {
            Ok(axum::extract::Path(parameters)) => Ok(Self(parameters)),
            Err(rejection) => {
                // not-words: axum's own message.
                Err(Error::malformed(Sentence::verbatim(json::plain(&rejection.body_text()))))
            }
        }
    }
}

impl FromRequestParts<Api> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Api) -> Result<Self> {
        parts.extensions.get().copied().ok_or_else(|| Error::internal("a request missed the guard"))
    }
}

impl FromRequestParts<Api> for Device {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Api) -> Result<Self> {
        let agent = parts.headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok());
        Ok(agent.map(Self::named).unwrap_or_default())
    }
}

/// The language that a request names, if Lozenge has it.
pub struct Spoken(pub Option<Language>);

impl FromRequestParts<Api> for Spoken {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Api) -> Result<Self> {
        Ok(Self(language::named(&parts.headers)))
    }
}

/// The pattern of a request's route, without the path at which the router is mounted.
pub fn route(request: &Request) -> &str {
    let whole = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    let mount = request.extensions().get::<NestedPath>().map_or("", NestedPath::as_str);
    whole.strip_prefix(mount).unwrap_or(whole)
}

/// The token that a request carries.
pub fn bearer(headers: &HeaderMap) -> Result<Secret> {
    let header = headers.get(AUTHORIZATION).ok_or_else(Error::no_token)?;
    let credentials = header.to_str().ok().and_then(|header| header.trim().split_once(' '));
    let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Ok(bearer.ok_or_else(Error::bad_token)?.1.into())
}

/// The caller, who must have a token.
impl FromRequestParts<Api> for Identity {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let token = bearer(&parts.headers)?;
        let identity = api.services.sessions.identify(&token).await?;
        parts.extensions.insert(identity.clone());
        Ok(identity)
    }
}

impl FromRequestParts<Api> for Owner {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        Identity::from_request_parts(parts, api).await?.try_into()
    }
}

impl FromRequestParts<Api> for Moderator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        Owner::from_request_parts(parts, api).await?.try_into()
    }
}

/// The caller, who may have no token. A bad one is refused all the same.
pub struct Anyone(pub Option<PlayerId>);

impl FromRequestParts<Api> for Anyone {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(Self(None));
        }
        Ok(Self(Some(Identity::from_request_parts(parts, api).await?.player.id)))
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
impl FromRequestParts<Api> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self> {
        let Anyone(player) = Anyone::from_request_parts(parts, api).await?;
        let Path(MatchPath { at }) = Path::from_request_parts(parts, api).await?;
        let at: MatchRef = at.parse().map_err(|_| Error::not_found(say!("error-match-form")))?;
        api.services.play.visit(&at, player).await
    }
}
