//! Seats that are kept for particular people, and a host who takes none.

use lozenge_protocol::{Ending, ErrorCode, PlayerId, Status, Time};
use lozenge_words::say;

use crate::{Caller, Entry, Error, Referee, Result};

/// Those who belong to an open match without sitting in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ties {
    pub invited: Vec<PlayerId>,
    pub organiser: Option<PlayerId>,
}

impl Referee {
    pub fn ties(&self) -> Ties {
        let stands_by = |&host: &PlayerId| self.end.is_none() && self.seat_of(host).is_none();
        Ties { invited: self.invited.clone(), organiser: self.organiser.filter(stands_by) }
    }

    /// How many seats are neither taken nor kept.
    pub(crate) fn open_seats(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_none()).count().saturating_sub(self.invited.len())
    }

    pub fn is_invited(&self, player: Option<PlayerId>) -> bool {
        player.is_some_and(|player| self.invited.contains(&player))
    }

    /// Whether a seat was once kept for `player`, who never took it.
    pub(crate) fn was_invited(&self, player: Option<PlayerId>) -> bool {
        self.visitor(player).is_some_and(|visitor| visitor.unanswered) && !self.is_invited(player)
    }

    pub(crate) fn invite(&self, player: PlayerId) -> Result<Option<Entry>> {
        if Some(player) == self.host() {
            return Err(Error::invalid(say!("error-invite-self")));
        }
        if self.is_invited(Some(player)) || self.seat_of(player).is_some() {
            return Ok(None);
        }
        self.require(Status::Waiting)?;
        if self.open_seats() == 0 {
            return Err(Error::Refused(ErrorCode::Full, say!("error-no-seat-to-keep")));
        }
        self.allow_join(Some(player))?;
        Ok(Some(Entry::Invited { player }))
    }

    pub(crate) fn uninvite(&self, player: PlayerId) -> Result<Option<Entry>> {
        if self.seat_of(player).is_some() {
            return Err(Error::wrong_state(say!("error-invitation-taken")));
        }
        Ok(self.is_invited(Some(player)).then_some(Entry::Uninvited { player, declined: false }))
    }

    pub(crate) fn decline_invitation(&self, caller: Caller) -> Result<Option<Entry>> {
        match caller.player {
            Some(player) if self.is_invited(caller.player) => {
                Ok(Some(Entry::Uninvited { player, declined: true }))
            }
            // The answer shows the match, so it is repeated only while that has no more to show.
            _ if self.was_invited(caller.player) => {
                self.check_not_removed(caller)?;
                self.play.is_none().then_some(None).ok_or_else(Error::invitation_gone)
            }
            _ if self.reach(caller)?.is_some() => {
                Err(Error::wrong_state(say!("error-invitation-taken")))
            }
            _ => Err(Error::forbidden(say!("error-not-invited"))),
        }
    }

    /// What parts the caller from someone whom they have blocked, before play begins.
    pub(crate) fn shun(&self, caller: Caller, other: PlayerId) -> Option<Entry> {
        if self.status() != Status::Waiting {
            return None;
        }
        let seat = self.seat_of(other);
        if self.require_host(caller).is_err() {
            return (seat.is_some() || self.host() == Some(other))
                .then(|| self.withdraw(caller))?;
        }
        match seat {
            Some(seat) => self.vacate(seat, true).ok(),
            None => self.uninvite(other).ok()?,
        }
    }

    pub(crate) fn keep_seat(&mut self, player: PlayerId) {
        let visitor = self.visit(player);
        (visitor.unanswered, visitor.removed) = (true, false);
        self.invited.push(player);
        self.is_challenge |= self.open_seats() == 0;
    }

    /// A table that was only for those invited closes when none of them is left.
    pub(crate) fn free_seat(&mut self, player: PlayerId, declined: bool, at: Time) {
        if let Some(visitor) = self.visitors.iter_mut().find(|visitor| visitor.id == player) {
            // They have seen the invite code.
            visitor.removed = !declined && self.terms.settings.private;
        }
        self.invited.retain(|&invited| invited != player);
        let is_alone = self.players().all(|seated| Some(seated) == self.host());
        if self.is_challenge && self.invited.is_empty() && is_alone {
            self.close(Ending::Declined, at);
        }
    }

    pub(crate) fn stand_down(&mut self, at: Time) {
        self.organiser = None;
        if self.host().is_none() {
            self.close(Ending::Deserted, at);
        }
    }
}
