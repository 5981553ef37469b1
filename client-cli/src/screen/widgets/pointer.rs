//! A table and its buttons, on which moves are picked by keys and by the mouse.

use crossterm::event::KeyCode;
use lozenge_rules::View;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::picker::{Pick, Picker, Route};
use super::{ACCENT, Stage};
use crate::catalogue::t;
use crate::draw::{self, Mark, Picture, Spot, palette};
use crate::terminal::{Look, clip};

pub(in crate::screen) struct Pointer<Action> {
    pub(in crate::screen) picker: Picker<Action>,
    pub(in crate::screen) stage: Stage,
    buttons: Vec<(Spot, Rect)>,
}

impl<Action: Pick> Pointer<Action> {
    pub(in crate::screen) fn new() -> Self {
        Self { picker: Picker::new(), stage: Stage::default(), buttons: Vec::new() }
    }

    pub(in crate::screen) fn offer(&mut self, routes: Vec<Route<Action>>) {
        self.picker.offer(routes);
        self.picker.settle();
    }

    /// Whether `key` moves the cursor, or picks what is under it.
    pub(in crate::screen) fn takes(key: KeyCode) -> bool {
        use KeyCode::{BackTab, Char, Down, Enter, Left, Right, Tab, Up};
        matches!(key, Left | Right | Up | Down | Tab | BackTab | Enter | Char(' '))
    }

    pub(in crate::screen) fn key(&mut self, key: KeyCode) -> Option<Action> {
        let picks = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        if let Some(spot) = self.picker.cursor().filter(|_| picks).cloned() {
            return self.picker.pick(&spot);
        }
        let words: Vec<_> = self.picker.options().into_iter().cloned().collect();
        let below = i32::from(self.stage.area.bottom()) + 100;
        let button =
            |spot: &Spot| (10 * words.iter().position(|w| w == spot).unwrap_or(0) as i32, below);
        self.picker.go(key, |spot| self.stage.middle_of(spot).unwrap_or_else(|| button(spot)));
        None
    }

    pub(in crate::screen) fn click(&mut self, at: Position, is_release: bool) -> Option<Action> {
        let button = self.buttons.iter().find(|(_, area)| area.contains(at)).map(|(spot, _)| spot);
        let spot = button.or(self.stage.spot_at(at))?.clone();
        // Letting go counts only as the end of a drag, from something in hand to one of its places.
        let ends_drag = button.is_none()
            && self.picker.picked.len() == 1
            && self.picker.options().contains(&&spot);
        if is_release && !ends_drag {
            return None;
        }
        self.picker.pick(&spot)
    }

    /// What to pick, and what the thing under the cursor would do.
    pub(in crate::screen) fn advice(&self, view: &View) -> String {
        let ahead = self.picker.ahead();
        let moves =
            ahead.iter().filter_map(|&(action, is_whole)| Some((action.as_move()?, is_whole)));
        let told = moves.clone().find_map(|(mv, _)| {
            Some(t!("term-preview", notation = mv.as_str(), effect = draw::preview(view, mv)?))
        });
        let named = || moves.clone().find(|&(_, is_whole)| is_whole).map(|(mv, _)| mv.to_string());
        let place = || draw::name(view, self.picker.cursor()?);
        let prompt = draw::prompt(view, &self.picker.picked);
        told.or_else(|| Some(format!("{prompt} · {}", named().or_else(place)?))).unwrap_or(prompt)
    }

    /// Marks what can be picked, and returns the spot that must be in sight.
    pub(in crate::screen) fn mark(&self, picture: &mut Picture) -> Option<Spot> {
        let picker = &self.picker;
        let mut beyond = picker.beyond();
        beyond.retain(|spot| !matches!(spot, Spot::Card(_)));
        for spot in picker.options().into_iter().chain(beyond.iter().copied()) {
            picture.mark(spot, Mark::Open);
        }
        picker.picked.iter().for_each(|spot| picture.mark(spot, Mark::Chosen));
        let cursor = picker.cursor()?;
        picture.mark(cursor, Mark::Cursor);
        // A card in the hand is always in sight, so the table shows where it could go.
        let place = beyond.first().filter(|_| matches!(cursor, Spot::Card(_)));
        Some(place.copied().unwrap_or(cursor).clone())
    }

    pub(in crate::screen) fn hide_buttons(&mut self) {
        self.buttons.clear();
    }

    /// The buttons slide along when there are too many, so that the cursor's is in sight.
    pub(in crate::screen) fn draw_buttons(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        look: Look,
    ) {
        self.buttons.clear();
        let cursor = self.picker.cursor();
        let button = |spot: &'_ Spot| {
            let Spot::Button(button) = spot else { return None };
            let word = clip(&button.label(), 24);
            let face = Style::new().fg(palette::BLACK_INK).bg(palette::OPEN);
            let button = match (Some(spot) == cursor, look.colour) {
                (true, true) => Span::styled(format!("[{word}]"), face.bg(palette::CURSOR).bold()),
                (true, false) => format!("[{word}]").bold().reversed(),
                (false, true) => Span::styled(format!(" {word} "), face),
                (false, false) => format!(" {word} ").underlined(),
            };
            Some((spot.clone(), button))
        };
        let buttons: Vec<_> = self.picker.options().into_iter().filter_map(button).collect();
        let at = buttons.iter().position(|(spot, _)| Some(spot) == cursor).unwrap_or(0);
        let fits = |first: &usize| {
            buttons[*first..].iter().take(at + 2 - first).map(|(_, b)| b.width() + 1).sum::<usize>()
                < area.width.into()
        };
        let first = (0..at).find(fits).unwrap_or(at);
        let mut x = area.x;
        for (spot, button) in buttons.into_iter().skip(first) {
            let place = Rect { x, width: button.width() as u16, ..area };
            if place.right() >= area.right() {
                return frame.render_widget(Line::styled("›", ACCENT).right_aligned(), area);
            }
            x = place.right() + 1;
            frame.render_widget(button, place);
            self.buttons.push((spot, place));
        }
    }
}
