//! The commands that read a record.

use std::fs;
use std::process::Stdio;

use lozenge_rules::Proof;
use lozenge_tests::Server;
use serde_json::{Value, json};

use super::machine::{Machine, code_in};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/cases");

pub fn case(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{CASES}/{name}.json")).unwrap()).unwrap()
}

#[tokio::test]
async fn a_trace_agrees_with_a_case_of_each_game() {
    let machine = Machine::offline();
    for name in [
        "combat-capture-and-revive",
        "fantan-blocked",
        "cornerstones-won",
        "baseball-first-inning",
        "tomb-1",
    ] {
        let (case, lines) = (case(name), async |flag| {
            machine.pipe(case(name)["record"].to_string(), flag).await.ok()
        });
        let (trace, expect) = (lines("replay - --trace").await, &case["expect"]);
        assert_eq!(trace.lines().last(), lines("replay - --json").await.lines().next());
        let trace: Vec<Value> =
            trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(
            trace.iter().map(|line| line["to_move"].clone()).collect::<Value>(),
            expect["to_move"]
        );
        for (ply, legal) in expect["legal_at"].as_object().unwrap() {
            assert_eq!(&trace[ply.parse::<usize>().unwrap()]["legal"], legal, "{name} at {ply}");
        }
        let last = trace.last().unwrap();
        assert_eq!(last["ply"], trace.len() - 1);
        assert_eq!((&last["scores"], &last["winners"]), (&expect["scores"], &expect["winners"]));
    }
}

#[tokio::test]
async fn a_bad_record_exits_1_and_names_the_ply_the_move_and_the_rule() {
    let machine = Machine::offline();
    let mut record = case("tomb-1")["record"].take();
    record["moves"] = json!(["draw", "n-tomb"]);
    let ran = machine.pipe(record.to_string(), "replay - --trace").await;
    assert_eq!(ran.out, "");
    ran.fails(1, r#"ply 1, move "n-tomb": "#);
    machine.run("replay missing.json").await.fails(1, "cannot read missing.json");
    machine.pipe("[]", "hint -").await.fails(1, "not a record");
}

#[tokio::test]
async fn a_hint_is_one_legal_move_alone_on_a_line() {
    let machine = Machine::offline();
    let mut record = case("fantan-4-deck-500")["record"].take();
    machine.pipe(record.to_string(), "hint -").await.fails(1, "over");
    record["moves"].as_array_mut().unwrap().truncate(9);
    let legal = machine.pipe(record.to_string(), "replay - --json").await.json()["legal"].take();
    let hint = machine.pipe(record.to_string(), "hint - --level Hard --think-ms 10").await.ok();
    assert!(legal.as_array().unwrap().contains(&hint.strip_suffix('\n').unwrap().into()), "{hint}");
}

#[tokio::test]
async fn a_closed_pipe_ends_the_program_quietly() {
    let machine = Machine::offline();
    fs::write(machine.path("game.json"), case("combat-6")["record"].to_string()).unwrap();
    for line in ["replay game.json --trace", "replay game.json", "rules", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = machine.command(line).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        let output = child.wait_with_output().await.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

/// A record that a server has made of a patience given up at once, and the machine that played it.
async fn dealt() -> (Machine, Value) {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let code = code_in(&machine.pipe("stop", "play tomb").await.ok());
    let record = machine.run(&format!("record {code}")).await.json();
    (machine, record)
}

#[tokio::test]
async fn a_million_objects_in_any_field_of_a_file_take_little_memory() {
    let machine = Machine::offline();
    let record = case("tomb-1")["record"].take();
    let objects = format!("[{}0]", r#"{"":0},"#.repeat(1_000_000));
    for (field, value, refusal) in [
        ("setup", &objects, Some("setup: it is over the limit")),
        ("moves", &format!(r#"[{}""]"#, r#""","#.repeat(2_500_000)), Some("over 100000 moves")),
        ("notes", &objects, None),
    ] {
        let mut record = record.clone();
        record[field] = json!("here");
        let file = record.to_string().replace(r#""here""#, value);
        fs::write(machine.path("big.json"), file).unwrap();
        let ran = machine.run_capped("replay big.json --json").await;
        match refusal {
            Some(cause) => ran.fails(1, cause),
            None => drop(ran.says("winners")),
        }
    }
    fs::create_dir(machine.path("settings")).unwrap();
    fs::write(machine.path("settings/default.json"), objects).unwrap();
    machine.run_capped("whoami").await.fails(1, "over 1 MiB");
}

#[tokio::test]
async fn verify_sees_through_a_proof_that_only_agrees_with_itself() {
    let (machine, record) = dealt().await;
    let honest: Proof = serde_json::from_value(record["proof"].clone()).unwrap();
    for (forged, cause) in [
        (Proof::new("chosen".into(), honest.nonces.clone(), 0), "not the one that you were shown"),
        (Proof::new(honest.secret.clone(), vec!["chosen".into()], 0), "the nonce that you gave"),
        (Proof::new(honest.secret.clone(), honest.nonces.clone(), 3), "passed over 3 deals"),
    ] {
        let mut record = record.clone();
        (record["seed"], record["proof"]) = (json!(forged.seed()), json!(forged));
        machine.pipe(record.to_string(), "verify -").await.fails(1, cause);
    }
    let (mut relabelled, redealt) = (record.clone(), Proof::new(honest.secret, honest.nonces, 3));
    (relabelled["seed"], relabelled["proof"]) = (json!(redealt.seed()), json!(redealt));
    relabelled["settings"]["deal"] = json!("winnable");
    machine.pipe(relabelled.to_string(), "verify -").await.fails(1, "passed over 3 deals");
    machine.pipe(record.to_string(), "verify - --profile other").await.says("gave no nonce");

    let mut flattering = record;
    flattering["outcome"]["winners"] = json!([0]);
    machine.pipe(flattering.to_string(), "verify -").await.fails(1, "winners");
}

#[tokio::test]
async fn escape_sequences_in_a_record_never_reach_the_terminal() {
    let (machine, mut record) = dealt().await;
    let hostile = "a\x1b[2J\u{9b}\u{202e}\rz";
    record["players"][0]["player"]["name"] = json!(hostile);
    let utf16: Vec<u8> =
        format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    machine.pipe(utf16, "replay -").await.says("a�[2J���z (guest)");
    record["moves"] = json!([hostile]);
    let ran = machine.pipe(record.to_string(), "replay -").await;
    assert!(
        ran.code == 1 && ran.err.trim_end().chars().all(|c| c.is_ascii() && !c.is_control()),
        "{ran:?}"
    );
}
