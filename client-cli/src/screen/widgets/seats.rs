//! The list of seats beside a table.

use std::time::Duration;

use lozenge_protocol::Seated;
use lozenge_rules::{Seat, View};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{ACCENT, FAINT, row};
use crate::catalogue::t;
use crate::draw::{self, palette};
use crate::terminal::{Look, clip, fit};
use crate::words;

/// Below this a running clock turns red.
const LOW: Duration = Duration::from_secs(20);

pub(in crate::screen) struct SeatRow<'a> {
    pub(in crate::screen) seat: Seat,
    pub(in crate::screen) holder: Option<&'a Seated>,
    /// The name for a seat that no person holds.
    pub(in crate::screen) name: String,
    pub(in crate::screen) is_mine: bool,
    pub(in crate::screen) is_to_move: bool,
    pub(in crate::screen) has_won: bool,
    pub(in crate::screen) is_away: bool,
    pub(in crate::screen) clock: Option<Duration>,
}

/// Draws two lines for each seat if that leaves half of `area` free, or else one, and a rule under
/// them. Returns what is left.
pub(in crate::screen) fn draw_seats(
    frame: &mut Frame<'_>,
    area: Rect,
    seats: &[SeatRow<'_>],
    view: &View,
    look: Look,
) -> Rect {
    let is_roomy = 4 * seats.len() <= usize::from(area.height);
    let width = usize::from(area.width);
    let mut lines: Vec<_> =
        seats.iter().flat_map(|seat| seat.lines(view, width, is_roomy, look)).collect();
    lines.push(Line::styled("─".repeat(width), FAINT));
    let used = area.height.min(lines.len() as u16);
    for (number, line) in lines.into_iter().enumerate() {
        frame.render_widget(line, row(area, number));
    }
    Rect { y: area.y + used, height: area.height - used, ..area }
}

impl SeatRow<'_> {
    fn lines(&self, view: &View, width: usize, is_roomy: bool, look: Look) -> Vec<Line<'static>> {
        let standing = draw::standing(view, self.seat);
        let absence =
            self.holder.and_then(|holder| words::forfeit(holder).or(words::holiday(holder)));
        let absence = absence.or_else(|| self.is_away.then(|| t!("term-away")));
        let clock = self.clock.map(|left| {
            let style = match self.is_to_move {
                true if left < LOW => Style::new().fg(palette::ALARM).bold().reversed(),
                true => Style::new().bold().reversed(),
                false => Style::new(),
            };
            Span::styled(format!("{:>5}", words::span(left)), style)
        });
        let brief = match &absence {
            Some(_) if self.holder.is_some_and(|holder| holder.back_on.is_some()) => {
                t!("term-away")
            }
            Some(absence) => clip(absence, 6),
            None => standing.brief,
        };
        let brief =
            Span::styled(if is_roomy { String::new() } else { format!(" {brief} ") }, FAINT);
        let room = width.saturating_sub(3 + brief.width() + clock.as_ref().map_or(0, Span::width));
        let name = match self.holder {
            Some(Seated { player: Some(player), .. }) => words::player_within(player, room),
            _ => self.name.clone(),
        };
        let name = if self.is_mine { fit(&name, room).bold() } else { fit(&name, room).into() };
        let pointer = if self.has_won {
            "★"
        } else if self.is_to_move {
            "▶"
        } else {
            " "
        };
        let token = draw::token(view, self.seat, look);
        let mut first =
            Line::from(vec![Span::styled(pointer, ACCENT), token, " ".into(), name, brief]);
        first.extend(clock);
        if !is_roomy {
            return vec![first];
        }
        let mut notes = [absence, Some(standing.full), self.holder.and_then(words::rating)];
        // A new rating must not be the part that is cut off.
        if self.holder.is_some_and(|holder| holder.rating_change.is_some()) {
            notes.rotate_right(1);
        }
        let notes = words::commas(notes.into_iter().flatten());
        vec![first, Line::styled(clip(&format!("   {notes}"), width), FAINT)]
    }
}
