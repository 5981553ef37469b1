//! Which cards can move where, and the rule that any other move breaks.

use super::{Move, Place, Tomb, TombPlay};
use crate::cards::Card;

/// Why a move of Napoleon's Tomb is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("you cannot draw: the stock is empty, and there is only one pass")]
    StockEmpty,
    #[error("{0:#} is empty")]
    Empty(Place),
    #[error("a card never leaves a foundation")]
    FromFoundation,
    #[error("a card from {0:#} can go only to a foundation: a corner or the tomb")]
    OnlyToFoundation(Place),
    #[error("only a draw puts a card on the waste")]
    ToWaste,
    #[error("{0:#} cannot go on {1:#}: it takes {rank} next", rank = rank_name(*.2))]
    WrongRank(Card, Place, u8),
    #[error("{0:#} is complete")]
    Complete(Place),
    #[error("{0:#} holds {1:#}: a side cell takes only one card")]
    Taken(Place, Card),
    #[error("{0:#} cannot wait with the sixes: only a six can")]
    NotASix(Card),
}

fn rank_name(rank: u8) -> String {
    match rank {
        1 => "an ace".into(),
        8 => "an 8".into(),
        11 => "a Jack".into(),
        12 => "a Queen".into(),
        13 => "a King".into(),
        _ => format!("a {rank}"),
    }
}

impl Tomb {
    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        for from in Place::ALL {
            let Ok(card) = self.movable(from) else { continue };
            let takers = Place::ALL.into_iter().filter(|&to| self.check(card, from, to).is_ok());
            moves.extend(takers.map(|to| Move::Shift { from, to }));
        }
        moves.extend((!self.stock.is_empty()).then_some(Move::Draw));
        moves.push(Move::Stop);
    }

    pub(super) fn draw(&mut self) -> Result<TombPlay, Refusal> {
        let card = self.stock.pop().ok_or(Refusal::StockEmpty)?;
        self.piles[Place::Waste as usize].push(card);
        Ok(TombPlay::Draw { card })
    }

    pub(super) fn shift(&mut self, from: Place, to: Place) -> Result<TombPlay, Refusal> {
        let card = self.movable(from)?;
        self.check(card, from, to)?;
        self.piles[from as usize].pop();
        self.piles[to as usize].push(card);
        Ok(TombPlay::Shift { card, from, to })
    }

    fn movable(&self, from: Place) -> Result<Card, Refusal> {
        if from.is_foundation() {
            return Err(Refusal::FromFoundation);
        }
        self.pile(from).top().ok_or(Refusal::Empty(from))
    }

    #[inline]
    fn check(&self, card: Card, from: Place, to: Place) -> Result<(), Refusal> {
        let rank = Self::rank(card);
        match to {
            _ if to.is_foundation() => match self.wants(to).ok_or(Refusal::Complete(to))? {
                wanted if wanted == rank => Ok(()),
                wanted => Err(Refusal::WrongRank(card, to, wanted)),
            },
            _ if from != Place::Waste => Err(Refusal::OnlyToFoundation(from)),
            Place::Waste => Err(Refusal::ToWaste),
            Place::Sixes if rank == 6 => Ok(()),
            Place::Sixes => Err(Refusal::NotASix(card)),
            _ => self.pile(to).top().map_or(Ok(()), |held| Err(Refusal::Taken(to, held))),
        }
    }
}
