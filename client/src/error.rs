//! Why a request or a command failed.

use lozenge_protocol::{ErrorCode, Problem};

use crate::Address;

/// Why a request or a command failed.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server refused, and said why.
    #[error(transparent)]
    Refused(Problem),
    /// No connection could be made, so nothing was sent.
    #[error("no server answers at {address}: {reason}")]
    #[non_exhaustive]
    Unreachable {
        /// Where the server was sought.
        address: String,
        /// What the network said.
        reason: String,
    },
    /// The connection broke, so what was sent may or may not have been carried out.
    #[error("the connection to the server was lost: {0}")]
    Lost(String),
    /// What came back is not this protocol.
    #[error("the answer is not one of a Lozenge server that this client knows: {0}")]
    Unexpected(String),
    /// Too many commands already wait for the connection to come back. This one was not sent.
    #[error("too many commands are waiting for the server")]
    Backlog,
}

impl Error {
    /// The kind of problem, if the server refused.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(problem) => Some(problem.code),
            _ => None,
        }
    }

    pub(crate) fn unreachable(address: &Address, cause: &dyn std::error::Error) -> Self {
        Self::Unreachable { address: address.to_string(), reason: root_cause(cause) }
    }

    pub(crate) fn lost(cause: impl std::error::Error) -> Self {
        Self::Lost(root_cause(&cause))
    }
}

/// The innermost error says "connection refused"; those round it say only "request failed".
fn root_cause(mut error: &dyn std::error::Error) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    error.to_string()
}
