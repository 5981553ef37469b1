//! Which cards can move where, and the rule that any other move breaks.

use lozenge_words::{Say, Sentence, say};

use super::{Move, Place, Tomb, TombPlay};
use crate::cards::{Card, Pile};

/// Why a move of Napoleon's Tomb is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence says what it means")]
pub enum Refusal {
    Over,
    StockEmpty,
    Empty(Place),
    FromFoundation,
    OnlyToFoundation(Place),
    ToWaste,
    WrongRank(Card, Place, u8),
    Complete(Place),
    Taken(Place, Card),
    NotASix(Card),
}

impl Say for Refusal {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Over => say!("rules-over"),
            Self::StockEmpty => say!("tomb-refusal-stock-empty"),
            Self::Empty(place) => say!("tomb-refusal-empty", place = place),
            Self::FromFoundation => say!("tomb-refusal-from-foundation"),
            Self::OnlyToFoundation(place) => say!("tomb-refusal-only-to-foundation", place = place),
            Self::ToWaste => say!("tomb-refusal-to-waste"),
            Self::WrongRank(card, place, rank) => {
                say!("tomb-refusal-wrong-rank", card = card, place = place, rank = rank)
            }
            Self::Complete(place) => say!("tomb-refusal-complete", place = place),
            Self::Taken(place, card) => say!("tomb-refusal-taken", place = place, card = card),
            Self::NotASix(card) => say!("tomb-refusal-not-a-six", card = card),
        }
    }
}

impl Tomb {
    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        for from in Place::ALL {
            let Ok(card) = self.movable(from) else { continue };
            let takers = Place::ALL.into_iter().filter(|&to| self.check(card, from, to).is_ok());
            moves.extend(takers.map(|to| Move::Shift { from, to }));
        }
        moves.extend(self.can_draw().then_some(Move::Draw));
        moves.push(Move::Stop);
    }

    pub(super) fn draw(&mut self) -> Result<TombPlay, Refusal> {
        if self.stock.is_empty() && self.can_draw() {
            self.stock = self.pile(Place::Waste).turned();
            self.piles[Place::Waste as usize] = Pile::EMPTY;
            self.passes_left -= 1;
            self.is_turned = true;
        }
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
