//! Every way in which a request can fail.

use std::any::Any;
use std::fmt;

use lozenge_protocol::ErrorCode;
use lozenge_words::{Say, Sentence, say};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failed request. Its sentence is what the player reads.
#[derive(Debug)]
pub enum Error {
    /// It was judged, and breaks a rule.
    Refused(ErrorCode, Sentence),
    /// It comes too soon after others, and may come again in so many seconds.
    RateLimited { why: Sentence, seconds: u64 },
    /// It may succeed later, for a reason that the player is told.
    Unavailable(Sentence),
    /// It may succeed later, for a reason that only the log is told.
    Database { cause: Box<dyn std::error::Error + Send + Sync>, is_full: bool },
    /// The server is at fault.
    Internal(String),
}

impl Error {
    pub fn malformed(why: Sentence) -> Self {
        Self::Refused(ErrorCode::Malformed, why)
    }

    pub fn invalid(why: Sentence) -> Self {
        Self::Refused(ErrorCode::Invalid, why)
    }

    pub fn forbidden(why: Sentence) -> Self {
        Self::Refused(ErrorCode::Forbidden, why)
    }

    pub fn not_found(why: Sentence) -> Self {
        Self::Refused(ErrorCode::NotFound, why)
    }

    pub fn wrong_state(why: Sentence) -> Self {
        Self::Refused(ErrorCode::WrongState, why)
    }

    pub fn limit_reached(why: Sentence) -> Self {
        Self::Refused(ErrorCode::LimitReached, why)
    }

    pub fn no_token() -> Self {
        Self::Refused(ErrorCode::Unauthorized, say!("error-no-token"))
    }

    pub fn bad_token() -> Self {
        Self::Refused(ErrorCode::Unauthorized, say!("error-bad-token"))
    }

    pub fn wrong_credentials() -> Self {
        Self::Refused(ErrorCode::WrongCredentials, say!("error-wrong-credentials"))
    }

    pub fn banned() -> Self {
        Self::Refused(ErrorCode::Banned, say!("error-banned"))
    }

    pub fn name_taken() -> Self {
        Self::Refused(ErrorCode::NameTaken, say!("error-name-taken"))
    }

    pub fn spent_link() -> Self {
        Self::not_found(say!("error-link-spent"))
    }

    pub fn stopping() -> Self {
        Self::Unavailable(say!("error-stopping"))
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    /// The error with which work has unwound; or, for a panic, which its hook has logged, `cause`.
    pub fn unwound(payload: Box<dyn Any + Send>, cause: &str) -> Self {
        payload.downcast().map_or_else(|_| Self::internal(cause), |error| *error)
    }

    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Refused(code, _) => *code,
            Self::RateLimited { .. } => ErrorCode::RateLimited,
            Self::Unavailable(_) | Self::Database { .. } => ErrorCode::Unavailable,
            Self::Internal(_) => ErrorCode::Internal,
        }
    }

    /// Whether the request was judged and refused, as opposed to failing on the way.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(..) | Self::RateLimited { .. })
    }

    /// Whether Postgres refused a write for want of disk space.
    pub fn is_disk_full(&self) -> bool {
        matches!(self, Self::Database { is_full: true, .. })
    }

    /// Logs the cause, which the player is not told, if the error is the server's own.
    pub fn log(&self) {
        match self {
            Self::Internal(cause) => tracing::error!(?cause, "fault"),
            Self::Database { cause, .. } => tracing::warn!(%cause, "the database failed"),
            Self::Unavailable(cause) => tracing::warn!(cause = cause.to_string(), "unavailable"),
            _ => tracing::debug!(code = ?self.code(), "refused"),
        }
    }
}

/// Checks that one more is allowed beside the `count` that there are.
pub fn allow_one_more(count: usize, limit: usize, why: fn(usize) -> Sentence) -> Result<()> {
    if count < limit { Ok(()) } else { Err(Error::limit_reached(why(limit))) }
}

impl Say for Error {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Refused(_, why) | Self::RateLimited { why, .. } | Self::Unavailable(why) => {
                why.clone()
            }
            Self::Database { .. } => say!("error-database"),
            Self::Internal(_) => say!("error-internal"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::Database { cause, .. } = self { Some(&**cause) } else { None }
    }
}

impl From<lozenge_referee::Error> for Error {
    fn from(error: lozenge_referee::Error) -> Self {
        match error {
            lozenge_referee::Error::Refused(code, why) => Self::Refused(code, why),
            lozenge_referee::Error::Damaged(cause) => Self::Internal(cause),
        }
    }
}
