//! Beside each text is a sentence that says the same, for a client that has only the JSON.

use lozenge_rules::{GameId, MoveError, Options, Position, Record, Start, View, Viewer};
use lozenge_words::{Catalogue, Say, Sentence};
use serde_json::{Value, from_value, json};

use crate::random_play::variants;

fn english(sent: &Value) -> String {
    let sentence: Sentence = from_value(sent.clone()).unwrap();
    assert_ne!(sentence.key(), "verbatim");
    Catalogue::english().render(&sentence).unwrap_or_else(|| panic!("{sent} has no words"))
}

#[test]
fn a_description_has_a_sentence_for_each_text() {
    for game in GameId::ALL.iter().map(|game| json!(game.description())) {
        let said = &game["sentences"];
        assert_eq!(english(&said["name"]), game["name"]);
        assert_eq!(english(&said["summary"]), game["summary"]);
        let help: Value = said["move_help"].as_array().unwrap().iter().map(english).collect();
        assert_eq!(help, game["move_help"]);
        for option in game["options"].as_array().unwrap() {
            assert_eq!(english(&option["sentence"]), option["meaning"]);
        }
    }
}

#[test]
fn every_event_and_refusal_has_its_sentence() {
    for table in GameId::ALL.iter().flat_map(|&game| variants(game, 1).into_iter().step_by(3)) {
        let mut tries = vec!["no such move".into()];
        table.play_out(|position, rng| {
            if let Some(event) = position.event(Viewer::Spectator) {
                assert_eq!(english(&json!(event.sentence)), event.text, "{table}");
            }
            tries.extend(rng.choice(position.legal()));
            let mv = rng.choice(&tries).unwrap().as_str();
            if let Err(refused) = position.clone().attempt(mv) {
                let error = position.clone().play(mv).unwrap_err();
                assert_eq!(english(&json!(refused.sentence())), error.to_string(), "{table}");
                assert_eq!(MoveError::from(refused), error);
            }
        });
    }
}

#[test]
fn a_records_bad_move_keeps_its_rule_as_data() {
    let options = Options::default();
    let start = Start::new(GameId::Tomb, 1, &options, "example");
    let error = Record::new(&start, vec!["n-ne".into()]).replay(|_| {}).unwrap_err();
    let why = json!({"key": "tomb-refusal-empty", "args": {"place": {"key": "tomb-place-n"}}});
    assert_eq!(json!(error.sentence())["args"]["why"], why);
    assert_eq!(error.to_string(), r#"ply 0, move "n-ne": the north cell is empty"#);
}

#[test]
fn baseballs_choices_are_the_legal_moves_in_parts_and_only_the_mover_has_them() {
    let view = |position: &Position, viewer| match position.view(viewer) {
        View::Baseball(view) => view,
        other => panic!("{other:?}"),
    };
    for table in variants(GameId::Baseball, 1) {
        table.play_out(|position, _| {
            let mover = Viewer::from(position.to_move());
            for other in table.onlookers().chain([Viewer::Replay]).filter(|&other| other != mover) {
                assert_eq!(view(position, other).choices, [], "{table}");
            }
            let (view, legal) = (view(position, mover), position.legal());
            assert!(view.choices.iter().map(|choice| &choice.mv).eq(&legal), "{table}");
            for choice in view.choices {
                let mut words = vec![json!(choice.verb).as_str().unwrap().to_owned()];
                words.extend(choice.base.map(|base| base.to_string()));
                words.extend(choice.cards.iter().map(ToString::to_string));
                words.extend(choice.order.iter().flatten().map(ToString::to_string));
                let named = choice.named.map(|rank| format!("={rank}")).unwrap_or_default();
                assert_eq!(words.join(" ") + &named, choice.mv.as_str());

                let text = view.previews.get(choice.mv.as_str());
                assert_eq!(choice.preview.map(|said| english(&json!(said))).as_ref(), text);
                assert_eq!(choice.outcome.is_some(), text.is_some());
                assert!(
                    choice
                        .outcome
                        .zip(text)
                        .is_none_or(|(outcome, text)| text.ends_with(&outcome.to_string()))
                );
            }
            if let Some(announced) = view.announced {
                assert_eq!(english(&json!(announced.sentence)), announced.text);
            }
        });
    }
}
