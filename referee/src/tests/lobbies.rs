//! Before play: seats, nonces, waiting and the door.

use super::*;

#[test]
fn a_full_table_waits_ten_seconds_for_a_promised_nonce() {
    let mut referee = lobby(GameId::Tomb, 1, None, true);
    let start = || Duty::Log(Entry::Started { redeals: 0 });
    assert_eq!(referee.duty(&TIMING), Some((at(10), start())));
    referee.act(Seat(0), &Action::Nonce("mine".into()), 2);
    assert_eq!(referee.duty(&TIMING), Some((at(2), start())));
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
    while let Some(entry) = referee.decide(caller, &Action::Rename, at(0), &Counting).unwrap() {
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

#[test]
fn a_lobby_lasts_an_hour_or_for_a_match_over_days_a_week() {
    for (clock, lasts) in [(FIVE_THREE, 3600), (Some(Clock::Days { days: 1 }), 7 * 86_400)] {
        let mut referee = lobby(GameId::Combat, 2, clock, true);
        assert_eq!(referee.at(0).deadline_ms, None, "the wait for nonces is no deadline");
        referee.act(Seat(1), &Action::Leave, 0);
        assert_eq!(referee.at(0).deadline_ms, Some(lasts * 1000));
    }
}

#[test]
fn a_lone_person_is_not_waited_for() {
    let mut referee = lobby(GameId::Tomb, 1, None, false);
    referee.terms.settings.wait_for_all = true;
    assert_eq!(referee.awaited().count(), 0);
}

#[test]
fn a_deal_that_was_found_before_a_late_nonce_does_not_start_the_match() {
    let mut referee = lobby(GameId::Tomb, 1, None, true);
    let found = Action::Deal { seq: referee.seq(), redeals: Some(3) };
    let decided =
        |referee: &Referee| referee.decide(Caller::default(), &found, at(0), &Counting).unwrap();
    assert_eq!(decided(&referee), Some(Entry::Started { redeals: 3 }));
    referee.act(Seat(0), &Action::Nonce("late".into()), 11);
    assert_eq!(decided(&referee), None);
}

#[test]
fn the_host_cannot_start_a_winnable_deal_unsearched_or_a_rated_match_alone() {
    let mut referee = lobby(GameId::Tomb, 1, None, true);
    referee.terms.settings.deal = Deal::Winnable;
    let host = Some(player(Seat(0))).into();
    assert_eq!(referee.decide(host, &Action::Start, at(0), &Counting).unwrap(), None);

    let mut referee = lobby(GameId::Baseball, 2, None, false);
    referee.act(Seat(1), &Action::Leave, 0);
    assert!(referee.decide(host, &Action::Start, at(0), &Counting).unwrap().is_some());
    referee.terms.settings.rated = true;
    assert_eq!(referee.refusal(Seat(0), &Action::Start), "a rated match needs a rival");
}

#[test]
fn bots_that_come_and_go_cannot_grow_a_log_without_bound() {
    let mut referee = lobby(GameId::Combat, 2, None, false);
    assert_eq!(referee.told(Seat(0), &Action::Remove(Seat(1))), "Someone is removed by the host");
    for _ in 2..1000 {
        referee.act(Seat(0), &Action::AddBot(BotLevel::Easy.into()), 0);
        referee.act(Seat(0), &Action::Remove(Seat(1)), 0);
    }
    let refusal = referee.refusal(Seat(0), &Action::AddBot(BotLevel::Easy.into()));
    assert_eq!(refusal, "the limit of 1000 joins to one lobby is reached");
}

#[test]
fn only_what_starts_a_live_clock_asks_the_door_about_clocks() {
    let live = |referee: &Referee, entry| referee.passage(&entry, None, at(9)).map(|p| p.live);
    let mut referee = lobby(GameId::Combat, 3, FIVE_THREE, false);
    assert_eq!(
        live(&referee, Entry::Offered { seat: Seat(0), offer: Offer::Rematch }),
        Some(false)
    );
    assert!(referee.passage_of_all().live && !referee.passage_of_all().searches);
    referee.act(Seat(2), &Action::Leave, 0);
    assert!(!referee.passage_of_all().live);
    assert_eq!(live(&referee, Entry::Started { redeals: 0 }), Some(true));
    assert_eq!(live(&lobby(GameId::Combat, 2, None, false), Entry::Started { redeals: 0 }), None);

    // A bot counts against the host who asks for it, and nobody else.
    let bot = referee.admit(Entrant::bot(BotLevel::Easy.into()), &Counting).unwrap();
    let passage = referee.passage(&bot, Some(player(Seat(0))), at(9)).unwrap();
    assert_eq!((passage.asks, passage.with_bots), (vec![(player(Seat(0)), at(9))], true));
}

#[test]
fn a_match_that_has_begun_awaits_no_nonce_and_cannot_be_left_like_a_lobby() {
    let mut referee = lobby(GameId::Combat, 2, None, true);
    let due = |referee: &Referee| referee.show(None, &TIMING, at(0)).info.players[0].nonce_due;
    assert!(due(&referee));
    referee.log(Entry::Started { redeals: 0 }, 10);
    assert!(!due(&referee));
    assert_eq!(referee.refusal(Seat(0), &Action::Remove(Seat(1))), "the match has already started");
}
