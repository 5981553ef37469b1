//! Lays out the little Markdown that the rules pages use: headings, lists, tables and code.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::screen::widgets::{ACCENT, FAINT};
use crate::terminal::{may_break, words};

const CODE: Style = ACCENT.not_bold();

/// A word, or what parts two words, with its style.
type Piece = Span<'static>;

pub(super) fn lay_out(text: &str, width: usize) -> Vec<Line<'static>> {
    let mut laid = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        if line.starts_with("```") {
            let code = lines.by_ref().take_while(|line| !line.starts_with("```"));
            laid.extend(code.map(|line| Line::from(line.to_owned())));
        } else if line.starts_with('#') {
            laid.push(Line::styled(line.trim_start_matches(['#', ' ']).replace('`', ""), ACCENT));
        } else if line.starts_with('|') {
            let rest = std::iter::from_fn(|| lines.next_if(|line| line.starts_with('|')));
            laid.extend(table([line].into_iter().chain(rest), width));
        } else if line.trim().is_empty() {
            laid.push(Line::default());
        } else {
            let (marker, first) = line.split_at(marker_length(line));
            let goes_on = |line: &&str| {
                !line.trim().is_empty()
                    && marker_length(line) == 0
                    && !line.starts_with(['|', '#'])
                    && !line.starts_with("```")
            };
            let rest = std::iter::from_fn(|| lines.next_if(goes_on)).map(str::trim);
            let paragraph = [first].into_iter().chain(rest).collect::<Vec<_>>().join(" ");
            for (number, mut line) in
                flow(&paragraph, width.saturating_sub(marker.len())).into_iter().enumerate()
            {
                let lead =
                    if number == 0 { marker.replace('-', "•") } else { " ".repeat(marker.len()) };
                line.spans.insert(0, lead.into());
                laid.push(line);
            }
        }
    }
    laid
}

/// The length of the indent and the `- ` or `1. ` with which an item of a list begins.
fn marker_length(line: &str) -> usize {
    let is_marker =
        |word: &str| word == "-" || word.strip_suffix('.').is_some_and(|n| n.parse::<u8>().is_ok());
    match line.trim_start().split_once(' ') {
        Some((word, rest)) if is_marker(word) => line.len() - rest.len(),
        _ => 0,
    }
}

/// The columns share `width`: the widest gives way first, and its cells wrap.
fn table<'a>(rows: impl Iterator<Item = &'a str>, width: usize) -> Vec<Line<'static>> {
    let rows = rows.filter(|row| !row.starts_with("|-"));
    let rows: Vec<Vec<_>> =
        rows.map(|row| row.trim().trim_matches('|').split('|').map(str::trim).collect()).collect();
    let natural = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| pieces(cell).iter().map(Span::width).sum()).max().unwrap_or(0)
    };
    let mut widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(natural).collect();
    while widths.iter().map(|width| width + 2).sum::<usize>() > width + 2
        && let Some(widest @ 2..) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
    let mut laid = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let cells: Vec<_> =
            row.iter().zip(&widths).map(|(cell, &width)| flow(cell, width)).collect();
        for at in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = Line::default().style(if number == 0 { FAINT } else { Style::new() });
            for (cell, width) in cells.iter().zip(&widths) {
                let part = cell.get(at).cloned().unwrap_or_default();
                let padding = " ".repeat((width + 2).saturating_sub(part.width()));
                line.extend(part.spans.into_iter().chain([padding.into()]));
            }
            laid.push(line);
        }
    }
    laid
}

fn flow(text: &str, width: usize) -> Vec<Line<'static>> {
    let pieces = pieces(text);
    let mut lines = Vec::new();
    let mut line = Line::default();
    for word in pieces.chunk_by(|piece, next| !may_break(&piece.content, &next.content)) {
        let length: usize = word.iter().map(|piece| piece.content.trim_end().width()).sum();
        if line.width() > 0 && line.width() + length > width {
            lines.push(std::mem::take(&mut line));
        }
        line.extend(word.iter().cloned());
    }
    lines.push(line);
    lines
}

fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let (mut is_bold, mut is_italic) = (false, false);
    for (number, part) in without_links(text).split('`').enumerate() {
        if number % 2 == 1 {
            pieces.extend(words(part).map(|word| Span::styled(word.to_owned(), CODE)));
            continue;
        }
        for (number, part) in part.split("**").enumerate() {
            is_bold ^= number > 0;
            for (number, part) in part.split('*').enumerate() {
                is_italic ^= number > 0;
                let style = if is_bold { Style::new().bold() } else { Style::new() };
                let style = if is_italic { style.italic() } else { style };
                pieces.extend(words(part).map(|word| Span::styled(word.to_owned(), style)));
            }
        }
    }
    pieces
}

/// `text` with each `[label](target)` cut down to its label.
fn without_links(text: &str) -> String {
    let link = || {
        let (before, after) = text.split_once("](")?;
        let ((before, label), (_, after)) = (before.rsplit_once('[')?, after.split_once(')')?);
        Some(format!("{before}{label}{}", without_links(after)))
    };
    link().unwrap_or_else(|| text.to_owned())
}
