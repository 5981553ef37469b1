//! The tables, drawn once for both modes: the five games' own, and one for any other.

mod baseball;
mod canvas;
mod cards;
mod combat;
mod cornerstones;
mod fantan;
mod grid;
pub(crate) mod palette;
mod shared;
mod spot;
mod tomb;

use lozenge_rules::cornerstones::Move::Lay;
use lozenge_rules::{Event, Notation, Seat, View};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

pub(crate) use self::canvas::{Canvas, Mark};
pub(crate) use self::spot::{Button, Spot, routes};
use crate::catalogue::t;
use crate::terminal::Look;
use crate::told;

/// All that a table is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) view: &'a View,
    /// The move that led here.
    pub(crate) event: Option<&'a Event>,
    /// The seat from which the table is seen.
    pub(crate) seat: Option<Seat>,
    pub(crate) look: Look,
    /// The room on the screen; `None` for lines that are printed.
    pub(crate) room: Option<Size>,
}

impl<'a> Scene<'a> {
    pub(crate) fn printed(
        view: &'a View,
        event: Option<&'a Event>,
        seat: Option<Seat>,
        look: Look,
    ) -> Self {
        Self { view, event, seat, look, room: None }
    }

    fn width(&self) -> u16 {
        self.room.map_or(78, |room| room.width)
    }

    /// Whether a larger drawing of this size would fit. What is printed is always small.
    fn fits(&self, width: u16, height: u16) -> bool {
        self.room.is_some_and(|room| width <= room.width && height <= room.height)
    }
}

/// A table in three bands, of which only the middle one scrolls.
#[derive(Debug, Default)]
pub(crate) struct Picture {
    pub(crate) header: Canvas,
    pub(crate) field: Canvas,
    pub(crate) tray: Canvas,
    /// Whether it lies on a dark ground, and not on felt.
    pub(crate) is_board: bool,
    /// What is told of the field under it, where it is printed.
    words: Vec<String>,
}

impl Picture {
    pub(crate) fn lines(&self) -> Vec<Line<'static>> {
        let words = self.words.iter().cloned().map(Line::from);
        self.header
            .lines()
            .chain(self.field.lines())
            .chain(words)
            .chain(self.tray.lines())
            .collect()
    }

    pub(crate) fn mark(&mut self, spot: &Spot, mark: Mark) {
        self.field.mark(spot, mark);
        self.tray.mark(spot, mark);
    }

    /// Marks what `mv` takes and where it goes, and returns the spot that must be in sight.
    pub(crate) fn mark_move(&mut self, view: &View, mv: &Notation) -> Option<Spot> {
        let (_, mut route) = routes(view, std::slice::from_ref(mv)).into_iter().next()?;
        route.retain(|spot| !matches!(spot, Spot::Button(_)));
        let last = route.pop()?;
        route.iter().for_each(|spot| self.mark(spot, Mark::Chosen));
        self.mark(&last, Mark::Cursor);
        Some(last)
    }

    /// Marks each cell of a grid in which one of `legal` lays a card.
    pub(crate) fn mark_open_cells(&mut self, view: &View, legal: &[Notation]) {
        let spots = routes(view, legal).into_iter().flat_map(|(_, steps)| steps);
        for cell in spots.filter(|spot| matches!(spot, Spot::Cell(..))) {
            self.mark(&cell, Mark::Open);
        }
    }
}

pub(crate) fn picture(scene: &Scene<'_>) -> Picture {
    match scene.view {
        View::Baseball(view) => baseball::picture(view, scene),
        View::Combat(view) => combat::picture(view, scene),
        View::Cornerstones(view) => cornerstones::picture(view, scene),
        View::Fantan(view) => fantan::picture(view, scene),
        View::Tomb(view) => tomb::picture(view, scene),
        View::Outside(view) => shared::picture(&view.table, scene),
        _ => Picture::default(),
    }
}

/// How a seat stands, for a narrow place and for a wide one.
#[derive(Debug, Default)]
pub(crate) struct Standing {
    pub(crate) brief: String,
    pub(crate) full: String,
}

pub(crate) fn standing(view: &View, seat: Seat) -> Standing {
    let of_goal = |laid: usize, goal: u8| {
        Some(Standing {
            brief: laid.to_string(),
            full: t!("term-cards-laid", laid = laid, goal = goal),
        })
    };
    let standing = match view {
        View::Baseball(view) => baseball::standing(view, seat),
        View::Combat(view) => combat::standing(view, seat),
        View::Cornerstones(view) => of_goal(view.table.len(), view.goal),
        View::Fantan(view) => fantan::standing(view, seat),
        View::Tomb(view) => of_goal(view.score.into(), view.goal),
        View::Outside(view) => Some(shared::standing(&view.table, seat)),
        _ => None,
    };
    standing.unwrap_or_default()
}

/// The one character that stands for a seat.
pub(crate) fn token(view: &View, seat: Seat, look: Look) -> Span<'static> {
    let symbol = match view {
        View::Combat(_) => combat::peg(seat, false, look).to_string(),
        _ if look.colour && look.unicode => "●".to_owned(),
        _ => seat.to_string(),
    };
    symbol.fg(palette::seat(seat))
}

/// What the seat to move should do, once it has picked `picked`.
pub(crate) fn prompt(view: &View, picked: &[Spot]) -> String {
    match (view, picked) {
        (View::Baseball(view), _) => baseball::prompt(view, picked),
        (View::Outside(view), _) => shared::prompt(&view.table, picked),
        (View::Combat(view), []) if view.reviving => t!("term-pick-revival"),
        (View::Combat(_), []) => t!("term-pick-peg"),
        (View::Tomb(_), []) => t!("term-pick-stock-or-card"),
        (_, []) => t!("term-pick-card"),
        _ => t!("term-pick-place"),
    }
}

/// What to call `spot`, where the table may not show that.
pub(crate) fn name(view: &View, spot: &Spot) -> Option<String> {
    match (view, spot) {
        (_, Spot::Hole(hole)) => Some(hole.to_string()),
        (View::Outside(view), Spot::Key(key)) => shared::place(&view.table, key),
        _ => None,
    }
}

/// What a game from outside asks of the seat to move.
pub(crate) fn asked(view: &View) -> Option<String> {
    let View::Outside(view) = view else { return None };
    view.table.prompt.as_ref().map(told::label)
}

/// The table of a game from outside in words, as it is told under a printed drawing.
pub(crate) fn in_words(view: &View) -> Vec<String> {
    let View::Outside(view) = view else { return Vec::new() };
    shared::in_words(&view.table)
}

/// What those words leave for whoever asks.
pub(crate) fn beneath(view: &View) -> Vec<String> {
    let View::Outside(view) = view else { return Vec::new() };
    shared::beneath(&view.table)
}

/// What the solver of a puzzle may know of the cards that the table does not show.
pub(crate) fn cards_to_come(view: &View) -> Vec<String> {
    match view {
        View::Cornerstones(view) => cornerstones::cards_to_come(view),
        View::Tomb(view) => tomb::cards_to_come(view),
        _ => Vec::new(),
    }
}

/// What `mv` would do, where that needs saying.
pub(crate) fn preview(view: &View, mv: &Notation) -> Option<String> {
    let View::Baseball(view) = view else { return None };
    told::preview(view, mv).or_else(|| baseball::cost(view, mv))
}

/// What to ask before `mv` ends a game that could go on, or go better.
pub(crate) fn second_thought(view: &View, mv: &Notation, legal: &[Notation]) -> Option<String> {
    let is_won = matches!(view, View::Cornerstones(view) if view.winning);
    let can_lay = legal.iter().any(|other| matches!(other.as_str().parse(), Ok(Lay { .. })));
    // not-words: a move's notation.
    match (*mv == "stop" && !matches!(view, View::Outside(_)), is_won) {
        (true, false) => Some(t!("term-confirm-give-up")),
        (true, true) if can_lay => Some(t!("term-confirm-stop")),
        _ => None,
    }
}
