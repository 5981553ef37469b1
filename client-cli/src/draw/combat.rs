//! Diamond Combat: the hexagon or the star, with a letter on each diagonal and a number on each row.

use lozenge_rules::combat::{CombatView, Hole};
use lozenge_rules::{Detail, Seat};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Part;
use super::{Canvas, Picture, Scene, Spot, Standing, palette};
use crate::catalogue::t;
use crate::terminal::Look;
use crate::words;

const RADIUS: i8 = 8;
/// A limit or a truce is counted down from so many turns before it.
const NEAR: u16 = 20;

/// Where holes go on the canvas.
struct Layout {
    /// Half the columns between two holes of a row, and the rows between two rows of holes.
    scale: u16,
    /// Whether the board is turned half round, so that the viewer's pegs start at the bottom.
    turned: bool,
    /// The columns before the centre's, in halves of a hole.
    indent: i8,
}

impl Layout {
    fn place(&self, q: i8, r: i8) -> Rect {
        let (q, r) = if self.turned { (-q, -r) } else { (q, r) };
        let (column, row) = ((self.indent + 2 * q + r) as u16, (RADIUS + 1 + r) as u16);
        let y = (row * self.scale)
            .saturating_sub(self.scale - 1)
            .min(2 * RADIUS as u16 * self.scale + 2);
        Rect::new(3 + column * self.scale, y, 1, 1)
    }

    fn hole(&self, hole: Hole) -> Rect {
        self.place(hole.q(), hole.r())
    }
}

pub(super) fn picture(view: &CombatView, scene: &Scene<'_>) -> Picture {
    let own = scene.seat.and_then(|seat| view.seats.get(seat.index()));
    let layout = Layout {
        scale: if scene.fits(76, 35) { 2 } else { 1 },
        turned: scene.room.is_some() && own.is_some_and(|own| view.board.tip(own.home).r() < 0),
        indent: 2 * RADIUS + 1,
    };
    let mut field = Canvas::default();
    draw_holes(&mut field, view, &layout);
    draw_names(&mut field, view, &layout);

    let route = match scene.event.map(|event| &event.detail) {
        Some(Detail::Combat(event)) => event.route.as_slice(),
        _ => &[],
    };
    let trail = Style::new().fg(palette::LAST).bg(palette::SLATE);
    for area in route.iter().map(|&hole| layout.hole(hole)) {
        field.put_part(
            area.x,
            area.y,
            if scene.look.colour { "•" } else { "'" },
            trail,
            Part::Vacancy,
        );
        field.latest = Some(area);
    }
    for (seat, pegs) in Seat::all(view.seats.len() as u8).zip(&view.seats) {
        let supers = pegs.supers.iter().map(|hole| (hole, true));
        for (&hole, is_super) in supers.chain(pegs.commons.iter().map(|hole| (hole, false))) {
            let (area, symbol) = (layout.hole(hole), peg(seat, is_super, scene.look).to_string());
            field.put(area.x, area.y, &symbol, Style::new().fg(palette::seat(seat)).bold());
        }
    }
    if let Some(area) = field.latest {
        field.bracket(area, ["(", ")"], trail);
    }
    Picture { field, is_board: true, ..Picture::default() }
}

/// Without colours each seat has a letter whose capital, for a super, has the same shape. None
/// of them names a diagonal.
pub(super) fn peg(seat: Seat, is_super: bool, look: Look) -> char {
    const LETTERS: [char; 6] = ['x', 'u', 's', 'z', 'v', 'w'];
    let letter = LETTERS[seat.index() % LETTERS.len()];
    match (look.colour && look.unicode, is_super) {
        (true, true) => '◆',
        (true, false) => '●',
        (false, true) => letter.to_ascii_uppercase(),
        (false, false) => letter,
    }
}

/// Each destination has its seat's colour, and its super spots are marked.
fn draw_holes(canvas: &mut Canvas, view: &CombatView, layout: &Layout) {
    let seats = || Seat::all(view.seats.len() as u8).zip(&view.seats);
    for hole in view.board.holes() {
        let goal = seats().find(|(_, pegs)| view.board.home(pegs.home.opposite()).contains(hole));
        let is_spot =
            goal.is_some_and(|(_, pegs)| view.board.corners(pegs.home.opposite()).contains(hole));
        let colour = goal.map_or(palette::FAINT, |(seat, _)| palette::seat(seat));
        let area = layout.hole(hole);
        let symbol = if is_spot { "◇" } else { "·" };
        canvas.put_part(area.x, area.y, symbol, Style::new().fg(colour), Part::Vacancy);
        canvas.spots.push((Spot::Hole(hole), area));
    }
}

fn draw_names(canvas: &mut Canvas, view: &CombatView, layout: &Layout) {
    let style = Style::new().fg(palette::FAINT).italic();
    for (at, letter) in (-RADIUS..=RADIUS).zip('a'..) {
        let y = layout.place(0, at).y;
        canvas.put(0, y, &format!("{:>2}", at + RADIUS + 1), style);
        // A letter stands just beyond each end of its diagonal.
        let rows = view.board.holes().into_iter().filter(|hole| hole.q() == at).map(Hole::r);
        let rows: Vec<_> = rows.collect();
        for r in [rows.first().map(|r| r - 1), rows.last().map(|r| r + 1)].into_iter().flatten() {
            let area = layout.place(at, r);
            canvas.put(area.x, area.y, &letter.to_string(), style);
        }
    }
}

pub(super) fn standing(view: &CombatView, seat: Seat) -> Option<Standing> {
    let pegs = view.seats.get(seat.index())?;
    if pegs.out {
        return Some(Standing { brief: t!("term-combat-out"), full: t!("term-combat-out") });
    }
    let distance = view.field()?.distance(seat);
    let turns = view.max_turns.saturating_sub(pegs.turns);
    let destination = view.board.home(pegs.home.opposite());
    let across = pegs.supers.iter().filter(|&&hole| destination.contains(hole)).count();
    let to_truce = view.truce.map(|truce| truce.saturating_sub(pegs.turns.saturating_add(1)));
    let to_truce = to_truce.filter(|&left| left <= NEAR && left < turns);
    let notes = [
        view.race.map(|goal| t!("term-combat-across", supers = across, goal = goal)),
        Some(t!("term-combat-distance", distance = distance)),
        to_truce.map(|turns| t!("term-combat-truce", turns = turns)),
        (pegs.captured > 0).then(|| t!("term-combat-lost", supers = pegs.captured)),
        (turns <= NEAR).then(|| t!("term-turns-left", turns = turns)),
    ];
    let full = words::commas(notes.into_iter().flatten());
    Some(Standing { brief: distance.to_string(), full })
}
