//! Cornerstones in numbers.

use lozenge_rules::cornerstones::{CornerstonesView, Move};
use lozenge_rules::grid::Direction;

use super::web::{Spot, WAYS, Web};
use super::{CARDS, Sheet, Space};

const AFTER_LAYS: [Move; 2] = [Move::Draw, Move::Stop];

pub(super) struct Cornerstones<'a> {
    view: &'a CornerstonesView,
    web: Web,
}

impl<'a> Cornerstones<'a> {
    pub(super) fn new(view: &'a CornerstonesView) -> Self {
        let cards = view.table.iter().map(|it| (it.card, Spot { foundation: 0, cell: it.cell }));
        Self { view, web: Web::new(1, cards) }
    }
}

impl Space for Cornerstones<'_> {
    fn actions(&self) -> usize {
        self.web.actions() + AFTER_LAYS.len()
    }

    fn action_of(&self, mv: &str) -> Option<usize> {
        match mv.parse().ok()? {
            Move::Lay { card, cell } => self.web.action_of(card, Spot { foundation: 0, cell }),
            other => Some(self.web.actions() + AFTER_LAYS.iter().position(|&mv| mv == other)?),
        }
    }

    fn move_of(&self, action: usize) -> Result<String, String> {
        let mv = match action.checked_sub(self.web.actions()) {
            None => self.web.lay_of(action).map(|(card, at)| Move::Lay { card, cell: at.cell })?,
            Some(other) => AFTER_LAYS[other],
        };
        Ok(mv.to_string())
    }

    fn observe(&self, sheet: &mut Sheet) {
        let Self { view, web } = self;
        let cards = CARDS as i16;
        sheet.places("hand", 3, view.hand.iter().flatten());
        web.observe(sheet);
        web.part(sheet, "rank", 0..=16, view.table.iter().map(|laid| laid.rank.unwrap_or(0)));
        let open = sheet.part("open", &[CARDS, WAYS], 0..=1);
        for (slot, laid) in web.slots().zip(&view.table) {
            let ways = Direction::ALL.map(|way| f32::from(laid.open.contains(&way)));
            open[slot * WAYS..][..WAYS].copy_from_slice(&ways);
        }
        sheet.list("built_on", 0..=1, view.cornerstones.iter().map(|stone| stone.built_on));
        sheet.places("stock", cards, view.stock.iter().flatten());
        sheet.places("aside", cards, view.aside.iter().flatten());
        sheet.number("stock_size", cards, view.stock_size);
        sheet.number("pass", view.passes.into(), view.pass);
        sheet.number("winning", 1, view.winning);
    }
}
