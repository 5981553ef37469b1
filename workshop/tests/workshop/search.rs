//! The bot and coach that any game gets, and the balance that is measured with them.

use lozenge_bots::{Bot, Budget, Level, Search, Turn};
use lozenge_rules::cards::{Card, Deck};
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{GameId, Options, Position, Record, Rulebook, Start};
use serde_json::json;

use crate::high_card::HighCard;

type Player = Search<HighCard>;

/// A game whose deck begins with `top`, and goes on in deck order or against it.
fn dealt(top: &str, is_reversed: bool) -> Position {
    let top: Vec<Card> = top.split(' ').map(|card| card.parse().unwrap()).collect();
    let mut rest = Vec::from_iter((Deck::STANDARD.cards() - top.iter().copied().collect()).iter());
    if is_reversed {
        rest.reverse();
    }
    let (rulebook, options) = (Rulebook::of::<HighCard>().unwrap(), Options::default());
    let (mut start, setup) =
        (Start::new(rulebook.id(), 2, &options, ""), json!({ "deck": ([top, rest].concat()) }));
    start.setup = Some(&setup);
    rulebook.start(&start).unwrap()
}

fn in_turn<T>(position: &Position, ask: impl FnOnce(&Turn<'_>) -> T) -> T {
    let viewer = position.to_move().into();
    let (view, legal, sight) = (position.view(viewer), position.legal(), position.sight(viewer));
    ask(&Turn::new(1, &view, &legal).seeing(&sight))
}

#[test]
fn what_its_seat_cannot_see_changes_neither_its_move_nor_its_advice() {
    let thoughts = [false, true].map(|is_reversed| {
        in_turn(&dealt("7H 7S 8D", is_reversed), |turn| {
            let choose =
                |seed| Player::default().choose(turn, Level::Normal, Budget::steps(300), seed);
            (Vec::from_iter((0..20).map(choose)), Player::default().advise(turn, &"7H".into()))
        })
    });
    assert_eq!(thoughts[0], thoughts[1]);
    assert!(thoughts[0].0.iter().any(|mv| *mv != thoughts[0].0[0]), "its luck plays no part");
}

#[test]
fn the_coach_names_the_move_that_wins_and_why() {
    let mut position = dealt("7H 7S 8D 7C 7D 8C AH KC 2H AS", false);
    for mv in ["7H", "7C", "7S", "7D", "8D"] {
        position.play(mv).unwrap();
    }
    let advice = in_turn(&position, |turn| Player::default().advise(turn, &"AS".into())).unwrap();
    assert_eq!((advice.best.as_str(), advice.played, advice.ideal), ("KC", 0.0, 1.0));
    assert_eq!(advice.reason.unwrap().to_string(), "The better move scores 12 more at once");
    position.play("KC").unwrap();
    assert_eq!(Player::default().chances(&position), Some(vec![0.0, 1.0]));
}

#[test]
fn it_finds_wins_in_a_patience() {
    let (tomb, options) = (GameId::Tomb.rulebook(), Options::default().with("passes", 3));
    let win = (0..200).find_map(|seed: u32| {
        let seed = seed.to_string();
        let start = Start::new(GameId::Tomb, 1, &options, &seed);
        Some(Record::new(&start, Search::<Tomb>::default().solve(&tomb, &start)?))
    });
    assert_eq!(win.unwrap().replay(|_| {}).unwrap().scores(), [52]);
}

#[test]
fn a_games_balance_has_its_length_its_seats_and_what_skill_is_worth() {
    let balance = lozenge_workshop::balance::<HighCard>(100).unwrap();
    assert_eq!(balance.moves, [6; 3]);
    assert!((balance.wins_by_seat.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(balance.random_wins < 0.35 && balance.stronger_wins > 0.35, "{balance}");
    assert!(
        balance.to_string().starts_with("  length        6 moves, from 6 to 6\n  wins by seat  ")
    );
}
