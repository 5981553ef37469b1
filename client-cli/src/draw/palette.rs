//! The colours, from the 256 that terminals agree on. Whatever has one of the light or dark ones
//! sets its background too, so it reads on any theme.

use lozenge_rules::Seat;
use ratatui::style::Color::{self, Indexed};

pub(crate) const FELT: Color = Indexed(22);
/// What matters least, on the felt.
pub(crate) const FAINT_ON_FELT: Color = Indexed(108);
pub(crate) const NIGHT: Color = Indexed(234);
pub(crate) const CHALK: Color = Indexed(254);
pub(crate) const SLATE: Color = Indexed(238);
/// What matters least. It is a middle grey, for any background.
pub(crate) const FAINT: Color = Indexed(245);
pub(crate) const ACCENT: Color = Indexed(172);
pub(crate) const ALARM: Color = Indexed(160);

pub(crate) const FACE: Color = Indexed(231);
pub(crate) const BLACK_INK: Color = Indexed(16);
pub(super) const RED_INK: Color = Indexed(160);
pub(super) const WILD_INK: Color = Indexed(91);
pub(super) const BACK: Color = Indexed(25);
pub(super) const STONE: Color = Indexed(223);
pub(super) const DIRT: Color = Indexed(94);
pub(super) const GRASS: Color = Indexed(28);

pub(super) const LAST: Color = Indexed(153);
pub(crate) const OPEN: Color = Indexed(157);
pub(super) const TARGET: Color = Indexed(34);
pub(crate) const CURSOR: Color = Indexed(226);
pub(crate) const CHOSEN: Color = Indexed(215);

pub(crate) fn seat(seat: Seat) -> Color {
    const SEATS: [u8; 8] = [203, 39, 178, 171, 77, 44, 209, 105];
    Indexed(SEATS[seat.index() % SEATS.len()])
}
