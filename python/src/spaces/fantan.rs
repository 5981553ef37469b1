//! Fantan in numbers.

use lozenge_rules::Seat;
use lozenge_rules::fantan::{FantanView, Move};

use super::web::{Spot, Web};
use super::{CARDS, DECK, Sheet, Space, clockwise};

const PASS: usize = CARDS;
const DRAW: usize = CARDS + 1;

/// No seat wins or loses more than this in a round: 2 for each card of two decks.
const ROUND_SCORE: i16 = 4 * CARDS as i16;
const ROUNDS: i16 = 50;

pub(super) struct Fantan<'a> {
    view: &'a FantanView,
    seat: Seat,
    web: Web,
}

impl<'a> Fantan<'a> {
    pub(super) fn new(view: &'a FantanView, seat: Seat) -> Self {
        let cards = view.table.iter();
        let cards = cards.map(|it| (it.card, Spot { foundation: it.foundation, cell: it.cell }));
        Self { view, seat, web: Web::new(1 + usize::from(view.diamond_force), cards) }
    }
}

impl Space for Fantan<'_> {
    fn actions(&self) -> usize {
        self.web.actions() + DRAW + 1
    }

    fn action_of(&self, mv: &str) -> Option<usize> {
        let after_lays = match mv.parse().ok()? {
            Move::Lay { card, foundation, cell } => {
                return self.web.action_of(card, Spot { foundation, cell });
            }
            Move::Found(card) => card.index(),
            Move::Pass => PASS,
            Move::Draw => DRAW,
            _ => return None,
        };
        Some(self.web.actions() + after_lays)
    }

    fn move_of(&self, action: usize) -> Result<String, String> {
        let mv = match action.checked_sub(self.web.actions()) {
            None => {
                let (card, Spot { foundation, cell }) = self.web.lay_of(action)?;
                Move::Lay { card, foundation, cell }
            }
            Some(PASS) => Move::Pass,
            Some(DRAW) => Move::Draw,
            Some(card) => Move::Found(DECK[card]),
        };
        Ok(mv.to_string())
    }

    fn observe(&self, sheet: &mut Sheet) {
        let Self { view, seat: own, web } = self;
        let (table, seats) = (|| view.table.iter(), || clockwise(&view.seats, *own));
        let (size, cards) = (view.seats.len() as u8, 2 * CARDS as i16);
        let total = ROUND_SCORE * if view.target.is_some() { ROUNDS } else { 1 };
        let after_own = |seat: Seat| (seat.0 + size - own.0) % size;

        sheet.counts("hand", 2, view.seats[own.index()].hand.iter().flatten());
        web.observe(sheet);
        web.part(sheet, "rank", 0..=15, table().map(|laid| laid.rank.unwrap_or(0)));
        web.part(sheet, "foundation", 0..=24, table().map(|laid| laid.foundation));
        web.part(sheet, "laid_by", 0..=size.into(), table().map(|laid| 1 + after_own(laid.seat)));
        sheet.list("hand_size", 0..=cards, seats().map(|(_, seat)| seat.hand_size));
        let scores = seats().map(|(_, seat)| seat.round_score as f32);
        sheet.list("round_score", -ROUND_SCORE..=ROUND_SCORE, scores);
        sheet.list("total", -total..=total, seats().map(|(_, seat)| seat.total as f32));
        sheet.list("to_move", 0..=1, seats().map(|(seat, _)| Some(seat) == view.to_move));
        sheet.number("passes", size.into(), view.passes);
        sheet.number("forced", 1, view.forced);
        sheet.number("penalty_size", CARDS as i16, view.penalty_size);
        sheet.number("round", ROUNDS, view.round);
    }
}
