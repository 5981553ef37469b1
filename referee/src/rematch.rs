//! The match that follows one that has ended, and the tally of their series.

use lozenge_protocol::{MatchId, Series, Time};

use lozenge_words::say;

use crate::{Chance, Entry, Error, Founding, Nonce, Referee, Result, Terms};

impl Referee {
    pub(crate) fn rematch(&self, now: Time, chance: &dyn Chance) -> Result<Entry> {
        self.require_friendly()?;
        if self.end.is_none() || self.play.is_none() {
            return Err(Error::wrong_state(say!("error-rematch-unplayed")));
        }
        if self.end.is_some_and(|end| end.voided) {
            return Err(Error::wrong_state(say!("error-rematch-damaged")));
        }
        if self.terms.daily.is_some() {
            return Err(Error::forbidden(say!("error-daily-rematch")));
        }
        Ok(Entry::Rematched { id: chance.match_id(now) })
    }

    /// The match that follows this one, with everyone moved on by one seat. Where a die picks who
    /// starts it picks the same seat again, so that the first move goes round too.
    pub fn found_rematch(&self, id: MatchId, now: Time, chance: &dyn Chance) -> Result<Founding> {
        let mut series = self.tally();
        series.number += 1;
        series.wins.rotate_right(1);
        let mut terms = Terms {
            id,
            code: chance.code(self.terms.settings.private),
            seats: self.seat_count(),
            secret: chance.secret(),
            series: Some(series),
            created_at: now,
            ..self.terms.clone()
        };
        let is_settled =
            self.first_mover().map_or(Ok(false), |seat| terms.give_first_move(seat, chance))?;
        let mut founding = Founding::empty(terms);
        let mut holders: Vec<_> = self.holders().collect();
        holders.sort_by_key(|(_, holder)| holder.joined);
        for (seat, holder) in holders {
            founding.record(Entry::Joined {
                seat: seat.next(self.seat_count()),
                occupant: holder.occupant,
                nonce_follows: !is_settled && !matches!(holder.nonce, Nonce::None),
            })?;
        }
        Ok(founding)
    }

    /// The tally of the series, with this match's result if it has one and is no practice.
    pub(crate) fn tally(&self) -> Series {
        let seats = self.seats.len();
        let before = self.terms.series.clone().filter(|series| series.wins.len() == seats);
        let mut series = before.unwrap_or(Series { number: 1, wins: vec![0; seats], draws: 0 });
        match self.winners().filter(|_| self.practice().is_none()) {
            Some(winners) if seats > 1 && winners.len() == seats => series.draws += 1,
            Some(winners) => winners.iter().for_each(|seat| series.wins[seat.index()] += 1),
            None => {}
        }
        series
    }
}
