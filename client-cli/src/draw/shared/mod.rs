//! Any game's table, from the vocabulary in which it describes itself.

mod board;
mod counts;
mod flow;
mod lattice;
mod picking;
mod piles;
mod telling;

use lozenge_rules::table::{Area, Hand, Label, Stack, Table};
use lozenge_rules::{Detail, Seat};
use ratatui::layout::Size;
use ratatui::style::Style;

pub(super) use self::counts::standing;
use self::flow::Block;
pub(super) use self::picking::{prompt, routes};
pub(super) use self::telling::{beneath, in_words, place};
use super::{Canvas, Picture, Scene, Spot, cards, palette};
use crate::catalogue::t;
use crate::terminal::{WIDTH, clip, wrap};
use crate::told;

/// The room that a printed drawing is made to fit.
const PRINTED: Size = Size::new(WIDTH as u16, 16);

/// How large things are drawn, the largest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Scale {
    Roomy,
    Large,
    /// Large cards, as close as they can lie.
    Tight,
    Small,
    /// Small cards with no words under them.
    Least,
}

/// What every area is drawn with.
#[derive(Clone, Copy)]
struct Pen<'a> {
    scene: &'a Scene<'a>,
    scale: Scale,
    /// The keys that the last move touched, in order.
    touched: &'a [String],
}

impl Pen<'_> {
    fn is_latest(&self, key: &str) -> bool {
        self.touched.last().is_some_and(|last| last == key)
    }
}

pub(super) fn picture(table: &Table, scene: &Scene<'_>) -> Picture {
    let is_board = |area: &Area| matches!(area, Area::Board(_));
    let mut picture = Picture { is_board: table.areas.iter().any(is_board), ..Picture::default() };
    let own = hands(table).position(|hand| Some(hand.seat) == scene.seat && !hand.cards.is_empty());
    let others = other_hands(table, own, scene);
    let own = own.and_then(|own| hands(table).nth(own));

    let Some(room) = scene.room else {
        picture.field = field(table, scene, &[Scale::Small, Scale::Least], |_| PRINTED);
        picture.words = in_words(table).iter().flat_map(|line| hanging(line)).collect();
        picture.tray = others;
        own.inspect(|own| cards::hand(&mut picture.tray, &own.cards, table.deck, 0, scene));
        return picture;
    };
    picture.header = counts::header(table, scene);
    let taken = picture.header.height().saturating_add(others.height());
    let left = |scale| {
        let hand = own.map_or(0, |_| if scale <= Scale::Large { 3 } else { 1 });
        Size { height: room.height.saturating_sub(taken).saturating_sub(hand), ..room }
    };
    let scales = [Scale::Roomy, Scale::Large, Scale::Tight, Scale::Small, Scale::Least];
    picture.field = field(table, scene, &scales, left);
    let mut used = taken.saturating_add(picture.field.height());
    if others.height() > room.height / 3 {
        // Only the field scrolls.
        picture.field.paste(0, picture.field.height(), others);
    } else {
        used -= others.height();
        picture.tray = others;
    }
    if scene.fits(0, used.saturating_add(picture.tray.height() + own.map_or(1, |_| 4))) {
        draw_deepest(&mut picture.tray, table, scene);
    }
    own.inspect(|own| cards::hand(&mut picture.tray, &own.cards, table.deck, used, scene));
    picture
}

/// The boards, grids and piles at the first of `scales` that fits its `room`, or else at the last.
fn field(
    table: &Table,
    scene: &Scene<'_>,
    scales: &[Scale],
    room: impl Fn(Scale) -> Size,
) -> Canvas {
    let touched = match scene.event.map(|event| &event.detail) {
        Some(Detail::Outside(event)) => event.touches.as_slice(),
        _ => &[],
    };
    let mut field = Canvas::default();
    for &scale in scales {
        let room = room(scale);
        for stacks in [false, true] {
            field = flow::arrange(blocks(table, Pen { scene, scale, touched }), room.width, stacks);
            if field.width() <= room.width && field.height() <= room.height {
                return field;
            }
        }
    }
    field
}

fn blocks(table: &Table, pen: Pen<'_>) -> Vec<Block> {
    let is_wide = |area: &&Area| matches!(area, Area::Board(_) | Area::Grid(_));
    let needs_names = table.areas.iter().filter(is_wide).count() > 1;
    let named = |name: &Label, canvas: Canvas| {
        if !needs_names {
            return Block::Wide(canvas);
        }
        let (mut titled, room) = (Canvas::default(), canvas.width().max(12));
        titled.put(1, 0, &clip(&told::label(name), room.into()), Style::new().bold());
        titled.paste(0, 1, canvas);
        Block::Wide(titled)
    };
    let block = |area: &Area| match area {
        Area::Board(board) => Some(named(&board.name, board::draw(board, pen))),
        Area::Grid(grid) => Some(named(&grid.name, piles::grid(grid, pen))),
        Area::Pile(pile) => Some(Block::Pile(piles::alone(pile, pen))),
        _ => None,
    };
    table.areas.iter().filter_map(block).collect()
}

/// A row for each hand that shows a card, but for the one with the number `own`.
fn other_hands(table: &Table, own: Option<usize>, scene: &Scene<'_>) -> Canvas {
    let mut canvas = Canvas::default();
    let mine = own.and_then(|own| hands(table).nth(own)).map_or(&[][..], |hand| &hand.cards);
    for (_, hand) in hands(table).enumerate().filter(|&(at, _)| Some(at) != own) {
        if !hand.cards.is_empty() {
            let label = t!("term-shared-hand-of", seat = hand.seat.0);
            let mut spots = cards::row(&mut canvas, (&label, owned(hand.seat)), &hand.cards, scene);
            // The twin of a card in the viewer's hand is picked there.
            spots.retain(|(spot, _)| !matches!(spot, Spot::Card(card) if mine.contains(card)));
            canvas.spots.extend(spots);
        }
    }
    canvas
}

/// Adds the cards under the top of the pile that has most face up. The row is kept for a table with
/// any pile, so that nothing shifts when one grows.
fn draw_deepest(canvas: &mut Canvas, table: &Table, scene: &Scene<'_>) {
    let Some(pile) = piles(table).max_by_key(|pile| pile.cards.len()) else { return };
    let label = t!("term-shared-under", pile = clip(&told::label(&pile.name), 20));
    let room = scene.width().saturating_sub(Canvas::measure(&label) + 2) / (cards::SMALL + 1);
    let under: Vec<_> = pile.cards.iter().rev().skip(1).take(room.into()).copied().collect();
    let label = if under.is_empty() { " " } else { &label };
    cards::row(canvas, (label, Style::new().fg(palette::FAINT)), &under, scene);
}

/// `line` wrapped for printing, with what runs over set in.
fn hanging(line: &str) -> Vec<String> {
    let indents = [" "].into_iter().chain(std::iter::repeat("     "));
    indents.zip(wrap(line, WIDTH - 5)).map(|(indent, line)| format!("{indent}{line}")).collect()
}

fn owned(seat: Seat) -> Style {
    Style::new().fg(palette::seat(seat)).bold()
}

fn size(pile: &Stack) -> usize {
    pile.cards.len() + usize::from(pile.hidden)
}

fn hands(table: &Table) -> impl Iterator<Item = &Hand> {
    table
        .areas
        .iter()
        .filter_map(|area| if let Area::Hand(hand) = area { Some(hand) } else { None })
}

/// Every pile, in a grid or by itself.
fn piles(table: &Table) -> impl Iterator<Item = &Stack> {
    table.areas.iter().flat_map(|area| match area {
        Area::Grid(grid) => grid.slots.iter().map(|slot| &slot.pile).collect(),
        Area::Pile(pile) => vec![pile],
        _ => Vec::new(),
    })
}
