//! What the release is asked about its database: every way to read each thing that is in it.

use chrono::NaiveDate;
use lozenge_rules::GameId;
use serde_json::{Value, json};
use uuid::Uuid;

use super::club::Club;
use super::matches::seek;
use crate::old_data::answers::Question;
use crate::old_data::fixture::{Opened, PASSWORD};

fn get(by: Option<&str>, path: &str) -> Question {
    Question { by: by.map(str::to_owned), request: format!("GET {path}"), body: Value::Null }
}

/// In order: reading a match brings it up to date for the lists, and the last questions write.
pub async fn about(club: &Club, opened: &Opened) -> Vec<Question> {
    let mut questions = about_matches(club, opened).await;
    questions.extend(about_lists(club).await);
    questions.extend(about_players(club));
    for name in club.registered.iter().map(String::as_str).chain(["aDA"]) {
        let body = json!({ "name": name, "password": PASSWORD });
        questions.push(Question { by: None, request: "POST /sessions".into(), body });
    }
    for by in ["Untold", "Told"] {
        let request = "PUT /me/seek".into();
        questions.push(Question { by: Some(by.into()), request, body: seek() });
    }
    questions
}

async fn about_matches(club: &Club, opened: &Opened) -> Vec<Question> {
    let matches = sqlx::query_as::<_, (Uuid, String, Vec<Uuid>, bool)>(
        "SELECT id, code, players, ended_at IS NULL FROM matches ORDER BY id",
    );
    let matches = matches.fetch_all(&mut opened.server.database().await).await.unwrap();
    let mut questions = Vec::new();
    for (id, code, players, is_open) in matches {
        let holder = |id: &Uuid| club.keys.iter().find(|(_, key)| key.player == id.to_string());
        let seated = players.iter().filter_map(holder).map(|(name, _)| Some(name.as_str()));
        let seated = seated.filter(|name| !matches!(name, Some("Dee" | "Mal")));
        // Once a match has ended its seats all see the same, so one of them will do.
        let mut viewers: Vec<_> = seated.take(if is_open { usize::MAX } else { 1 }).collect();
        let first = viewers.first().copied().flatten();
        viewers.push(None);

        let path = |rest: &str| format!("/matches/{id}{rest}");
        questions.extend(viewers.iter().map(|&by| get(by, &path(""))));
        questions.extend(viewers.iter().map(|&by| get(by, &path("/chat"))));
        questions.push(get(Some("Idle"), &format!("/matches/{code}/chat")));
        questions.push(get(first, &path("/log?since=0")));
        if is_open {
            questions.push(get(None, &path("/log?since=0")));
        } else {
            questions.extend(["/record", "/positions/1"].map(|rest| get(first, &path(rest))));
        }
    }
    questions
}

async fn about_lists(club: &Club) -> Vec<Question> {
    let day = sqlx::query_scalar::<_, NaiveDate>("SELECT day FROM daily_deals");
    let day = day.fetch_one(&mut club.server.database().await).await.unwrap();
    let mut questions = vec![
        get(None, &format!("/daily/tomb?day={day}")),
        get(None, "/exports/matches.ndjson?game=baseball"),
        get(Some("Ada"), "/exports/matches.csv"),
        get(Some("Sam"), "/me/export"),
    ];
    questions.extend(GameId::ALL.iter().map(|game| get(None, &format!("/leaderboards/{game}"))));
    for by in [None, Some("Ada")] {
        let paths = [
            "/lobbies",
            "/matches",
            "/matches?limit=100",
            "/matches?game=combat&status=aborted",
            "/matches?player=Ada&result=win",
            "/matches?player=Ada&opponent=Sam",
            "/players/Ada/versus/Sam",
        ];
        questions.extend(paths.map(|path| get(by, path)));
    }
    questions
}

fn about_players(club: &Club) -> Vec<Question> {
    let mut questions = Vec::new();
    for (name, key) in &club.keys {
        let (own, path) = (Some(name.as_str()), format!("/players/{}", key.player));
        questions.push(get(own, "/me"));
        if !name.contains("'s ") {
            questions.extend(["/me/tokens", "/me/mutes", "/me/matches"].map(|path| get(own, path)));
            for by in [own, None] {
                questions.extend([get(by, &path), get(by, &format!("{path}/ratings/combat"))]);
            }
        }
    }
    questions.extend(["/players/aDA", "/players/Hard bot"].map(|path| get(None, path)));
    questions
}
