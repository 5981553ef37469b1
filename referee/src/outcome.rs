//! How a match ends: forfeits, the winners and each seat's place.

use std::cmp::Reverse;

use lozenge_protocol::{Ending, Forfeit, Seq, Status, Time};
use lozenge_rules::Seat;

use lozenge_words::say;

use crate::{End, Entry, Error, Referee, Result};

pub(crate) fn status_of(ending: Ending) -> Status {
    match ending {
        Ending::PlayedOut
        | Ending::Resignation
        | Ending::TimeOut
        | Ending::Agreement
        | Ending::Judged
        | Ending::OnlyBotsLeft => Status::Finished,
        Ending::NoFirstMove
        | Ending::Expired
        | Ending::Deserted
        | Ending::Operator
        | Ending::Left
        | Ending::NoDeal
        | Ending::Declined
        | Ending::Unknown => Status::Aborted,
    }
}

impl Referee {
    /// Whether `seat` can still win: it has not forfeited, and the rules have not put it out.
    pub(crate) fn is_in(&self, seat: Seat) -> bool {
        self.forfeit_of(seat).is_none()
            && !self.play.as_ref().is_some_and(|p| p.position.is_out(seat))
    }

    pub(crate) fn require_in(&self, seat: Seat) -> Result<()> {
        if self.is_in(seat) { Ok(()) } else { Err(Error::wrong_state(say!("error-out"))) }
    }

    pub(crate) fn everyone_has_moved(&self) -> bool {
        self.people().all(|(.., holder)| holder.has_moved)
    }

    pub(crate) fn resign(&self, seat: Seat) -> Result<Option<Entry>> {
        if let Some((_, Forfeit::Resigned)) = self.forfeit_of(seat) {
            return Ok(None);
        }
        if self.status() == Status::Waiting {
            return Err(Error::wrong_state(say!("error-leave-instead")));
        }
        self.playing()?;
        self.require_in(seat)?;
        Ok(Some(self.forfeiture(seat, Forfeit::Resigned)))
    }

    /// The entry by which `seat` gives up. Until every person has moved that aborts the match,
    /// unless it would then have been a free look at the cards, would undo another's forfeit, or would
    /// leave a tournament without a result.
    pub(crate) fn forfeiture(&self, seat: Seat, how: Forfeit) -> Entry {
        let counts = || {
            (self.terms.settings.rated && self.has_secrets())
                || self.terms.daily.is_some()
                || self.terms.fixture.is_some()
                || self.holders().any(|(_, holder)| holder.forfeit.is_some())
        };
        match how {
            _ if self.everyone_has_moved() => Entry::Forfeited { seat, how },
            _ if counts() => Entry::Conceded { seat, how },
            Forfeit::Resigned => Entry::WalkedOut { seat },
            Forfeit::TimedOut => Entry::Forfeited { seat, how },
        }
    }

    /// Gives `seat` up. The match is aborted if `abort` says how, and else goes on if it can.
    pub(crate) fn forfeit(
        &mut self,
        seat: Seat,
        how: Forfeit,
        abort: Option<Ending>,
        seq: Seq,
        at: Time,
    ) -> Result<()> {
        if self.to_move() == Some(seat) {
            self.play_mut()?.clocks.interrupt(Some(seat), at);
        }
        self.holder_mut(seat)?.forfeit = Some((seq, how));
        self.offers.clear();
        if let Some(ending) = abort.or_else(|| (!self.is_contested()).then(|| ending_by(how))) {
            self.close(ending, at);
        }
        Ok(())
    }

    /// Ends the match if the last move has.
    pub(crate) fn close_if_over(&mut self, at: Time) {
        if self.to_move().is_none() {
            self.close(Ending::PlayedOut, at);
        } else if !self.is_contested() {
            let person_wins = self.is_wanted();
            self.close(if person_wins { Ending::PlayedOut } else { Ending::OnlyBotsLeft }, at);
        }
    }

    /// Whether a person is still in, or a tournament needs the places of the bots.
    fn is_wanted(&self) -> bool {
        self.terms.fixture.is_some() || self.people().any(|(seat, ..)| self.is_in(seat))
    }

    /// Whether it is wanted, and someone is in who has a rival if the game has rivals.
    fn is_contested(&self) -> bool {
        let still_in = Seat::all(self.seat_count()).filter(|&seat| self.is_in(seat)).count();
        self.is_wanted() && still_in >= self.seats.len().min(2)
    }

    pub(crate) fn close(&mut self, ending: Ending, at: Time) {
        let thinking = self.to_move().filter(|_| self.person_is_to_move());
        if let Some(play) = &mut self.play {
            play.clocks.interrupt(thinking, at);
        }
        self.end = Some(End { seq: self.seq.next(), at, ending, voided: false });
        self.invited.clear();
        self.offers.clear();
    }

    /// Each seat's place once the match has finished: by the rules, but those who forfeited come
    /// last, and the first to do so last of all.
    pub(crate) fn ranks(&self) -> Option<Vec<u8>> {
        let play = self.play.as_ref().filter(|_| self.status() == Status::Finished)?;
        if self.end?.ending == Ending::Agreement {
            return Some(vec![1; self.seats.len()]);
        }
        let keys: Vec<_> = Seat::all(self.seat_count())
            .zip(play.position.ranks())
            .map(|(seat, rank)| (self.forfeit_of(seat).map(|(seq, _)| Reverse(seq)), rank))
            .collect();
        let place = |key| 1 + keys.iter().filter(|&other| other < key).count() as u8;
        Some(keys.iter().map(place).collect())
    }

    pub(crate) fn winners(&self) -> Option<Vec<Seat>> {
        let ranks = self.ranks()?;
        if self.seats.len() == 1 {
            // A lone seat is always first, so only the rules can say whether it won.
            return Some(self.play.as_ref()?.position.winners().unwrap_or_default());
        }
        Some(Seat::all(self.seat_count()).filter(|seat| ranks[seat.index()] == 1).collect())
    }

    fn forfeit_of(&self, seat: Seat) -> Option<(Seq, Forfeit)> {
        self.holder(seat)?.forfeit
    }
}

pub(crate) fn ending_by(forfeit: Forfeit) -> Ending {
    match forfeit {
        Forfeit::Resigned => Ending::Resignation,
        Forfeit::TimedOut => Ending::TimeOut,
    }
}
