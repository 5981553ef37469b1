//! A form: a column of fields, what the one in hand means, and a button.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{ACCENT, Editor, FAINT, SELECTED, centred, panel, row};
use crate::catalogue::t;
use crate::screen::page::{Input, Key};
use crate::terminal::{fit, wrap};

const WIDTH: u16 = 62;
const LABEL: u16 = 17;
/// The rows below the fields: a gap, two for the meaning, and the button.
const FOOT: u16 = 4;

pub(in crate::screen) struct Field {
    label: String,
    meaning: String,
    value: Value,
}

enum Value {
    Choice(Vec<String>, usize),
    /// Typed, or stepped through the range. It may be left empty.
    Number(Editor, RangeInclusive<i64>),
    Text(Editor),
}

impl Field {
    /// One of `values`, of which the one at `first` is chosen to begin with.
    pub(in crate::screen) fn choice(
        label: String,
        meaning: String,
        values: impl IntoIterator<Item = String>,
        first: usize,
    ) -> Self {
        Self { label, meaning, value: Value::Choice(values.into_iter().collect(), first) }
    }

    pub(in crate::screen) fn switch(label: String, meaning: String, is_on: bool) -> Self {
        Self::choice(label, meaning, [t!("term-no"), t!("term-yes")], is_on.into())
    }

    pub(in crate::screen) fn number(
        label: String,
        meaning: String,
        range: RangeInclusive<i64>,
    ) -> Self {
        Self { label, meaning, value: Value::Number(Editor::default(), range) }
    }

    pub(in crate::screen) fn text(label: String, meaning: String) -> Self {
        Self { label, meaning, value: Value::Text(Editor::default()) }
    }

    pub(in crate::screen) fn secret(label: String, meaning: String) -> Self {
        let mut editor = Editor::default();
        editor.is_secret = true;
        Self { label, meaning, value: Value::Text(editor) }
    }

    /// This field with `text` already typed, if it is one to type in.
    pub(in crate::screen) fn holding(mut self, text: &str) -> Self {
        if let Value::Number(editor, _) | Value::Text(editor) = &mut self.value {
            editor.set(text);
        }
        self
    }

    /// The place of the chosen value among those of a choice.
    pub(in crate::screen) fn chosen(&self) -> usize {
        if let Value::Choice(_, at) = self.value { at } else { 0 }
    }

    pub(in crate::screen) fn is_on(&self) -> bool {
        self.chosen() == 1
    }

    fn step(&mut self, by: isize) {
        match &mut self.value {
            Value::Choice(values, at) => {
                *at = (*at + values.len()).saturating_add_signed(by) % values.len().max(1);
            }
            Value::Number(editor, range) => {
                let next = editor
                    .text()
                    .parse()
                    .map_or(*range.start(), |n: i64| n.saturating_add(by as i64));
                editor.set(&next.clamp(*range.start(), *range.end()).to_string());
            }
            Value::Text(_) => {}
        }
    }

    fn input(&mut self, input: &Input) {
        match (&mut self.value, input) {
            (Value::Text(editor), _)
            | (
                Value::Number(editor, _),
                Input::Key(KeyCode::Char('0'..='9') | KeyCode::Backspace),
            ) => {
                editor.input(input);
            }
            (_, Input::Key(KeyCode::Left)) => self.step(-1),
            (_, Input::Key(KeyCode::Right | KeyCode::Char(' '))) => self.step(1),
            _ => {}
        }
    }

    /// What the field shows, or what was typed in it.
    pub(in crate::screen) fn value(&self) -> String {
        match &self.value {
            Value::Choice(values, at) => values.get(*at).cloned().unwrap_or_default(),
            Value::Number(editor, _) | Value::Text(editor) => editor.text(),
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, area: Rect, has_keys: bool) {
        let label = Span::styled(
            fit(&self.label, LABEL.into()),
            if has_keys { ACCENT } else { Style::new() },
        );
        frame.render_widget(label, area);
        let area = Rect { x: area.x + LABEL, width: area.width.saturating_sub(LABEL), ..area };
        if let Value::Text(editor) = &self.value {
            frame.buffer_mut().set_style(area, Style::new().underlined());
            return editor.draw(frame, area, has_keys);
        }
        let value = Some(self.value()).filter(|value| !value.is_empty());
        let value = format!(" {} ", value.unwrap_or_else(|| t!("term-unset")));
        let (value, arrows) =
            if has_keys { (Span::styled(value, SELECTED), ACCENT) } else { (value.bold(), FAINT) };
        frame.render_widget(
            Line::from(vec![Span::styled("‹", arrows), value, Span::styled("›", arrows)]),
            area,
        );
    }
}

pub(in crate::screen) struct Form {
    pub(in crate::screen) fields: Vec<Field>,
    button: String,
    in_hand: usize,
    first_shown: usize,
    rows: Rect,
    button_area: Rect,
}

impl Form {
    pub(in crate::screen) fn new(fields: Vec<Field>, button: String) -> Self {
        Self {
            fields,
            button,
            in_hand: 0,
            first_shown: 0,
            rows: Rect::ZERO,
            button_area: Rect::ZERO,
        }
    }

    pub(in crate::screen) fn is_typing(&self) -> bool {
        self.fields.get(self.in_hand).is_some_and(|field| matches!(field.value, Value::Text(_)))
    }

    pub(in crate::screen) fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        keys.extend((self.fields.len() > 1).then(|| Key::group("↑↓", t!("term-does-field"))));
        keys.extend((!self.is_typing()).then(|| Key::group("←→", t!("term-does-change"))));
        keys.extend([
            Key::new(KeyCode::Enter, t!("term-does-go")),
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]);
        keys
    }

    /// Acts on `input`, and says whether it sends the form.
    pub(in crate::screen) fn input(&mut self, input: &Input) -> bool {
        let count = self.fields.len().max(1);
        match input {
            Input::Key(KeyCode::Enter) if self.is_typing() && self.in_hand + 1 < count => {
                self.in_hand += 1;
            }
            Input::Key(KeyCode::Enter) => return true,
            Input::Click(at) if self.button_area.contains(*at) => return true,
            Input::Click(at) if self.rows.contains(*at) => self.click(*at),
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.in_hand = (self.in_hand + 1) % count,
            Input::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.in_hand = (self.in_hand + count - 1) % count;
            }
            _ => self.fields.get_mut(self.in_hand).into_iter().for_each(|field| field.input(input)),
        }
        false
    }

    fn click(&mut self, at: Position) {
        let number = self.first_shown + usize::from(at.y - self.rows.y);
        let Some(field) = self.fields.get_mut(number) else { return };
        self.in_hand = number;
        match (at.x - self.rows.x).checked_sub(LABEL) {
            Some(0 | 1) => field.step(-1),
            Some(_) => field.step(1),
            None => {}
        }
    }

    pub(in crate::screen) fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, title: &str) {
        // The top stays put as fields come and go.
        let top = area.height.saturating_sub(20) / 2;
        let area = Rect { y: area.y + top, height: area.height - top, ..area };
        let height = area.height.min(self.fields.len() as u16 + FOOT + 2);
        let inner = panel(frame, centred(Rect { height, ..area }, WIDTH, height), title, true);
        self.rows = Rect { height: inner.height.saturating_sub(FOOT), ..inner };
        let shown = usize::from(self.rows.height);
        self.first_shown = (self.in_hand + 1).saturating_sub(shown);
        for (number, field) in self.fields.iter().enumerate().skip(self.first_shown).take(shown) {
            field.draw(frame, row(self.rows, number - self.first_shown), number == self.in_hand);
        }
        let meaning = self.fields.get(self.in_hand).map_or("", |field| &field.meaning);
        for (number, line) in wrap(meaning, inner.width.into()).into_iter().take(2).enumerate() {
            frame.render_widget(Line::styled(line, FAINT), row(inner, shown + 1 + number));
        }
        let button = Span::styled(format!("[ {} ]", self.button), ACCENT);
        self.button_area = centred(row(inner, shown + 3), button.width() as u16, 1);
        frame.render_widget(button, self.button_area);
    }
}
