//! The places of a board or a grid, as whole steps from its top left corner.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::style::Style;

use crate::draw::{Canvas, palette};

/// A place that is more steps away than this is not drawn.
const REACH: u16 = 128;
/// The columns that the numbers of the rows take.
const GUTTER: u16 = 3;

pub(super) struct Lattice {
    /// The column and the row of each place, in the order given.
    pub(super) places: Vec<Option<(u16, u16)>>,
    /// The length of a step across and of one down, in the game's own units.
    pub(super) step: (u16, u16),
    taken: BTreeSet<(u16, u16)>,
    /// The name of each column and of each row, where keys are made of them as `c4` is.
    axes: Option<[BTreeMap<u16, String>; 2]>,
}

impl Lattice {
    /// Takes each place's `x`, `y` and key.
    pub(super) fn new<'a>(given: impl Iterator<Item = (i16, i16, &'a str)> + Clone) -> Self {
        let (columns, across) = steps(given.clone().map(|(x, ..)| x.into()).collect());
        let (rows, down) = steps(given.clone().map(|(_, y, _)| -i32::from(y)).collect());
        let places: Vec<_> = columns.into_iter().zip(rows).map(|(x, y)| x.zip(y)).collect();
        let keyed = places.iter().zip(given).filter_map(|(&at, (.., key))| Some((at?, key)));
        let (taken, axes) = (places.iter().flatten().copied().collect(), axes(keyed));
        Self { places, step: (across, down), taken, axes }
    }

    /// Whether some place has another so many steps to its right and below it.
    pub(super) fn has_pair(&self, right: u16, down: u16) -> bool {
        self.taken.iter().any(|&(x, y)| self.taken.contains(&(x + right, y + down)))
    }

    /// Whether the columns and rows have names, so that no place needs its own.
    pub(super) fn has_axes(&self) -> bool {
        self.axes.is_some()
    }

    /// `body` with those names round it. `middle` finds the middle of a place on it.
    pub(super) fn framed(&self, body: Canvas, middle: impl Fn(u16, u16) -> (u16, u16)) -> Canvas {
        let Some([columns, rows]) = &self.axes else { return body };
        let (mut canvas, style) = (Canvas::default(), Style::new().fg(palette::FAINT));
        canvas.paste(GUTTER, 1, body);
        for (&column, name) in columns {
            canvas.put(GUTTER + middle(column, 0).0, 0, name, style);
        }
        for (&row, name) in rows {
            canvas.put(0, 1 + middle(0, row).1, &format!("{name:>2}"), style);
        }
        canvas
    }
}

/// Each value in steps from the least, and the longest step that reaches them all. Values that lie
/// too far apart keep only their order.
fn steps(values: Vec<i32>) -> (Vec<Option<u16>>, u16) {
    let distinct = Vec::from_iter(BTreeSet::from_iter(values.iter().copied()));
    let offset = |value: i32| (value - distinct[0]) as u16;
    let step = distinct.iter().map(|&value| offset(value)).fold(0, gcd).max(1);
    let is_near = distinct.last().is_none_or(|&last| offset(last) / step <= REACH);
    let count = |&value: &i32| match is_near {
        true => Some(offset(value) / step),
        false => distinct.iter().zip(0..=REACH).find(|&(&it, _)| it == value).map(|(_, at)| at),
    };
    (values.iter().map(count).collect(), step)
}

pub(super) fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn axes<'a>(
    places: impl Iterator<Item = ((u16, u16), &'a str)>,
) -> Option<[BTreeMap<u16, String>; 2]> {
    let [mut columns, mut rows] = [BTreeMap::new(), BTreeMap::new()];
    for ((x, y), key) in places {
        let (letter, number) = key.split_at_checked(1)?;
        let is_named = letter.starts_with(char::is_alphabetic)
            && number.len() <= 2
            && number.parse::<u8>().is_ok()
            && *columns.entry(x).or_insert_with(|| letter.to_owned()) == letter
            && *rows.entry(y).or_insert_with(|| number.to_owned()) == number;
        if !is_named {
            return None;
        }
    }
    Some([columns, rows])
}
