//! The one way to standard output and standard error, a line at a time.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write, stderr, stdout};

use crossterm::style::{ContentStyle, StyledContent};
use ratatui::prelude::IntoCrossterm;
use ratatui::text::Line;
use serde::Serialize;

use super::safe::harmless_json;
use super::{Look, harmless, qr_code, tabulate};

/// The columns that printed text is laid out for.
pub(crate) const WIDTH: usize = 78;

/// Standard output. Where `--json` has claimed it, words go to standard error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Output {
    pub(crate) look: Look,
    pub(crate) json: bool,
}

impl Output {
    pub(crate) fn line(self, text: impl Display) -> io::Result<()> {
        self.write(&self.look.show(&text.to_string()))
    }

    pub(crate) fn lines(self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.line(line))
    }

    /// Lines of a drawing, in colour where that is wanted.
    pub(crate) fn drawing(self, lines: &[Line<'_>]) -> io::Result<()> {
        lines.iter().try_for_each(|line| {
            let spans = line.spans.iter().map(|span| {
                let text = self.look.show(&span.content);
                if !self.look.colour {
                    return text.into_owned();
                }
                let style: ContentStyle = span.style.into_crossterm();
                StyledContent::new(style, text).to_string()
            });
            self.write(spans.collect::<String>().trim_end())
        })
    }

    /// A link, under its QR code if a person is looking.
    pub(crate) fn link(self, link: &str) -> io::Result<()> {
        if stdout().is_terminal() {
            self.drawing(&qr_code(link, self.look))?;
        }
        self.line(link)
    }

    /// Rows under their headings, or the sentence `empty` if there are none.
    pub(crate) fn table<const N: usize>(
        self,
        headings: [String; N],
        rows: impl IntoIterator<Item = [String; N]>,
        empty: &str,
    ) -> io::Result<()> {
        self.lines(tabulate(headings, rows, empty))
    }

    /// `value` as one line of JSON.
    pub(crate) fn json(self, value: &impl Serialize) -> io::Result<()> {
        writeln!(stdout(), "{}", harmless_json(&serde_json::to_string(value)?))
    }

    /// `value` as JSON if that was asked for, and otherwise whatever `in_words` prints.
    pub(crate) fn listing(
        self,
        value: &impl Serialize,
        in_words: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        if self.json { self.json(value) } else { in_words() }
    }

    fn write(self, line: &str) -> io::Result<()> {
        if self.json { writeln!(stderr(), "{line}") } else { writeln!(stdout(), "{line}") }
    }
}

/// Tells the person something that is no part of the output.
pub(crate) fn aside(text: impl Display) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(stderr(), "{}", harmless(&text.to_string()));
}
