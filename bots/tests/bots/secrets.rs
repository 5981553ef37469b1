//! A bot's move does not depend on the cards that its seat cannot see.

use lozenge_bots::Level;
use lozenge_rules::{GameId, Viewer};
use serde_json::json;

use crate::table::{ask, set_up, stacked};

/// A deck with no order to it, in which `7D`, Fantan's starter, is the fourth card.
fn mixed_deck() -> Vec<String> {
    let ordered = stacked("");
    let mut deck: Vec<_> = (0..52).map(|i| ordered[(i * 19 + 14) % 52].clone()).collect();
    let starter = deck.iter().position(|card| card == "7D").unwrap();
    deck.swap(3, starter);
    deck
}

/// Plays two deals side by side, whose cards differ at the `hidden` places, for `plies` moves.
fn assert_same_moves(game: GameId, seats: u8, hidden: impl Iterator<Item = usize>, plies: usize) {
    let (deck, hidden) = (mixed_deck(), Vec::from_iter(hidden));
    let mut changed = deck.clone();
    for (&to, &from) in hidden.iter().zip(hidden.iter().rev()) {
        changed[to].clone_from(&deck[from]);
    }
    for level in Level::ALL {
        let [mut one, mut other] =
            [&deck, &changed].map(|deck| set_up(game, seats, "", &json!({"deck": deck})));
        assert_ne!(one.view(Viewer::Replay), other.view(Viewer::Replay));
        for _ in 0..plies {
            let mv = ask(&one, level, 3000);
            assert_eq!(mv, ask(&other, level, 3000), "{game}, {level}, ply {}", one.ply());
            one.play(mv.as_str()).unwrap();
            other.play(mv.as_str()).unwrap();
        }
    }
}

#[test]
fn fantan_is_played_alike_whatever_the_later_seats_hold() {
    // Seat 3 holds the starter, so seats 0 and 1 move first.
    assert_same_moves(GameId::Fantan, 4, (4..52).filter(|card| card % 4 >= 2), 2);
}

#[test]
fn baseball_is_played_alike_whatever_the_other_hand_and_the_stock_hold() {
    assert_same_moves(GameId::Baseball, 2, (7..14).chain(19..52), 1);
    assert_same_moves(GameId::Baseball, 2, 30..52, 10);
}

#[test]
fn the_patiences_are_played_alike_whatever_the_stock_holds() {
    assert_same_moves(GameId::Cornerstones, 1, 35..52, 10);
    assert_same_moves(GameId::Tomb, 1, 30..52, 30);
}
