//! A game with no match behind it, such as a puzzle: its table, notes beside it, and three lines below.

use crossterm::event::KeyCode;
use lozenge_rules::Notation;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{
    ACCENT, Editor, FAINT, Pick, Pointer, Route, SELECTED, SeatRow, Stage, completion, draw_seats,
    row,
};
use crate::catalogue::t;
use crate::draw::{self, Scene, Spot};
use crate::screen::page::{Input, Key};
use crate::spread::Spread;
use crate::table::read_move;
use crate::terminal::{Look, clip, wrap};

/// What the player has asked for.
#[derive(Clone, PartialEq)]
pub(in crate::screen) enum Picked<Button> {
    Move(Notation),
    Button(Button),
    /// What was typed is no move, for this reason.
    Slip(String),
    Back,
}

impl<Button> From<Notation> for Picked<Button> {
    fn from(mv: Notation) -> Self {
        Self::Move(mv)
    }
}

impl<Button: Clone + PartialEq> Pick for Picked<Button> {
    fn as_move(&self) -> Option<&Notation> {
        if let Self::Move(mv) = self { Some(mv) } else { None }
    }
}

/// What a page has to say round the table.
pub(in crate::screen) struct Remarks {
    /// How things stand, in a word or two.
    pub(in crate::screen) lead: String,
    /// What follows that, before any advice on what to pick.
    pub(in crate::screen) detail: Option<String>,
    /// The paragraphs beside the table. If there is no room for all, the first are shown.
    pub(in crate::screen) notes: Vec<(String, Style)>,
    /// Lines below those, of which the last are shown.
    pub(in crate::screen) log: Vec<String>,
    /// A move to mark on the table.
    pub(in crate::screen) marked: Option<Notation>,
}

/// A button that is also pressed by typing a word, which is the same in every language.
pub(in crate::screen) trait Typed: Clone + PartialEq {
    fn word(&self) -> &'static str;
}

pub(in crate::screen) struct Desk<Button> {
    pointer: Pointer<Picked<Button>>,
    /// Each button's label, which may also be typed.
    buttons: Vec<(String, Button)>,
    line: Editor,
    /// The completions that Tab is going through.
    cycle: Vec<String>,
}

impl<Button: Typed> Desk<Button> {
    pub(in crate::screen) fn new() -> Self {
        Self {
            pointer: Pointer::new(),
            buttons: Vec::new(),
            line: Editor::default(),
            cycle: Vec::new(),
        }
    }

    pub(in crate::screen) fn is_typing(&self) -> bool {
        !self.line.is_empty()
    }

    pub(in crate::screen) fn keys(&self) -> Vec<Key> {
        if self.is_typing() {
            return vec![
                Key::new(KeyCode::Tab, t!("term-does-complete")),
                Key::new(KeyCode::Enter, t!("term-does-send")),
                Key::new(KeyCode::Esc, t!("term-does-clear")),
            ];
        }
        let holds = !self.pointer.picker.picked.is_empty();
        vec![
            Key::group("↑↓←→", t!("term-does-choose")),
            Key::new(KeyCode::Enter, t!("term-does-pick")),
            Key::new(
                KeyCode::Esc,
                if holds { t!("term-does-put-down") } else { t!("term-does-back") },
            ),
        ]
    }

    /// Draws `spread`, and offers its moves and `buttons` until it is drawn again.
    pub(in crate::screen) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        look: Look,
        spread: &Spread,
        buttons: Vec<(String, Button)>,
        remarks: Remarks,
    ) {
        let mut routes = Route::to_moves(&spread.view, &spread.legal);
        routes.extend(buttons.iter().cloned().map(|(label, button)| Route {
            steps: vec![Spot::button(label)],
            action: Picked::Button(button),
        }));
        self.pointer.offer(routes);
        self.buttons = buttons;

        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(area);
        let [stage, side] = Stage::split(top, spread.game);
        let mut picture =
            draw::picture(&Scene { room: Some(stage.as_size()), ..spread.scene(look) });
        let typed =
            read_move(&self.line.text(), spread).ok().filter(|mv| spread.legal.contains(mv));
        let focus = match typed.or(remarks.marked.clone()) {
            Some(mv) => picture.mark_move(&spread.view, &mv),
            None if self.is_typing() => None,
            None => self.pointer.mark(&mut picture),
        };
        self.pointer.stage.draw(frame, stage, &picture, focus.as_ref());
        draw_side(frame, side, look, spread, &remarks);
        self.draw_controls(frame, bottom.inner(Margin::new(1, 0)), look, spread, remarks);
    }

    fn draw_controls(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        look: Look,
        spread: &Spread,
        remarks: Remarks,
    ) {
        let is_picking = !spread.legal.is_empty() && !self.is_typing();
        let advice = is_picking.then(|| self.pointer.advice(&spread.view));
        let detail = remarks.detail.into_iter().chain(advice).collect::<Vec<_>>().join(" ");
        let lead = Span::styled(format!(" {} ", remarks.lead), SELECTED);
        let detail =
            clip(&format!(" {detail}"), usize::from(area.width).saturating_sub(lead.width()));
        frame.render_widget(Line::from(vec![lead, detail.into()]), row(area, 0));
        if self.is_typing() {
            self.pointer.hide_buttons();
            let candidates = clip(&self.candidates(spread).join("  "), area.width.into());
            frame.render_widget(Line::styled(candidates, FAINT), row(area, 1));
        } else {
            self.pointer.draw_buttons(frame, row(area, 1), look);
        }
        if is_picking || self.is_typing() {
            let line = row(area, 2);
            let hint =
                Span::styled(if is_picking { t!("term-or-type") } else { String::new() }, FAINT);
            frame.render_widget(Line::from(vec![Span::styled("› ", ACCENT), hint]), line);
            self.line.draw(frame, Rect { x: line.x + 2, width: line.width - 2, ..line }, true);
        }
    }

    pub(in crate::screen) fn input(
        &mut self,
        input: &Input,
        spread: &Spread,
    ) -> Option<Picked<Button>> {
        match *input {
            _ if self.pointer.stage.input(input) => None,
            Input::Click(at) => self.pointer.click(at, false),
            Input::Release(at) => self.pointer.click(at, true),
            _ if self.is_typing() => self.type_on(input, spread),
            Input::Key(key) if Pointer::<Picked<Button>>::takes(key) => self.pointer.key(key),
            Input::Key(KeyCode::Esc | KeyCode::Backspace) if self.pointer.picker.put_down() => None,
            Input::Key(KeyCode::Esc) => Some(Picked::Back),
            _ => self.type_on(input, spread),
        }
    }

    fn type_on(&mut self, input: &Input, spread: &Spread) -> Option<Picked<Button>> {
        let (typed, candidates) = (self.line.text(), self.candidates(spread));
        self.cycle.clear();
        match input {
            Input::Key(KeyCode::Esc) => self.line.set(""),
            Input::Key(KeyCode::Tab) => {
                self.line.set(completion::complete(&typed, &candidates)?);
                self.cycle = candidates;
            }
            Input::Key(KeyCode::Enter) => {
                let said = typed.trim().to_lowercase();
                let is_typed = |(label, button): &&(String, Button)| {
                    said == button.word() || said == label.to_lowercase()
                };
                let picked = match (self.buttons.iter().find(is_typed), read_move(&typed, spread)) {
                    (Some((_, button)), _) => Picked::Button(button.clone()),
                    _ if spread.legal.is_empty() => {
                        return Some(Picked::Slip(t!("term-not-your-turn")));
                    }
                    (_, Ok(mv)) => Picked::Move(mv),
                    (_, Err(reason)) => return Some(Picked::Slip(reason)),
                };
                self.line.set("");
                return Some(picked);
            }
            _ => drop(self.line.input(input)),
        }
        None
    }

    fn candidates(&self, spread: &Spread) -> Vec<String> {
        if !self.cycle.is_empty() {
            return self.cycle.clone();
        }
        let words = self.buttons.iter().map(|(_, button)| button.word());
        completion::candidates(&self.line.text(), &spread.legal, words)
    }
}

fn draw_side(frame: &mut Frame<'_>, area: Rect, look: Look, spread: &Spread, remarks: &Remarks) {
    let seat_row = |(seat, name): (_, &String)| SeatRow {
        seat,
        holder: None,
        name: name.clone(),
        is_mine: seat == spread.seat,
        is_to_move: seat == spread.seat && !spread.legal.is_empty(),
        has_won: false,
        is_away: false,
        clock: None,
    };
    let seats: Vec<_> = spread.seats().map(seat_row).collect();
    let rest = draw_seats(frame, area, &seats, &spread.view, look);
    let (width, height) = (rest.width.into(), usize::from(rest.height));
    let styled = |(text, style): &(String, Style)| {
        wrap(text, width).into_iter().map(|line| Line::styled(line, *style)).collect::<Vec<_>>()
    };
    let mut lines: Vec<_> = remarks.notes.iter().flat_map(styled).collect();
    let log = remarks.log.iter().rev().flat_map(|text| wrap(text, width).into_iter().rev());
    let log: Vec<_> = log.take(height.saturating_sub(lines.len())).collect();
    lines.extend(log.into_iter().rev().map(Line::from));
    for (number, line) in lines.into_iter().enumerate() {
        frame.render_widget(line, row(rest, number));
    }
}
