//! Refusing what a route does not take, so that no request is half done. The OpenAPI document says
//! what each takes, so a new route needs no code here.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use lozenge_protocol::ErrorCode;
use lozenge_words::say;
use serde_json::{Map, Value};
use utoipa::openapi::OpenApi;

use super::extract::{Body, route};
use super::state::Api;
use crate::edge::json::plain;
use crate::values::error::{Error, Result};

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
    State((api, operations)): State<(Api, Arc<Operations>)>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let mut methods = operations.0.get(route(&request)).into_iter().flatten();
    let Some((_, takes)) = methods.find(|(method, _)| method == request.method()) else {
        return Ok(next.run(request).await);
    };
    let mut query = form_urlencoded::parse(request.uri().query().unwrap_or("").as_bytes());
    if let Some((name, _)) = query.find(|(name, _)| takes.query.iter().all(|known| known != name)) {
        return Err(Error::malformed(if takes.query.is_empty() {
            say!("error-query-unwanted", field = plain(&name))
        } else {
            say!("error-query-field", field = plain(&name), known = takes.query.join(", "))
        }));
    }
    if !takes.body && !request.body().is_end_stream() {
        let body = Request::new(std::mem::take(request.body_mut()));
        match Body::<Map<String, Value>>::from_request(body, &api).await {
            Ok(Body(fields)) => {
                if let Some(name) = fields.keys().next() {
                    return Err(Error::invalid(say!("error-body-unwanted", field = plain(name))));
                }
            }
            // What is not an object asks for nothing.
            Err(error) if error.code() == ErrorCode::Malformed => {}
            Err(error) => return Err(error),
        }
    }
    Ok(next.run(request).await)
}
