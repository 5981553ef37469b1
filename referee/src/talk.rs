//! Who may chat, and who hears the spectators.

use lozenge_protocol::Talk;
use lozenge_words::say;

use crate::{Caller, Entry, Error, Referee, Result, allow};

const MAX_CHANGES: u32 = 20;

impl Referee {
    /// Checks that the caller, who may watch, may also speak.
    pub fn may_speak(&self, caller: Caller) -> Result<()> {
        self.check_not_removed(caller)?;
        let belongs = caller
            .player
            .is_some_and(|player| self.seat_of(player).is_some() || self.organiser == Some(player));
        match self.terms.settings.chat {
            Talk::Anyone => Ok(()),
            Talk::Seats if belongs => Ok(()),
            Talk::Seats => Err(Error::forbidden(say!("error-chat-seats"))),
            Talk::Off | Talk::Unknown => Err(Error::forbidden(say!("error-chat-off"))),
        }
    }

    /// Whether the caller is shown what spectators say. A player could look on without a token, so
    /// until the end it takes one.
    pub fn hears_spectators(&self, caller: Caller) -> bool {
        self.end.is_some() || caller.player.is_some_and(|player| self.seat_of(player).is_none())
    }

    pub(crate) fn set_chat(&self, chat: Talk) -> Result<Option<Entry>> {
        if check(chat)? == self.terms.settings.chat {
            return Ok(None);
        }
        allow(self.chat_changes, MAX_CHANGES, |limit| {
            say!("error-limit-chat-changes", limit = limit)
        })?;
        Ok(Some(Entry::ChatSet { chat }))
    }
}

pub(crate) fn check(chat: Talk) -> Result<Talk> {
    if chat == Talk::Unknown { Err(Error::invalid(say!("error-chat-choice"))) } else { Ok(chat) }
}
