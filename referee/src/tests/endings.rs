//! Forfeits, aborts, and what an ending opens.

use super::*;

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
        (at(5) + TIMING.bot_pace, Duty::Move(BotLevel::Normal.into()))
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
fn a_stored_early_resignation_still_aborts_a_rated_game_of_cards() {
    let mut referee = lobby(GameId::Baseball, 2, None, false);
    referee.terms.settings.rated = true;
    referee.log(Entry::Started { redeals: 0 }, 0);
    referee.log(Entry::Forfeited { seat: Seat(0), how: Forfeit::Resigned }, 1);
    assert_eq!(referee.end.unwrap().ending, Ending::NoFirstMove);
}

#[test]
fn a_daily_deal_opens_as_its_day_ends() {
    let mut referee = lobby(GameId::Tomb, 1, None, false);
    let daily = Daily { day: at(0).date_naive(), redeals: 0 };
    referee.terms.daily = Some(daily);
    referee.log(Entry::Started { redeals: 0 }, 0);
    assert!(!referee.is_revealed(daily.opens_at()), "it is still being played");
    referee.act(Seat(0), &Action::Resign, 0);
    assert!(!referee.is_revealed(daily.opens_at() - TimeDelta::milliseconds(1)));
    assert!(referee.is_revealed(daily.opens_at()));
}

#[test]
fn only_one_who_is_still_in_is_on_a_live_clock() {
    let live = |referee: &Referee| {
        let placings = referee.summary(&TIMING).placings;
        placings.iter().filter(|placing| placing.live_since == Some(at(0))).count()
    };
    let mut referee = combat(3, FIVE_THREE);
    let [first, second, _] = [0; 3].map(|_| referee.step(0));
    assert_eq!((live(&referee), live(&combat(3, None))), (3, 0));
    referee.act(first, &Action::Resign, 0);
    assert_eq!(live(&referee), 2);
    referee.act(second, &Action::Resign, 0);
    assert_eq!(live(&referee), 0);
}

#[test]
fn a_match_that_is_played_out_finishes_and_is_assisted_only_by_a_hint() {
    let mut referee = lobby(GameId::Tomb, 1, None, false);
    referee.log(Entry::Started { redeals: 0 }, 0);
    assert!(!referee.is_assisted());
    referee.act(Seat(0), &Action::Assist, 0);
    referee.log(Entry::Moved { seat: Seat(0), mv: "stop".into() }, 0);
    assert!(referee.is_assisted() && referee.status() == Status::Finished);
}

#[test]
fn leaving_counts_from_the_deal_only_in_a_rated_game_of_cards() {
    for (game, rated, status) in [
        (GameId::Baseball, true, Status::Finished),
        (GameId::Baseball, false, Status::Aborted),
        (GameId::Combat, true, Status::Aborted),
    ] {
        let mut referee = lobby(game, 2, None, false);
        referee.terms.settings.rated = rated;
        referee.log(Entry::Started { redeals: 0 }, 0);
        referee.act(Seat(0), &Action::Resign, 0);
        assert_eq!(referee.status(), status, "{game}, rated: {rated}");
    }
}
