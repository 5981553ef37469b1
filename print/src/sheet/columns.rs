//! Fitting a sheet's blocks into two columns.

use super::blocks::{Block, Words};
use super::lines::{Line, Measure};
use crate::catalogue::t;
use crate::pdf::Page;
use crate::space::{PT, Rect, point};
use crate::typeface::Weight;

const GUTTER: f32 = 7.0;

/// The sizes of type that are tried, in quarters of a point.
const SIZES: std::ops::RangeInclusive<u8> = 26..=50;

/// Sets `blocks` in the largest type that fits `room`, in columns of about the same height. If
/// even the smallest does not, it sets what fits and says that there is more.
pub(super) fn fill(page: &mut Page<'_>, room: Rect, blocks: &[Block]) {
    let width = (room.width - GUTTER) / 2.0;
    let measure = |quarters: u8| Measure { width, size: f32::from(quarters) / 4.0 * PT };
    let lines_in =
        |quarters| Vec::from_iter(blocks.iter().flat_map(|it| measure(quarters).lines(it)));
    let fits = |lines: &[Line]| {
        let (left, right) = balanced(lines);
        height(left).max(height(right)) <= room.height
    };
    let sizes = Vec::from_iter(SIZES);
    let fitting = sizes.partition_point(|&quarters| fits(&lines_in(quarters)));
    let quarters = sizes[fitting.saturating_sub(1)];
    let mut lines = lines_in(quarters);

    let (left, right) = if fitting > 0 {
        balanced(&lines)
    } else {
        let notice = Block::Paragraph(Words::plain(&t!("print-sheet-cut"), Weight::Bold));
        let notice = measure(quarters).lines(&notice);
        let first = how_many(&lines, room.height);
        let spare = notice.iter().map(|line| line.gap + line.height).sum::<f32>();
        lines.truncate(first + how_many(&lines[first..], room.height - spare));
        lines.extend(notice);
        lines.split_at(first)
    };
    for (column, x) in [(left, room.left), (right, room.left + width + GUTTER)] {
        for (line, bottom) in column.iter().zip(bottoms(column)) {
            line.write(page, point(x, room.top + bottom - line.height));
        }
    }
}

/// How far down a column each line ends.
fn bottoms(column: &[Line]) -> impl Iterator<Item = f32> {
    let above = column.first().map_or(0.0, |first| -first.gap);
    column.iter().scan(above, |bottom, line| {
        *bottom += line.gap + line.height;
        Some(*bottom)
    })
}

fn height(column: &[Line]) -> f32 {
    bottoms(column).last().unwrap_or(0.0)
}

/// How many of the lines go in a column of this height.
fn how_many(lines: &[Line], height: f32) -> usize {
    bottoms(lines).take_while(|&bottom| bottom <= height).count()
}

/// Divides the lines where the taller column is shortest.
fn balanced(lines: &[Line]) -> (&[Line], &[Line]) {
    let whole = height(lines);
    let breaks = lines.iter().zip(bottoms(lines)).enumerate().filter(|(_, (line, _))| !line.clings);
    let taller = breaks.map(|(n, (_, bottom))| (n + 1, bottom.max(whole - bottom)));
    let best = taller.min_by(|one, other| one.1.total_cmp(&other.1));
    lines.split_at(best.map_or(lines.len(), |(count, _)| count))
}
