//! Moves in words, tried on the rules' own cases.

use lozenge_rules::{Options, Position, Start, Viewer};
use serde_json::json;

use super::*;
use crate::cases::case;
use crate::table::{Deed, Order};

fn typed(line: &str, position: &Position) -> Result<Notation, String> {
    let (game, view) = (position.game(), position.view(position.to_move().into()));
    match Order::read(line, game)? {
        Order::Deed(Deed::Move(mv)) => Ok(mv),
        Order::Deed(Deed::Phrase(phrase)) => phrase.resolve(game, &view, &position.legal()),
        other => panic!("{line:?} was read as {other:?}"),
    }
}

#[test]
fn whatever_the_log_says_of_a_move_can_be_typed_to_make_it() {
    for name in [
        "baseball-2-jokers",
        "baseball-zodiac-powers",
        "baseball-steals-and-peeks",
        "baseball-first-inning",
        "combat-capture-and-revive",
        "cornerstones-1-columns-suit-jokers",
        "cornerstones-won",
        "fantan-4-deck-zodiac",
        "fantan-3-columns-any-jokers",
        "fantan-blocked",
        "fantan-new-foundations",
        "fantan-penalty-draws",
        "tomb-1",
        "tomb-won",
    ] {
        let record = case(name);
        let mut position = Position::start(&record.start()).unwrap();
        for mv in record.moves.iter().take(120) {
            let before = position.clone();
            position.play(mv.as_str()).unwrap();
            let told = position.event(Viewer::Replay).unwrap().text;
            // The log does not tell an order, an Earth sign's base, or which of two like cards.
            let may_be_open = told.starts_with("Puts")
                || told.starts_with("Plays the Earth")
                || name == "fantan-penalty-draws";
            match typed(&told, &before) {
                Err(choice) if may_be_open && choice.contains(mv.as_str()) => {}
                read => assert_eq!(read.as_ref(), Ok(mv), "{name}: {told}"),
            }
        }
    }
}

#[test]
fn a_card_is_enough_where_it_fits_one_cell_and_otherwise_the_reason_is_given() {
    // Of three seats, the second moves first, and has every third card of the deck.
    let top = "7D 8D 2H 3H 3C 4H 5H 8S 6H".split(' ').map(|card| card.parse::<Card>().unwrap());
    let mut deck: Vec<_> = top.collect();
    let rest = lozenge_rules::cards::Deck::STANDARD.cards().iter().filter(|c| !deck.contains(c));
    deck.extend(rest.collect::<Vec<_>>());
    let (options, setup) = (Options::default(), json!({ "deck": deck }));
    let mut start = Start::new(GameId::Fantan, 3, &options, "");
    start.setup = Some(&setup);
    let position = Position::start(&start).unwrap();

    for (line, mv) in [
        ("8D", "8D@0,1"),
        ("8D above 7D", "8D@0,1"),
        ("Lay the 8 of diamonds over 7♦.", "8D@0,1"),
        ("play 8d at (0, 1)", "8D@0,1"),
        ("８ｓ left of 7d", "8S@-1,0"),
        ("8D below 7D", "8D@0,-1"),
    ] {
        assert_eq!(typed(line, &position), Ok(mv.into()), "{line}");
    }
    for (line, reason) in [
        ("3C", "3♣ fits nowhere"),
        ("2H", "2♥ is not in your hand"),
        ("8D above 9C", "9♣ is not on the table"),
        ("8D is my best card", "is not a move"),
        ("passes are rare", "is not a move"),
    ] {
        let refusal = typed(line, &position).unwrap_err();
        assert!(refusal.contains(reason), "{line}: {refusal}");
    }
}

#[test]
fn a_phrase_that_fits_several_moves_or_names_another_card_makes_none() {
    let options = Options::default();
    let mut tomb = Position::start(&Start::new(GameId::Tomb, 1, &options, "example")).unwrap();
    tomb.play("draw").unwrap();
    assert_eq!(typed("2h to the north cell", &tomb), Ok("waste-n".into()));
    assert_eq!(
        typed("2H", &tomb),
        Err("that could be 4 moves: waste-e; waste-n; waste-s; waste-w".into())
    );
    assert!(typed("Moves 9♥ from the waste to the north cell", &tomb).is_err());
}
