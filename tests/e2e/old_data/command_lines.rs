//! The commands, flags and variables of both programs, as their help gives them.
//!
//! Each fact is one that an addition leaves true, so a release's facts must all still be found.

use std::path::{Path, PathBuf};
use std::process::Command;

use lozenge_tests::program;

use super::fixture::Fixture;

pub fn facts(programs: &[PathBuf]) -> Vec<String> {
    programs.iter().flat_map(|program| facts_under(program, &[])).collect()
}

fn facts_under(program: &Path, words: &[&str]) -> Vec<String> {
    let help = Command::new(program).args(words).arg("-h").env_clear().output().unwrap();
    assert!(help.status.success(), "{help:?}");
    let help = String::from_utf8(help.stdout).unwrap();
    let command = [&[program.file_name().unwrap().to_str().unwrap()], words].concat().join(" ");
    let mut facts: Vec<_> = facts_in(&help).iter().map(|f| format!("{command}: {f}")).collect();

    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    for name in listed.filter_map(|line| line.split_whitespace().next()).filter(|n| *n != "help") {
        facts.extend(facts_under(program, &[words, &[name]].concat()));
    }
    facts
}

fn facts_in(help: &str) -> Vec<String> {
    let usage = help.lines().find(|line| line.starts_with("Usage: ")).unwrap();
    let count = |start| usage.split(' ').filter(|word| word.starts_with(start)).count();
    let needed = count('<');
    let optional = count('[') - usage.matches("[OPTIONS]").count();
    let mut facts: Vec<_> =
        (needed..=needed + optional).map(|count| format!("takes {count} words")).collect();
    if count('-') == 0 {
        facts.push("needs no flag".to_owned());
    }

    let mut arguments = 0..;
    for item in items(help) {
        let (head, about) = item.split_once("  ").unwrap_or((&item, ""));
        let names: Vec<_> = head.split([',', ' ']).filter(|word| word.starts_with('-')).collect();
        let name = match names.last() {
            Some(flag) => (*flag).to_owned(),
            None => format!("argument {}", arguments.next().unwrap()),
        };
        let value = if head.contains('<') { "with a value" } else { "alone" };
        facts.extend(names.iter().map(|form| format!("{name} is written {form} {value}")));

        let about = about.split_whitespace().collect::<Vec<_>>().join(" ");
        let note = |label| Some(about.split_once(label)?.1.split_once(']')?.0);
        let variable = note("[env: ").map(|variable| variable.trim_end_matches('='));
        facts.extend(variable.map(|variable| format!("{name} is set by {variable}")));
        // One of several words is a description, which may be reworded.
        let default = note("[default: ").filter(|default| !default.contains(' '));
        facts.extend(default.map(|default| format!("{name} is by default {default}")));
        let values = note("[possible values: ").into_iter().flat_map(|values| values.split(", "));
        facts.extend(values.map(|value| format!("{name} can be {value}")));
    }
    facts
}

/// Each flag and argument, with the lines that its description runs on to.
fn items(help: &str) -> Vec<String> {
    let mut items = Vec::<String>::new();
    for line in help.lines() {
        let text = line.trim_start();
        match line.len() - text.len() {
            2 | 6 if text.starts_with(['-', '<', '[']) => items.push(text.to_owned()),
            8.. => items.last_mut().into_iter().for_each(|item| *item += line),
            _ => {}
        }
    }
    items
}

#[test]
fn every_released_command_flag_and_variable_is_as_it_was() {
    let now = facts(&["lozenge-server", "lozenge"].map(program));
    for fixture in Fixture::releases() {
        let then = fixture.read("command-lines.txt");
        let lost: Vec<_> = then.lines().filter(|&fact| !now.iter().any(|f| f == fact)).collect();
        assert!(lost.is_empty(), "true of {}, and no more:\n{}", fixture.name(), lost.join("\n"));
    }
}

#[test]
fn a_change_to_a_flag_loses_a_fact_and_an_addition_loses_none() {
    let then = "Usage: lozenge export [OPTIONS] [FILE]

Options:
  -f, --format <FORMAT>  The form [env: LOZENGE_FORMAT=] [default:
                         csv] [possible values: csv, ndjson]
      --mine             Only yours";
    let lost = |old: &str, new: &str| {
        let now = facts_in(&then.replace(old, new));
        facts_in(then).into_iter().filter(|fact| !now.contains(fact)).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(lost("--mine ", "--own "), "--mine is written --mine alone");
    assert_eq!(lost("--mine ", "--mine <WHO>"), "--mine is written --mine alone");
    assert_eq!(lost("-f,", "   "), "--format is written -f with a value");
    assert_eq!(lost("LOZENGE_FORMAT", "FORMAT"), "--format is set by LOZENGE_FORMAT");
    assert_eq!(lost(" csv]", " ndjson]"), "--format is by default csv");
    assert_eq!(lost(", ndjson", ""), "--format can be ndjson");
    assert_eq!(lost("[FILE]", "<FILE>"), "takes 0 words");
    assert_eq!(lost("[FILE]", "--mine [FILE]"), "needs no flag");

    assert_eq!(lost(", ndjson", ", seats, ndjson"), "");
    assert_eq!(lost("[FILE]", "[FILE] [MORE]"), "");
    assert_eq!(lost("Only yours", "Reworded\n      --rated  Only rated ones"), "");
}
