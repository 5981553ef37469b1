//! "Deal".

use lozenge_rules::cards::Deck;
use lozenge_rules::chance::Chance;
use lozenge_rules::fantan::Fantan;
use lozenge_rules::grid::Cell;
use lozenge_rules::{Game, GameId, Seat, Viewer};

use super::round;
use crate::tabletop::{Tabletop, cards, deal, options, written};

fn dealt(seats: u8, options: &str, top: &str) -> Fantan {
    deal(GameId::Fantan, seats, options, top)
}

#[test]
fn every_card_is_dealt_round_the_table_from_seat_0() {
    let game = dealt(5, "", "7D");
    let sizes: Vec<_> = Seat::all(5).map(|seat| game.hand(seat).len()).collect();
    assert_eq!(sizes, [10, 11, 10, 10, 10]);
    assert_eq!(written(game.hand(Seat(1)).iter().take(3)), "AC 6C JC");
}

#[test]
fn in_round_n_card_i_goes_to_seat_i_plus_n() {
    let chosen = options("target=1000");
    let mut game: Fantan =
        lozenge_rules::Start::new(GameId::Fantan, 3, &chosen, "example").typed().unwrap();
    let (mut chance, deck) =
        (Chance::new("example"), Vec::from_iter(Deck::STANDARD.cards().iter()));
    for n in 0..4 {
        for (i, card) in chance.shuffle(&deck).into_iter().enumerate() {
            let seat = Seat(((i + n) % 3) as u8);
            let starter = game.table()[0];
            assert!(
                game.hand(seat).different().contains(card)
                    || (starter.card, starter.seat) == (card, seat)
            );
        }
        while game.rounds().len() == n {
            game.play(game.moves()[0]).unwrap();
        }
    }
}

#[test]
fn the_starters_holder_lays_it_at_the_origin_and_the_next_seat_moves_first() {
    let view = dealt(3, "", "2C 3C 7D").view(Viewer::Spectator);
    let [starter] = view.table[..] else { panic!() };
    assert_eq!((starter.foundation, starter.cell, starter.seat), (0, Cell::ORIGIN, Seat(2)));
    assert_eq!((view.to_move, view.seats[2].played, view.last), (Some(Seat(0)), 1, None));
}

#[test]
fn each_deck_has_its_own_starter() {
    for (deck, starter) in [("standard", "7D"), ("royal-ace", "6D"), ("500", "8D")] {
        let game = dealt(4, &format!("deck={deck}"), "");
        assert_eq!(written(game.table().iter().map(|laid| laid.card)), starter);
    }
}

#[test]
fn the_earth_signs_start_three_foundations_and_the_seat_after_taurus_moves_first() {
    let game = dealt(4, "deck=zodiac", "Capricorn Taurus 2C Virgo");
    let laid: Vec<_> = game
        .table()
        .iter()
        .map(|laid| (laid.card.to_string(), laid.foundation, laid.seat.0))
        .collect();
    assert_eq!(laid, [("JD".into(), 0, 1), ("QD".into(), 1, 3), ("KD".into(), 2, 0)]);
    assert_eq!(game.to_move(), Some(Seat(2)));
}

#[test]
fn hands_are_hidden_and_their_sizes_are_public() {
    let game = round("", "7D@0,0", "2C 3C / 4C / 5C 6C 7C");
    let seen = |viewer| -> Vec<_> {
        game.view(viewer).seats.into_iter().map(|seat| (seat.hand_size, seat.hand)).collect()
    };
    assert_eq!(seen(Viewer::Seat(Seat(1))), [(2, None), (1, Some(cards("4C"))), (3, None)]);
    assert_eq!(seen(Viewer::Spectator), [(2, None), (1, None), (3, None)]);
}
