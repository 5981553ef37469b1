//! Each seat's time, worked out from the times in the log.

use chrono::TimeDelta;
use lozenge_protocol::{Clock, Time};
use lozenge_rules::{Ply, Seat};

/// The waits that the operator sets. They decide when an entry is made, never how one replays.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// How long a bot takes over each decision.
    pub bot_pace: TimeDelta,
    /// How long a lobby lasts with nothing happening in it.
    pub lobby: TimeDelta,
    /// How long a seat has for its first move under a live clock.
    pub first_move: TimeDelta,
    /// How long a seat has for a move when there is no clock.
    pub abandon: TimeDelta,
}

/// A time in which no node could take a move.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub began: Time,
    pub ended: Time,
}

#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    clock: Option<Clock>,
    /// Each seat's time as the present turn began; empty with no clock.
    left: Vec<TimeDelta>,
    /// Under a live clock, the mover's time before each move that stands.
    pub before: Vec<TimeDelta>,
    /// When the present turn began, put later by any time that has been given back or paused.
    pub turn_began: Time,
    /// When the last pause ends.
    paused_until: Time,
}

lozenge_rules::packed!(Clocks { left, turn_began, paused_until; clock, before });

impl Clocks {
    pub fn new(clock: Option<Clock>, seats: u8, at: Time) -> Self {
        let each = match clock {
            Some(Clock::Live { base_secs, .. }) => Some(TimeDelta::seconds(base_secs.into())),
            Some(Clock::Days { days }) => Some(TimeDelta::days(days.into())),
            _ => None,
        };
        let left = each.map_or_else(Vec::new, |each| vec![each; seats.into()]);
        Self { clock, left, before: Vec::new(), turn_began: at, paused_until: at }
    }

    /// Clocks that were unpacked, with what is saved apart from them.
    pub fn completed(self, clock: Option<Clock>, before: Vec<TimeDelta>) -> Self {
        Self { clock, before, ..self }
    }

    /// Charges a person's decision to their seat. A bot's is free.
    pub fn end_turn(&mut self, seat: Seat, by_person: bool, at: Time) {
        if let Some(Clock::Live { increment_secs, .. }) = self.clock {
            self.before.push(self.left[seat.index()]);
            if by_person {
                let increment = TimeDelta::seconds(increment_secs.into());
                self.left[seat.index()] = self.left_at(seat, at) + increment;
            }
        }
        self.begin_turn(at);
    }

    /// Gives each seat the time that it had before the last moves, which `movers` made in this order.
    pub fn restore(&mut self, movers: &[Seat], at: Time) {
        for (seat, &before) in movers.iter().rev().zip(self.before.iter().rev()) {
            self.left[seat.index()] = before;
        }
        self.begin_turn(at);
    }

    /// Forgets the moves from `ply` on.
    pub fn truncate(&mut self, ply: Ply) {
        self.before.truncate(ply.index());
    }

    /// Charges `seat` for its turn so far, and begins another.
    pub fn interrupt(&mut self, seat: Option<Seat>, at: Time) {
        if let (Some(Clock::Live { .. }), Some(seat)) = (self.clock, seat) {
            self.left[seat.index()] = self.left_at(seat, at);
        }
        self.begin_turn(at);
    }

    fn begin_turn(&mut self, at: Time) {
        self.turn_began = at.max(self.paused_until);
    }

    /// Lets no time count between `from` and `until`, which may also cut a pause short.
    pub fn pause(&mut self, from: Time, until: Time) {
        if until < self.paused_until {
            self.turn_began -= self.paused_until - until;
        } else {
            let from = from.max(self.paused_until).max(self.turn_began);
            self.turn_began += (until - from).max(TimeDelta::zero());
        }
        self.paused_until = until;
    }

    pub fn credit(&mut self, ms: u64) {
        self.turn_began += std::time::Duration::from_millis(ms);
    }

    /// How long `seat` may take over a turn that begins now.
    pub fn allowance(&self, seat: Seat, has_moved: bool, timing: &Timing) -> TimeDelta {
        match (self.clock, self.left.get(seat.index())) {
            (Some(Clock::Live { .. }), Some(&left)) if !has_moved => left.min(timing.first_move),
            (_, Some(&left)) => left,
            (_, None) => timing.abandon,
        }
    }

    /// Each seat's milliseconds left, with the clock of `running` read at `now`.
    pub fn read(&self, running: Option<Seat>, now: Time) -> Option<Vec<u64>> {
        let read = |(seat, &left)| match Seat(seat) {
            seat if running == Some(seat) => millis(self.left_at(seat, now)),
            _ => millis(left),
        };
        self.clock.map(|_| (0..).zip(&self.left).map(read).collect())
    }

    fn left_at(&self, seat: Seat, now: Time) -> TimeDelta {
        let used = (now.max(self.paused_until) - self.turn_began).max(TimeDelta::zero());
        (self.left[seat.index()] - used).max(TimeDelta::zero())
    }
}

/// Whole milliseconds, and none for a span that is negative.
pub(crate) fn millis(span: TimeDelta) -> u64 {
    span.num_milliseconds().try_into().unwrap_or(0)
}
