//! What a review says of games whose mistakes are known.

use std::sync::Arc;

use lozenge_bots::{Bot, Budget, Level, Stock, Turn};
use lozenge_coach::{ReviewError, Reviewer};
use lozenge_protocol::{Judgement, Review};
use lozenge_rules::cards::Deck;
use lozenge_rules::{GameId, Notation, Ply, Record};
use serde_json::{Value, json};

fn record(game: &str, seats: u8, more: Value) -> Record {
    let mut record = json!({"format": 1, "game": game, "rules": 1, "seats": seats, "seed": "example", "moves": []});
    record.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_value(record).unwrap()
}

/// `record` with up to `moves` more, made by `easy`.
fn played_on(mut record: Record, moves: u64) -> Record {
    let mut position = record.replay(|_| {}).unwrap();
    for seed in 0..moves {
        let (view, legal) = (position.view(position.to_move().into()), position.legal());
        let turn = Turn::new(record.rules, &view, &legal);
        let Some(mv) = Stock.choose(&turn, Level::Easy, Budget::steps(0), seed) else { break };
        record.moves.push(position.play(mv.as_str()).unwrap());
    }
    record
}

fn begin(record: &Record) -> Result<Reviewer, ReviewError> {
    Reviewer::new(&record.game.rulebook(), Arc::new(Stock), record.clone())
}

fn review(record: &Record) -> Review {
    let mut reviewer = begin(record).unwrap();
    std::iter::repeat_with(|| reviewer.advance()).flatten().next().unwrap()
}

/// A level race in the middle of the board, where f10 stands between the supers on e10 and h10.
fn race(moves: Value) -> Record {
    let pegs = json!([
        {"supers": ["h10", "k6", "l6", "l7"], "commons": ["k7"]},
        {"supers": ["e10", "f12", "g12", "f11"], "commons": ["f10"]},
    ]);
    record(
        "combat",
        2,
        json!({"rules": 2, "options": {"race": true}, "setup": {"pegs": pegs}, "moves": moves}),
    )
}

#[test]
fn a_super_that_is_left_to_be_taken_is_a_key_move_with_its_reason_and_so_is_not_taking_it() {
    let review = review(&race(json!(["h10-g10", "g12-h12"])));
    let [left, missed] = &review.moves[..] else { panic!("{review:?}") };
    assert_eq!(left.reason.as_deref(), Some("This let the super on g10 be taken"));
    assert_eq!(missed.reason.as_deref(), Some("This missed the capture of the super on g10"));
    assert!(missed.best.as_str().ends_with("-g10") && left.best != left.mv);
    assert!(left.judgement >= Some(Judgement::Mistake) && left.chances[0] < review.start[0]);
    assert_eq!(review.key_plies, [Ply(0), Ply(1)]);
    assert_eq!(review.seats[0].luck, None);
}

#[test]
fn missing_a_win_and_so_letting_the_rival_finish_is_a_blunder() {
    let holes = |names: &'static str| names.split(' ').collect::<Vec<_>>();
    let pegs = json!([
        {"supers": holes("a14 a17 d17 e13"), "commons": holes("b14 c14 a15 b15 c15 d15 a16 b16 c16 d16 b17 c17")},
        {"supers": holes("n1 q1 q4 m5"), "commons": holes("o1 p1 n2 o2 p2 q2 n3 o3 p3 q3 o4 p4")},
    ]);
    let review = review(&record(
        "combat",
        2,
        json!({"setup": {"pegs": pegs}, "moves": ["e13-e14", "m5-n4"]}),
    ));
    let missed = &review.moves[0];
    assert_eq!((missed.best.as_str(), missed.judgement), ("e13-d14", Some(Judgement::Blunder)));
    assert_eq!(missed.reason.as_deref(), Some("This missed a move that wins at once"));
}

#[test]
fn in_fantan_a_move_is_judged_alike_whoever_holds_the_other_cards() {
    // Seat 3 has the starter, so seat 0 moves first. The next two cards of each four are its rivals'.
    let mut deck: Vec<_> = Deck::STANDARD.cards().iter().collect();
    deck.sort_by_key(|card| card.index() * 19 % 67);
    for (place, card) in [(3, "7D"), (0, "8D"), (4, "6D"), (8, "8C"), (12, "6S")] {
        let at = deck.iter().position(|it| it.to_string() == card).unwrap();
        deck.swap(place, at);
    }
    let judged = |deck: &[_]| {
        let more = json!({"options": {"branches": "spine"}, "setup": {"deck": deck}});
        let position = record("fantan", 4, more.clone()).replay(|_| {}).unwrap();
        let each = position.legal().into_iter().take(3).map(|mv| {
            let mut record = record("fantan", 4, more.clone());
            record.moves.push(mv);
            review(&record).moves.remove(0)
        });
        each.map(|it| ((it.best, it.loss, it.sentence), it.chances)).unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (advice, chances) = judged(&deck);
    deck.chunks_mut(4).for_each(|cards| cards.swap(1, 2));
    let (other_advice, other_chances) = judged(&deck);
    assert_eq!(advice, other_advice);
    assert_ne!(chances, other_chances);
}

#[test]
fn every_game_gets_chances_that_add_up_and_better_moves_that_are_legal() {
    let tables = [
        ("combat", 3),
        ("fantan", 4),
        ("baseball", 2),
        ("baseball", 1),
        ("cornerstones", 1),
        ("tomb", 1),
    ];
    for (game, seats) in tables {
        let record = played_on(record(game, seats, json!({})), 6);
        let (review, mut legal) = (review(&record), Vec::new());
        record.replay(|position| legal.push(position.legal())).unwrap();
        assert_eq!(review.moves.iter().map(|it| it.mv.clone()).collect::<Vec<_>>(), record.moves);
        for (mv, legal) in review.moves.iter().zip(legal) {
            let sum: f64 = mv.chances.iter().sum();
            assert!(legal.contains(&mv.best) && mv.chances.len() == usize::from(seats), "{mv:?}");
            assert!(
                if seats == 1 { sum > 0.0 && sum < 1.0 } else { (sum - 1.0).abs() < 1e-3 },
                "{mv:?}"
            );
            assert_eq!(mv.reason.is_some(), mv.judgement.is_some());
        }
        assert_eq!(review.seats[0].luck.is_some(), game != "combat");
    }
}

#[test]
fn a_move_is_judged_alike_whatever_the_cards_that_its_seat_could_not_see() {
    // Each is a game, its seats, the moves that are compared and how many cards they can have shown.
    for (game, seats, moves, shown) in
        [("tomb", 1, 14, 14), ("cornerstones", 1, 3, 14), ("baseball", 2, 1, 7)]
    {
        let mut deck: Vec<_> = Deck::STANDARD.cards().iter().collect();
        deck.sort_by_key(|card| card.index() * 19 % 67);
        let dealt = |deck: &[_]| record(game, seats, json!({"setup": {"deck": deck}}));
        let one = played_on(dealt(&deck), moves);
        // Baseball's next seven cards are the rival's hand, and the five after those are seen.
        let hidden = if game == "baseball" { [shown..14, 19..52] } else { [shown..33, 33..52] };
        hidden.into_iter().for_each(|cards| deck[cards].reverse());
        let (rest, last) = deck.split_at_mut(51);
        std::mem::swap(&mut rest[shown], &mut last[0]);
        let mut other = dealt(&deck);
        other.moves.clone_from(&one.moves);

        let judged = |record| {
            let moves = review(record).moves.into_iter();
            moves.map(|it| (it.best, it.loss, it.sentence)).collect::<Vec<_>>()
        };
        assert_eq!(judged(&one), judged(&other), "{game}");
    }
}

#[test]
fn giving_up_a_patience_at_once_is_a_blunder_and_no_bad_luck() {
    let review = review(&record("cornerstones", 1, json!({"moves": ["stop"]})));
    assert_eq!(
        (review.moves[0].judgement, &review.moves[0].chances),
        (Some(Judgement::Blunder), &vec![0.0])
    );
    assert_eq!(
        review.moves[0].reason.as_deref(),
        Some("This gave up a game that could still be won")
    );
    assert_eq!(review.seats[0].luck, Some(0.0));
}

#[test]
fn winning_a_stacked_deal_without_a_choice_is_luck() {
    let ranks = ["7", "8", "9", "10", "J", "Q", "K", "6", "5", "4", "3", "2", "A"];
    let deck: Vec<_> =
        "CDHS".chars().flat_map(|suit| ranks.map(|rank| format!("{rank}{suit}"))).collect();
    let review = review(&played_on(record("tomb", 1, json!({"setup": {"deck": deck}})), 200));
    assert_eq!(review.moves.last().unwrap().chances, [1.0]);
    assert!(review.key_plies.is_empty() && review.seats[0].luck > Some(0.4), "{:?}", review.seats);
}

#[test]
fn a_deal_whose_every_card_is_known_is_not_taken_for_won_or_lost() {
    let moves = vec!["draw"; 53];
    let mut position = record("tomb", 1, json!({"options": {"passes": 2}, "moves": moves}));
    let unsure = (0..10).filter(|seed| {
        position.seed = seed.to_string();
        let known = position.replay(|_| {}).unwrap();
        (0.1..0.9).contains(&Stock.chances(&known).unwrap()[0])
    });
    assert!(unsure.count() >= 5);
}

#[test]
fn a_review_shows_its_progress_and_is_always_the_same() {
    let record = played_on(record("fantan", 4, json!({"options": {"target": 100}})), 4);
    let mut reviewer = begin(&record).unwrap();
    let progress = [(); 4].map(|()| (reviewer.advance(), reviewer.progress()));
    assert_eq!(progress, [0.25, 0.5, 0.75, 1.0].map(|share| (None, share)));
    assert_eq!(reviewer.advance(), Some(review(&record)));
}

#[test]
fn a_record_that_cannot_be_reviewed_gets_the_reason() {
    let broken = begin(&race(json!(["h10-g10", "a1-a2"]))).unwrap_err().to_string();
    assert!(broken.contains("ply 1"), "{broken}");
    let mut long = race(json!([]));
    long.moves = vec!["pass".into(); 6001];
    assert_eq!(
        begin(&long).unwrap_err().to_string(),
        "the game has 6001 moves, and a review takes 6000 at most"
    );

    struct Mute;
    impl Bot for Mute {
        fn choose(&self, turn: &Turn<'_>, _: Level, _: Budget, _: u64) -> Option<Notation> {
            turn.legal.first().cloned()
        }
    }
    let mute = Reviewer::new(&GameId::Combat.rulebook(), Arc::new(Mute), race(json!([])));
    assert_eq!(mute.unwrap_err(), ReviewError::NoCoach(GameId::Combat));
}
