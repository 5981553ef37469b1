//! Greedy Fantan: lay the card that leaves the most of the hand with a place, and keep wild cards.

use lozenge_rules::Game;
use lozenge_rules::fantan::{Fantan, FantanView, Move};

pub fn judge(view: &FantanView) -> Option<impl Fn(Move) -> i32> {
    let (game, seat) = (Fantan::imagine(view, 0), view.to_move?);
    Some(move |mv| {
        let (Move::Lay { card, .. } | Move::Found(card)) = mv else { return 0 };
        let (mut after, hand) = (game.clone(), game.hand(seat).different());
        after.play(mv).map_or(0, |_| {
            let placed =
                hand.iter().filter(|&held| held != card && after.plain_play(held).is_some());
            placed.count() as i32 + if card.is_wild() { 1 } else { 100 }
        })
    })
}
