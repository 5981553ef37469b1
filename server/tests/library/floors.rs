//! The shape that `docs/architecture.md` describes, held against the source.

use std::collections::BTreeSet;
use std::process::Command;

use crate::imports::{self, Import};

/// From the bottom up.
const FLOORS: [&str; 8] =
    ["values", "runtime", "storage", "live", "service", "edge", "app", "command"];

/// Crates that only some floors may name.
const KEPT: [(&str, &[&str]); 7] = [
    ("sqlx", &["storage"]),
    ("sqlx_macros", &["storage"]),
    ("axum", &["edge", "app"]),
    ("hyper", &["edge"]),
    ("tokio_tungstenite", &["edge"]),
    ("async_nats", &["live"]),
    ("tokio", FLOORS.split_at(1).1),
];

fn height(floor: &str) -> Option<usize> {
    FLOORS.iter().position(|&known| known == floor)
}

fn assert_none(is_wrong: impl Fn(&str, &[String]) -> bool) {
    let all = imports::all();
    assert!(FLOORS.iter().all(|floor| all.iter().any(|import| import.by[0] == *floor)));
    let inside = all.iter().filter(|import| !matches!(&*import.by[0], "lib" | "main"));
    let wrong: BTreeSet<_> = inside
        .filter(|Import { by, path }| is_wrong(&by[0], path))
        .map(|Import { by, path }| format!("{} names {}", by.join("/"), path.join("::")))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_file_is_on_a_floor_and_imports_only_from_it_and_below() {
    assert_none(|floor, path| {
        height(floor).is_none()
            || path[0] == "crate" && height(&path[1]).is_none_or(|to| Some(to) > height(floor))
    });
}

#[test]
fn the_edge_reaches_storage_and_live_matches_only_through_use_cases() {
    assert_none(|floor, path| {
        floor == "edge" && path[0] == "crate" && matches!(&*path[1], "storage" | "live")
    });
}

#[test]
fn sql_and_http_keep_to_their_floors() {
    assert_none(|floor, path| {
        KEPT.iter().any(|(name, floors)| path[0] == *name && !floors.contains(&floor))
    });
}

#[test]
fn the_parts_of_a_floor_form_no_circle() {
    let mut arrows = BTreeSet::new();
    for Import { by, path } in imports::all() {
        if let ([floor, from, ..], [root, same, to, ..]) = (&by[..], &path[..])
            && (&**root, same) == ("crate", floor)
            && from != to
        {
            arrows.insert((format!("{floor}/{from}"), format!("{floor}/{to}")));
        }
    }
    assert!(arrows.contains(&("live/table".into(), "live/door".into())));
    // An arrow to a part that imports nothing is in no circle. What is left at last is.
    loop {
        let (before, importers) =
            (arrows.len(), BTreeSet::from_iter(arrows.iter().map(|(from, _)| from.clone())));
        arrows.retain(|(_, to)| importers.contains(to));
        if arrows.len() == before {
            break;
        }
    }
    assert!(arrows.is_empty(), "{arrows:#?}");
}

#[test]
fn the_referee_cannot_wait_store_or_draw() {
    let tree = Command::new(env!("CARGO"))
        .args("tree --frozen --package lozenge-referee --edges normal --prefix none".split(' '))
        .args(["--format", "{p} [{f}]"])
        .output()
        .unwrap();
    let (tree, errors) =
        (String::from_utf8(tree.stdout).unwrap(), String::from_utf8(tree.stderr).unwrap());
    let crates: BTreeSet<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains("lozenge-rules"), "{errors}");
    // The last is what chrono needs to read the clock.
    let impure = ["tokio", "sqlx", "rand", "getrandom", "iana-time-zone"];
    assert_eq!(Vec::from_iter(impure.into_iter().filter(|name| crates.contains(name))), [""; 0]);
    // Without its features, the dealer's generator can only be made from a seed.
    assert!(tree.lines().any(|line| line.starts_with("fastrand ") && line.ends_with("[]")));
}
