//! Taking moves back, which in a patience is undoing one.

use lozenge_protocol::{Seq, Time};
use lozenge_rules::{Ply, Seat};

use lozenge_words::say;

use crate::{Entry, Error, Referee, Result, allow};

/// Each takes everyone's consent, so nobody can use them up alone.
const MAX_TAKEBACKS: u32 = 2000;
/// How many moves before a takeback a position is kept.
const KEPT_BEFORE: usize = 32;

impl Referee {
    /// Goes back to the start of the asker's last turn; in a patience, by one move.
    pub(crate) fn takeback(&self, seat: Seat, asker: Seat) -> Result<Entry> {
        let play = self.playing()?;
        self.require_in(seat)?;
        self.require_friendly()?;
        let description = self.terms.game.description();
        if self.terms.settings.rated {
            return Err(Error::forbidden(say!("error-rated-takeback")));
        }
        if description.secrets && !description.patience {
            return Err(Error::forbidden(say!("error-hidden-takeback")));
        }
        let movers = self.movers()?;
        // A practice keeps the moves that it began with.
        let first = self.practice().map_or(0, |practice| practice.ply.index());
        let last = movers.iter().rposition(|&mover| mover == asker).filter(|&last| last >= first);
        let mut ply = last.ok_or_else(|| Error::wrong_state(say!("error-nothing-to-take-back")))?;
        while !description.patience && ply > first && movers[ply - 1] == asker {
            ply -= 1;
        }
        allow(play.takebacks, MAX_TAKEBACKS, |limit| say!("error-limit-takebacks", limit = limit))?;
        Ok(Entry::Rewound { ply: Ply(ply as u32) })
    }

    /// Returns to `ply` with the clocks, and who has moved, as they were then.
    pub(crate) fn rewind(&mut self, ply: Ply, seq: Seq, at: Time) -> Result<()> {
        let movers = self.movers()?;
        let parts = movers.split_at_checked(ply.index());
        let (kept, undone) = parts.ok_or_else(|| Error::damaged("it goes forward"))?;
        self.play_mut()?.clocks.restore(undone, at);
        for (seat, holder) in (0..).map(Seat).zip(self.seats.iter_mut().flatten()) {
            holder.has_moved = kept.contains(&seat);
            holder.asking.forget_takeback();
        }
        self.take_back(ply, seq, at)
    }

    /// Returns to the position at `ply`.
    pub(crate) fn take_back(&mut self, ply: Ply, seq: Seq, at: Time) -> Result<()> {
        let thinking = self.to_move().filter(|_| self.bot_to_move().is_none());
        let play = self.playing()?;
        let mut position = match &play.earlier {
            Some(earlier) if earlier.ply() <= ply => earlier.clone(),
            _ => self
                .terms
                .game
                .start(&play.start(&self.terms, self.seat_count()))
                .map_err(Error::damaged)?,
        };
        let mut earlier = position.clone();
        for (_, mv) in play.all_moves()?.iter().take(ply.index()).skip(position.ply().index()) {
            position.attempt(mv)?;
            if position.ply().index() + KEPT_BEFORE == ply.index() {
                earlier = position.clone();
            }
        }
        let play = self.play_mut()?;
        (play.position, play.earlier) = (position, Some(earlier));
        play.moves.truncate(ply);
        play.clocks.truncate(ply);
        play.clocks.interrupt(thinking, at);
        play.took_back_at = Some(seq);
        play.takebacks += 1;
        self.offers.clear();
        if self.terms.game.description().patience {
            self.holder_mut(Seat(0))?.assisted = true;
        }
        Ok(())
    }

    fn movers(&self) -> Result<Vec<Seat>> {
        Ok(self.playing()?.all_moves()?.iter().map(|(mover, _)| mover).collect())
    }
}
