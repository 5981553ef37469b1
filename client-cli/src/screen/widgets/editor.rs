//! One line of text that is being typed.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::screen::page::Input;
use crate::terminal::is_harmful;

/// More than the longest line of chat, so that the server can say why that is too long.
const MAX_CHARS: usize = 600;

#[derive(Clone, Default)]
pub(in crate::screen) struct Editor {
    before: String,
    after: String,
    pub(super) is_secret: bool,
}

impl Editor {
    pub(in crate::screen) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(in crate::screen) fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub(in crate::screen) fn set(&mut self, text: &str) {
        self.before.clear();
        self.after.clear();
        self.insert(text);
    }

    /// Acts on `input`, and says whether it was meant for a line of text.
    pub(in crate::screen) fn input(&mut self, input: &Input) -> bool {
        let back = self.before.grapheme_indices(true).next_back().map_or(0, |(at, _)| at);
        let ahead = self.after.graphemes(true).next().map_or(0, str::len);
        match input {
            Input::Key(KeyCode::Char(c)) => self.insert(&c.to_string()),
            Input::Paste(text) => {
                self.insert(&text.trim_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " "));
            }
            Input::Key(KeyCode::Backspace) => self.before.truncate(back),
            Input::Key(KeyCode::Delete) => self.after.replace_range(..ahead, ""),
            Input::Key(KeyCode::Left) => self.after.insert_str(0, &self.before.split_off(back)),
            Input::Key(KeyCode::Right) => self.before.extend(self.after.drain(..ahead)),
            Input::Key(KeyCode::Home) | Input::Control('a') => {
                self.after.insert_str(0, &self.before.split_off(0));
            }
            Input::Key(KeyCode::End) | Input::Control('e') => {
                self.before += &self.after.split_off(0);
            }
            Input::Control('u') => self.before.clear(),
            Input::Control('w') => {
                self.before
                    .truncate(self.before.trim_end().rfind(' ').map_or(0, |space| space + 1));
            }
            _ => return false,
        }
        true
    }

    /// Draws the part round the cursor, and the cursor if this line has the keys.
    pub(in crate::screen) fn draw(&self, frame: &mut Frame<'_>, area: Rect, has_keys: bool) {
        let shown = |text: &str| match self.is_secret {
            true => "•".repeat(text.graphemes(true).count()),
            false => text.to_owned(),
        };
        let before = shown(&self.before);
        let mut tails = before.grapheme_indices(true).map(|(at, _)| &before[at..]);
        let tail = tails.find(|tail| tail.width() < area.width.into()).unwrap_or("");
        frame.render_widget(Line::raw(tail.to_owned() + &shown(&self.after)), area);
        if has_keys && !area.is_empty() {
            frame.set_cursor_position((area.x + tail.width() as u16, area.y));
        }
    }

    fn insert(&mut self, text: &str) {
        let room = MAX_CHARS.saturating_sub(self.text().chars().count());
        self.before.extend(text.chars().filter(|&c| !is_harmful(c)).take(room));
    }
}
