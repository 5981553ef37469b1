//! What needs everyone's consent: a draw, a takeback and a rematch.

use lozenge_protocol::{MatchId, Offer, OpenOffer, Series, Time};
use lozenge_rules::{Ply, Seat};

use super::{Entry, Founding, Nonce, Referee, Terms};
use crate::error::{Error, Result};
use crate::random;

impl Referee {
    pub(super) fn offer(&self, seat: Seat, offer: Offer, now: Time) -> Result<Option<Entry>> {
        let consenting = self.consenting(offer);
        if consenting.contains(&seat) || (offer == Offer::Rematch && self.rematch.is_some()) {
            return Ok(None);
        }
        let agreed = match offer {
            Offer::Draw => self.draw(seat)?,
            Offer::Takeback => self.takeback(seat, consenting.first().copied().unwrap_or(seat))?,
            Offer::Rematch => self.rematch(now)?,
        };
        let awaited = self.people().any(|(other, ..)| {
            let has_a_say = offer == Offer::Rematch || self.is_in(other);
            has_a_say && other != seat && !consenting.contains(&other)
        });
        Ok(Some(if awaited { Entry::Offered { seat, offer } } else { agreed }))
    }

    pub(super) fn decline(&self, seat: Seat, offer: Offer) -> Option<Entry> {
        let has_a_say = offer == Offer::Rematch || self.is_in(seat);
        (has_a_say && !self.consenting(offer).is_empty()).then_some(Entry::Declined { seat, offer })
    }

    pub(super) fn consent(&mut self, seat: Seat, offer: Offer) {
        match self.offers.iter_mut().find(|open| open.offer == offer) {
            Some(open) => open.seats.push(seat),
            None => self.offers.push(OpenOffer { offer, seats: vec![seat] }),
        }
    }

    fn consenting(&self, offer: Offer) -> &[Seat] {
        self.offers.iter().find(|open| open.offer == offer).map_or(&[], |open| &open.seats)
    }

    fn draw(&self, seat: Seat) -> Result<Entry> {
        self.playing()?;
        self.require_in(seat)?;
        if self.seat_count() != 2 || self.people().count() != 2 {
            return Err(Error::Forbidden("a draw can be agreed only between two people"));
        }
        if !self.everyone_has_moved() {
            return Err(Error::WrongState("a draw can be offered once both seats have moved"));
        }
        Ok(Entry::Drawn)
    }

    /// Goes back to the start of the asker's last turn; in a patience, by one move.
    fn takeback(&self, seat: Seat, asker: Seat) -> Result<Entry> {
        let play = self.playing()?;
        self.require_in(seat)?;
        let description = self.terms.game.description();
        if self.terms.settings.rated {
            return Err(Error::Forbidden("a rated match has no takebacks"));
        }
        if description.secrets && !description.patience {
            return Err(Error::Forbidden("a game with hidden cards has no takebacks"));
        }
        let movers: Vec<_> = play.moves.iter().map(|(mover, _)| mover).collect();
        let last = movers.iter().rposition(|&mover| mover == asker);
        let mut ply = last.ok_or(Error::WrongState("you have no move to take back"))?;
        while !description.patience && ply > 0 && movers[ply - 1] == asker {
            ply -= 1;
        }
        Ok(Entry::TookBack { ply: Ply(ply as u32) })
    }

    fn rematch(&self, now: Time) -> Result<Entry> {
        if self.end.is_none() || self.play.is_none() {
            return Err(Error::WrongState(
                "a rematch follows a match that was played and has ended",
            ));
        }
        if self.terms.daily.is_some() {
            return Err(Error::Forbidden("the daily deal has no rematch"));
        }
        Ok(Entry::Rematched { id: random::match_id(now) })
    }

    /// The match that follows this one, with everyone moved on by one seat.
    pub fn found_rematch(&self, id: MatchId, now: Time) -> Result<Founding> {
        let mut series = self.tally();
        series.number += 1;
        series.wins.rotate_right(1);
        let mut founding = Founding::empty(Terms {
            id,
            code: random::code(self.terms.settings.private)?,
            rules: self.terms.game.description().rules,
            seats: self.seat_count(),
            secret: random::secret()?,
            series: Some(series),
            created_at: now,
            ..self.terms.clone()
        });
        let mut holders: Vec<_> = self.holders().collect();
        holders.sort_by_key(|(_, holder)| holder.joined);
        for (seat, holder) in holders {
            founding.record(Entry::Joined {
                seat: seat.next(self.seat_count()),
                occupant: holder.occupant,
                nonce_follows: !matches!(holder.nonce, Nonce::None),
            })?;
        }
        Ok(founding)
    }

    /// The tally of the series, with this match's result if it has one.
    pub(super) fn tally(&self) -> Series {
        let seats = self.seats.len();
        let before = self.terms.series.clone().filter(|series| series.wins.len() == seats);
        let mut series = before.unwrap_or(Series { number: 1, wins: vec![0; seats], draws: 0 });
        match self.winners() {
            Some(winners) if seats > 1 && winners.len() == seats => series.draws += 1,
            Some(winners) => winners.iter().for_each(|seat| series.wins[seat.index()] += 1),
            None => {}
        }
        series
    }
}
