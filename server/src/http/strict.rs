//! Refusing what a route does not take, so that no request is half done. The OpenAPI document says
//! what each takes, so a new route needs no code here.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{FromRequest, MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use serde_json::{Map, Value};
use utoipa::openapi::OpenApi;

use super::extract::Body;
use crate::error::{Error, Result};
use crate::node::Node;

/// What each route takes with each method.
#[derive(Debug)]
pub struct Operations(HashMap<String, Vec<(Method, Takes)>>);

#[derive(Debug)]
struct Takes {
    query: Vec<String>,
    body: bool,
}

impl Operations {
    pub fn of(document: &OpenApi) -> Self {
        let takes = |operation: &utoipa::openapi::path::Operation| {
            let parameters = serde_json::json!(operation.parameters);
            let query = parameters.as_array().into_iter().flatten().filter(|p| p["in"] == "query");
            let query = query.filter_map(|parameter| Some(parameter["name"].as_str()?.to_owned()));
            Takes { query: query.collect(), body: operation.request_body.is_some() }
        };
        let routes = document.paths.paths.iter().map(|(route, item)| {
            let methods = [Method::GET, Method::HEAD, Method::POST, Method::PUT, Method::DELETE];
            let operations = [&item.get, &item.get, &item.post, &item.put, &item.delete];
            let known = methods.into_iter().zip(operations);
            let known = known.filter_map(|(method, known)| Some((method, takes(known.as_ref()?))));
            (route.clone(), known.collect())
        });
        Self(routes.collect())
    }
}

pub async fn refuse_unknown(
    State((node, operations)): State<(Arc<Node>, Arc<Operations>)>,
    route: MatchedPath,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let mut methods = operations.0.get(route.as_str()).into_iter().flatten();
    let Some((_, takes)) = methods.find(|(method, _)| method == request.method()) else {
        return Ok(next.run(request).await);
    };
    let mut query = form_urlencoded::parse(request.uri().query().unwrap_or("").as_bytes());
    if let Some((name, _)) = query.find(|(name, _)| takes.query.iter().all(|known| known != name)) {
        let known = if takes.query.is_empty() { "none".to_owned() } else { takes.query.join(", ") };
        let name = crate::json::plain(&name);
        return Err(Error::Malformed(format!(
            "the query has the unknown field `{name}`; this route takes {known}"
        )));
    }
    if !takes.body && !request.body().is_end_stream() {
        let body = Request::new(std::mem::take(request.body_mut()));
        match Body::<Map<String, Value>>::from_request(body, &node).await {
            Ok(Body(fields)) => {
                if let Some(name) = fields.keys().next().map(|name| crate::json::plain(name)) {
                    return Err(Error::Invalid(format!(
                        "unknown field `{name}`; this takes no body"
                    )));
                }
            }
            // What is not an object asks for nothing.
            Err(Error::Malformed(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(next.run(request).await)
}
