//! Profiles and boards as lines of text, for both modes.

use std::time::Duration;

use lozenge_protocol::{DailyBoard, Leaderboard, Profile, Rating};

use crate::terminal::tabulate;
use crate::words;

pub(crate) fn profile(profile: &Profile) -> Vec<String> {
    let rows = profile.games.iter().map(|results| {
        [
            results.game.to_string(),
            results.tally.wins.to_string(),
            results.tally.losses.to_string(),
            results.tally.draws.to_string(),
            results.streak.to_string(),
            results.best_streak.to_string(),
            results.rating.map(rating).unwrap_or_default(),
        ]
    });
    let headings = ["GAME", "WON", "LOST", "DRAWN", "STREAK", "BEST", "RATING"];
    let since = profile.created_at.date_naive();
    let mut lines = vec![format!("{}, here since {since}", words::player(&profile.player))];
    lines.extend(tabulate(headings, rows, "No finished match yet."));
    lines
}

pub(crate) fn leaderboard(board: &Leaderboard) -> Vec<String> {
    let rows = board.rows.iter().zip(1..).map(|(row, place): (_, u32)| {
        let matches = row.rating.matches.to_string();
        [place.to_string(), words::player(&row.player), rating(row.rating), matches]
    });
    tabulate(["#", "PLAYER", "RATING", "MATCHES"], rows, "Nobody has played a rated match yet.")
}

pub(crate) fn daily(board: &DailyBoard) -> Vec<String> {
    let rows = board.rows.iter().zip(1..).map(|(row, place): (_, u32)| {
        [
            place.to_string(),
            words::player(&row.player),
            if row.won { "won" } else { "lost" }.to_owned(),
            row.score.to_string(),
            words::span(Duration::from_millis(row.took_ms)),
        ]
    });
    let mut lines = vec![format!("The deal of {}", board.day)];
    lines.extend(tabulate(["#", "PLAYER", "RESULT", "SCORE", "TIME"], rows, "No result yet."));
    lines
}

/// A question mark says that it is provisional.
fn rating(rating: Rating) -> String {
    format!("{}{}", rating.rating, if rating.provisional { "?" } else { "" })
}
