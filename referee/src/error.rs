//! Why the referee says no.

use lozenge_protocol::ErrorCode;
use lozenge_rules::Refused;
use lozenge_words::{Say, Sentence, say};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request breaks a rule of the match or of its game.
    #[error("{1}")]
    Refused(ErrorCode, Sentence),
    /// The log cannot have come about, for a reason that is for the operator to read.
    #[error("{0}")]
    Damaged(String),
}

impl Error {
    pub fn not_your_turn() -> Self {
        Self::Refused(ErrorCode::NotYourTurn, say!("error-not-your-turn"))
    }

    pub fn no_seat() -> Self {
        Self::Refused(ErrorCode::NoSeat, say!("error-no-seat"))
    }

    pub(crate) fn invitation_gone() -> Self {
        Self::wrong_state(say!("error-invitation-gone"))
    }

    pub fn forbidden(why: Sentence) -> Self {
        Self::Refused(ErrorCode::Forbidden, why)
    }

    pub fn wrong_state(why: Sentence) -> Self {
        Self::Refused(ErrorCode::WrongState, why)
    }

    pub fn invalid(why: Sentence) -> Self {
        Self::Refused(ErrorCode::Invalid, why)
    }

    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<Refused> for Error {
    fn from(refused: Refused) -> Self {
        Self::Refused(ErrorCode::IllegalMove, refused.sentence())
    }
}

/// Keeps a log short, so that it stays quick to replay.
pub fn allow(count: u32, limit: u32, why: fn(u32) -> Sentence) -> Result<()> {
    if count < limit { Ok(()) } else { Err(Error::Refused(ErrorCode::LimitReached, why(limit))) }
}
