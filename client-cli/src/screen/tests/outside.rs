//! Games from outside, at tables that no example has.

use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Right};
use insta::assert_snapshot;
use lozenge_protocol::Command;
use lozenge_rules::cards::Card;
use lozenge_rules::table::{Board, Counter, Grid, Hand, Piece, Stack, Table};
use lozenge_rules::{Description, Seat};
use serde_json::{Value, from_value, json};

use super::bench::{ASCII, Bench, COLOUR, MONO, lobby, watching};
use crate::draw::{self, Scene};
use crate::games;
use crate::screen::page::Input;
use crate::terminal::is_harmful;

fn cards(written: &str) -> Vec<Card> {
    written.split(' ').map(|card| card.parse().unwrap()).collect()
}

/// The first turn of a match at `table`, in which each of `moves` touches the keys beside it.
fn at(table: Table, moves: &[(&str, &str)]) -> Value {
    let choice = |&(mv, keys): &(&str, &str)| json!({"move": mv, "touches": keys.split_whitespace().collect::<Vec<_>>()});
    let mut watching = watching("combat-2", 0);
    let shown = &mut watching["match"];
    (shown["game"], shown["options"]) = (json!("novel"), json!({}));
    shown["legal"] = moves.iter().map(|(mv, _)| *mv).collect();
    shown["view"] = json!({"game": "outside", "id": "novel", "table": table, "view": null});
    shown["view"]["table"]["choices"] = moves.iter().map(choice).collect();
    watching
}

fn moved(bench: &mut Bench) -> Option<String> {
    match &bench.sent()[..] {
        [] => None,
        [Command::Move { mv, .. }] => Some(mv.to_string()),
        other => panic!("{other:?} is no move"),
    }
}

fn twins() -> Table {
    Table::default().with(Stack::new("heap", "Heap")).with(Hand::new(Seat(0), 3, cards("7H 7H 9S")))
}

/// A square board of `side` points each way, with a king in one corner.
fn squares(side: i16) -> Board {
    (0..side * side).fold(Board::new("Field"), |board, at| {
        let (x, y) = (at % side, at / side);
        let king = (at == 0).then(|| Piece::new("King").of(Seat(0)).marked('K'));
        board.with(2 * x, 2 * y, format!("{}{}", char::from(b'a' + x as u8), y + 1), king)
    })
}

#[test]
fn a_table_with_every_kind_of_area_fits_80_by_24() {
    let slot = |grid: Grid, (x, key): (i16, &str)| {
        grid.with(x, 0, Stack::new(key, key).up(cards("2C 3D")).noting(Some("4+".into())))
    };
    let table = Table::default()
        .with(squares(3).joining("a1", "b2").joining("a2", "b1").joining("c1", "c3"))
        .with([(0, "left"), (2, "right")].into_iter().fold(Grid::new("市場"), slot))
        .with(Stack::new("stock", "Stock").down(30).of(Seat(1)))
        .with(Counter::new("Round", 2).toward(5))
        .with(Counter::new("Victory points", 12).of(Seat(0)))
        .with(Counter::new("Victory points", -3).of(Seat(1)))
        .with(Hand::new(Seat(0), 2, cards("7H 9S")))
        .with(Hand::new(Seat(1), 4, cards("QD")));
    let mut watching = at(table, &[("a1-b2", "a1 b2"), ("pass", "")]);
    watching["match"]["view"]["table"]["areas"]
        .as_array_mut()
        .unwrap()
        .push(json!({"type": "dice"}));
    assert_snapshot!(Bench::at_table(watching, MONO).screen());
}

#[test]
fn a_board_shrinks_to_fit_and_its_points_are_clicked() {
    let watching = at(Table::default().with(squares(15)), &[("a1-o15", "a1 o15")]);
    let mut bench = Bench::at_table(watching, ASCII);
    let screen = bench.screen();
    assert!(
        screen.contains("15 ") && screen.contains("[0K]") && !screen.contains(" > \n"),
        "{screen}"
    );
    assert_eq!(moved(bench.click_on("0K").click_on("*")).unwrap(), "a1-o15");
}

#[test]
fn picks_that_do_not_settle_a_move_are_followed_by_buttons() {
    let moves = [("one", "7H"), ("pair", "7H 7H"), ("up", "9S heap"), ("down", "9S heap")];
    let table = || Bench::at_table(at(twins(), &moves), MONO);
    let mut bench = table();
    assert_eq!(moved(bench.press(&[Enter])), None);
    assert!(bench.screen().contains("<│ 7♥│[│ 7♥│]"), "{}", bench.screen());
    assert_eq!(moved(bench.press(&[Enter])).unwrap(), "pair");
    assert_eq!(moved(table().press(&[Enter]).click_on("one")).unwrap(), "one");

    let mut bench = table();
    assert_eq!(moved(bench.click_on("9♠").press(&[Enter])), None);
    assert!(bench.screen().contains("Choose the move"));
    assert_eq!(moved(bench.press(&[Right, Enter])).unwrap(), "down");
}

#[test]
fn a_key_that_is_nowhere_on_the_table_is_a_button_and_stop_asks_nothing() {
    let table = || Bench::at_table(at(twins(), &[("9S!", "9S away"), ("stop", "")]), MONO);
    assert_eq!(moved(table().press(&[Enter]).click_on("away")).unwrap(), "9S!");
    assert_eq!(moved(table().click_on("stop")).unwrap(), "stop");
}

#[test]
fn a_line_is_a_move_if_it_begins_as_one_or_is_no_order() {
    let moves = [("remove 7H", "7H"), ("say 3", ""), ("9S>heap", "9S heap")];
    let typed = |line| {
        let mut bench = Bench::at_table(at(twins(), &moves), MONO);
        bench.write(line).press(&[Enter]);
        bench
    };
    for (line, sent) in [
        ("Remove 7h", "remove 7H"),
        ("remove 2C", "remove 2C"),
        ("draw", "draw"),
        ("9s heap", "9S>heap"),
        ("Zug Nr. 1", "Zug Nr. 1"),
    ] {
        assert_eq!(moved(&mut typed(line)).unwrap(), sent);
    }
    assert_eq!(moved(typed("9s>").press(&[Enter])).unwrap(), "9S>heap");
    assert!(matches!(typed("/draw").sent()[..], [Command::Offer { .. }]));
    assert!(matches!(&typed("\"3").sent()[..], [Command::Say { text, .. }] if text == "3"));
    assert!(typed("/nonsense").screen().contains("that is no order"));
}

#[test]
fn a_hint_is_marked_on_the_table() {
    let watching = at(twins(), &[("7H>heap", "7H heap"), ("9S>heap", "9S heap")]);
    let screen = Bench::at_table(watching, MONO).write("9S>heap").screen();
    assert!(screen.contains("<│ 9♠│>") && screen.contains('○'), "{screen}");
}

#[test]
fn a_hostile_table_neither_drives_the_terminal_nor_breaks_a_page() {
    let text = "a\x1b]0;x\x07\u{9b}2J\u{202e}\n山\u{200b}|`*z";
    let mut game = Description::new("novel", text, text, [(text, text)]).with_seats(2..=2);
    game.how_to_play = vec![text.into()];
    games::adopt(vec![game]);
    let pile = Stack::new(text, text).up(cards("2C 3D")).down(255).noting(Some(text.into()));
    let far = [i16::MIN, 0, 1, i16::MAX].into_iter();
    let piece = Piece::new(text).of(Seat(200)).marked('\x1b');
    let board = far.clone().fold(Board::new(text).joining(0, 1).joining(1, "nowhere"), |it, x| {
        it.with(x, x, x, Some(piece.clone()))
    });
    let table = Table::default()
        .with(board)
        .with(Board::new(""))
        .with(far.fold(Grid::new(text), |grid, x| grid.with(x, -1, pile.clone())))
        .with(Grid::new(""))
        .with(Stack::new("", "").noting(Some(text.into())))
        .with(pile)
        .with(Counter::new(text.repeat(9), i32::MIN).of(Seat(0)))
        .with(Hand::new(Seat(9), 255, cards("2C")))
        .asking(text);
    let watching = at(table, &[(text, "0 1"), ("", "")]);

    let view = from_value(watching["match"]["view"].clone()).unwrap();
    let printed = draw::picture(&Scene::printed(&view, None, None, MONO)).lines();
    let printed: String = printed.iter().map(ToString::to_string).collect();
    assert!(printed.contains('山') && !printed.contains(is_harmful), "{printed}");

    for keys in ["", "?", "rules\n", "board\n"] {
        let mut bench = Bench::at_table(watching.clone(), COLOUR);
        bench.write(keys.trim_end()).press(&[Enter][..keys.matches('\n').count()]);
        for (width, height) in [(50, 16), (250, 70), (80, 24)] {
            bench.resize(width, height);
            let screen = bench.input(Input::Pan(9, 9)).screen().replace('\n', "");
            assert!(screen.contains("|`*z") && !screen.contains(is_harmful), "{screen}");
        }
    }
}

#[test]
fn forms_offer_the_servers_games_that_suit_them_and_tabs_slide_to_the_last() {
    let game = |id| Description::new(id, id, "Its aim.", []).with_how_to_play("Its rules.");
    let names = ["first-of-several-games", "second-of-several-games", "duel"];
    games::adopt(
        names.map(|id| game(id).with_seats(2..=2)).into_iter().chain([game("solo")]).collect(),
    );
    let created = |key| match &Bench::at_home(MONO).write(key).press(&[Left, Enter]).sent()[..] {
        [Command::Create(new)] => (new.game.text(), new.seats, new.bots.len()),
        other => panic!("{other:?}"),
    };
    assert_eq!([created("p"), created("o")], [("solo", Some(1), 0), ("duel", Some(2), 0)]);
    let help = Bench::at_home(MONO).write("?").press(&[Left, Left]).screen();
    assert!(help.lines().nth(1).unwrap().contains("solo") && help.contains("Its rules."), "{help}");
    assert!(Bench::at_home(MONO).write("m").press(&[Left, Down]).screen().contains("duel"));
}

#[test]
fn a_game_that_nobody_has_described_goes_by_its_id() {
    let mut waiting = lobby();
    waiting["match"]["game"] = json!("stranger");
    let mut bench = Bench::at_home(MONO);
    bench.hear(json!({"type": "lobbies", "matches": [waiting["match"]]}));
    assert!(bench.screen().contains("stranger     2/4"));
    let mut bench = Bench::at_table(waiting, MONO);
    assert!(bench.press(&[Esc, Esc]).write("?").press(&[Right]).screen().contains("stranger"));
}
