//! The referee's rules, with the time passed in. This module sets matches up.

mod clocks;
mod endings;
mod lobbies;
mod offers;

use chrono::TimeDelta;
use lozenge_protocol::{
    BotLevel, Clock, Deal, MatchState, NewMatch, Offer, PlayMove, Seating, Series,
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
    Founding::new(Terms::new(&request, at(0)).unwrap(), people).unwrap().referee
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
        let entry = self.decide(Some(player(seat)).into(), action, at(seconds)).unwrap().unwrap();
        self.log(entry, seconds);
    }

    /// Why `action` is refused to `seat`.
    fn refusal(&self, seat: Seat, action: &Action) -> String {
        self.decide(Some(player(seat)).into(), action, at(0)).unwrap_err().to_string()
    }

    /// Carries out `action`, and returns the words for it.
    fn told(&mut self, seat: Seat, action: &Action) -> String {
        let entry = self.decide(Some(player(seat)).into(), action, at(0)).unwrap().unwrap();
        self.log(entry.clone(), 0);
        self.words(&entry).unwrap()
    }

    /// Makes any move, and returns who made it.
    fn step(&mut self, seconds: i64) -> Seat {
        let (seat, (ply, _, legal)) = (self.to_move().unwrap(), self.turn().unwrap());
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
