//! Profiles and boards as lines of text, for both modes.

use std::time::Duration;

use chrono::Local;
use lozenge_protocol::{DailyBoard, Leaderboard, LeaderboardRow, Profile, Rating};

use crate::terminal::tabulate;
use crate::words;

const PROVISIONAL: &str = "A ? marks a provisional rating, from under five rated matches";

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
    let since = profile.created_at.with_timezone(&Local).date_naive();
    let mut lines = vec![format!("{}, here since {since}", words::player(&profile.player))];
    lines.extend(tabulate(headings, rows, "No finished match yet."));
    let mut ratings = profile.games.iter().filter_map(|results| results.rating);
    lines.extend(ratings.any(|rating| rating.provisional).then(|| format!("{PROVISIONAL}.")));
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
    let headings = ["#", "PLAYER", "RATING", "MATCHES"];
    let mut lines = tabulate(headings, rows, "Nobody has played a rated match yet.");
    if !provisional.is_empty() {
        let at = 1 + ranked.len();
        lines.splice(at..at, [String::new(), format!("Not ranked. {PROVISIONAL}:")]);
    }
    lines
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
    let mut lines = vec![format!("The deal of {} (UTC)", board.day)];
    lines.extend(tabulate(["#", "PLAYER", "RESULT", "SCORE", "TIME"], rows, "No result yet."));
    lines
}

/// A question mark says that it is provisional.
fn rating(rating: Rating) -> String {
    format!("{}{}", rating.rating, if rating.provisional { "?" } else { "" })
}
