//! Lining text up by the width that it takes on a terminal.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::harmless;

const OPENING: &str = "(（“‘「《";

/// `text` in at most `width` columns, cut with an ellipsis if need be.
pub(crate) fn clip(text: &str, width: usize) -> String {
    let text = harmless(text);
    if text.width() <= width {
        return text.into_owned();
    }
    let mut room = width.saturating_sub(1);
    let fits = |grapheme: &&str| room.checked_sub(grapheme.width()).map(|r| room = r).is_some();
    text.graphemes(true).take_while(fits).chain((width > 0).then_some("…")).collect()
}

/// `text` in exactly `width` columns.
pub(crate) fn fit(text: &str, width: usize) -> String {
    let text = clip(text, width);
    let padding = width.saturating_sub(text.width());
    text + &" ".repeat(padding)
}

pub(crate) fn indented(text: impl Display) -> String {
    format!("  {text}")
}

/// The rows as lines, each column as wide as its widest cell.
pub(crate) fn columns<Row: AsRef<[String]>>(rows: &[Row]) -> Vec<String> {
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.as_ref().get(column));
        cells.map(|cell| harmless(cell).width()).max()
    };
    let widths: Vec<_> = (0..).map_while(widest).collect();
    let line = |row: &Row| {
        let cells = row.as_ref().iter().zip(&widths);
        let cells: Vec<_> = cells.map(|(cell, &width)| fit(cell, width)).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Rows under their headings, or the sentence `empty` if there are none.
pub(crate) fn tabulate<const N: usize>(
    headings: [String; N],
    rows: impl IntoIterator<Item = [String; N]>,
    empty: &str,
) -> Vec<String> {
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    if rows.len() == 1 { vec![empty.to_owned()] } else { columns(&rows) }
}

/// Whether a line may end between two texts: after a space, or beside a Chinese character, which
/// has none round it. A mark stays with what it closes or opens.
pub(crate) fn may_break(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    let is_wide = |c: char| c.width() == Some(2);
    let goes_on = next.is_alphanumeric() || OPENING.contains(next);
    last == ' ' || (is_wide(last) || is_wide(next)) && goes_on && !OPENING.contains(last)
}

/// `text` in the parts that a line's end does not come inside of.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut ends = text.char_indices().map(|(at, _)| at);
        let end = ends.find(|&at| may_break(&text[..at], &text[at..])).unwrap_or(text.len());
        let word;
        (word, text) = text.split_at(end);
        Some(word).filter(|word| !word.is_empty())
    })
}

/// `text` in lines of at most `width` columns, broken between words where that is possible.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in words(&harmless(text)) {
        let is_long = word.trim_end().width() > width;
        for piece in if is_long { word.graphemes(true).collect() } else { vec![word] } {
            if !line.is_empty() && line.width() + piece.trim_end().width() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push_str(piece);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_characters_line_up() {
        let rows = [["山田", "1"], ["Zoe\u{308}", "2"]].map(|row| row.map(str::to_owned));
        assert_eq!(columns(&rows), ["山田  1", "Zoe\u{308}   2"]);
    }

    #[test]
    fn a_cut_never_splits_a_wide_character() {
        assert_eq!(fit("山田太郎", 6), "山田… ");
        assert_eq!(fit("山田太郎", 0), "");
    }

    #[test]
    fn text_without_spaces_is_wrapped_too() {
        assert_eq!(wrap("ab 山田太郎です cd ef", 6), ["ab 山", "田太郎", "です", "cd ef"]);
        assert_eq!(wrap("轮到你了。按 ? 看（规则）", 8), ["轮到你", "了。按 ?", "看（规", "则）"]);
    }
}
