//! A practice: a private match against bots that has an ended match's deal, and its first moves.

use lozenge_protocol::{Deal, MatchId, NewPractice, PlayerId, Practice, Settings, Status, Time};
use lozenge_rules::{Ply, Position, Proof, Record, Seat};
use lozenge_words::say;

use crate::{Chance, Entry, Error, Founding, Occupant, Referee, Result, Strength, Terms};

/// The most moves that a practice begins with. Each is stored again.
const MAX_INHERITED: u32 = 5000;

/// What a practice has from the match that it comes from.
#[derive(Clone, Debug)]
pub(crate) struct Inheritance {
    practice: Practice,
    pub nonces: Vec<String>,
}

lozenge_rules::packed!(Inheritance { practice, nonces });

/// Refuses a match that is not one to learn from, since it has no result.
pub fn require_finished(status: Status) -> Result<()> {
    Err(Error::wrong_state(match status {
        Status::Finished => return Ok(()),
        Status::Waiting => say!("error-study-waiting"),
        Status::Playing => say!("error-study-playing"),
        Status::Aborted => say!("error-study-aborted"),
    }))
}

impl Referee {
    /// The record, for a review or a practice. Either would give away a deal that is still in play.
    pub fn study(&self, now: Time) -> Result<Record> {
        require_finished(self.status())?;
        if self.is_sealed() {
            return Err(Error::wrong_state(say!("error-study-sealed")));
        }
        if !self.is_revealed(now) {
            return Err(Error::wrong_state(say!("error-study-daily")));
        }
        Ok(self.export(now)?.record)
    }

    /// A match that plays on from a position of this one, with `player` in one seat and `bot` in
    /// each other. Only moves are kept, so a seat that was given up is back in.
    pub fn found_practice(
        &self,
        request: &NewPractice,
        player: PlayerId,
        bot: Strength,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Founding> {
        let (record, ply) = (self.study(now)?, request.ply);
        let last = record.moves.len();
        let kept = record.moves.get(..ply.index());
        let kept = kept.ok_or_else(|| Error::invalid(say!("error-practice-ply", last = last)))?;
        if ply.0 > MAX_INHERITED {
            return Err(Error::invalid(say!("error-practice-long", limit = MAX_INHERITED)));
        }
        let mut position = self.terms.game.start(&record.start()).map_err(Error::damaged)?;
        let mut moves = Vec::new();
        for mv in kept {
            let seat =
                position.to_move().ok_or_else(|| Error::damaged("a move follows the end"))?;
            position.attempt(mv.as_str())?;
            moves.push(Entry::Moved { seat, mv: mv.clone() });
        }
        let own = seat_to_take(&position, request.seat, self.seat_count())?;
        let Proof { nonces, redeals, .. } =
            record.proof.ok_or_else(|| Error::damaged("its record has no proof"))?;

        let mut founding = Founding::empty(self.practice_terms(now, chance));
        for seat in Seat::all(self.seat_count()) {
            let occupant = if seat == own { Occupant::Person(player) } else { bot.into() };
            founding.record(Entry::Joined { seat, occupant, nonce_follows: false })?;
        }
        founding.record(Entry::Inherited { source: self.terms.id, ply, nonces })?;
        founding.record(Entry::Started { redeals })?;
        moves.into_iter().try_for_each(|entry| founding.record(entry))?;
        Ok(founding)
    }

    /// It keeps the game and the secret, and belongs to no day, club, series or tournament.
    fn practice_terms(&self, now: Time, chance: &dyn Chance) -> Terms {
        let deal = match self.terms.settings.deal {
            Deal::Daily => Deal::Winnable,
            deal => deal,
        };
        Terms {
            id: chance.match_id(now),
            code: chance.code(true),
            seats: self.seat_count(),
            settings: Settings { private: true, deal, ..Settings::default() },
            series: None,
            daily: None,
            club: None,
            fixture: None,
            created_at: now,
            ..self.terms.clone()
        }
    }

    pub(crate) fn inherit(&mut self, source: MatchId, ply: Ply, nonces: &[String]) -> Result<()> {
        if self.play.is_some() || nonces.len() != self.seats.len() {
            return Err(Error::damaged("the deal does not fit the table"));
        }
        let practice = Practice { match_id: source, ply };
        self.inheritance = Some(Inheritance { practice, nonces: nonces.to_vec() }.into());
        Ok(())
    }

    /// Where the match began, if it is a practice.
    pub(crate) fn practice(&self) -> Option<Practice> {
        self.inheritance.as_ref().map(|inheritance| inheritance.practice)
    }
}

/// The seat that is asked for, or else the one to move, if it has anything left to play for.
fn seat_to_take(position: &Position, asked: Option<Seat>, seats: u8) -> Result<Seat> {
    let mover = position.to_move().ok_or_else(|| Error::invalid(say!("error-practice-over")))?;
    let seat = asked.unwrap_or(mover);
    if seat.0 >= seats {
        return Err(Error::invalid(say!("error-practice-seat", last = seats - 1)));
    }
    if position.is_out(seat) {
        return Err(Error::invalid(say!("error-practice-out")));
    }
    Ok(seat)
}
