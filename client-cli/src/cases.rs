//! The rules' own worked games, which the tests replay.

use lozenge_rules::Record;
use serde_json::{Value, from_value};

pub(crate) fn case(name: &str) -> Record {
    let path = format!("{}/../rules/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let case: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    from_value(case["record"].clone()).unwrap()
}
