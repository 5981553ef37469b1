//! `lozenge print`. What is in the PDFs is tested in `print/`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use lozenge_tests::Server;
use reqwest::Method;

use super::machine::Machine;

fn files_on(machine: &Machine) -> Vec<String> {
    let entries = fs::read_dir(machine.path("")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[tokio::test]
async fn decks_boards_and_rules_are_printed_without_a_server() {
    let machine = Machine::offline();
    for (line, title, pages, paper) in [
        ("deck standard --out x.pdf", "the standard deck", 14, "(A4)"),
        ("--paper LETTER deck Royal-Ace -o x.pdf", "the Royal Ace deck", 14, "(letter)"),
        ("deck 500 --out x.pdf", "the 500 deck", 18, "(A4)"),
        ("deck zodiac --out x.pdf", "the Zodiac deck", 14, "(A4)"),
        ("board --out x.pdf", "Combat: the board", 6, "(A4)"),
        ("board classic --out x.pdf --paper letter", "the classic board", 6, "(letter)"),
        ("rules Fantan --out x.pdf --paper A4", "Branching Fantan: the rules", 1, "(A4)"),
    ] {
        machine.run(&format!("print {line}")).await.says("Saved x.pdf.");
        let about = machine.shell("", "pdfinfo x.pdf | tr -s ' '").await.says(title);
        assert!(about.contains(&format!("Pages: {pages}\n")) && about.contains(paper), "{about}");
    }
    machine.shell("", "lozenge print rules tomb --out - | pdftotext - -").await.says("The layout");

    let saved = machine.shell("", "umask 022; lozenge print deck --json").await.json();
    assert_eq!(saved["file"], "lozenge-deck-standard-a4.pdf");
    assert_eq!(files_on(&machine), ["lozenge-deck-standard-a4.pdf", "x.pdf"]);
    let mode =
        fs::metadata(machine.path("lozenge-deck-standard-a4.pdf")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o644);
}

#[tokio::test]
async fn bad_input_is_named_and_leaves_the_old_file_as_it_was() {
    let machine = Machine::offline();
    fs::write(machine.path("x.pdf"), "old").unwrap();
    for (line, code, cause) in [
        ("deck tarot --out x.pdf", 2, "standard, royal-ace, 500, zodiac"),
        ("board square --out x.pdf", 2, "diamond, classic"),
        ("rules chess --out x.pdf", 2, "fantan"),
        ("board --paper a3 --out x.pdf", 2, "choose a4 or letter"),
        ("board --out nowhere/x.pdf", 1, "cannot write nowhere/x.pdf"),
        ("board --out .", 1, "cannot write ."),
    ] {
        machine.run(&format!("print {line}")).await.fails(code, cause);
    }
    // As on a full disk, the write fails after its first few kilobytes.
    let cramped = machine.shell("", "trap '' XFSZ; ulimit -f 8; lozenge print board --out x.pdf");
    cramped.await.fails(1, "cannot write x.pdf");
    assert_eq!(fs::read_to_string(machine.path("x.pdf")).unwrap(), "old");
    assert_eq!(files_on(&machine), ["x.pdf"]);
}

#[tokio::test]
async fn an_outside_games_sheet_is_the_same_from_the_terminal_and_from_its_server() {
    let server = Server::setup().program("own-game").start().await;
    let machine = Machine::using(&server.host());
    machine.run("print rules keystone --out x.pdf").await.ok();
    let text = machine.shell("", "pdftotext -raw x.pdf - | tr '\\n' ' '").await.says("Keystone");
    let games = server.anyone().get("/games?games=all").await.ok();
    let keystone = games["games"].as_array().unwrap().iter().find(|game| game["id"] == "keystone");
    for paragraph in keystone.unwrap()["how_to_play"].as_array().unwrap() {
        assert!(text.contains(paragraph.as_str().unwrap()), "no {paragraph} in {text}");
    }
    let served = server.anyone().request(Method::GET, "/api/v1/print/rules/keystone").send().await;
    let served = served.unwrap().bytes().await.unwrap();
    assert!(served == fs::read(machine.path("x.pdf")).unwrap());
}
