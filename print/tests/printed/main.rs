//! The PDFs, as a real reader sees them: Poppler's tools, which `scripts/packages` installs.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod poppler;

use std::collections::BTreeSet;

use lozenge_print::{Paper, Printable};
use lozenge_rules::cards::{Deck, DeckKind};
use lozenge_rules::combat::Board;
use lozenge_rules::{Description, GameId, OptionSpec};

use crate::poppler::{Picture, Read};

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

/// Half a card's width and height, in millimetres.
const HALF: (f32, f32) = (36.6, 46.08);

/// The centres of a page's eight cards, from the middle of the page.
fn places() -> impl Iterator<Item = (f32, f32)> {
    let cells = (0..4_u8).flat_map(|y| (0..4_u8).map(move |x| (x, y)));
    let from_middle = |(x, y)| ((f32::from(x) - 1.5) * HALF.0, (f32::from(y) - 1.5) * HALF.1);
    cells.filter(|(x, y)| (x + y) % 2 == 0).map(from_middle)
}

/// Somebody else's game, with so many paragraphs of rules.
fn outside(name: &str, paragraphs: &[String]) -> Description {
    let mut game = Description::new("quoin", name, "Wedge the last stone.", [("7H@b2", "lay it")]);
    game.how_to_play = paragraphs.into();
    game.with_seats(2..=4).with_option(OptionSpec::integer("hand", "Cards held", 3..=7, Some(5)))
}

#[test]
fn each_deck_has_every_card_once_and_a_page_of_backs_after_each_page_of_faces() {
    for (kind, paper, pages) in [
        (DeckKind::Standard, Paper::A4, 14),
        (DeckKind::RoyalAce, Paper::Letter, 14),
        (DeckKind::FiveHundred, Paper::A4, 18),
        (DeckKind::Zodiac, Paper::Letter, 14),
    ] {
        let read = Read::of(Printable::Deck(kind), paper);
        assert_eq!(read.pages(), pages, "{kind:?}");
        let mut cards = Deck::new(kind, true).cards().iter();
        for (n, words) in read.words().into_iter().enumerate() {
            let says = |text: &str| words.iter().any(|word| word.text == text);
            assert!(says(if n % 2 == 0 { "Faces," } else { "Backs," }), "{kind:?}, page {n}");
            for (x, y) in places().filter(|_| n % 2 == 0) {
                let is_on =
                    |at: (f32, f32)| (at.0 - x).abs() / HALF.0 + (at.1 - y).abs() / HALF.1 < 1.0;
                let on_card = words.iter().filter(|word| is_on(word.centre) && word.text.len() < 3);
                let expected = cards.next().map(|card| match card.suit() {
                    Some(_) => card.to_string().trim_end_matches(['C', 'D', 'H', 'S']).to_owned(),
                    None if kind == DeckKind::RoyalAce => "B".to_owned(),
                    None => "W".to_owned(),
                });
                let indices = Vec::from_iter(on_card.map(|word| word.text.clone()));
                assert_eq!(
                    indices,
                    expected.map_or(vec![], |it| vec![it; 4]),
                    "{kind:?}, page {n}"
                );
            }
        }
        assert_eq!(cards.next(), None);
    }
}

#[test]
fn the_zodiac_names_its_twelve_signs() {
    let text = Read::of(Printable::Deck(DeckKind::Zodiac), Paper::A4).text();
    let signs =
        "Aries Leo Sagittarius Taurus Virgo Capricorn Cancer Scorpio Pisces Gemini Libra Aquarius";
    for sign in signs.split(' ') {
        assert_eq!(text.matches(sign).count(), 1, "{sign}");
    }
}

#[test]
fn each_back_lies_behind_a_face_whichever_edge_the_paper_is_turned_on() {
    for paper in PAPERS {
        let read = Read::of(Printable::Deck(DeckKind::Standard), paper);
        // The last sheet, whose spare cards need backs too.
        let (faces, backs) = (read.picture(13), read.picture(14));
        for (x, y) in places() {
            for (dx, dy) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                // A point on the line from the card's centre to the middle of one side.
                let out =
                    |share: f32| (x + dx * share * HALF.0 / 2.0, y + dy * share * HALF.1 / 2.0);
                assert!(faces.has_ink_near(out(1.0)), "no edge at {:?}", out(1.0));
                for (across, down) in [(-1.0, 1.0), (1.0, -1.0)] {
                    let behind = |(x, y): (f32, f32)| (across * x, down * y);
                    assert!(backs.is_dark(behind(out(0.86))), "no back at {:?}", out(0.86));
                    for border in [0.93, 1.0, 1.07] {
                        assert!(!backs.has_ink_near(behind(out(border))), "{:?}", out(border));
                    }
                }
            }
        }
    }
}

#[test]
fn every_side_of_a_card_is_on_a_line_with_a_cut_mark_at_both_ends() {
    let faces = Read::of(Printable::Deck(DeckKind::Standard), Paper::Letter).picture(1);
    let is_on_a_card = |at: (f32, f32)| {
        places().any(|(x, y)| (at.0 - x).abs() / HALF.0 + (at.1 - y).abs() / HALF.1 < 1.01)
    };
    for (x, y) in places() {
        for (dx, dy) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            for way in [1.0, -1.0] {
                let along = |share: f32| {
                    (x + dx * HALF.0 * (0.5 + way * share), y + dy * HALF.1 * (0.5 - way * share))
                };
                let end =
                    (0..9).map(|n| n as f32).find(|&n| !is_on_a_card(along(n + 1.0))).unwrap();
                let mark = along(end + 0.5 + 0.08);
                assert!(faces.has_ink_near(mark), "no mark at {mark:?}");
            }
        }
    }
}

#[test]
fn a_board_is_whole_then_in_quarters_that_meet_and_then_has_its_counters() {
    for (board, paper, columns) in
        [(Board::Diamond, Paper::A4, 8), (Board::Classic, Paper::Letter, 5)]
    {
        let read = Read::of(Printable::Board(board), paper);
        assert_eq!(read.pages(), 6);
        let words = read.words();
        let place_of = |page: usize, label: &str| {
            words[page].iter().find(|word| word.text == label).map(|word| word.centre)
        };
        let labels = ('a'..='q').map(String::from).chain((1..=17).map(|row| row.to_string()));
        assert!(labels.clone().all(|label| place_of(0, &label).is_some()), "{board:?}");

        // Whatever stands at some place on the small board stands at that place on the large one.
        let (small, (width, height)) = (read.picture(1), board_size(board));
        let shrink = 186.0 / width;
        for (page, x, y) in [(2, -1.0, -1.0), (3, 1.0, -1.0), (4, -1.0, 1.0), (5, 1.0, 1.0)] {
            let quarter = read.picture(page);
            let steps = |length: f32| (0..40).map(move |n| n as f32 * length / 80.0);
            let all = steps(width).flat_map(|u| steps(height).map(move |v| (u, v)));
            let agreeing = all.filter(|&(u, v)| {
                let there = (x * (u - width / 4.0), y * (v - height / 4.0));
                quarter.is_dark(there) == small.is_dark((x * u * shrink, y * v * shrink))
            });
            assert!(agreeing.count() > 1500, "{board:?}, page {page}");
        }

        let counters = read.picture(6);
        let colour_of = |column: u8, row: u8| {
            let x = (f32::from(column) + 0.5 - f32::from(columns) / 2.0) * 17.0;
            counters.colour((x - 4.0, (f32::from(row) - 5.5) * 17.0))
        };
        let seats = (0..6).map(|seat| {
            let own =
                (0..columns).flat_map(|x| [colour_of(x, 2 * seat), colour_of(x, 2 * seat + 1)]);
            let own = BTreeSet::from_iter(own);
            assert_eq!(own.len(), 1, "{board:?}, seat {seat}: {own:?}");
            own
        });
        assert_eq!(BTreeSet::from_iter(seats).len(), 6);
    }
}

/// At full size, in millimetres.
fn board_size(board: Board) -> (f32, f32) {
    if board == Board::Diamond { (333.0, 381.0) } else { (291.0, 333.0) }
}

#[test]
fn each_games_sheet_is_one_page_with_its_rules_from_first_to_last_and_its_credit() {
    for (game, says) in [
        (GameId::Combat, ["For 2 to 6 players", "and no supers.", "redesign of Chinese Checkers"]),
        (GameId::Fantan, ["It is the 7♦", "is an ordinary card.", "published by Newt"]),
        (GameId::Cornerstones, ["For one player", "only in the same suit.", "published by Newt"]),
        (GameId::Baseball, ["League below 1 1–4", "may leave out.", "published by Newt"]),
        (GameId::Tomb, ["four times over", "game, or three.", "a traditional patience"]),
    ] {
        for paper in PAPERS {
            let read = Read::of(Printable::Rules(game.description()), paper);
            assert_eq!(read.pages(), 1);
            let text = read.text();
            for part in says.into_iter().chain([&*game.description().name]) {
                assert!(text.contains(part), "{game} on {paper} lacks {part:?}: {text}");
            }
            for stray in ["print-", "<b>", "</b>", "\u{fffd}", "does not fit"] {
                assert!(!text.contains(stray), "{game} on {paper} has {stray:?}");
            }
            // A word's box is 1.16 ems high. Only the credit is smaller than 8 points.
            let small =
                read.words().remove(0).into_iter().filter(|word| word.height < 8.0 * 1.16 * 0.3527);
            assert!(small.count() < 60, "{game} on {paper} is set too small");
            assert_within_margins(&read.picture(1));
        }
    }
}

#[test]
fn an_outside_games_sheet_has_its_description_as_plain_text() {
    let rules =
        ["Deal <b>five</b> | each.\n- Lay 7♥ (or ½) \\ камень.".into(), "Then 石\u{7}stop.".into()];
    let read = Read::of(Printable::Rules(&outside("Quoin", &rules)), Paper::A4);
    assert_eq!(read.pages(), 1);
    let text = read.text();
    for part in [
        "Quoin Wedge the last stone. For 2 to 4 players.",
        "How to play Deal <b>five</b> | each. - Lay 7♥ (or ½) \\ камень.",
        "Then \u{fffd} stop.",
        "hand (by default 5): Cards held",
        "How moves are written",
        "7H@b2",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    assert!(!text.contains("Newt") && !text.contains("does not fit"));
}

#[test]
fn a_description_of_any_length_stays_on_one_page_and_says_if_it_was_cut() {
    let many =
        Vec::from_iter((0..400).map(|n| format!("Rule {n} says that stones lean on stones.")));
    for (name, rules, is_cut) in [
        ("Quoin".to_owned(), vec![], false),
        (String::new(), vec![String::new(), " ".into()], false),
        ("Quoin".into(), many[..100].into(), false),
        ("Quoin".into(), many, true),
        ("Quoin ".repeat(100), vec!["W".repeat(9_000)], true),
    ] {
        let read = Read::of(Printable::Rules(&outside(&name, &rules)), Paper::Letter);
        assert_eq!(read.pages(), 1);
        let text = read.text();
        assert_eq!(
            (text.contains("does not fit"), text.contains("7H@b2")),
            (is_cut, !is_cut),
            "{text}"
        );
        assert_within_margins(&read.picture(1));
    }
}

#[test]
fn nothing_on_a_page_of_pieces_is_nearer_to_the_edge_than_a_printer_can_print() {
    for paper in PAPERS {
        let deck = Read::of(Printable::Deck(DeckKind::Standard), paper);
        let board = Read::of(Printable::Board(Board::Diamond), paper);
        for (read, page) in
            [(&deck, 1), (&deck, 2), (&board, 1), (&board, 2), (&board, 5), (&board, 6)]
        {
            assert_within_margins(&read.picture(page));
        }
    }
}

#[test]
fn paper_is_read_in_any_letter_case_and_another_is_refused_by_name() {
    assert_eq!(["A4", " LeTTer"].map(str::parse), PAPERS.map(Ok));
    let refusal = "a3".parse::<Paper>().unwrap_err().to_string();
    assert_eq!(refusal, "there is no paper “a3”; choose a4 or letter");
}

#[track_caller]
fn assert_within_margins(page: &Picture) {
    let margin = page.margin();
    assert!((6.4..20.0).contains(&margin), "the margin is {margin} mm");
}
