//! The referee's rules of time and results, with the time passed in.

use chrono::TimeDelta;
use lozenge_protocol::{BotLevel, Clock, MatchState, NewMatch, Offer, PlayMove, Seating};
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

#[test]
fn a_move_is_charged_its_time_and_earns_the_increment() {
    let mut referee = combat(2, FIVE_THREE);
    let first = referee.step(10);
    let second = referee.step(30);
    assert_eq!((referee.seconds_left(first, 30), referee.seconds_left(second, 30)), (293, 283));
    assert_eq!((referee.seconds_left(first, 100), referee.seconds_left(second, 100)), (223, 283));
    let time_out = Duty::Log(Entry::Forfeited { seat: first, how: Forfeit::TimedOut });
    assert_eq!(referee.duty(&TIMING), Some((at(323), time_out)));
}

#[test]
fn a_clock_of_days_begins_afresh_with_each_move() {
    let mut referee = combat(2, Some(Clock::Days { days: 2 }));
    let first = referee.step(100_000);
    referee.step(200_000);
    assert_eq!(referee.seconds_left(first, 200_000), 2 * 86_400);
    assert_eq!(referee.duty(&TIMING).unwrap().0, at(200_000 + 2 * 86_400));
}

#[test]
fn a_first_move_under_a_live_clock_has_a_minute() {
    let mut referee = combat(2, FIVE_THREE);
    assert_eq!(referee.at(15).deadline_ms, Some(45_000));
    referee.step(20);
    assert_eq!(referee.duty(&TIMING).unwrap().0, at(80));
}

#[test]
fn an_outage_is_given_back_once_with_time_to_reconnect() {
    let mut referee = combat(2, FIVE_THREE);
    let first = referee.step(0);
    referee.step(10);
    // One ended before this turn, one began before it, and one lies within it.
    let outages = [(-50, 5), (8, 20), (30, 1030)]
        .map(|(began, ended)| Outage { began: at(began), ended: at(ended) });
    let credit = referee.credit(&outages).unwrap();
    assert_eq!(credit, Entry::Credited { ms: (10 + 3 + 1000 + 3) * 1000 });
    referee.log(credit, 1030);
    assert_eq!(referee.credit(&outages), None);
    assert_eq!(referee.seconds_left(first, 1030), 303 - (10 - 6));
}

#[test]
fn no_move_can_bring_a_deadline_before_the_time_that_is_stored() {
    let mut referee = combat(2, FIVE_THREE);
    referee.step(0);
    referee.step(0);
    referee.step(290);
    // The seat to move has 303 s, but once it moves the other has only 16.
    let due_at = referee.due_at(&TIMING, at(290)).unwrap();
    assert_eq!(due_at, at(306));
    referee.step(290);
    assert_eq!(referee.duty(&TIMING).unwrap().0, due_at);
}

#[test]
fn the_clocks_stop_when_the_match_ends() {
    let mut referee = combat(2, FIVE_THREE);
    let first = referee.step(0);
    referee.step(0);
    referee.act(first, &Action::Resign, 50);
    assert_eq!((referee.seconds_left(first, 9999), referee.duty(&TIMING)), (253, None));
}

#[test]
fn those_who_forfeit_rank_last_and_the_first_to_do_so_last_of_all() {
    let mut referee = combat(3, None);
    for _ in 0..3 {
        referee.step(0);
    }
    let next = referee.to_move().unwrap();
    referee.act(next, &Action::Resign, 5);
    assert_eq!(
        referee.duty(&TIMING).unwrap(),
        (at(5) + TIMING.bot_pace, Duty::Move(BotLevel::Normal))
    );
    let (second, last_in) = (next.next(3), next.next(3).next(3));
    referee.log(Entry::Forfeited { seat: second, how: Forfeit::TimedOut }, 6);

    let ranks = referee.ranks().unwrap();
    assert_eq!([last_in, second, next].map(|seat| ranks[seat.index()]), [1, 2, 3]);
    assert_eq!(referee.winners(), Some(vec![last_in]));
    assert_eq!(referee.end.unwrap().ending, Ending::TimeOut);
}

#[test]
fn resigning_before_everyone_has_moved_aborts_the_match() {
    let mut referee = combat(2, None);
    let first = referee.step(0);
    referee.act(first, &Action::Resign, 1);
    assert_eq!((referee.status(), referee.winners()), (Status::Aborted, None));
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_rivals() {
    let mut referee = combat(2, None);
    let first = referee.step(0);
    referee.step(0);
    referee.act(first, &Action::Offer(Offer::Draw), 0);
    referee.step(0);
    assert!(referee.has_offers());
    referee.step(0);
    assert!(!referee.has_offers());
}

#[test]
fn a_takeback_needs_every_person_and_returns_to_the_askers_turn() {
    let mut referee = combat(3, None);
    let movers = [0; 4].map(|_| referee.step(0));
    for seat in [movers[1], movers[0]] {
        referee.act(seat, &Action::Offer(Offer::Takeback), 0);
        assert_eq!(referee.at(0).ply, Ply(4));
    }
    referee.act(movers[2], &Action::Offer(Offer::Takeback), 0);
    assert_eq!((referee.at(0).ply, referee.to_move()), (Ply(1), Some(movers[1])));
}

#[test]
fn a_full_table_waits_ten_seconds_for_a_promised_nonce() {
    let mut referee = lobby(GameId::Tomb, 1, None, true);
    let start = || Duty::Log(Entry::Started { redeals: 0 });
    assert_eq!(referee.duty(&TIMING), Some((at(10), start())));
    referee.act(Seat(0), &Action::Nonce("mine".into()), 2);
    assert_eq!(referee.duty(&TIMING), Some((at(2), start())));
}

#[test]
fn a_takeback_restores_the_clocks_and_who_has_moved_but_a_stored_old_one_does_not() {
    for (entry, left, ending) in [
        (Entry::Rewound { ply: Ply(1) }, (293, 300), Ending::Left),
        (Entry::TookBack { ply: Ply(1) }, (266, 273), Ending::Resignation),
    ] {
        let mut referee = combat(2, FIVE_THREE);
        let (first, second) = (referee.step(10), referee.step(30));
        referee.step(60);
        referee.log(entry, 70);
        assert_eq!((referee.seconds_left(first, 70), referee.seconds_left(second, 70)), left);
        referee.act(first, &Action::Resign, 70);
        assert_eq!(referee.end.unwrap().ending, ending);
    }
}

#[test]
fn takebacks_near_and_far_return_to_the_positions_that_stood() {
    let mut referee = combat(2, FIVE_THREE);
    let mut stood = Vec::new();
    for second in 0..80 {
        stood.push(referee.at(second));
        referee.step(second + 1);
    }
    for ply in [78, 70, 46, 45, 3, 0] {
        referee.log(Entry::Rewound { ply: Ply(ply) }, 100);
        let (now, then) = (referee.at(100), &stood[ply as usize]);
        assert_eq!((&now.view, &now.clocks), (&then.view, &then.clocks), "ply {ply}");
    }
}

#[test]
fn a_takeback_to_the_start_does_not_let_a_forfeit_be_aborted_away() {
    let mut referee = combat(3, None);
    let movers = [0; 3].map(|_| referee.step(0));
    referee.act(movers[2], &Action::Resign, 0);
    referee.log(Entry::Rewound { ply: Ply(0) }, 0);
    referee.act(movers[1], &Action::Resign, 0);
    assert_eq!(referee.winners(), Some(vec![movers[0]]));
}

#[test]
fn a_granted_takeback_can_be_asked_for_again_at_once() {
    let mut referee = combat(2, None);
    for _ in 0..2 {
        let asker = referee.step(0);
        referee.act(asker, &Action::Offer(Offer::Takeback), 0);
        referee.act(asker.next(2), &Action::Accept(Offer::Takeback), 0);
        assert_eq!(referee.at(0).ply, Ply(0));
    }
}

#[test]
fn a_stored_early_resignation_still_aborts_a_rated_game_of_cards() {
    let mut referee = lobby(GameId::Baseball, 2, None, false);
    referee.terms.settings.rated = true;
    referee.log(Entry::Started { redeals: 0 }, 0);
    referee.log(Entry::Forfeited { seat: Seat(0), how: Forfeit::Resigned }, 1);
    assert_eq!(referee.end.unwrap().ending, Ending::NoFirstMove);
}

#[test]
fn a_table_that_waits_for_all_waits_again_when_someone_leaves_and_expires_like_any_lobby() {
    let mut referee = lobby(GameId::Combat, 3, None, false);
    referee.terms.settings.wait_for_all = true;
    referee.log(Entry::Arrived { seat: Seat(0) }, 5);
    let expiry = Duty::Log(Entry::Aborted { ending: Ending::Expired });
    assert_eq!((referee.awaited().count(), referee.duty(&TIMING)), (2, Some((at(3605), expiry))));
    referee.act(Seat(2), &Action::Leave, 6);
    assert_eq!(referee.awaited().count(), 0);
    referee.act(Seat(2), &Action::Join { nonce_follows: false }, 7);
    assert_eq!(referee.awaited().count(), 3);
}

#[test]
fn new_names_cannot_grow_a_log_without_bound() {
    let mut referee = combat(2, None);
    let caller = Some(player(Seat(0))).into();
    while let Some(entry) = referee.decide(caller, &Action::Rename, at(0)).unwrap() {
        referee.log(entry, 0);
        assert!(referee.seq() <= Seq(23));
    }
    assert_eq!(referee.seq(), Seq(23));
    referee.act(Seat(1), &Action::Rename, 0);
}

#[test]
fn debug_output_shows_no_secret() {
    let referee = combat(2, None);
    let (shown, proof) = (format!("{referee:?}"), referee.proof(0));
    assert!(!shown.contains(&proof.secret) && !shown.contains(&proof.seed()));
}
