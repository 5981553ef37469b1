//! A table's numbers: its counters, and the sizes of the hands.

use lozenge_rules::Seat;
use lozenge_rules::table::{Area, Counter, Table};
use ratatui::style::Style;

use super::{hands, owned};
use crate::catalogue::t;
use crate::draw::{Canvas, Scene, Standing};
use crate::terminal::clip;
use crate::{told, words};

/// The columns that the list of seats has for a standing, and the most seats that it has them for,
/// in the smallest window that is laid out for.
const BESIDE: (u16, u8) = (21, 4);

pub(in crate::draw) fn standing(table: &Table, seat: Seat) -> Standing {
    let own = || counters(table).filter(move |counter| counter.seat == Some(seat));
    let held = held(table, seat);
    let cards = held.map(|cards| t!("term-cards-held", cards = cards));
    let brief = own().next().map(|first| first.value.to_string());
    Standing {
        brief: brief.or(held.map(|cards| cards.to_string())).unwrap_or_default(),
        full: words::commas(own().map(in_words).chain(cards)),
    }
}

/// The counters that are nobody's, as one line.
pub(super) fn common(table: &Table) -> Option<String> {
    let common = counters(table).filter(|counter| counter.seat.is_none());
    common.map(in_words).reduce(|line, next| format!("{line} · {next}"))
}

/// That line; and the seats' numbers too, if the list of seats could cut one off.
pub(super) fn header(table: &Table, scene: &Scene<'_>) -> Canvas {
    let mut canvas = Canvas::default();
    if let Some(line) = common(table) {
        canvas.say(&line, scene.width(), Style::new());
    }
    let mut seats: Vec<_> = counters(table).filter_map(|counter| counter.seat).collect();
    seats.extend(hands(table).map(|hand| hand.seat));
    seats.sort_unstable();
    seats.dedup();
    let numbers = |seat| {
        let own = counters(table).filter(|counter| counter.seat == Some(seat));
        own.count() + usize::from(held(table, seat).is_some())
    };
    let is_cut = |&seat: &Seat| match seats.iter().any(|seat| seat.0 >= BESIDE.1) {
        true => numbers(seat) > 1,
        false => Canvas::measure(&standing(table, seat).full) > BESIDE.0,
    };
    if seats.iter().any(is_cut) {
        draw_by_seat(&mut canvas, table, &seats, scene.width());
    }
    canvas
}

/// A column for each of `seats`, and a row for each thing that is counted.
fn draw_by_seat(canvas: &mut Canvas, table: &Table, seats: &[Seat], width: u16) {
    let mut rows: Vec<(String, Vec<(Seat, String)>)> = Vec::new();
    let counted = counters(table)
        .filter_map(|counter| Some((told::label(&counter.name), counter.seat?, amount(counter))));
    let cards = |&seat| Some((t!("term-shared-cards"), seat, held(table, seat)?.to_string()));
    for (name, seat, amount) in counted.chain(seats.iter().filter_map(cards)) {
        match rows.iter_mut().find(|(row, _)| *row == name) {
            Some((_, amounts)) => amounts.push((seat, amount)),
            None => rows.push((name, vec![(seat, amount)])),
        }
    }
    let amounts = rows.iter().flat_map(|(_, amounts)| amounts);
    let column = amounts.map(|(_, amount)| Canvas::measure(amount)).max().unwrap_or(0).max(2) + 1;
    let room = width.saturating_sub(2 + column * seats.len() as u16).max(6);
    let names = rows.iter().map(|(name, _)| Canvas::measure(name)).max().unwrap_or(0).min(room);
    let mut put_row = |name: &str, amounts: Vec<(Seat, String)>| {
        let y = canvas.height();
        canvas.put(1, y, &clip(name, names.into()), Style::new());
        for (seat, amount) in amounts {
            let end = 1 + names + column * (1 + seats.partition_point(|&it| it < seat) as u16);
            canvas.put(end - Canvas::measure(&amount), y, &amount, owned(seat));
        }
    };
    put_row(&t!("term-shared-seat"), seats.iter().map(|&seat| (seat, seat.to_string())).collect());
    rows.into_iter().for_each(|(name, amounts)| put_row(&name, amounts));
}

fn counters(table: &Table) -> impl Iterator<Item = &Counter> {
    table.areas.iter().filter_map(|area| if let Area::Counter(it) = area { Some(it) } else { None })
}

fn held(table: &Table, seat: Seat) -> Option<usize> {
    let own = hands(table).filter(|hand| hand.seat == seat);
    own.map(|hand| hand.cards.len() + usize::from(hand.hidden)).reduce(|sum, next| sum + next)
}

fn amount(counter: &Counter) -> String {
    let value = counter.value;
    counter.goal.map_or_else(|| value.to_string(), |goal| format!("{value}/{goal}"))
}

fn in_words(counter: &Counter) -> String {
    let (name, value) = (told::label(&counter.name), counter.value.to_string());
    match counter.goal {
        Some(goal) => {
            t!("term-shared-count-of", name = name, value = value, goal = goal.to_string())
        }
        None => t!("term-shared-count", name = name, value = value),
    }
}
