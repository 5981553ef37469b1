//! Sentences as JSON.

use lozenge_words::{Arg, Sentence};
use serde_json::{from_str, from_value, json};

#[test]
fn every_kind_of_argument_is_written_as_plain_json_and_read_back() {
    let bare = Sentence::new("bare", []);
    let list = vec![Arg::from("a"), 2.into(), bare.clone().into()];
    let args = [("text", "7".into()), ("number", (-7).into()), ("inner", bare.into())];
    let inner = Sentence::new("some", args);
    let sentence = Sentence::new("all", [("inner", inner.into()), ("list", list.into())]);
    let written = json!({"key": "all", "args": {
        "inner": {"key": "some", "args": {"text": "7", "number": -7, "inner": {"key": "bare"}}},
        "list": ["a", 2, {"key": "bare"}],
    }});
    assert_eq!(json!(sentence), written);
    assert_eq!(from_value::<Sentence>(written).unwrap(), sentence);
}

#[test]
fn the_order_of_arguments_means_nothing_but_their_values_do() {
    let read = |args| from_str::<Sentence>(&format!(r#"{{"key": "k", "args": {args}}}"#)).unwrap();
    assert_eq!(read(r#"{"a": 1, "b": 2}"#), read(r#"{"b": 2, "a": 1}"#));
    assert_ne!(read(r#"{"a": 1, "b": 2}"#), read(r#"{"b": 1, "a": 2}"#));
    assert_ne!(read(r#"{"a": 1}"#), read(r#"{"b": 2, "a": 1}"#));
}

#[test]
fn a_newer_servers_fields_and_fractions_are_read() {
    let newer = json!({"key": "verbatim", "args": {"text": 0.25}, "tone": "dry"});
    assert_eq!(from_value::<Sentence>(newer).unwrap().to_string(), "0.25");
}

#[test]
fn a_long_list_with_commas_is_shallow_enough_to_be_read_back() {
    let sentence = Sentence::new("verbatim", [("text", Arg::commas(0..500))]);
    assert_eq!(from_str::<Sentence>(&json!(sentence).to_string()).unwrap(), sentence);
}
