//! How moves are written, and what else is read as one.

use lozenge_rules::combat::{Board, Combat, Hole, Move};
use lozenge_rules::{Game, GameId};

#[test]
fn every_hole_is_read_from_its_name() {
    for hole in Board::Diamond.holes() {
        assert_eq!(hole.name().parse(), Ok(hole));
        assert_eq!(Hole::new(hole.q(), hole.r()), Some(hole));
    }
    assert_eq!(Hole::new(0, 0).map(Hole::name), Some("i9"));
}

#[test]
fn what_people_type_is_read_as_the_exact_form() {
    let forms: [(&str, &[&str]); 3] = [
        ("n4-m5", &["N4-M5", " n4 - m5\r\n", "n4 m5", "n4m5", "n 4 m 5", "n4–m5", "ｎ４－ｍ５"]),
        ("revive o2", &["REVIVE O2", "revive\to2 ", "reviveo2"]),
        ("pass", &["Pass", "  PASS\n"]),
    ];
    for (exact, typed) in forms {
        for text in typed.iter().chain([&exact]) {
            assert_eq!(GameId::Combat.notation(text).unwrap(), exact, "{text:?}");
        }
    }
}

#[test]
fn text_that_is_no_move_is_refused_with_the_reason() {
    let forms = "write two holes (n4-m5), revive and a hole (revive o2), or pass";
    let refusals = [
        ("", forms),
        ("n4", forms),
        ("n4-", forms),
        ("n1 1-m5", forms),
        ("revive", forms),
        ("pass now", forms),
        ("é4-m5", forms),
        ("a1-m5", "the board has no hole \"a1\""),
        ("n4-z9", "the board has no hole \"z9\""),
        ("i9-i0", "the board has no hole \"i0\""),
        ("i9-i99999", "the board has no hole \"i99999\""),
        ("q1-o3-m5", "write only the first hole and the last; the route is found for you"),
    ];
    for (text, reason) in refusals {
        let error = GameId::Combat.notation(text).unwrap_err();
        assert_eq!(error.to_string(), format!("{text:?} is not a move: {reason}"));
    }
}

#[test]
fn every_move_is_spelt_as_it_is_displayed() {
    let holes = || Board::Diamond.holes().into_iter();
    for (from, to) in holes().flat_map(|from| holes().map(move |to| (from, to))) {
        let (mv, mut text) = (Move::Peg { from, to }, b"then ".to_vec());
        Combat::spell(mv, &mut text);
        assert_eq!(text, format!("then {from}-{to}").as_bytes());
        assert_eq!(mv.to_string(), format!("{from}-{to}"));
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}
