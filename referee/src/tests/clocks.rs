//! Charging time, and giving it back.

use super::*;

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
    // The seat to move has 303 s, but once it moves the other has only 16, and is warned at 4.
    let due_at = referee.due_at(&TIMING, at(290)).unwrap();
    assert_eq!(due_at, at(302));
    referee.step(290);
    let warning = referee.warning(&TIMING).unwrap();
    assert_eq!((warning.at, warning.deadline), (due_at, at(306)));
    assert_eq!(referee.due_at(&TIMING, at(302)), Some(at(306)));
}

#[test]
fn holidays_that_overlap_pause_once_and_one_that_is_cut_short_gives_no_more_time() {
    let mut referee = combat(2, Some(Clock::Days { days: 1 }));
    let (away, waiting) = (referee.step(0), referee.to_move().unwrap());
    let deadline = |referee: &Referee| referee.duty(&TIMING).unwrap().0;
    referee.log(Entry::Paused { seat: away, from: at(400), until: at(1400) }, 400);
    referee.log(Entry::Paused { seat: waiting, from: at(900), until: at(2400) }, 900);
    assert_eq!((deadline(&referee), referee.seconds_left(waiting, 2000)), (at(88_400), 86_000));
    referee.log(Entry::Resumed { seat: waiting }, 1000);
    assert_eq!(deadline(&referee), at(87_400));
    // A turn that begins in a pause has all its time when that ends.
    referee.step(1100);
    assert_eq!(deadline(&referee), at(87_800));
    referee.log(Entry::Resumed { seat: away }, 1200);
    assert_eq!(deadline(&referee), at(87_600));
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
fn a_clock_runs_only_while_a_person_is_to_move_under_one() {
    assert!(
        !combat(2, None).clock_runs() && !lobby(GameId::Combat, 2, FIVE_THREE, false).clock_runs()
    );
    let mut referee = combat(3, FIVE_THREE);
    let [first, ..] = [0; 3].map(|_| referee.step(0));
    assert!(referee.clock_runs());
    referee.act(first, &Action::Resign, 0);
    assert!(!referee.clock_runs(), "a bot has the move");
    assert_eq!(referee.credit(&[Outage { began: at(1), ended: at(9) }]), None);
}

#[test]
fn a_clock_outside_its_limits_is_refused() {
    for clock in [Clock::Days { days: 15 }, Clock::Live { base_secs: 0, increment_secs: 0 }] {
        let mut request = NewMatch::new(GameId::Combat);
        request.clock = Some(clock);
        assert!(terms(&request).unwrap_err().to_string().starts_with("a clock"));
    }
}
