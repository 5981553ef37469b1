//! Draws, takebacks and rematches.

use super::*;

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
fn a_takeback_returns_to_the_start_of_a_turn_of_two_decisions() {
    let twice = (1..).find_map(|stride| {
        let (mut referee, mut last) = (combat(2, None), None);
        while let Some(Turn { ply, legal, .. }) = referee.turn() {
            let (seat, mv) =
                (referee.to_move()?, legal[ply.index() * stride % legal.len()].clone());
            referee.log(Entry::Moved { seat, mv }, 0);
            if last.replace(seat) == Some(seat) && referee.to_move().is_some() {
                return Some((referee, seat, ply));
            }
        }
        None
    });
    let (referee, seat, second) = twice.unwrap();
    assert_eq!(referee.takeback(seat, seat).unwrap(), Entry::Rewound { ply: Ply(second.0 - 1) });
}

#[test]
fn undoing_cannot_grow_a_log_without_bound() {
    let mut referee = lobby(GameId::Tomb, 1, None, false);
    referee.log(Entry::Started { redeals: 0 }, 0);
    let undo = Action::Offer(Offer::Takeback);
    for _ in 0..2000 {
        referee.step(0);
        assert_eq!(referee.told(Seat(0), &undo), "A move is undone");
    }
    referee.step(0);
    assert!(referee.refusal(Seat(0), &undo).contains("2000 takebacks"));
}

#[test]
fn one_who_has_resigned_has_no_say_but_in_a_rematch() {
    let mut referee = combat(4, None);
    let [a, b, c, gone] = [0; 4].map(|_| referee.step(0));
    assert_eq!(referee.told(gone, &Action::Resign), "Someone resigns; a bot plays the seat on");
    let takeback = Action::Offer(Offer::Takeback);
    assert_eq!(referee.refusal(gone, &takeback), "you are out of this match");
    assert!(referee.refusal(a, &Action::Offer(Offer::Draw)).contains("between two people"));
    assert_eq!(referee.told(a, &takeback), "Someone asks for a takeback");
    assert_eq!(referee.told(b, &takeback), "Someone agrees to a takeback");
    assert_eq!(referee.decline(gone, Offer::Takeback), None);
    assert_eq!(referee.decline(c, Offer::Draw), None);
    assert_eq!(referee.told(c, &takeback), "The turn is taken back");

    referee.log(Entry::Aborted { ending: Ending::Operator }, 0);
    let rematch = Action::Offer(Offer::Rematch);
    assert_eq!(referee.told(a, &rematch), "Someone offers a rematch");
    referee.act(b, &rematch, 0);
    referee.act(c, &rematch, 0);
    assert_eq!(referee.told(gone, &rematch), "A rematch begins");
}

#[test]
fn a_bot_agrees_to_no_draw() {
    let mut referee = lobby(GameId::Combat, 2, None, false);
    referee.act(Seat(1), &Action::Leave, 0);
    referee.act(Seat(0), &Action::AddBot(BotLevel::Easy.into()), 0);
    referee.log(Entry::Started { redeals: 0 }, 0);
    assert!(referee.refusal(Seat(0), &Action::Offer(Offer::Draw)).contains("between two people"));
}

#[test]
fn a_rematch_has_a_secret_and_a_code_of_its_own_and_the_seats_that_were_played() {
    let mut referee = lobby(GameId::Combat, 3, None, false);
    referee.act(Seat(1), &Action::Leave, 0);
    referee.act(Seat(0), &Action::Start, 0);
    referee.log(Entry::Drawn, 5);
    let next =
        referee.found_rematch(Counting.match_id(at(9)), at(9), &Counting).unwrap().referee.terms;
    assert!(next.secret != referee.terms.secret && next.code != referee.terms.code);
    assert_eq!((next.seats, next.created_at), (2, at(9)));
    assert_eq!(next.series, Some(Series { number: 2, wins: vec![0, 0], draws: 1 }));
}
