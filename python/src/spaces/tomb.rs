//! Napoleon's Tomb in numbers.

use lozenge_rules::tomb::{Move, Place, TombView};

use super::{CARDS, Sheet, Space};

const PILES: usize = Place::ALL.len();
const AFTER_SHIFTS: [Move; 2] = [Move::Draw, Move::Stop];

pub(super) struct Tomb<'a>(pub(super) &'a TombView);

impl Space for Tomb<'_> {
    fn actions(&self) -> usize {
        PILES * PILES + AFTER_SHIFTS.len()
    }

    fn action_of(&self, mv: &str) -> Option<usize> {
        match mv.parse().ok()? {
            Move::Shift { from, to } => Some(from as usize * PILES + to as usize),
            other => Some(PILES * PILES + AFTER_SHIFTS.iter().position(|&mv| mv == other)?),
        }
    }

    fn move_of(&self, action: usize) -> Result<String, String> {
        let mv = match Place::ALL.get(action / PILES) {
            Some(&from) => Move::Shift { from, to: Place::ALL[action % PILES] },
            None => AFTER_SHIFTS[action % PILES],
        };
        Ok(mv.to_string())
    }

    fn observe(&self, sheet: &mut Sheet) {
        let view = self.0;
        let cards = i16::from(view.goal);
        let rows = sheet.part("piles", &[PILES, CARDS], 0..=cards);
        for (row, pile) in rows.chunks_mut(CARDS).zip(&view.piles) {
            let top_first = (1u8..).zip(pile.cards.iter().rev());
            top_first.for_each(|(place, card)| row[card.index()] = place.into());
        }
        let foundations = view.piles.iter().filter(|pile| pile.place.is_foundation());
        sheet.list("wants", 0..=13, foundations.map(|pile| pile.wants.unwrap_or(0)));
        sheet.places("stock", cards, view.stock.iter().flatten());
        sheet.number("stock_size", cards, view.stock_size);
        sheet.number("passes_left", 2, view.passes_left);
    }
}
