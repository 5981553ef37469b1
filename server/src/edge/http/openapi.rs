//! The OpenAPI document, generated from the routes and the protocol's types.

use std::sync::OnceLock;

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use lozenge_protocol::{AccountDatum, ClientMessage, MatchResult, Problem, ServerMessage};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_axum::routes;

use super::state::Routes;

const ABOUT: &str = "Five diamond games, over HTTP and a WebSocket. The socket's messages are \
    `ClientMessage` and `ServerMessage`. Answers gain fields, and lists of kinds gain members, so \
    ignore what you do not know.";

/// The types that no route's body names.
#[derive(OpenApi)]
#[openapi(components(schemas(AccountDatum, ClientMessage, MatchResult, Problem, ServerMessage)))]
struct Frame;

pub fn document() -> &'static str {
    // A static that named `write` would have every handler compiled into the unit tests too.
    static DOCUMENT: OnceLock<String> = OnceLock::new();
    DOCUMENT.get_or_init(write)
}

fn write() -> String {
    let mut document = json!(Frame::openapi().merge_from(super::routes().into_openapi()));
    document["info"] = json!({ "title": "Lozenge", "version": "1", "description": ABOUT });
    // Relative to this document, so that it holds under a proxy's sub-path too.
    document["servers"] = json!([{ "url": "../.." }]);
    document["components"]["securitySchemes"] =
        json!({ "token": { "type": "http", "scheme": "bearer" } });
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    paths.filter_map(Value::as_object_mut).flat_map(|path| path.values_mut()).for_each(finish);
    open_commands(&mut document["components"]["schemas"]);
    format!("{document:#}\n")
}

/// A body's schema allows no other fields, but as part of a command it must allow `id` and `type`.
fn open_commands(schemas: &mut Value) {
    let mut commands = schemas["Command"]["oneOf"].take();
    for command in commands.as_array_mut().into_iter().flatten() {
        if let Some(body) = command.pointer_mut("/allOf/0")
            && let Some(name) = body["$ref"].as_str().and_then(|path| path.rsplit('/').next())
            && let Some(mut fields) = schemas[name].as_object().cloned()
        {
            fields.shift_remove("additionalProperties");
            *body = fields.into();
        }
    }
    schemas["Command"]["oneOf"] = commands;
}

/// Adds what all operations share.
fn finish(operation: &mut Value) {
    let parameters = operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter();
    for parameter in parameters.flatten().filter(|parameter| parameter["in"] == "query") {
        parameter["allowEmptyValue"] = true.into();
    }
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for response in responses
        .values_mut()
        .filter(|response| response["description"].as_str().is_none_or(str::is_empty))
    {
        response["description"] = "Done".into();
    }
    let content = json!({ "application/problem+json": { "schema": { "$ref": "#/components/schemas/Problem" } } });
    responses.insert("4XX".into(), json!({ "description": "Refused", "content": content }));
    responses.insert("503".into(), json!({ "description": "Try again", "content": content }));
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(get_openapi))
}

/// Get this document
#[utoipa::path(
    get, path = "/openapi.json", tag = "operating",
    responses((status = 200, body = Object)),
)]
async fn get_openapi() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], document())
}
