//! "Chance", in `docs/fair-deals.md`.

use lozenge_rules::cards::Deck;
use lozenge_rules::chance::Chance;
use lozenge_rules::fantan::Fantan;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{GameId, Options, Position, Start};
use serde_json::{Value, json};

use crate::tabletop::{cards, deal, stacked, written};

#[test]
fn with_the_seed_example_the_first_shuffle_begins_as_the_page_says() {
    let tomb: Tomb = Start::new(GameId::Tomb, 1, &Options::default(), "example").typed().unwrap();
    assert_eq!(written(tomb.stock().top_first().take(6)), "2H 7C 3H 5C 8D 9H");
}

#[test]
fn with_the_seed_example_the_rolls_begin_as_the_page_says() {
    let mut chance = Chance::new("example");
    assert_eq!([(); 6].map(|()| chance.roll()), [5, 3, 1, 2, 6, 3]);
}

#[test]
fn shuffles_and_rolls_are_counted_apart() {
    let (mut plain, mut mixed) = (Chance::new("example"), Chance::new("example"));
    let items: Vec<u8> = (0..52).collect();
    let first = plain.shuffle(&items);
    mixed.roll();
    assert_eq!(mixed.shuffle(&items), first);
    assert_eq!(mixed.roll(), 3);
    assert_ne!(mixed.shuffle(&items), first);
}

#[test]
fn a_setup_stands_in_for_the_first_shuffle_and_uses_up_no_number() {
    let game: Fantan = deal(GameId::Fantan, 4, "diamond_force=true", "");
    assert_eq!(written(game.penalty().top_first().take(6)), "2H 7C 3H 5C 8D 9H");
}

fn refusal(game: GameId, setup: &Value) -> String {
    let options = Options::default();
    let mut start = Start::new(game, game.description().usual_seats(), &options, "example");
    start.setup = Some(setup);
    Position::start(&start).unwrap_err().to_string()
}

#[test]
fn a_setup_must_list_every_card_once() {
    let with_first = |card: &str| {
        let mut setup = stacked(Deck::STANDARD, &[]);
        setup["deck"][0] = json!(card);
        setup
    };
    for game in [GameId::Fantan, GameId::Cornerstones, GameId::Baseball, GameId::Tomb] {
        for (setup, reason) in [
            (with_first("2C"), "2C is in the deck twice"),
            (with_first("X1"), "X1 is not a card of this deck"),
            (with_first("11C"), "11C is not a card of this deck"),
            (with_first("1Z"), "\"1Z\" is not a card: write its face and its suit, like 10H or QS"),
            (json!({ "deck": cards("AC 3C") }), "the deck has 2 of its 52 cards: 2C is missing"),
            (json!({ "deck": [] }), "the deck has 0 of its 52 cards: AC is missing"),
            (json!({ "deck": vec!["AC"; 10_000] }), "AC is in the deck twice"),
            (json!({}), "missing field `deck`"),
            (json!({ "pegs": [] }), "unknown field `pegs`, expected `deck`"),
        ] {
            assert_eq!(refusal(game, &setup), format!("impossible setup: {reason}"));
        }
    }
}

#[test]
fn the_error_for_a_malformed_setup_is_short_and_safe_to_print() {
    let text = "\u{1b}[2J".repeat(10_000);
    for setup in [json!(text), json!({ &text: 1 }), json!({ "deck": [text] })] {
        let error = refusal(GameId::Tomb, &setup);
        assert!(error.len() < 600 && !error.contains(char::is_control), "{error:?}");
    }
}
