//! The answers that a release got wrong. Nothing else that it said may change.

use serde_json::{Value, json};

use super::answers::{Answer, LATER, walk};
use super::fixture::Fixture;

/// The reason, and what turns the released answer into the right one.
type Correction = (&'static str, fn(&mut Answer));

const OF_00ECCF0: &[Correction] = &[
    ("a deleted player's ratings are erased, from their matches too", |asked| {
        let history = "GET /players/01a2ae20-f2e1-7269-92d8-1e8bfbf27f0b/ratings/combat";
        if asked.question.by.is_none() && asked.question.request == history {
            asked.answer["points"] = json!([]);
        }
        walk(&mut asked.answer, &mut |seated| {
            if seated["player"]["kind"] == "deleted" && seated.get("rating").is_some() {
                seated["rating"] = Value::Null;
                seated["rating_change"] = Value::Null;
            }
        });
    }),
    ("a stranger gets the present rating, and not the time of a private match", |asked| {
        let Some(Value::Array(points)) = asked.answer.get_mut("points") else { return };
        let mut present = points.pop_if(|last| last["match"].is_null());
        present.iter_mut().for_each(|present| present["at"] = LATER.into());
        points.retain(|point| !point["match"].is_null());
        points.extend(present);
    }),
    ("to withdraw one's own offer is not to refuse it", |asked| {
        walk(&mut asked.answer, &mut |text| {
            if text == "Sam says no to a takeback" {
                *text = "Sam withdraws the request for a takeback".into();
            }
        });
    }),
    ("the first opening of a daily deal counts, even if it was left before a move", |asked| {
        if asked.question.request.starts_with("GET /daily/") {
            let rows = asked.answer["rows"].as_array_mut().unwrap();
            rows.retain(|row| row["player"]["name"] != "Bob 李");
        }
    }),
    ("a player must not read the spectators' chat by leaving out their token", |asked| {
        let during_play = "GET /matches/01a2ae21-3184-7573-848f-b848e3e6c29b/chat";
        if asked.question.by.is_none() && asked.question.request == during_play {
            asked.answer["lines"].as_array_mut().unwrap().retain(|line| line["spectator"] == false);
        }
    }),
    ("a ban takes the player's name and lines out of public view", |asked| {
        walk(&mut asked.answer, &mut |value| match value {
            Value::String(text) if text == "Mal" || text.starts_with("Mal ") => {
                *text = text.replacen("Mal", "Banned player", 1);
            }
            Value::Array(lines) => {
                lines.retain(|line| line["text"] != "from someone who will be banned");
            }
            _ => {}
        });
    }),
];

/// What the fixture's database must answer today.
pub fn right_answers(fixture: &Fixture) -> Vec<Answer> {
    let corrections = match fixture.name() {
        "0.1.0-00eccf0" => OF_00ECCF0,
        _ => &[],
    };
    let mut answers = fixture.answers();
    for (reason, correct) in corrections {
        let before = answers.clone();
        answers.iter_mut().for_each(correct);
        assert!(answers != before, "this corrects nothing: {reason}");
    }
    answers
}
