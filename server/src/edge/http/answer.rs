//! The answers that have a status of their own.

use axum::Json;
use axum::http::StatusCode;

use crate::values::error::Result;

pub type Created<T> = Result<(StatusCode, Json<T>)>;

pub fn created<T>(made: T) -> (StatusCode, Json<T>) {
    (StatusCode::CREATED, Json(made))
}

pub fn done((): ()) -> StatusCode {
    StatusCode::NO_CONTENT
}
