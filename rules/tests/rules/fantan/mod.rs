//! `docs/rules/fantan.md`, sentence by sentence, with "The four directions" of `common.md`.

mod deal;
mod diamond_force;
mod end;
mod turn;

use lozenge_rules::cards::Deck;
use lozenge_rules::fantan::{Fantan, FantanView, Move};
use lozenge_rules::{Game, GameId, Seat, Viewer};
use serde_json::json;

use crate::tabletop::{cards, deal};

/// The view of a round with seat 0 to move. `table` has moves such as `7D@0,0`, all counted as made
/// by the last seat, and `hands` has the seats' cards with `/` between them.
fn sketch(options: &str, table: &str, hands: &str) -> FantanView {
    let hands: Vec<_> = hands.split('/').map(cards).collect();
    let seats = hands.len() as u8;
    let mut view = deal::<Fantan>(GameId::Fantan, seats, options, "").view(Viewer::Replay);
    let deck = Deck::new(view.deck, view.jokers);
    let laid = |text: &str| {
        let Ok(Move::Lay { card, foundation, cell }) = text.parse() else { panic!("{text}") };
        json!({"card": card, "foundation": foundation, "cell": cell, "rank": deck.rank(card), "seat": seats - 1})
    };
    view.table = serde_json::from_value(table.split(' ').map(laid).collect()).unwrap();
    view.seats.iter_mut().zip(hands).for_each(|(seat, hand)| seat.hand = Some(hand));
    view.to_move = Some(Seat(0));
    view
}

fn round(options: &str, table: &str, hands: &str) -> Fantan {
    Fantan::imagine(&sketch(options, table, hands), 0)
}

/// A round for three in which only seat 0's hand matters. Every seat has an ace that stays in hand.
fn holding(options: &str, table: &str, hand: &str) -> Fantan {
    round(options, table, &format!("{hand} AC / AH / AS"))
}
