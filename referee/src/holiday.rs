//! Pausing a match that has no live clock, while one of its people is away.

use lozenge_protocol::{Status, Time};
use lozenge_rules::Seat;

use crate::{Entry, Referee, Result};

/// A time in which a player is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub from: Time,
    pub until: Time,
}

impl Referee {
    /// The entry that the log lacks of its people's holidays, as it has been told them.
    pub fn holiday_owed(&self, now: Time) -> Option<Entry> {
        if self.is_live() || self.terms.fixture.is_some() || self.status() != Status::Playing {
            return None;
        }
        self.people().find_map(|(seat, _, holder)| {
            let absence = self.person(holder.occupant)?.absence;
            let wanted = absence.filter(|absence| absence.until > now && self.is_in(seat));
            let logged = holder.away_until.filter(|&until| until > now);
            match wanted {
                _ if wanted.map(|absence| absence.until) == logged => None,
                Some(Absence { from, until }) => Some(Entry::Paused { seat, from, until }),
                None => Some(Entry::Resumed { seat }),
            }
        })
    }

    /// No clock runs until the last of those who are away is back.
    pub(crate) fn set_absence(
        &mut self,
        seat: Seat,
        away: Option<Absence>,
        at: Time,
    ) -> Result<()> {
        self.holder_mut(seat)?.away_until = away.map(|absence| absence.until);
        let until = self.holders().filter_map(|(_, holder)| holder.away_until).fold(at, Time::max);
        self.play_mut()?.clocks.pause(away.map_or(at, |absence| absence.from), until);
        Ok(())
    }
}
