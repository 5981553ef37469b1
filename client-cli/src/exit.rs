//! How the program ends when something goes wrong: the message, and the exit code.

use std::io;
use std::process::ExitCode;

use lozenge_client::Error;
use lozenge_protocol::ErrorCode;

use crate::catalogue::t;
use crate::terminal::aside;
use crate::told;

/// A bad record, a failed check, or a file that cannot be used.
const FAILED: u8 = 1;
/// The command line is wrong. Clap uses the same code.
const USAGE: u8 = 2;
/// No server answers, or the connection broke.
const NO_SERVER: u8 = 3;
/// The server refused.
const REFUSED: u8 = 4;

/// A mistake in the command line that is found only after it has been parsed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);

pub(crate) fn report(error: &anyhow::Error) -> ExitCode {
    // Whoever was reading has had enough, as `head` does.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    aside(t!("term-failed", error = told::error(&**error)));
    ExitCode::from(match error.downcast_ref::<Error>() {
        Some(Error::Refused(problem)) if problem.code == ErrorCode::Unavailable => NO_SERVER,
        Some(Error::Refused(problem)) if problem.code == ErrorCode::Unauthorized => {
            aside(t!("term-advice-log-in"));
            REFUSED
        }
        Some(Error::Refused(_)) => REFUSED,
        Some(Error::Unreachable { .. } | Error::Unexpected(_)) => {
            aside(t!("term-advice-start-server"));
            aside(t!("term-advice-other-server"));
            NO_SERVER
        }
        Some(_) => NO_SERVER,
        None if error.is::<Usage>() => USAGE,
        None => FAILED,
    })
}
