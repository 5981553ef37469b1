//! The terminal in other languages.

use lozenge_tests::Server;

use super::machine::Machine;
use super::pty::Pty;
use crate::languages::words;

fn with(variables: &[(&'static str, &str)]) -> Machine {
    let mut machine = Machine::offline();
    machine.variables.extend(variables.iter().map(|&(name, value)| (name, value.into())));
    machine
}

#[tokio::test]
async fn it_follows_the_system_but_for_what_a_terminal_cannot_show() {
    for (variables, tag) in [
        (&[("LANG", "es_MX.UTF-8")][..], "es"),
        (&[("LANG", "es_ES.UTF-8"), ("LC_MESSAGES", "zh_CN.utf8")], "zh"),
        (&[("LANG", "C.UTF-8"), ("LANGUAGE", "fr:ar:ru")], "ru"),
        (&[("LANG", "es_ES.UTF-8"), ("LC_ALL", "C.UTF-8")], "en"),
        (&[("LANG", "ru_RU.KOI8-R")], "en"),
        (&[("LANG", "ar_EG.UTF-8")], "en"),
        (&[("LANG", "tlh.UTF-8")], "en"),
    ] {
        let spoken = with(variables).run("language --json").await.json();
        assert_eq!(spoken["language"], tag, "{variables:?}");
    }
}

#[tokio::test]
async fn a_choice_outranks_the_system_until_it_is_taken_back() {
    let machine = with(&[("LANG", "es_ES.UTF-8")]);
    machine.run("language РУССКИЙ").await.ok();
    machine.run("language ar").await.fails(2, "en, es, ru, zh, system");
    machine.run("--help").await.says(&words("ru", "term-usage-lobbies"));
    machine.shell("", "LC_ALL=C lozenge --help").await.says("List the open lobbies");
    assert!(machine.run("rules tomb --json").await.ok().contains("# Napoleon"));
    machine.run("rules Гробница").await.says("\n## ");
    machine.run("language System").await.ok();
    machine.run("--help").await.says(&words("es", "term-usage-puzzle"));
}

#[tokio::test]
async fn every_page_of_rules_is_translated() {
    for tag in ["es", "ru", "zh"] {
        for game in ["", "baseball", "combat", "cornerstones", "fantan", "tomb"] {
            let page = with(&[("LANGUAGE", tag)]).run(&format!("rules {game}")).await.says("\n## ");
            assert!(!page.contains(" the ") && !page.contains("<b>"), "{tag}: {page}");
        }
    }
}

#[tokio::test]
async fn the_full_screen_changes_its_language_at_once_and_that_of_the_players_mail() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut pty = Pty::start(&machine, "--name Ada");
    pty.until("Play now").await;
    pty.press("a");
    pty.click_on("Language").await;
    pty.click_on("Español").await;
    pty.until(&words("es", "term-home-play")).await;
    assert_eq!(machine.run("account preferences --json").await.json()["language"], "es");
}
