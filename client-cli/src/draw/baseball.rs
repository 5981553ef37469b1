//! Diamond Baseball: the line score, the ball field, what is announced, and the hands.

use lozenge_rules::baseball::{
    Action, Base, BaseballBase, BaseballPhase, BaseballView, Half, Move, Side,
};
use lozenge_rules::cards::{Card, DeckKind};
use lozenge_rules::{Notation, Seat};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cards::{self, LARGE};
use super::{Button, Canvas, Picture, Scene, Spot, Standing, palette};
use crate::catalogue::t;
use crate::terminal::fit;
use crate::{told, words};

/// The most innings that the line score shows; in extra innings the first ones drop out.
const INNINGS_SHOWN: usize = 9;
/// The columns that a base line runs for each row.
const SLOPE: u16 = 3;
/// The columns on either side of the field, for the names of first and third.
const MARGIN: u16 = 13;

pub(super) fn picture(view: &BaseballView, scene: &Scene<'_>) -> Picture {
    let mut picture = Picture::default();
    draw_score(&mut picture.header, view);
    let radius = [6, 5, 4].into_iter().find(|r| scene.fits(2 * (MARGIN + SLOPE * r), 2 * r + 14));
    draw_field(&mut picture.field, view, radius.unwrap_or(3), scene);
    draw_tray(&mut picture.tray, view, picture.field.height() + 3, scene);
    picture
}

pub(super) fn base_name(base: Base) -> String {
    t!("baseball-base", base = base.to_string())
}

fn name(side: Side) -> String {
    if side == Side::VISITORS { t!("term-baseball-visitors") } else { t!("term-baseball-hosts") }
}

fn colour(side: Side) -> Style {
    Style::new().fg(palette::seat(Seat(side.index() as u8))).bold()
}

/// The columns of the longer side's name.
fn name_width() -> u16 {
    let [visitors, hosts] = Side::BOTH.map(|side| Canvas::measure(&name(side)));
    visitors.max(hosts)
}

fn padded_name(side: Side) -> String {
    fit(&name(side), name_width().into())
}

fn draw_score(canvas: &mut Canvas, view: &BaseballView) {
    let last = usize::from(view.innings.max(view.inning));
    let innings = last.saturating_sub(INNINGS_SHOWN)..last;
    let line = |cell: &dyn Fn(usize) -> String| -> String {
        innings.clone().map(|inning| format!("{:>2}", cell(inning))).collect()
    };
    let runs = t!("term-baseball-runs");
    let gap = " ".repeat(4_u16.saturating_sub(Canvas::measure(&runs)).into());
    let heading = line(&|inning| ((inning + 1) % 10).to_string()) + &gap + &runs;
    let left = 3 + name_width();
    let right = canvas.put(left, 0, &heading, Style::new().fg(palette::FAINT)) + 3;
    for (side, y) in Side::BOTH.into_iter().zip(1..) {
        let at = &view.sides[side.index()];
        let bats = side == view.offense && view.phase != BaseballPhase::Over;
        canvas.put(1, y, &format!("{} {}", if bats { "▶" } else { " " }, name(side)), colour(side));
        let runs = line(&|inning| at.line.get(inning).map_or("·".into(), u8::to_string));
        let x = canvas.put(left, y, &runs, Style::new());
        canvas.put(x, y, &format!("{:>4}", at.runs), Style::new().bold());
    }
    if view.phase != BaseballPhase::Over {
        let half = match view.half {
            Half::Top => t!("term-baseball-top", inning = view.inning),
            _ => t!("term-baseball-bottom", inning = view.inning),
        };
        canvas.put(right, 0, &half, Style::new());
        canvas.put(right, 1, &t!("term-baseball-outs", outs = view.outs), Style::new().bold());
        let turns = t!("term-turns-left", turns = view.turns_left);
        canvas.put(right, 2, &turns, Style::new().fg(palette::FAINT));
    }
}

fn draw_field(canvas: &mut Canvas, view: &BaseballView, radius: u16, scene: &Scene<'_>) {
    let centre = MARGIN + SLOPE * radius;
    for row in 0..=2 * radius {
        let (y, reach) = (1 + row, SLOPE * row.min(2 * radius - row));
        let mut paint = |reach: u16, ground| {
            canvas.put(
                centre - reach,
                y,
                &" ".repeat(2 * usize::from(reach) + 1),
                Style::new().bg(ground),
            );
        };
        paint(reach + 3, palette::DIRT);
        reach.checked_sub(3).into_iter().for_each(|inner| paint(inner, palette::GRASS));
        let [left, right] = if row < radius { ["╱", "╲"] } else { ["╲", "╱"] };
        canvas.put(centre - reach, y, left, Style::new().fg(palette::CHALK));
        canvas.put(centre + reach, y, right, Style::new().fg(palette::CHALK));
    }
    for base in &view.bases {
        draw_base(canvas, view, base, radius, scene);
    }
    canvas.put(2 * centre, 0, " ", Style::new());
}

/// A base's card, with its name and worth outside the field and its runner inside.
fn draw_base(
    canvas: &mut Canvas,
    view: &BaseballView,
    at: &BaseballBase,
    radius: u16,
    scene: &Scene<'_>,
) {
    let (centre, middle, reach) = (MARGIN + SLOPE * radius, 1 + radius, SLOPE * radius);
    let ((x, y), label, runner) = match at.base {
        Base::First => {
            ((centre + reach, middle), (centre + reach + 5, middle), (centre + reach - 7, middle))
        }
        Base::Second => ((centre, 1), (centre - 4, 0), (centre - 1, 2)),
        Base::Third => ((centre - reach, middle), (0, middle), (centre - reach + 4, middle)),
        Base::Home => ((centre, middle + radius), (centre - 3, middle + radius + 1), (0, 0)),
    };
    let area = Rect::new(x - LARGE / 2, y, LARGE, 1);
    cards::tile(canvas, area, at.card, palette::FACE, scene.look);
    canvas.spots.push((Spot::Base(at.base), area));
    canvas.put(label.0, label.1, &format!("{} {}", base_name(at.base), at.worth), Style::new());
    if let Some(margin) = at.runner {
        canvas.put(
            runner.0,
            runner.1,
            &format!("◆+{margin}"),
            colour(view.offense).bg(palette::NIGHT),
        );
    }
}

fn draw_tray(canvas: &mut Canvas, view: &BaseballView, spare: u16, scene: &Scene<'_>) {
    let (width, faint) = (scene.width(), Style::new().fg(palette::FAINT));
    if let Some(announced) = &view.announced {
        let (side, event) = (name(announced.side), told::announced(announced));
        let text = match view.challenge {
            Some(challenge) => t!(
                "term-baseball-challenged",
                side = side,
                event = event,
                card = cards::name(challenge.with.card),
                value = challenge.value
            ),
            None => t!("term-moved", name = side, event = event),
        };
        canvas.say(&text, width, Style::new().bold());
    }
    let list = |cards: &[Card]| cards.iter().map(|&c| cards::name(c)).collect::<Vec<_>>().join(" ");
    let mut facts = vec![t!("term-stock", cards = view.stock_size)];
    facts.extend(
        view.discards
            .last()
            .map(|&card| t!("term-baseball-last-discard", card = cards::name(card))),
    );
    for (side, at) in Side::BOTH.into_iter().zip(&view.sides) {
        facts.extend(
            (!at.known.is_empty())
                .then(|| t!("term-baseball-known", side = name(side), cards = list(&at.known))),
        );
    }
    canvas.say(&facts.join(" · "), width, faint);
    if !view.peeked.is_empty() {
        cards::row(canvas, (&t!("term-baseball-peeked"), Style::new()), &view.peeked, scene);
    }

    // Where both hands show, moves are picked from that of the side to move.
    let shown = |side: Side| Some((side, view.sides[side.index()].hand.as_ref()?));
    let mut hands: Vec<_> = Side::BOTH.into_iter().filter_map(shown).collect();
    hands.sort_by_key(|&(side, _)| view.side_to_move == Some(side));
    let picked = hands.pop_if(|_| view.side_to_move.is_some());
    for &(side, hand) in &hands {
        cards::row(canvas, (&padded_name(side), colour(side)), hand, scene);
    }
    match picked {
        Some((side, hand)) if !hands.is_empty() => {
            let spots = cards::row(canvas, (&padded_name(side), colour(side)), hand, scene);
            canvas.spots.extend(spots);
        }
        Some((_, hand)) => cards::hand(canvas, hand, view.deck, spare, scene),
        None => {}
    }
}

pub(super) fn standing(view: &BaseballView, seat: Seat) -> Option<Standing> {
    if view.solitaire {
        let score = format!("{}–{}", view.sides[0].runs, view.sides[1].runs);
        return Some(Standing {
            full: t!("term-baseball-both-sides", score = score.as_str()),
            brief: score,
        });
    }
    let (side, at) = (*Side::BOTH.get(seat.index())?, view.sides.get(seat.index())?);
    let full = words::commas([name(side), t!("term-cards-held", cards = at.hand_size)]);
    Some(Standing { brief: at.runs.to_string(), full })
}

/// What a move that changes nothing on the field does, and costs.
pub(super) fn cost(view: &BaseballView, mv: &Notation) -> Option<String> {
    match mv.as_str().parse().ok()? {
        Move::Cancel(_) if view.deck == DeckKind::Zodiac => Some(t!("term-baseball-cost-water")),
        Move::Cancel(_) => Some(t!("term-baseball-cost-king")),
        Move::Announce(Action::Relief { .. }) => Some(t!("term-baseball-cost-relief")),
        _ => None,
    }
}

pub(super) fn prompt(view: &BaseballView, picked: &[Spot]) -> String {
    match (view.phase, picked) {
        (BaseballPhase::Order, _) => t!("term-baseball-pick-order"),
        (BaseballPhase::Discard, []) => t!("term-baseball-pick-discard"),
        (BaseballPhase::Answer, []) => t!("term-baseball-pick-answer"),
        (_, []) if view.side_to_move == Some(view.offense) => t!("term-baseball-pick-bat"),
        (_, []) => t!("term-baseball-pick-field"),
        (_, [_]) => t!("term-baseball-pick-deed"),
        (_, [_, Spot::Button(Button::Relief)]) => t!("term-baseball-pick-other"),
        (_, [_, Spot::Button(Button::Base | Button::Earth)]) => t!("term-baseball-pick-base"),
        _ => t!("term-baseball-pick-rank"),
    }
}
