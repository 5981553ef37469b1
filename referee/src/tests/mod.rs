//! The referee's rules, with the time passed in. This module sets matches up.

mod clocks;
mod endings;
mod lobbies;
mod offers;
mod practice;
mod saving;

use std::sync::atomic::{AtomicU32, Ordering};

use chrono::TimeDelta;
use lozenge_protocol::{
    BotLevel, Clock, Code, Deal, MatchState, NewMatch, Offer, PlayMove, Seating, Secret, Series,
};
use lozenge_rules::{GameId, Ply};
use uuid::Uuid;

use super::*;

const TIMING: Timing = Timing {
    bot_pace: TimeDelta::milliseconds(700),
    lobby: TimeDelta::hours(1),
    first_move: TimeDelta::seconds(60),
    abandon: TimeDelta::days(7),
};
const FIVE_THREE: Option<Clock> = Some(Clock::Live { base_secs: 300, increment_secs: 3 });

/// Chance that only counts: nothing is drawn twice, and a free seat is always the last.
struct Counting;

impl Counting {
    fn next() -> u32 {
        static DRAWN: AtomicU32 = AtomicU32::new(0);
        DRAWN.fetch_add(1, Ordering::Relaxed)
    }
}

impl Chance for Counting {
    fn below(&self, bound: usize) -> usize {
        bound - 1
    }

    fn match_id(&self, _: Time) -> MatchId {
        MatchId(Uuid::from_u128(Self::next().into()))
    }

    fn code(&self, _: bool) -> Code {
        format!("{:06}", Self::next()).parse().unwrap()
    }

    fn secret(&self) -> Secret {
        format!("{:064}", Self::next()).into()
    }
}

#[expect(clippy::disallowed_methods, reason = "the tests play the built-in games")]
fn terms(request: &NewMatch) -> Result<Terms> {
    Terms::new(&request.game.rulebook(), request, at(0), &Counting)
}

fn at(seconds: i64) -> Time {
    Time::UNIX_EPOCH + TimeDelta::seconds(1_000_000 + seconds)
}

fn player(seat: Seat) -> PlayerId {
    PlayerId(Uuid::from_u128(seat.0.into()))
}

/// A lobby of `game`, full of people, at time 0.
fn lobby(game: GameId, seats: u8, clock: Option<Clock>, nonce_follows: bool) -> Referee {
    let mut request = NewMatch::new(game);
    (request.seats, request.clock, request.seating) = (Some(seats), clock, Seating::InOrder);
    let people = Seat::all(seats)
        .map(|seat| Entrant { occupant: Occupant::Person(player(seat)), nonce_follows });
    Founding::new(terms(&request).unwrap(), people, &Counting).unwrap().referee
}

fn combat(seats: u8, clock: Option<Clock>) -> Referee {
    let mut referee = lobby(GameId::Combat, seats, clock, false);
    referee.log(Entry::Started { redeals: 0 }, 0);
    referee
}

impl Referee {
    fn log(&mut self, entry: Entry, seconds: i64) {
        self.apply(&self.stamp(entry, at(seconds))).unwrap();
    }

    fn act(&mut self, seat: Seat, action: &Action, seconds: i64) {
        let entry = self
            .decide(Some(player(seat)).into(), action, at(seconds), &Counting)
            .unwrap()
            .unwrap();
        self.log(entry, seconds);
    }

    /// Why `action` is refused to `seat`.
    fn refusal(&self, seat: Seat, action: &Action) -> String {
        self.decide(Some(player(seat)).into(), action, at(0), &Counting).unwrap_err().to_string()
    }

    /// Carries out `action`, and returns the words for it.
    fn told(&mut self, seat: Seat, action: &Action) -> String {
        let entry =
            self.decide(Some(player(seat)).into(), action, at(0), &Counting).unwrap().unwrap();
        self.log(entry.clone(), 0);
        self.sentence(&entry).unwrap().to_string()
    }

    /// Makes any move, and returns who made it.
    fn step(&mut self, seconds: i64) -> Seat {
        let (seat, Turn { ply, legal, .. }) = (self.to_move().unwrap(), self.turn().unwrap());
        self.act(
            seat,
            &Action::Move(PlayMove::new(ply, legal[0].clone(), Some(self.seq))),
            seconds,
        );
        seat
    }

    fn at(&self, seconds: i64) -> MatchState {
        self.show(None, &TIMING, at(seconds)).state
    }

    fn seconds_left(&self, seat: Seat, seconds: i64) -> u64 {
        self.at(seconds).clocks.unwrap()[seat.index()] / 1000
    }
}
