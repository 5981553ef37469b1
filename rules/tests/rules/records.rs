//! Records, in the forms in which people save them and the ways in which they go wrong.

use lozenge_rules::{Record, RecordError};
use serde_json::{Value, json};

fn example() -> Value {
    json!({"format": 1, "game": "tomb", "rules": 1, "seats": 1, "seed": "example", "moves": ["draw", "waste-n"]})
}

fn with(field: &str, value: Value) -> Value {
    let mut record = example();
    record[field] = value;
    record
}

fn read(record: &Value) -> Result<Record, RecordError> {
    Record::read(record.to_string().as_bytes())
}

fn error(record: &Value) -> String {
    read(record).and_then(|record| record.replay(|_| {})).unwrap_err().to_string()
}

#[test]
fn a_byte_order_mark_crlf_and_utf16_read_like_a_clean_file() {
    let record = with("seed", json!("Zoë ♦ 🂡"));
    let crlf = format!("\r\n{record:#}\r\n").replace("\n ", "\r\n ");
    for text in [crlf.clone(), format!("\u{feff}{crlf}")] {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Record::read(&bytes).unwrap(), read(&record).unwrap());
        }
    }
}

#[test]
fn unknown_top_level_fields_are_ignored_and_null_is_the_same_as_absent() {
    for (field, value) in [
        ("players", json!([{"name": "Ada"}])),
        ("options", Value::Null),
        ("setup", Value::Null),
        ("proof", Value::Null),
    ] {
        assert_eq!(read(&with(field, value)).unwrap(), read(&example()).unwrap());
    }
}

#[test]
fn a_record_is_written_with_exact_moves_and_without_an_absent_setup_or_proof() {
    let record = read(&with("moves", json!([" DRAW", "Waste N"]))).unwrap();
    assert_eq!(json!(record), with("options", json!({})));
}

#[test]
fn a_replay_visits_every_position_from_ply_0() {
    let mut plies = Vec::new();
    let last = read(&example()).unwrap().replay(|position| plies.push(position.ply().0)).unwrap();
    assert_eq!((plies, last.ply().0), (vec![0, 1, 2], 2));
}

#[test]
fn a_bad_move_is_named_with_its_ply_and_the_rule_that_it_breaks() {
    assert_eq!(
        error(&with("moves", json!(["draw", "waste-ne"]))),
        "ply 1, move \"waste-ne\": 2♥ cannot go on the north-east corner: it takes a 7 next"
    );
    assert_eq!(
        error(&with("moves", json!(["stop", "draw"]))),
        "ply 1, move \"draw\": the game is over"
    );
    assert!(error(&with("moves", json!(["deal"]))).starts_with("ply 0, move \"deal\": "));
}

#[test]
fn a_later_format_or_rules_version_is_refused_by_its_number() {
    assert_eq!(read(&json!({"format": 2, "moves": 7})), Err(RecordError::Format(2)));
    assert_eq!(
        error(&with("rules", json!(2))),
        "rules version 2 is unknown to this version of Lozenge"
    );
}

#[test]
fn a_wrong_field_is_named() {
    for (field, value, part) in [
        ("game", json!("chess"), "game: unknown game \"chess\": the games are combat, fantan"),
        ("seats", json!(1_000_000), "seats: invalid value: integer `1000000`"),
        ("seats", json!(2), "Napoleon's Tomb is for 1 seat, not 2"),
        ("seed", json!(7), "seed: invalid type: integer `7`, expected a string"),
        ("seed", json!("x".repeat(1025)), "seed: it is over 1024 bytes"),
        ("moves", json!(["draw", 7]), "moves[1]: invalid type"),
        ("options", json!({"deck": []}), "options.deck: an option's value must be"),
        ("setup", json!({"deck": []}), "impossible setup"),
    ] {
        let error = error(&with(field, value));
        assert!(error.contains(part), "{error}");
    }
}

#[test]
fn what_is_not_a_record_is_refused_with_the_reason() {
    let nested =
        format!(r#"{{"format": 1, "setup": {}{}}}"#, "[".repeat(30_000), "]".repeat(30_000));
    let doubled = example().to_string().repeat(2);
    for (bytes, reason) in [
        (&b""[..], "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (b"[1]", "it must be a JSON object"),
        (b"\x89PNG\r\n", "it is not text in UTF-8 or UTF-16"),
        (b"\xff\xfe{", "it is not text in UTF-8 or UTF-16"),
        (b"\xff\xfe\x00\xd8", "it is not text in UTF-8 or UTF-16"),
        (b"{}", "missing field `format`"),
        (b"{\"format\": 1, \"game\": \"to", "EOF while parsing"),
        (nested.as_bytes(), "recursion limit exceeded"),
        (doubled.as_bytes(), "trailing characters"),
    ] {
        let error = Record::read(bytes).unwrap_err().to_string();
        assert!(error.starts_with("not a record: ") && error.contains(reason), "{error}");
    }
}

#[test]
fn an_error_that_repeats_the_files_text_is_short_and_safe_to_print() {
    let text = "\u{1b}[2J\u{202e}".repeat(5_000);
    for record in [
        with("game", json!(text)),
        with("seats", json!(text)),
        with("moves", json!([text])),
        with("options", json!({ &text: 1 })),
        with("options", json!({ &text: [] })),
    ] {
        let error = error(&record);
        let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
        assert!(error.len() < 700 && !error.contains(is_unsafe), "{error:?}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_and_one_at_the_limit_is_read() {
    let mut bytes = example().to_string().into_bytes();
    bytes.resize(Record::MAX_BYTES, b' ');
    assert!(Record::read(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(Record::read(&bytes), Err(RecordError::TooLarge));
}

#[test]
fn a_field_that_is_larger_than_any_game_needs_is_refused_by_its_name() {
    let junk = json!(vec![json!({"": 0}); 10_000]);
    for field in ["game", "rules", "seats", "options", "seed", "setup", "proof"] {
        let error = error(&with(field, junk.clone()));
        assert!(error.contains(&format!("{field}: it is over the limit of 64 KiB")), "{error}");
    }
    assert!(error(&with("moves", json!(vec![""; 100_001]))).contains("over 100000 moves"));
}

#[test]
fn trimming_keeps_the_fields_beside_a_record_but_for_the_huge() {
    let (small, mut large) = (with("id", json!("Zoë")), with("notes", json!(vec![0; 40_000])));
    large["id"] = small["id"].clone();
    assert_eq!(read(&large), read(&example()));
    let trimmed = Record::trim(large.to_string().as_bytes()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&trimmed).unwrap(), small);
}

#[test]
fn the_longest_fantan_tournament_fits_the_limit_indented_and_in_utf16() {
    // In each of 50 rounds, 132 cards are laid and 66 drawn, each after at most 7 passes.
    let turn = ["pass", "pass", "pass", "pass", "pass", "pass", "pass", "10H@24:-100,-10"];
    let file = format!("{:#}", with("moves", json!(turn.repeat(50 * 198))));
    assert!(2 * file.replace('\n', "\r\n").len() < Record::MAX_BYTES);
    assert_eq!(Record::read(file.as_bytes()).unwrap().moves.len(), 79_200);
}
