//! What the server itself must do next for a match, and when.

use chrono::TimeDelta;
use lozenge_protocol::{Clock, Deal, Ending, Forfeit, PlayerId, Seq, Status, Time};

use crate::clock::millis;
use crate::{Entry, Nonce, Outage, Referee, Strength, Timing};

/// How long a full table waits for a promised nonce.
const NONCE_WAIT: TimeDelta = TimeDelta::seconds(10);
/// What is given back beyond an outage itself, because clients take a moment to reconnect.
const RECONNECTION: TimeDelta = TimeDelta::seconds(3);

/// A turn that is shorter than this has no room for a warning.
const SHORTEST_WARNED: TimeDelta = TimeDelta::seconds(8);

/// The word that a person's time is running low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub player: PlayerId,
    pub at: Time,
    pub deadline: Time,
    /// The entry by which the decision fell to them. It gets one warning.
    pub since: Seq,
}

/// How long before the end of `allowance` its warning comes.
fn notice(allowance: TimeDelta) -> TimeDelta {
    if allowance < SHORTEST_WARNED {
        TimeDelta::zero()
    } else {
        (allowance / 4).min(TimeDelta::days(1))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Duty {
    /// Log this entry: the start, a time-out or an expiry.
    Log(Entry),
    /// Find a winnable deal, and start with it.
    Deal,
    /// Make a bot's move. Its thinking begins at once, so that the move is ready on time.
    Move(Strength),
}

impl Referee {
    pub fn duty(&self, timing: &Timing) -> Option<(Time, Duty)> {
        if self.status() == Status::Waiting {
            return Some(self.lobby_duty(timing));
        }
        let (seat, clocks) = (self.to_move()?, &self.play.as_ref()?.clocks);
        if let Some(strength) = self.bot_to_move() {
            // A bot plays on through a pause.
            return Some((
                clocks.turn_began.min(self.last_at) + timing.bot_pace,
                Duty::Move(strength),
            ));
        }
        let allowance = clocks.allowance(seat, self.holder(seat)?.has_moved, timing);
        let time_out = self.forfeiture(seat, Forfeit::TimedOut);
        Some((clocks.turn_began + allowance, Duty::Log(time_out)))
    }

    fn lobby_duty(&self, timing: &Timing) -> (Time, Duty) {
        if !self.is_full() || self.awaited().next().is_some() {
            let lasts = match self.terms.settings.clock {
                Some(Clock::Days { .. }) => timing.abandon,
                None if self.is_challenge || !self.invited.is_empty() => timing.abandon,
                _ => timing.lobby,
            };
            return (self.last_at + lasts, Duty::Log(Entry::Aborted { ending: Ending::Expired }));
        }
        let promised = self.holders().any(|(_, holder)| matches!(holder.nonce, Nonce::Promised));
        let at = if promised { self.last_at + NONCE_WAIT } else { self.last_at };
        if self.terms.settings.deal == Deal::Winnable {
            return (at, Duty::Deal);
        }
        let redeals = self.terms.daily.map_or(0, |daily| daily.redeals);
        (at, Duty::Log(Entry::Started { redeals }))
    }

    /// The warning for the present decision, whether its time has come or not.
    pub fn warning(&self, timing: &Timing) -> Option<Warning> {
        let (player, seat, play) = (self.mover()?, self.to_move()?, self.play.as_ref()?);
        let allowance = play.clocks.allowance(seat, self.holder(seat)?.has_moved, timing);
        let deadline = play.clocks.turn_began + allowance;
        let since =
            self.holders().map(|(_, holder)| holder.moved_at).chain(play.took_back_at).max()?;
        let at = deadline - notice(allowance);
        (at < deadline).then_some(Warning { player, at, deadline, since })
    }

    /// A time before which no duty or warning falls, whichever moves people make after `now`.
    ///
    /// This, and not the next deadline, is what is stored, so that a move between people need
    /// write nothing but its entry.
    pub fn due_at(&self, timing: &Timing, now: Time) -> Option<Time> {
        let (next, _) = self.duty(timing)?;
        let Some(play) = &self.play else { return Some(next) };
        let later_turns = self
            .people()
            .filter(|&(seat, ..)| self.is_in(seat))
            .map(|(seat, _, holder)| play.clocks.allowance(seat, holder.has_moved, timing))
            .map(|allowance| now + allowance - notice(allowance));
        let warning = self.warning(timing).map(|warning| warning.at).filter(|&at| at > now);
        later_turns.chain([next]).chain(warning).min()
    }

    /// Whether a person's clock is running.
    pub fn clock_runs(&self) -> bool {
        self.terms.settings.clock.is_some() && self.person_is_to_move()
    }

    pub fn person_is_to_move(&self) -> bool {
        self.to_move().is_some() && self.bot_to_move().is_none()
    }

    /// The entry that gives the seat to move back its share of `outages`, if it is owed any.
    ///
    /// Under a clock every entry is preceded by this check, so only outages that ended after the
    /// last entry can be owed.
    pub fn credit(&self, outages: &[Outage]) -> Option<Entry> {
        let unpaid = outages.iter().rev().take_while(|outage| outage.ended > self.last_at);
        let lost =
            unpaid.map(|outage| outage.ended - outage.began.max(self.last_at) + RECONNECTION);
        let ms = millis(lost.sum());
        (ms > 0 && self.person_is_to_move()).then_some(Entry::Credited { ms })
    }
}
