//! The Fantan bot: it opens the way for its own cards, and keeps it shut for the others'.

mod coaching;
mod passes;

use lozenge_rules::cards::{Card, CardSet, Element};
use lozenge_rules::fantan::{Fantan, FantanView, Move};
use lozenge_rules::{Game, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub(crate) use self::coaching::advise;
use self::passes::Passes;
use crate::playout::Playout;
use crate::{Budget, Level, Luck, sampling};

/// How many moves are compared.
const CANDIDATES: usize = 8;

/// What winning the game is worth beside the round's score, in points.
const WIN: f32 = 20.0;

pub(crate) fn choose(
    view: &FantanView,
    level: Level,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let game = Fantan::imagine(view, luck.random());
    let (seat, mut moves) = (game.to_move()?, Vec::new());
    if level == Level::Easy {
        return game.instinct(&mut moves, luck);
    }
    game.legal(&mut moves);
    moves.shuffle(luck);
    let rated = moves.into_iter().map(|mv| (mv, rating(&game, seat, mv))).collect();
    let moves = sampling::shortlist(rated, CANDIDATES);
    if level == Level::Normal {
        return moves.first().copied();
    }
    let mut passes = Passes::recall(view);
    sampling::best(&moves, |seed| passes.imagine(seed), budget, luck)
}

impl Playout for Fantan {
    /// Any card that can be laid, but one that could go anywhere only when no other can.
    fn instinct(&self, moves: &mut Vec<Move>, luck: &mut Luck) -> Option<Move> {
        self.legal(moves);
        let thrift = |&mv: &Move| match mv {
            Move::Lay { card, .. } if goes_anywhere(self, card) => 1,
            Move::Lay { .. } | Move::Found(_) => 2,
            _ => 0,
        };
        let thriftiest = moves.iter().map(thrift).max()?;
        moves.retain(|mv| thrift(mv) == thriftiest);
        moves.choose(luck).copied()
    }

    fn is_settled(&self, start: &Self) -> bool {
        self.rounds().len() > start.rounds().len()
    }

    fn verdict(&self, start: &Self) -> f32 {
        let (Some(seat), Some(round)) = (start.to_move(), self.rounds().last()) else { return 0.0 };
        let mean = round.scores.iter().sum::<i32>() as f32 / f32::from(self.seats());
        let lead = round.scores[seat.index()] as f32 - mean;
        lead + if self.winners().contains(&seat) { WIN } else { 0.0 }
    }
}

/// How good `mv` looks before any search: by the cards that have a place once it is made.
fn rating(game: &Fantan, seat: Seat, mv: Move) -> f32 {
    let (Move::Lay { card, .. } | Move::Found(card)) = mv else { return f32::MIN };
    let Some([own, others]) = places(game, seat, mv) else { return f32::MAX };
    let spent = if goes_anywhere(game, card) { 4.0 } else { 0.0 };
    own as f32 - 0.5 * others as f32 - spent
}

/// How many of the cards of `seat` have a place after `mv`, and how many of all the others' do;
/// `None` if it ends the round.
fn places(game: &Fantan, seat: Seat, mv: Move) -> Option<[usize; 2]> {
    let mut after = game.clone();
    if after.play(mv).is_ok() && after.is_settled(game) {
        return None;
    }
    let laid: CardSet = after.table().iter().map(|laid| laid.card).collect();
    let own = after.hand(seat).different();
    let others = after.options().deck.cards() - laid - own;
    let has_a_place = |&card: &Card| after.plain_play(card).is_some();
    Some([own, others].map(|cards| cards.iter().filter(has_a_place).count()))
}

fn goes_anywhere(game: &Fantan, card: Card) -> bool {
    card.is_wild() || game.options().deck.element(card) == Some(Element::Fire)
}
