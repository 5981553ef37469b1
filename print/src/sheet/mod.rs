//! A game's rules on one page: a head, two columns in the largest type that fits, and a credit.

mod blocks;
mod columns;
mod figures;
mod lines;
mod texts;

use lozenge_rules::Description;

pub use self::blocks::as_markdown;
use self::blocks::{Block, Words};
use self::lines::{Line, Measure};
pub use self::texts::rules_in_brief;
use crate::Paper;
use crate::catalogue::t;
use crate::drawings::Colour;
use crate::margins::{INK, MARGIN, MUTED};
use crate::pdf::{Document, Page, Sides, Type};
use crate::space::{PT, Rect, point};
use crate::typeface::Weight;

const GOLD: Colour = Colour([0xcf, 0xa5, 0x48, 0xff]);

/// The most lines of a title and of a summary, which leaves the page to the rules.
const TITLE_LINES: usize = 2;
const SUMMARY_LINES: usize = 4;

/// What a sheet says below its game's name and summary.
struct Text {
    /// What the players need.
    needs: String,
    body: Vec<Block>,
    credit: String,
}

pub(crate) fn pdf(game: &Description, paper: Paper) -> Vec<u8> {
    let Text { needs, body, credit } = texts::of(game);
    let players = match (game.min_seats, game.max_seats) {
        (min, max) if min == max => t!("print-sheet-players", max = max),
        (min, max) => t!("print-sheet-player-range", min = min, max = max),
    };
    let mut document = Document::new(paper);
    let page = &mut document.add_page();
    let mut room = page.area.inset(MARGIN);

    let plain = |points, colour| Type { weight: Weight::Regular, size: points * PT, colour };
    let title = Type { weight: Weight::Bold, ..plain(22.0, INK) };
    write_across(page, &mut room, &game.name, title, TITLE_LINES);
    write_across(page, &mut room, &game.summary, plain(11.0, INK), SUMMARY_LINES);
    write_across(page, &mut room, &format!("{players} {needs}"), plain(9.0, MUTED), 2);
    let rule = room.top + 2.0;
    page.line(point(room.left, rule), point(room.right(), rule), 0.5, GOLD);

    let small = plain(7.5, MUTED).fitting(&credit, room.width);
    page.text(point(room.left, room.bottom()), &credit, small);
    columns::fill(page, Rect { top: rule + 3.0, height: room.height - 10.0, ..room }, &body);
    document.finish(&t!("print-sheet-title", game = game.name.as_str()), Sides::One)
}

/// Writes at the top of `room`, and takes from it what that used.
fn write_across(page: &mut Page<'_>, room: &mut Rect, text: &str, style: Type, most: usize) {
    let measure = Measure { width: room.width, size: style.size };
    for line in measure.abridged(&Words::plain(text, style.weight), style.colour, most) {
        line.write(page, point(room.left, room.top));
        let Line { height, .. } = line;
        *room = Rect { top: room.top + height, height: room.height - height, ..*room };
    }
}
