//! A board: its lines, its points, and the pieces on them.

use std::collections::HashMap;

use lozenge_rules::table::{Board, Piece, Point};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::lattice::{Lattice, gcd};
use super::{Pen, Scale, owned};
use crate::draw::canvas::Part;
use crate::draw::{Canvas, Spot, palette};
use crate::terminal::{Look, clip};

pub(super) fn draw(board: &Board, pen: Pen<'_>) -> Canvas {
    let lattice = Lattice::new(board.points.iter().map(|it| (it.x, it.y, it.key.as_str())));
    let pieces = board.points.iter().filter_map(|point| point.piece.as_ref());
    let widest = pieces.map(|piece| Canvas::measure(&symbol(piece, pen.scene.look))).max();
    let (across, down) = pitch(&lattice, widest.unwrap_or(1), pen.scale);
    // The first column is for a bracket.
    let middle = |column: u16, row: u16| (1 + column * across, row * down);
    let placed = board.points.iter().zip(&lattice.places);
    let placed: Vec<_> = placed
        .filter_map(|(point, place)| place.map(|(column, row)| (point, middle(column, row))))
        .collect();

    let mut canvas = Canvas::default();
    let at: HashMap<_, _> = placed.iter().map(|&(point, at)| (&point.key, at)).collect();
    for line in &board.lines {
        if let [one, other] = &line[..]
            && let Some((&one, &other)) = at.get(one).zip(at.get(other))
        {
            draw_line(&mut canvas, one, other);
        }
    }
    if !lattice.has_axes() && down > 1 {
        let spacing = if lattice.has_pair(1, 0) { across } else { 2 * across };
        for &(point, (x, y)) in &placed {
            let key = clip(&point.key, usize::from(spacing) - 1);
            canvas.put(x + 1, y + 1, &key, Style::new().fg(palette::FAINT).italic());
        }
    }
    placed.iter().for_each(|&(point, at)| draw_point(&mut canvas, point, at, pen));
    // Room for a bracket at the right, so that none makes the board wider.
    let right = canvas.spots.iter().map(|(_, area)| area.right()).max().unwrap_or(0);
    canvas.reserve(right + 1, 1);
    if let Some(area) = canvas.latest {
        canvas.bracket(area, ["(", ")"], Style::new().fg(palette::LAST));
    }
    lattice.framed(canvas, middle)
}

/// The columns and the rows of a step. A character is about twice as high as it is wide.
fn pitch(lattice: &Lattice, widest: u16, scale: Scale) -> (u16, u16) {
    let columns: u16 = match scale {
        Scale::Roomy => 8,
        Scale::Large => 6,
        Scale::Tight | Scale::Small => 4,
        Scale::Least => 1,
    };
    let unit = gcd(lattice.step.0, lattice.step.1);
    let (wide, high) = ((lattice.step.0 / unit).min(2), (lattice.step.1 / unit).min(2));
    let least = if lattice.has_pair(1, 0) { widest + 1 } else { (widest + 1).div_ceil(2) };
    let longer = wide.max(high);
    ((columns * wide / longer).max(least), (columns * high / longer / 2).max(1))
}

fn draw_line(canvas: &mut Canvas, one: (u16, u16), other: (u16, u16)) {
    let ((x, top), (end, bottom)) = if one.1 <= other.1 { (one, other) } else { (other, one) };
    let style = Style::new().fg(palette::FAINT);
    if top == bottom {
        canvas.put(x.min(end), top, &"─".repeat(x.abs_diff(end).into()), style);
    }
    let (run, rise) = (f32::from(end) - f32::from(x), f32::from(bottom - top));
    for y in top + 1..bottom {
        let x = (f32::from(x) + run * f32::from(y - top) / rise).round() as u16;
        let there = canvas.rows().get(usize::from(y)).and_then(|row| row.get(usize::from(x)));
        let stroke = match (run, there.map(|glyph| glyph.symbol)) {
            (0.0, _) => "│",
            (..0.0, Some('╲')) | (0.0.., Some('╱')) | (_, Some('╳')) => "╳",
            (..0.0, _) => "╱",
            _ => "╲",
        };
        canvas.put(x, y, stroke, style);
    }
}

fn draw_point(canvas: &mut Canvas, point: &Point, (x, y): (u16, u16), pen: Pen<'_>) {
    let look = pen.scene.look;
    let end = match &point.piece {
        Some(piece) => {
            let style = piece.seat.map_or(Style::new().bold(), owned);
            canvas.put_part(x, y, &symbol(piece, look), style, Part::Face)
        }
        None if pen.touched.contains(&point.key) => {
            let trail = if look.colour { "•" } else { "'" };
            canvas.put_part(x, y, trail, Style::new().fg(palette::LAST), Part::Vacancy)
        }
        None => canvas.put_part(x, y, "·", Style::new(), Part::Vacancy),
    };
    let area = Rect::new(x, y, end - x, 1);
    canvas.spots.push((Spot::Key(point.key.clone()), area));
    if pen.is_latest(&point.key) {
        canvas.latest = Some(area);
    }
}

/// Where colours cannot tell whose a piece is, its seat's number does, as in the list of seats.
fn symbol(piece: &Piece, look: Look) -> String {
    let mark = piece.mark.map(String::from);
    let mark = mark.filter(|mark| Canvas::measure(mark) > 0 && !mark.trim().is_empty());
    match piece.seat.filter(|_| !(look.colour && look.unicode)) {
        Some(seat) => format!("{seat}{}", mark.unwrap_or_default()),
        None => mark.unwrap_or_else(|| "●".into()),
    }
}
