//! A match as one row of the home page's lists.

use std::time::Duration;

use lozenge_protocol::{Match, PlayerId, Status};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{LOBBIES, MINE};
use crate::catalogue::t;
use crate::screen::widgets::{ACCENT, FAINT};
use crate::terminal::fit;
use crate::{told, words};

pub(super) fn summary(listed: &Match, list: usize, me: PlayerId, width: usize) -> Line<'static> {
    let (info, is_mine) = (&listed.info, list == MINE);
    let others = info.players.iter().filter(|seated| !is_mine || Some(seated.seat) != info.seat);
    let mut details: Vec<_> = others.map(|other| words::seat(&info.players, other.seat)).collect();
    details.extend(info.invited.iter().filter(|it| is_mine && it.id != me).map(words::player));
    details.extend(words::terms(info));
    let mine = info.seat.and_then(|seat| listed.seated(seat));
    let has_left = mine.is_some_and(|mine| mine.forfeit.is_some());
    if is_mine && listed.state.status == Status::Playing && !has_left {
        let left = |ms| t!("term-time-left", time = words::span(Duration::from_millis(ms)));
        details.splice(..0, words::paused(info).or(listed.state.deadline_ms.map(left)));
    }
    details.splice(..0, told::unavailable(info));
    let (state, style) = match listed.state.to_move {
        _ if info.unavailable.is_some() => (t!("term-home-unavailable"), FAINT),
        _ if has_left => (t!("term-home-bot-plays"), FAINT),
        None if is_mine && info.invited.iter().any(|it| it.id == me) => {
            (t!("term-home-challenge"), ACCENT)
        }
        None if is_mine && mine.is_some_and(|mine| mine.awaited) => {
            (t!("term-home-needs-you"), ACCENT)
        }
        None => (format!("{}/{}", info.players.len(), info.seats), Style::new()),
        mover if mover == info.seat => (t!("term-your-turn"), ACCENT),
        Some(_) => (t!("term-home-waiting"), FAINT),
    };
    let columns = match list {
        MINE => 10,
        LOBBIES => 4,
        _ => 0,
    };
    let state = fit(&state, columns);
    let details = fit(&words::commas(details), width.saturating_sub(13 + columns));
    Line::from(vec![
        (fit(&told::game_label(info.game), 12) + " ").bold(),
        Span::styled(state, style),
        details.into(),
    ])
}
