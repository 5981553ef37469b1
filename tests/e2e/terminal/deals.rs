//! `lozenge verify`, held to the cases that the browser's check must also pass.

use std::fs;

use serde_json::{Value, json};

use super::machine::Machine;

#[tokio::test]
async fn every_good_deal_is_verified_and_every_forged_one_is_refused_for_its_lie() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/deals/cases.json")).unwrap();
    for case in &cases {
        let (machine, seen, record) = (Machine::offline(), &case["seen"], &case["record"]);
        let line = |nonce: &Value| {
            let (id, commitment, deal) = (&record["id"], &seen["commitment"], &seen["deal"]);
            json!({"format": 1, "match": id, "commitment": commitment, "nonce": nonce, "deal": deal})
                .to_string()
        };
        let lines: Vec<_> = seen["nonces"].as_array().into_iter().flatten().map(line).collect();
        fs::create_dir(machine.path("settings")).unwrap();
        fs::write(machine.path("settings/default.deals.ndjson"), lines.join("\n")).unwrap();

        let ran = machine.pipe(record.to_string(), "verify -").await;
        let (code, words): (_, &[_]) = match case["verdict"].as_str().unwrap() {
            "vouched" => (0, &["before you gave your nonce"]),
            "consistent" => (0, &["gave no nonce"]),
            "secret" => (1, &["is not the commitment", "not the one that you were shown"]),
            "seats" => (1, &["one nonce for each seat", "daily deal takes no nonce"]),
            "redeals" => (1, &["no winnable deal was asked for"]),
            "opening" => (1, &["seed does not follow", "has a setup"]),
            "nonce" => (1, &["the nonce that you gave is not in the seed"]),
            other => panic!("an unknown verdict, {other}"),
        };
        let says = |words: &&str| ran.out.contains(words) || ran.err.contains(words);
        assert!(ran.code == code && words.iter().any(says), "{}: {ran:?}", case["name"]);
    }
}
