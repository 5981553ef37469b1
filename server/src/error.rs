//! Every way in which a request can fail, and the problem that each is reported as.

use std::time::Duration;

use axum::http::StatusCode;
use lozenge_protocol::{ErrorCode, Problem};
use lozenge_rules::{MoveError, OptionError, Ply, StartError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The longest `detail`, in characters. A parser's message may quote what it was sent.
const MAX_DETAIL: usize = 600;

/// A failed request. Its `Display` is what the player reads.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("this server speaks protocol version {ours}, not {0}", ours = lozenge_protocol::VERSION)]
    UnsupportedVersion(u32),
    #[error("this needs a token; POST /api/v1/guests gives one")]
    NoToken,
    #[error("the token is unknown or has been revoked")]
    BadToken,
    #[error("the name or the password is wrong")]
    WrongCredentials,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("you have no seat in this match")]
    NoSeat,
    #[error("only the host can do that")]
    NotHost,
    #[error("this player is banned from the server")]
    Banned,
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("this route does not take that method")]
    MethodNotAllowed,
    #[error("{0} took too long to arrive")]
    TooSlow(&'static str),
    #[error("every seat is taken")]
    Full,
    #[error("the move is for ply {sent}, but the match is at ply {now}")]
    StalePly { sent: Ply, now: Ply },
    #[error(
        "moves have been taken back, so a move must name the `seq` of the position that it is for"
    )]
    StaleSeq,
    #[error("{0}")]
    WrongState(&'static str),
    #[error("{0}")]
    NotNow(String),
    #[error("a registered player has that name, or one that looks like it")]
    NameTaken,
    #[error("{what} is over the limit of {limit} bytes")]
    TooLarge { what: &'static str, limit: usize },
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("too many {what}; try again in {} s", whole_seconds(*.wait))]
    RateLimited { what: &'static str, wait: Duration },
    #[error("the limit of {limit} {what} is reached")]
    LimitReached { what: &'static str, limit: usize },
    #[error("the server has a fault, which it has logged")]
    Internal(String),
    #[error("the server cannot use its database just now; try again")]
    Database(#[source] sqlx::Error),
    #[error("{0}; try again")]
    Unavailable(&'static str),
}

impl Error {
    pub fn invalid(detail: impl ToString) -> Self {
        Self::Invalid(detail.to_string())
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    /// The problem that reports this error. Making it counts the error, and logs the server's own.
    pub fn report(&self) -> Problem {
        let (status, code) = self.kind();
        self.log();
        crate::telemetry::count_refusal(code);
        Problem {
            sentence: None,
            title: status.canonical_reason().unwrap_or_default().to_owned(),
            status: status.as_u16(),
            code,
            detail: self.to_string().chars().take(MAX_DETAIL).collect(),
            retry_after: match self {
                Self::RateLimited { wait, .. } => Some(whole_seconds(*wait)),
                Self::Database(_) | Self::Unavailable(_) => Some(1),
                _ => None,
            },
        }
    }

    /// Logs the cause, which the player is not told, if the error is the server's own.
    pub fn log(&self) {
        match self {
            Self::Internal(cause) => tracing::error!(?cause, "fault"),
            Self::Database(cause) => tracing::warn!(%cause, "the database failed"),
            Self::Unavailable(cause) => tracing::warn!(cause, "unavailable"),
            _ => tracing::debug!(code = ?self.kind().1, "refused"),
        }
    }

    /// Whether Postgres refused a write for want of disk space.
    pub fn is_disk_full(&self) -> bool {
        let Self::Database(sqlx::Error::Database(cause)) = self else { return false };
        cause.code().is_some_and(|code| code == "53100")
    }

    /// Whether the request was judged and refused, as opposed to failing on the way.
    pub fn is_refusal(&self) -> bool {
        self.kind().0.is_client_error()
    }

    fn kind(&self) -> (StatusCode, ErrorCode) {
        use {ErrorCode as Code, StatusCode as Status};
        match self {
            Self::Malformed(_) => (Status::BAD_REQUEST, Code::Malformed),
            Self::UnsupportedVersion(_) => (Status::BAD_REQUEST, Code::UnsupportedVersion),
            Self::NoToken | Self::BadToken => (Status::UNAUTHORIZED, Code::Unauthorized),
            Self::WrongCredentials => (Status::UNAUTHORIZED, Code::WrongCredentials),
            Self::Forbidden(_) => (Status::FORBIDDEN, Code::Forbidden),
            Self::NoSeat => (Status::FORBIDDEN, Code::NoSeat),
            Self::NotHost => (Status::FORBIDDEN, Code::NotHost),
            Self::Banned => (Status::FORBIDDEN, Code::Banned),
            Self::NotFound(_) => (Status::NOT_FOUND, Code::NotFound),
            Self::MethodNotAllowed => (Status::METHOD_NOT_ALLOWED, Code::MethodNotAllowed),
            Self::TooSlow(_) => (Status::REQUEST_TIMEOUT, Code::TooSlow),
            Self::Full => (Status::CONFLICT, Code::Full),
            Self::StalePly { .. } | Self::StaleSeq => (Status::CONFLICT, Code::Stale),
            Self::WrongState(_) | Self::NotNow(_) => (Status::CONFLICT, Code::WrongState),
            Self::NameTaken => (Status::CONFLICT, Code::NameTaken),
            Self::TooLarge { .. } => (Status::PAYLOAD_TOO_LARGE, Code::TooLarge),
            Self::Invalid(_) => (Status::UNPROCESSABLE_ENTITY, Code::Invalid),
            Self::IllegalMove(_) => (Status::UNPROCESSABLE_ENTITY, Code::IllegalMove),
            Self::NotYourTurn => (Status::UNPROCESSABLE_ENTITY, Code::NotYourTurn),
            Self::RateLimited { .. } => (Status::TOO_MANY_REQUESTS, Code::RateLimited),
            Self::LimitReached { .. } => (Status::TOO_MANY_REQUESTS, Code::LimitReached),
            Self::Internal(_) => (Status::INTERNAL_SERVER_ERROR, Code::Internal),
            Self::Database(_) | Self::Unavailable(_) => {
                (Status::SERVICE_UNAVAILABLE, Code::Unavailable)
            }
        }
    }
}

fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + 1
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match &error {
            sqlx::Error::Database(cause) => match cause.constraint() {
                Some("players_registered_name") => Self::NameTaken,
                Some(_) => Self::internal(cause.message()),
                None => Self::Database(error),
            },
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::internal(error),
            _ => Self::Database(error),
        }
    }
}

impl From<StartError> for Error {
    fn from(error: StartError) -> Self {
        Self::invalid(error)
    }
}

impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        Self::invalid(error)
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        // The panic hook has logged the message already.
        if error.is_panic() {
            Self::internal("a task panicked")
        } else {
            Self::Unavailable("the server is stopping")
        }
    }
}

impl From<tokio::time::error::Elapsed> for Error {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        Self::Unavailable("the database did not answer in time")
    }
}
