//! "End of a round": its scores, and whether another is dealt.

use serde::{Deserialize, Serialize};

use super::Fantan;
use crate::Seat;
use crate::cards::{CardSet, Suit};

const GOING_OUT: i32 = 25;
const CARD_LEFT: i32 = -2;
const WHOLE_ELEMENT: i32 = 10;
const MOST_ROUNDS: usize = 50;

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FantanRound {
    /// The seat that laid all its cards; null if the round was blocked.
    #[cfg_attr(feature = "schema", schema(required))]
    pub went_out: Option<Seat>,
    /// What each seat scored in it.
    pub scores: Vec<i32>,
}

crate::packed!(FantanRound { went_out, scores });

impl Fantan {
    /// What `seat` would score if the round ended as it stands.
    pub fn round_score(&self, seat: Seat) -> i32 {
        let played = self.table.iter().filter(|laid| laid.seat == seat).map(|laid| laid.card);
        let for_cards = match self.hand(seat).len() {
            0 => GOING_OUT,
            left => played.clone().count() as i32 + CARD_LEFT * left as i32,
        };
        let signs: CardSet =
            played.filter(|&card| self.options.deck.element(card).is_some()).collect();
        let is_whole =
            |&suit: &Suit| signs.iter().filter(|sign| sign.suit() == Some(suit)).count() == 3;
        for_cards + WHOLE_ELEMENT * Suit::ALL.into_iter().filter(is_whole).count() as i32
    }

    /// The total of `seat` over the finished rounds.
    pub fn total(&self, seat: Seat) -> i32 {
        self.rounds.iter().filter_map(|round| round.scores.get(seat.index())).sum()
    }

    /// Ends the round if `mover` went out or it is blocked, and says whether it did.
    pub(super) fn end_round_if_due(&mut self, mover: Seat) -> bool {
        let went_out = self.hand(mover).is_empty().then_some(mover);
        let blocked = self.passes >= self.seats() && self.penalty.is_empty();
        if went_out.is_none() && !blocked {
            return false;
        }
        let scores = Seat::all(self.seats()).map(|seat| self.round_score(seat)).collect();
        self.rounds.push(FantanRound { went_out, scores });
        if self.is_decided() {
            self.to_move = None;
        } else {
            let cards = self.dealer.shuffle(self.options.deck.cards());
            self.deal(&cards);
        }
        true
    }

    fn is_decided(&self) -> bool {
        self.options.target.is_none_or(|target| {
            matches!(self.leaders()[..], [leader] if self.total(leader) >= target.into())
                || self.rounds.len() >= MOST_ROUNDS
        })
    }

    pub(super) fn final_winners(&self) -> Vec<Seat> {
        match (self.options.target, self.rounds.last().and_then(|round| round.went_out)) {
            (None, Some(went_out)) => vec![went_out],
            _ => self.leaders(),
        }
    }

    fn leaders(&self) -> Vec<Seat> {
        let seats = Seat::all(self.seats());
        let best = seats.clone().map(|seat| self.total(seat)).max();
        seats.filter(|&seat| Some(self.total(seat)) == best).collect()
    }
}
