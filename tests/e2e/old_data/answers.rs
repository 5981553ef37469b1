//! A question to a server, and its answer in a form that is the same on any later day.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use lozenge_tests::Reply;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::fixture::Opened;

/// Stands for any time after the fixture was stored.
pub const LATER: &str = "later";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// A name in `tokens.json`; none for a request without a token.
    pub by: Option<String>,
    /// The method, and the path under `/api/v1`.
    pub request: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub body: Value,
}

/// A line of `answers.ndjson`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(flatten)]
    pub question: Question,
    pub status: u16,
    pub answer: Value,
}

impl Answer {
    pub fn is_open_match(&self) -> bool {
        self.answer["status"] == "waiting" || self.answer["status"] == "playing"
    }
}

impl Opened {
    pub async fn ask(&self, question: Question) -> Answer {
        let user = question.by.as_ref().map_or(self.server.anyone(), |name| self.holder(name));
        let request = with_dates_moved(&question.request, -self.moved_back);
        let (method, path) = request.split_once(' ').unwrap();
        let mut reply = user.call(method.parse().unwrap(), path, question.body.clone()).await;
        reply.text = with_dates_moved(&reply.text, self.moved_back);
        let mut answer = parsed(&reply);
        mark_later_times(&mut answer, self.stored_at);
        drop_what_is_fleeting(&mut answer);
        if path == "/me/matches" {
            // Their order is that of their deadlines, some of which have only just been set.
            let open = answer.get_mut("matches").and_then(Value::as_array_mut);
            open.into_iter().for_each(|open| open.sort_by_key(|one| one["id"].to_string()));
        }
        Answer { question, status: reply.status, answer }
    }
}

/// Each place where `now` does not say what `then` did. It may have more fields.
pub fn differences(now: &Value, then: &Value, place: &str) -> Vec<String> {
    let field = |(name, then): (&String, &Value)| match now.get(name) {
        Some(now) => differences(now, then, &format!("{place}.{name}")),
        None => vec![format!("{place}.{name} is gone")],
    };
    let item = |(n, (now, then))| differences(now, then, &format!("{place}[{n}]"));
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => then.iter().flat_map(field).collect(),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).enumerate().flat_map(item).collect()
        }
        (Value::Array(now), Value::Array(then)) => {
            vec![format!("{place} has {} items, and had {}", now.len(), then.len())]
        }
        _ if now == then => Vec::new(),
        _ => vec![format!("{place} is {now}, and was {then}")],
    }
}

/// Calls `visit` on `value`, and then on all that is in it.
pub fn walk(value: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    visit(value);
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|value| walk(value, visit)),
        Value::Array(items) => items.iter_mut().for_each(|value| walk(value, visit)),
        _ => {}
    }
}

fn with_dates_moved(text: &str, days: i64) -> String {
    let mut moved = text.to_owned();
    for (dash, _) in text.match_indices('-').filter(|&(dash, _)| dash >= 4) {
        let span = dash - 4..dash + 6;
        let Some(found) = text.get(span.clone()) else { continue };
        if let Some(date) = found.parse::<NaiveDate>().ok().filter(|d| d.to_string() == found) {
            moved.replace_range(span, &(date + TimeDelta::days(days)).to_string());
        }
    }
    moved
}

fn parsed(reply: &Reply) -> Value {
    let kind = reply.headers.get("content-type").map_or("", |kind| kind.to_str().unwrap());
    if kind.contains("ndjson") {
        reply.text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    } else if kind.contains("csv") {
        // A cell's name holds its column's place, so columns can be added only at the end.
        let mut table = csv::Reader::from_reader(reply.text.as_bytes());
        let columns = table.headers().unwrap().clone();
        let names = || columns.iter().enumerate().map(|(n, name)| format!("{n} {name}"));
        table.records().map(|row| names().zip(&row.unwrap()).collect::<Value>()).collect()
    } else {
        reply.json()
    }
}

fn mark_later_times(answer: &mut Value, stored_at: DateTime<Utc>) {
    walk(answer, &mut |value| {
        let time = value.as_str().and_then(|text| text.parse::<DateTime<Utc>>().ok());
        if time.is_some_and(|time| time > stored_at) {
            *value = LATER.into();
        }
    });
}

fn drop_what_is_fleeting(answer: &mut Value) {
    let is_playing = answer["status"] == "playing";
    let (to_move, is_problem) = (answer["to_move"].as_u64(), answer["detail"].is_string());
    let Some(fields) = answer.as_object_mut() else { return };

    // The time away is logged and given back, and then the running clock runs on.
    if let Some(Value::Array(entries)) = fields.get_mut("entries") {
        entries.retain(|entry| entry["at"] != LATER);
    }
    if let Some(deadline) = fields.get_mut("deadline_ms").filter(|ms| ms.as_u64() > Some(0)) {
        *deadline = "running".into();
    }
    if is_playing {
        fields.remove("seq");
        if let Value::Array(clocks) = &mut fields["clocks"] {
            clocks[to_move.unwrap() as usize] = "running".into();
        }
    }
    // Each match is asked for by itself too, so a list need only name them.
    if let Some(Value::Array(matches)) = fields.get_mut("matches") {
        for listed in matches {
            *listed = json!({ "id": listed["id"], "status": listed["status"] });
        }
    }
    if is_problem {
        fields.retain(|name, _| name == "code");
    }
    fields.retain(|name, _| name != "token" && name != "waited_ms");
}

#[test]
fn an_answer_may_gain_fields_and_change_in_no_other_way() {
    let then = json!({ "seats": [{ "rank": 1, "bot": null }] });
    let found = |now: Value| differences(&now, &then, "").join("; ");
    assert_eq!(found(json!({ "seats": [{ "rank": 1, "bot": null, "new": 1 }] })), "");
    assert_eq!(
        found(json!({ "seats": [{ "rank": 2 }] })),
        ".seats[0].rank is 2, and was 1; .seats[0].bot is gone"
    );
    assert_eq!(found(json!({ "seats": [] })), ".seats has 0 items, and had 1");
}
