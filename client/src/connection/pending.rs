//! A command that has no answer yet, and whether and how it may be sent again.

use std::time::Duration;

use lozenge_protocol::{ClientMessage, Command, Deal, ErrorCode, MatchId, Problem, Seq};
use tokio::time::Instant;

use super::moving::OVERLAP;
use crate::retry;

pub(super) struct Pending {
    pub(super) command: Command,
    pub(super) purpose: Purpose,
    pub(super) progress: Progress,
    /// For a `join` that is sent again: the last entry that has been seen.
    pub(super) since: Option<Seq>,
    /// Whether a long log may be cut short, if it is asked for from its start.
    pub(super) brief: bool,
    /// What makes a `create` safe to repeat.
    key: Option<String>,
    refusals: u32,
}

/// Who wants a command's answer.
pub(super) enum Purpose {
    /// The program, under this ticket.
    Asked(u64),
    /// The catching up after a break: of a match, or of the lobbies or the player's channel.
    Resume(Option<MatchId>),
    /// The following of a quick match or a rematch.
    Follow,
    /// The giving of a nonce, after seeing this commitment to this kind of deal.
    Nonce(MatchId, String, Deal),
    Ping,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Unsent,
    Sent,
    RetryAt(Instant),
}

impl Pending {
    pub(super) fn new(command: Command, purpose: Purpose) -> Self {
        let key = matches!(command, Command::Create(_)).then(retry::key);
        let progress = Progress::Unsent;
        Self { command, purpose, progress, since: None, brief: false, key, refusals: 0 }
    }

    pub(super) fn message(&self, id: u64) -> ClientMessage {
        let mut message = ClientMessage::new(id, self.command.clone());
        (message.since, message.idempotency_key) = (self.since, self.key.clone());
        message.brief = match self.command {
            Command::Watch { since, .. } => self.brief && since == Some(Seq(0)),
            Command::Join { .. } => self.brief && self.since.is_none(),
            _ => false,
        };
        message
    }

    /// Whether carrying it out twice does no more than once. A second `say` would show twice, and
    /// a second takeback would undo another move.
    pub(super) fn is_repeatable(&self) -> bool {
        use Command::*;
        self.key.is_some()
            || matches!(
                self.command,
                Move { .. }
                    | Join { .. }
                    | Nonce { .. }
                    | Watch { .. }
                    | Unwatch { .. }
                    | Hint { .. }
                    | WatchLobbies
                    | UnwatchLobbies
                    | WatchNotices { .. }
                    | UnwatchNotices
                    | Seek(_)
                    | CancelSeek
                    | Ping
            )
    }

    /// How long to wait before sending it again after `problem`; `None` if that is its answer.
    pub(super) fn pause_after(&mut self, problem: &Problem) -> Option<Duration> {
        self.refusals += 1;
        let may_pass = match problem.code {
            ErrorCode::Invalid => return self.simplify(problem).then_some(Duration::ZERO),
            // The socket that this one replaces may still be counted.
            ErrorCode::LimitReached if matches!(self.purpose, Purpose::Resume(_)) => {
                return (self.refusals == 1).then_some(2 * OVERLAP);
            }
            // Nobody's clock runs yet, so a host is told rather than kept waiting.
            code if self.key.is_some() => {
                code == ErrorCode::Unavailable && self.refusals < retry::CREATIONS
            }
            code => matches!(code, ErrorCode::Unavailable | ErrorCode::RateLimited),
        };
        (may_pass && self.is_repeatable()).then(|| retry::pause(problem.retry_after))
    }

    /// Leaves out what a server of version 0.1.0 does not know, and says whether there was any.
    fn simplify(&mut self, problem: &Problem) -> bool {
        if !["unknown field", "unknown variant"].iter().any(|word| problem.detail.contains(word)) {
            return false;
        }
        let before = self.message(0);
        (self.since, self.brief, self.key) = (None, false, None);
        match &mut self.command {
            Command::Create(new) => new.wait_for_all = false,
            Command::Accept { at, offer } => {
                self.command = Command::Offer { at: at.clone(), offer: *offer };
            }
            _ => {}
        }
        self.message(0) != before
    }
}
