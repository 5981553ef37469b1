//! What needs everyone's consent: a draw, a takeback and a rematch.

use lozenge_protocol::{Offer, OpenOffer, Time};
use lozenge_rules::Seat;

use lozenge_words::say;

use crate::{Chance, Entry, Error, Referee, Result};

/// The moves that a seat must make before it repeats an offer that came to nothing.
const MOVES_BETWEEN: u8 = 3;
/// After the end there are no moves to wait for, so offers of a rematch are counted.
const MAX_REMATCH_OFFERS: u8 = 3;

/// What keeps one seat from pestering the others.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Asking {
    draw_in: u8,
    takeback_in: u8,
    rematches: u8,
}

lozenge_rules::packed!(Asking { draw_in, takeback_in, rematches });

impl Asking {
    pub fn note_move(&mut self) {
        self.draw_in = self.draw_in.saturating_sub(1);
        self.takeback_in = self.takeback_in.saturating_sub(1);
    }

    /// A takeback that was granted was no pestering.
    pub fn forget_takeback(&mut self) {
        self.takeback_in = 0;
    }

    fn note(&mut self, offer: Offer) {
        match offer {
            Offer::Draw => self.draw_in = MOVES_BETWEEN,
            Offer::Takeback => self.takeback_in = MOVES_BETWEEN,
            Offer::Rematch => self.rematches = self.rematches.saturating_add(1),
        }
    }

    fn check(self, offer: Offer) -> Result<()> {
        Err(Error::wrong_state(match offer {
            Offer::Draw if self.draw_in > 0 => say!("error-draw-again", moves = self.draw_in),
            Offer::Takeback if self.takeback_in > 0 => {
                say!("error-takeback-again", moves = self.takeback_in)
            }
            Offer::Rematch if self.rematches >= MAX_REMATCH_OFFERS => {
                say!("error-rematch-again", times = MAX_REMATCH_OFFERS)
            }
            Offer::Draw | Offer::Takeback | Offer::Rematch => return Ok(()),
        }))
    }
}

impl Referee {
    pub(crate) fn offer(
        &self,
        seat: Seat,
        offer: Offer,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Option<Entry>> {
        let consenting = self.consenting(offer);
        if consenting.contains(&seat) || self.is_agreed(offer) {
            return Ok(None);
        }
        let agreed = match offer {
            Offer::Draw => self.draw(seat)?,
            Offer::Takeback => self.takeback(seat, consenting.first().copied().unwrap_or(seat))?,
            Offer::Rematch => self.rematch(now, chance)?,
        };
        let awaited = self.people().any(|(other, ..)| {
            self.has_a_say(other, offer) && other != seat && !consenting.contains(&other)
        });
        if !awaited {
            return Ok(Some(agreed));
        }
        if consenting.is_empty() {
            self.holder(seat).map_or(Ok(()), |holder| holder.asking.check(offer))?;
        }
        Ok(Some(Entry::Offered { seat, offer }))
    }

    /// Consents to an offer that is open, and never makes one.
    pub(crate) fn accept(
        &self,
        seat: Seat,
        offer: Offer,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Option<Entry>> {
        if self.consenting(offer).is_empty() && !self.is_agreed(offer) {
            return Err(Error::wrong_state(say!("error-offer-gone")));
        }
        self.offer(seat, offer, now, chance)
    }

    pub(crate) fn decline(&self, seat: Seat, offer: Offer) -> Option<Entry> {
        let is_open = !self.consenting(offer).is_empty();
        (is_open && self.has_a_say(seat, offer)).then_some(Entry::Declined { seat, offer })
    }

    pub(crate) fn consent(&mut self, seat: Seat, offer: Offer, at: Time) -> Result<()> {
        let is_first = self.consenting(offer).is_empty();
        let holder = self.holder_mut(seat)?;
        holder.asked_at = at;
        if is_first {
            holder.asking.note(offer);
        }
        match self.offers.iter_mut().find(|open| open.offer == offer) {
            Some(open) => open.seats.push(seat),
            None => self.offers.push(OpenOffer { offer, seats: vec![seat] }),
        }
        Ok(())
    }

    pub(crate) fn turn_down(&mut self, seat: Seat, offer: Offer) {
        self.withdrawn = self.consenting(offer).first() == Some(&seat);
        self.offers.retain(|open| open.offer != offer);
    }

    fn consenting(&self, offer: Offer) -> &[Seat] {
        self.offers.iter().find(|open| open.offer == offer).map_or(&[], |open| &open.seats)
    }

    fn has_a_say(&self, seat: Seat, offer: Offer) -> bool {
        offer == Offer::Rematch || self.is_in(seat)
    }

    fn is_agreed(&self, offer: Offer) -> bool {
        offer == Offer::Rematch && self.rematch.is_some()
    }

    fn draw(&self, seat: Seat) -> Result<Entry> {
        self.playing()?;
        self.require_in(seat)?;
        if self.seat_count() != 2 || self.people().count() != 2 {
            return Err(Error::forbidden(say!("error-draw-needs-two")));
        }
        if !self.everyone_has_moved() {
            return Err(Error::wrong_state(say!("error-draw-early")));
        }
        Ok(Entry::Drawn)
    }
}
