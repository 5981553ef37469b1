//! That the words on a screen come from the catalogue, and from the server's text only for want of it.

use lozenge_client::Error;
use lozenge_protocol::{Ending, Seated};
use lozenge_rules::{GameId, Seat};
use serde_json::{Value, from_value, json};

use super::bench::{Bench, MONO, player, watching};
use crate::catalogue::t;
use crate::{told, words};

/// Sentences that a server might send beside the text "Sent", and what is then shown.
fn sent() -> [(Value, &'static str); 5] {
    let wrapping = |text| json!({"key": "verbatim", "args": {"text": text}});
    [
        (wrapping(json!(["Ann", 2])), "Ann and 2"),
        (Value::Null, "Sent"),
        (json!({"key": "of-a-newer-server"}), "Sent"),
        (wrapping(json!({"key": "of-a-newer-server"})), "Sent"),
        (json!({"key": "verbatim"}), "Sent"),
    ]
}

fn shows(watching: Value, text: &str) {
    let screen = Bench::at_table(watching, MONO).screen();
    assert!(screen.contains(text), "no {text:?} in\n{screen}");
}

#[test]
fn an_event_is_told_by_its_sentence_or_else_by_its_text() {
    for (sentence, shown) in sent() {
        let mut watching = watching("combat-2", 1);
        let event = &mut watching["entries"][0]["event"];
        (event["text"], event["sentence"]) = (json!("Sent"), sentence);
        shows(watching, shown);
    }
}

#[test]
fn an_entry_is_told_by_its_sentence_or_else_by_its_text() {
    for (sentence, shown) in sent() {
        let mut watching = watching("combat-2", 1);
        let at = watching["entries"][0]["at"].take();
        watching["entries"] =
            json!([{"seq": 1, "at": at, "type": "started", "text": "Sent", "sentence": sentence}]);
        shows(watching, shown);
    }
}

#[test]
fn a_refusal_is_told_by_its_sentence_or_else_by_its_text_even_as_a_cause() {
    for (sentence, shown) in sent() {
        let problem = json!({"type": "about:blank", "title": "Conflict", "status": 409, "code": "illegal_move", "detail": "Sent", "sentence": sentence});
        let error = anyhow::Error::from(Error::Refused(from_value(problem).unwrap()));
        assert_eq!(told::error(&*error.context("first")), format!("first: {shown}"));
    }
}

#[test]
fn a_sentence_cannot_drive_the_terminal() {
    let mut watching = watching("combat-2", 1);
    watching["entries"][0]["event"]["sentence"] =
        json!({"key": "verbatim", "args": {"text": "a\u{1b}[2J{ $b }"}});
    shows(watching, "a\u{fffd}[2J{ $b }");
}

#[test]
fn every_option_has_a_label_of_its_own() {
    for spec in GameId::ALL.iter().flat_map(|game| &game.description().options) {
        assert_ne!(t!("term-setup-option", option = &spec.name), spec.name);
    }
}

#[test]
fn every_outcome_is_told_with_how_it_came_about() {
    let seated = |seat, who| json!({"seat": seat, "player": player(who), "nonce_due": false});
    let players: Vec<Seated> =
        from_value(json!([seated(0, 3), seated(1, 5), seated(2, 7)])).unwrap();
    let all = [Seat(0), Seat(1), Seat(2)];
    for (winners, outcome) in [
        (None, "Aborted"),
        (Some(&all[..0]), "Not won"),
        (Some(&all[..1]), "Zoë wins"),
        (Some(&all[..2]), "Zoë and Eve win"),
        (Some(&all[..]), "A draw"),
    ] {
        for (ending, how) in [
            (Ending::PlayedOut, ""),
            (Ending::Resignation, " by resignation"),
            (Ending::TimeOut, " on time"),
            (Ending::Agreement, " by agreement"),
            (Ending::OnlyBotsLeft, ", with only bots left"),
            (Ending::Judged, ", judged as it stood"),
            (Ending::Operator, " by the operator"),
        ] {
            assert_eq!(words::result(&players, 3, winners, Some(ending)), [outcome, how].concat());
        }
    }
}
