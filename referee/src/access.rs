//! Who may reach a match, and whose eyes they see it with.

use lozenge_protocol::{ErrorCode, PlayerId, Spectators, Status, Time};
use lozenge_rules::{Seat, Viewer};

use lozenge_words::say;

use crate::{Error, Referee, Result};

/// Someone who asks about a match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caller {
    pub player: Option<PlayerId>,
    /// Whether they have the key to a private match: its invite code, or their part in its club.
    pub has_code: bool,
    /// Whether their asking shows them to be at the table.
    pub present: bool,
}

impl From<Option<PlayerId>> for Caller {
    fn from(player: Option<PlayerId>) -> Self {
        Self { player, ..Self::default() }
    }
}

impl Referee {
    /// The caller's seat, if any. To outsiders a private match does not exist.
    pub fn reach(&self, caller: Caller) -> Result<Option<Seat>> {
        let seat = caller.player.and_then(|player| self.seat_of(player));
        if seat.is_none() && self.terms.settings.private && !self.is_tied(caller.player) {
            if !caller.has_code && self.was_invited(caller.player) {
                return Err(Error::invitation_gone());
            }
            if !caller.has_code {
                return Err(Error::Refused(ErrorCode::NotFound, say!("error-no-match")));
            }
            self.check_not_removed(caller)?;
        }
        Ok(seat)
    }

    /// Whether `player` hosts the table or is invited to it, or was invited to one that came to nothing.
    fn is_tied(&self, player: Option<PlayerId>) -> bool {
        let came_to_nothing = self.end.is_some() && self.play.is_none();
        (player.is_some() && player == self.organiser)
            || self.is_invited(player)
            || (came_to_nothing && self.was_invited(player))
    }

    pub(crate) fn seat_for(&self, caller: Caller) -> Result<Seat> {
        self.reach(caller)?.ok_or_else(Error::no_seat)
    }

    pub(crate) fn check_not_removed(&self, caller: Caller) -> Result<()> {
        match self.visitor(caller.player).filter(|visitor| visitor.removed) {
            Some(visitor) if visitor.unanswered => Err(Error::invitation_gone()),
            Some(_) => Err(Error::forbidden(say!("error-removed"))),
            None => Ok(()),
        }
    }

    /// Checks that the caller may look at the match, and returns their seat.
    pub fn may_watch(&self, caller: Caller, now: Time) -> Result<Option<Seat>> {
        self.may_watch_while(self.status(), caller, now)
    }

    pub(crate) fn may_watch_while(
        &self,
        status: Status,
        caller: Caller,
        now: Time,
    ) -> Result<Option<Seat>> {
        let seat = self.reach(caller)?;
        if seat.is_none() {
            if self.is_sealed() {
                return Err(Error::forbidden(say!("error-sealed")));
            }
            if self.deal_is_closed(now) {
                return Err(Error::forbidden(say!("error-daily-closed")));
            }
            if self.shuts_out_spectators(status) && !self.is_tied(caller.player) {
                return Err(Error::forbidden(say!("error-no-spectators")));
            }
        }
        Ok(seat)
    }

    /// When outsiders may first see the match in a list, as things stand.
    pub(crate) fn public_at(&self) -> Option<Time> {
        let is_all_kept = !self.invited.is_empty() && self.open_seats() == 0;
        if self.terms.settings.private
            || is_all_kept
            || self.is_sealed()
            || self.shuts_out_spectators(self.status())
        {
            return None;
        }
        // Any time in the past will do; this one is so by every node's clock.
        Some(self.terms.daily.map_or(Time::UNIX_EPOCH, |daily| daily.opens_at()))
    }

    /// Whether every secret of the match may now be shown.
    pub(crate) fn is_revealed(&self, now: Time) -> bool {
        self.end.is_some() && !self.deal_is_closed(now) && !self.is_sealed()
    }

    pub(crate) fn viewer(&self, seat: Option<Seat>, now: Time) -> Viewer {
        if self.is_revealed(now) { Viewer::Replay } else { seat.into() }
    }

    fn deal_is_closed(&self, now: Time) -> bool {
        self.terms.daily.is_some_and(|daily| now < daily.opens_at())
    }

    fn shuts_out_spectators(&self, status: Status) -> bool {
        self.terms.settings.spectators == Spectators::Nobody && status == Status::Playing
    }
}
