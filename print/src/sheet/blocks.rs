//! What a sheet's columns are made of, and reading that from the catalogue's sections.

use super::figures::Figure;
use crate::typeface::Weight;

pub(super) enum Block {
    Heading(Words),
    Paragraph(Words),
    /// An item of a list.
    Item(Words),
    /// A row of a table. Its first cell names it.
    Row(Vec<String>),
    /// With its caption.
    Figure(Figure, Words),
}

/// Text that has been measured, once for all the sizes that will be tried.
pub(super) struct Words(pub(super) Vec<Word>);

#[derive(Clone)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) weight: Weight,
    /// In ems.
    pub(super) width: f32,
}

impl Word {
    pub(super) fn new(text: String, weight: Weight) -> Self {
        Self { width: weight.width(&text), text, weight }
    }
}

impl Words {
    /// Anyone's text, in which nothing is markup.
    pub(super) fn plain(text: &str, weight: Weight) -> Self {
        let words = text.split(|it: char| it.is_whitespace() || it.is_control());
        Self(words.filter(|it| !it.is_empty()).map(|it| Word::new(it.into(), weight)).collect())
    }

    /// The catalogue's text, which has `<b>` and `</b>` round its bold words.
    fn marked(text: &str) -> Self {
        let parts = text.split("<b>").flat_map(|part| part.split("</b>"));
        let weighted = parts.zip(Weight::ALL.into_iter().cycle());
        Self(weighted.flat_map(|(part, weight)| Self::plain(part, weight).0).collect())
    }
}

/// Reads a section, whose form is given at the top of `sheets.ftl`.
pub(super) fn section(text: &str) -> Vec<Block> {
    let block = |(n, line): (usize, &str)| match line.strip_prefix("- ") {
        _ if n == 0 => Block::Heading(Words::plain(line, Weight::Bold)),
        Some(item) => Block::Item(Words::marked(item)),
        None if line.contains(" | ") => Block::Row(line.split(" | ").map(Into::into).collect()),
        None => Block::Paragraph(Words::marked(line)),
    };
    text.lines().enumerate().map(block).collect()
}

/// A section of a rules sheet, in any language, as Markdown.
pub fn as_markdown(section: &str) -> String {
    let marked = section.replace("<b>", "**").replace("</b>", "**");
    let (mut page, mut last_was_row) = (String::new(), false);
    for (n, line) in marked.lines().enumerate() {
        let is_row = line.contains(" | ");
        page += &match line {
            _ if n == 0 => format!("\n## {line}\n"),
            _ if is_row && last_was_row => format!("| {line} |\n"),
            _ if is_row => format!("\n| {line} |\n{}|\n", "|---".repeat(line.split(" | ").count())),
            _ => format!("\n{line}\n"),
        };
        last_was_row = is_row;
    }
    page
}
