//! Where a table is shown: it centres the picture, scrolls it, and knows where each spot went.

use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;

use super::ACCENT;
use crate::draw::{Canvas, Picture, Spot, palette};
use crate::screen::page::Input;

/// How far one step of panning goes, in columns and in rows.
const STRIDE: (i32, i32) = (8, 2);

#[derive(Default)]
pub(in crate::screen) struct Stage {
    pub(in crate::screen) area: Rect,
    /// How much of the field is out of sight, to the left and above.
    scroll: (i32, i32),
    /// What was last brought into sight. Until that changes, the player may pan away from it.
    followed: Option<Rect>,
    /// Each spot's middle, on the screen or off it, and its part that is on it.
    places: Vec<(Spot, (i32, i32), Rect)>,
}

impl Stage {
    /// Parts `area` between a table of `game` and the column beside it.
    pub(in crate::screen) fn split(area: Rect, game: GameId) -> [Rect; 2] {
        let usual = if game == GameId::Combat { 36 } else { 24 };
        let side = if area.width < 80 { 20 } else { (usual + (area.width - 80) / 4).min(44) };
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).spacing(1).areas(area)
    }

    pub(in crate::screen) fn spot_at(&self, at: Position) -> Option<&Spot> {
        // A click just beside something small still means it.
        let near =
            |area: &Rect| Rect { width: area.width + 1, ..*area }.contains(at) && !area.is_empty();
        let on = self.places.iter().find(|(_, _, area)| area.contains(at));
        on.or_else(|| self.places.iter().find(|(_, _, area)| near(area))).map(|(spot, ..)| spot)
    }

    pub(in crate::screen) fn middle_of(&self, spot: &Spot) -> Option<(i32, i32)> {
        self.places.iter().find(|(at, ..)| at == spot).map(|&(_, middle, _)| middle)
    }

    /// Pans if that is what `input` asks, and says whether it was.
    pub(in crate::screen) fn input(&mut self, input: &Input) -> bool {
        let (right, down) = match *input {
            Input::Pan(right, down) => (right, down),
            Input::Wheel(at, down) if self.area.contains(at) => (0, down),
            _ => return false,
        };
        self.scroll.0 += STRIDE.0 * i32::from(right);
        self.scroll.1 += STRIDE.1 * i32::from(down);
        true
    }

    /// Draws `picture`, with `focus` in sight, or else the last move.
    pub(in crate::screen) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        picture: &Picture,
        focus: Option<&Spot>,
    ) {
        let ground = if picture.is_board { palette::NIGHT } else { palette::FELT };
        frame.buffer_mut().set_style(area, Style::new().fg(palette::CHALK).bg(ground));
        let Picture { header, field, tray, .. } = picture;
        let bands = [
            Constraint::Length(header.height()),
            Constraint::Fill(1),
            Constraint::Length(tray.height()),
        ];
        let [top, middle, bottom] = Layout::vertical(bands).areas(area);
        self.area = area;
        self.places.clear();

        let focus = focus.and_then(|spot| field.place(spot)).or(field.latest);
        let newly = focus.filter(|_| std::mem::replace(&mut self.followed, focus) != focus);
        self.scroll = (
            scrolled(
                self.scroll.0,
                field.width(),
                middle.width,
                newly.map(|at| (at.left(), at.right())),
                5 + i32::from(field.pinned.0),
            ),
            scrolled(
                self.scroll.1,
                field.height(),
                middle.height,
                newly.map(|at| (at.top(), at.bottom())),
                1 + i32::from(field.pinned.1),
            ),
        );
        self.blit(frame, header, top, (0, 0));
        self.blit(frame, field, middle, self.scroll);
        self.blit(frame, tray, bottom, (0, 0));
        self.point_to_more(frame, field, middle);
    }

    fn blit(&mut self, frame: &mut Frame<'_>, canvas: &Canvas, area: Rect, scroll: (i32, i32)) {
        let (left, top) = (i32::from(area.x) - scroll.0, i32::from(area.y) - scroll.1);
        let pinned = |length, scroll: i32| if scroll > 0 { length } else { 0 };
        let (x, y) = (
            area.x + pinned(canvas.pinned.0, scroll.0),
            area.y + pinned(canvas.pinned.1, scroll.1),
        );
        let moving = Rect { x, y, ..area }.intersection(area);
        for at in area.positions() {
            let x = i32::from(at.x) - if at.x < moving.x { area.x.into() } else { left };
            let y = i32::from(at.y) - if at.y < moving.y { area.y.into() } else { top };
            let index = usize::try_from(x).ok().zip(usize::try_from(y).ok());
            if let Some((x, row)) = index.and_then(|(x, y)| Some((x, canvas.rows().get(y)?)))
                && let Some(glyph) = row.get(x)
            {
                // What an edge leaves of `-7` or `10♦` would read as something else.
                let before = row[..=x].iter().rev().take_while(|glyph| glyph.joined).count();
                let after = row[x + 1..].iter().take_while(|glyph| glyph.joined).count();
                let is_cut = at.x >= moving.x
                    && (before > (at.x - moving.x).into() || after >= (area.right() - at.x).into());
                let symbol = if is_cut { ' ' } else { glyph.symbol };
                let cell = frame.buffer_mut()[at].set_char(symbol).set_style(glyph.style);
                if (cell.fg, cell.bg) == (palette::FAINT, palette::FELT) {
                    cell.set_fg(palette::FAINT_ON_FELT);
                }
            }
        }
        for (spot, place) in &canvas.spots {
            let (x, y) = (left + i32::from(place.x), top + i32::from(place.y));
            let corner = u16::try_from(x).ok().zip(u16::try_from(y).ok());
            let shown =
                corner.map_or(Rect::ZERO, |(x, y)| Rect { x, y, ..*place }.intersection(moving));
            let middle = (x + i32::from(place.width / 2), y + i32::from(place.height / 2));
            self.places.push((spot.clone(), middle, shown));
        }
    }

    fn point_to_more(&self, frame: &mut Frame<'_>, field: &Canvas, area: Rect) {
        if area.is_empty() {
            return;
        }
        let hidden_right = self.scroll.0 + i32::from(area.width) < field.width().into();
        let hidden_below = self.scroll.1 + i32::from(area.height) < field.height().into();
        for (is_more, arrow, edge) in [
            (self.scroll.0 > 0, '◀', Rect { width: 1, ..area }),
            (hidden_right, '▶', Rect { x: area.right() - 1, width: 1, ..area }),
            (self.scroll.1 > 0, '▲', Rect { height: 1, ..area }),
            (hidden_below, '▼', Rect { y: area.bottom() - 1, height: 1, ..area }),
        ] {
            // An arrow takes the blank cell nearest the middle of its edge, and so hides nothing.
            let (x, y) = (edge.x + edge.width / 2, edge.y + edge.height / 2);
            let blanks = edge.positions().filter(|&at| frame.buffer_mut()[at].symbol() == " ");
            let nearest = blanks.min_by_key(|at| at.x.abs_diff(x) + at.y.abs_diff(y));
            if let Some(at) = nearest.filter(|_| is_more) {
                frame.buffer_mut()[at].set_char(arrow).set_style(ACCENT.bg(palette::NIGHT));
            }
        }
    }
}

/// The scroll along one axis that shows `wanted` with a margin. What fits is centred.
fn scrolled(scroll: i32, length: u16, room: u16, wanted: Option<(u16, u16)>, margin: i32) -> i32 {
    let spare = i32::from(length) - i32::from(room);
    if spare <= 0 {
        return spare / 2;
    }
    let scroll = wanted.map_or(scroll, |(start, end)| {
        scroll.max(i32::from(end) + margin - i32::from(room)).min(i32::from(start) - margin)
    });
    scroll.clamp(0, spare)
}
