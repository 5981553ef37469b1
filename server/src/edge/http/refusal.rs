//! An error as an answer, in the language of whoever asked.

use axum::Json;
use axum::http::header::{
    CONTENT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE,
};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use lozenge_languages::Language;
use lozenge_protocol::Problem;
use lozenge_words::{Say, Sentence};

use crate::edge::problem;
use crate::values::error::Error;

/// Marks the answer to a request that found the database's disk full.
#[derive(Clone, Copy)]
pub struct DiskFull;

/// Goes with an answer, since an error becomes one where the request is no longer at hand.
#[derive(Clone)]
struct Refusal(Problem, Sentence);

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let problem = problem::report(&self, Language::ENGLISH);
        let status = problem::status(problem.code);
        let mut response = (status, Json(&problem)).into_response();
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(seconds) = problem.retry_after {
            headers.insert(RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if self.is_disk_full() {
            response.extensions_mut().insert(DiskFull);
        }
        response.extensions_mut().insert(Refusal(problem, self.sentence()));
        response
    }
}

/// If `response` is a refusal, puts its `detail` into `language`.
pub fn translate(response: &mut Response, language: Language) {
    let Some(Refusal(mut problem, sentence)) = response.extensions_mut().remove() else { return };
    if language != Language::ENGLISH {
        (problem.detail, _) = problem::detail(&sentence, language);
        *response.body_mut() = Json(problem).into_response().into_body();
        response.headers_mut().remove(CONTENT_LENGTH);
    }
    let tag = HeaderValue::try_from(language.tag());
    response.headers_mut().extend(tag.map(|tag| (CONTENT_LANGUAGE, tag)));
}
