//! Errors, as `application/problem+json` and inside the WebSocket's `error`.

use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Why a request or a command was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    /// The HTTP status, which a WebSocket error has too.
    pub status: u16,
    /// The kind of problem, for programs.
    pub code: ErrorCode,
    /// The cause, in words that a player can understand.
    pub detail: String,
    /// `detail` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
    /// When trying again may help: after how many seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

/// A kind of problem. Codes never change their meaning; more may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum ErrorCode {
    /// 400: the JSON, query, path or message cannot be read.
    Malformed,
    /// 400: the server does not speak the protocol version that `hello` named.
    UnsupportedVersion,
    /// 401: the token is missing, unknown or revoked.
    Unauthorized,
    /// 401: the name and password do not match.
    WrongCredentials,
    /// 403: the caller may not do this.
    Forbidden,
    /// 403: the caller has no seat in the match.
    NoSeat,
    /// 403: only the host may do this.
    NotHost,
    /// 403: the operator has banned the caller.
    Banned,
    /// 404: there is no such thing, or it is closed to the caller.
    NotFound,
    /// 405: the route does not take this method.
    MethodNotAllowed,
    /// 408: the request or the first message took too long to arrive.
    TooSlow,
    /// 409: every seat is taken.
    Full,
    /// 409: the match has moved on from the `ply` or `seq` that the move names.
    Stale,
    /// 409: the match, or the account, is not in a state for this.
    WrongState,
    /// 409: a registered player has this name, or one that looks like it.
    NameTaken,
    /// 413: the body or frame is over the limit.
    TooLarge,
    /// 422: a field's value is not allowed, such as an unknown game or option.
    Invalid,
    /// 422: the move breaks a rule, which `detail` names.
    IllegalMove,
    /// 422: another seat is to move.
    NotYourTurn,
    /// 429: too many requests; wait for `retry_after`.
    RateLimited,
    /// 429: the caller has as many sockets, lobbies, matches or subscriptions as are allowed.
    LimitReached,
    /// 500: a fault in the server.
    Internal,
    /// 503: try again. The command may have been stored; repeating a move is safe.
    Unavailable,
    /// A code from a newer server.
    #[serde(other)]
    Unknown,
}
