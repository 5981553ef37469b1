//! Profiles and boards as lines of text, for both modes.

use std::time::Duration;

use chrono::Local;
use lozenge_protocol::{DailyBoard, Leaderboard, LeaderboardRow, Profile, Rating};

use crate::catalogue::t;
use crate::terminal::tabulate;
use crate::{told, words};

pub(crate) fn profile(profile: &Profile) -> Vec<String> {
    let rows = profile.games.iter().map(|results| {
        [
            told::game_label(results.game),
            results.tally.wins.to_string(),
            results.tally.losses.to_string(),
            results.tally.draws.to_string(),
            results.streak.to_string(),
            results.best_streak.to_string(),
            results.rating.map(rating).unwrap_or_default(),
        ]
    });
    let headings = [
        t!("term-column-game"),
        t!("term-column-won"),
        t!("term-column-lost"),
        t!("term-column-drawn"),
        t!("term-column-streak"),
        t!("term-column-best"),
        t!("term-column-rating"),
    ];
    let since = profile.created_at.with_timezone(&Local).date_naive();
    let mut lines = vec![t!(
        "term-profile-since",
        name = words::player(&profile.player),
        day = since.to_string()
    )];
    lines.extend(profile.back_on.map(|day| t!("term-profile-holiday", day = day.to_string())));
    lines.extend(profile.relation.following.then(|| t!("term-profile-following")));
    lines.extend(profile.relation.blocked.then(|| t!("term-profile-blocked")));
    lines.extend(tabulate(headings, rows, &t!("term-profile-empty")));
    let mut ratings = profile.games.iter().filter_map(|results| results.rating);
    lines.extend(ratings.any(|rating| rating.provisional).then(|| t!("term-profile-provisional")));
    lines
}

pub(crate) fn leaderboard(board: &Leaderboard) -> Vec<String> {
    let (ranked, provisional): (Vec<_>, Vec<_>) =
        board.rows.iter().partition(|row| !row.rating.provisional);
    let row = |place: String, row: &LeaderboardRow| {
        [place, words::player(&row.player), rating(row.rating), row.rating.matches.to_string()]
    };
    let rows =
        ranked.iter().zip(1..).map(|(ranked, place): (_, u32)| row(place.to_string(), ranked));
    let rows = rows.chain(provisional.iter().map(|provisional| row(String::new(), provisional)));
    let headings = [
        t!("term-column-place"),
        t!("term-column-player"),
        t!("term-column-rating"),
        t!("term-column-matches"),
    ];
    let mut lines = tabulate(headings, rows, &t!("term-leaderboard-empty"));
    if !provisional.is_empty() {
        let at = 1 + ranked.len();
        lines.splice(at..at, [String::new(), t!("term-leaderboard-provisional")]);
    }
    lines
}

pub(crate) fn daily(board: &DailyBoard) -> Vec<String> {
    let rows = board.rows.iter().zip(1..).map(|(row, place): (_, u32)| {
        [
            place.to_string(),
            words::player(&row.player),
            if row.won { t!("term-daily-won") } else { t!("term-daily-lost") },
            row.score.to_string(),
            words::span(Duration::from_millis(row.took_ms)),
        ]
    });
    let mut lines = vec![t!("term-daily-title", day = board.day.to_string())];
    let headings = [
        t!("term-column-place"),
        t!("term-column-player"),
        t!("term-column-result"),
        t!("term-column-score"),
        t!("term-column-time"),
    ];
    lines.extend(tabulate(headings, rows, &t!("term-daily-empty")));
    lines
}

/// A question mark says that it is provisional.
fn rating(rating: Rating) -> String {
    format!("{}{}", rating.rating, if rating.provisional { "?" } else { "" })
}
