//! The problem that reports an error to a client, with its HTTP status.

use axum::http::StatusCode;
use lozenge_languages::Language;
use lozenge_protocol::{ErrorCode, Problem};
use lozenge_words::{Say, Sentence};

use crate::runtime::metrics;
use crate::values::error::Error;

/// The longest `detail`, in characters. A parser's message may quote what it was sent.
const MAX_DETAIL: usize = 600;

/// Making the problem counts the error, and logs the server's own.
pub fn report(error: &Error, language: Language) -> Problem {
    let (code, sentence) = (error.code(), error.sentence());
    error.log();
    metrics::count_refusal(code);
    let (detail, is_whole) = detail(&sentence, language);
    Problem {
        title: status(code).canonical_reason().unwrap_or_default().to_owned(),
        status: status(code).as_u16(),
        code,
        detail,
        sentence: is_whole.then_some(sentence),
        retry_after: match error {
            Error::RateLimited { seconds, .. } => Some(*seconds),
            _ => (code == ErrorCode::Unavailable).then_some(1),
        },
    }
}

/// The words for a problem, and whether they are whole.
pub fn detail(sentence: &Sentence, language: Language) -> (String, bool) {
    let mut words = language.render(sentence);
    let cut = words.char_indices().nth(MAX_DETAIL).map(|(at, _)| at);
    words.truncate(cut.unwrap_or(words.len()));
    (words, cut.is_none())
}

pub fn status(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        Malformed | UnsupportedVersion => StatusCode::BAD_REQUEST,
        Unauthorized | WrongCredentials => StatusCode::UNAUTHORIZED,
        Forbidden | NoSeat | NotHost | Banned => StatusCode::FORBIDDEN,
        NotFound => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        Full | Stale | WrongState | NameTaken => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Invalid | IllegalMove | NotYourTurn => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited | LimitReached => StatusCode::TOO_MANY_REQUESTS,
        Internal | Unknown => StatusCode::INTERNAL_SERVER_ERROR,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
