//! Tournaments and clubs in the full screen.

use lozenge_tests::Server;

use super::machine::Machine;
use super::pty::Pty;
use super::tournaments::{create, entrant};

const ENTER: &str = "\r";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

#[tokio::test]
async fn a_player_is_taken_to_each_table_from_any_page_and_back_to_the_standings() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let code = create(&machine, "combat Cup --format knockout --best-of 3").await;
    let mut pty = Pty::start(&machine, "--profile ada --name Ada");
    pty.click_on("Tournaments").await;
    pty.click_on("Cup").await;
    pty.until("j join").await;
    pty.press("j");
    pty.until("You have entered").await;
    let mut bob = entrant(&machine, &code, "Bob").await;
    pty.until("Bob (guest)").await;
    pty.press("q");
    pty.until("n new").await;
    pty.press("q");
    pty.until("Play now").await;

    machine.run(&format!("tournament start {code}")).await.ok();
    for _ in 0..2 {
        pty.until(&format!("{} · 10+5 · tournament", bob.code().await)).await;
        bob.write("resign").await;
    }
    let ended = pty.until("You win!").await;
    assert!(!ended.contains("rematch"), "{ended}");
    pty.until("First: Ada (guest)").await;
    pty.click_on("Bracket").await;
    pty.until("├ Ada (guest)").await;
}

#[tokio::test]
async fn an_organiser_starts_a_club_and_runs_its_tournament_by_keys() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let mut pty = Pty::start(&machine, "");
    pty.click_on("Clubs").await;
    pty.until("n new").await;
    pty.press("nPegs\r\r");
    pty.until("You are an organiser").await;
    pty.click_on("Tournaments").await;
    pty.until("n new").await;
    pty.press(&["nCup", DOWN, DOWN, DOWN, RIGHT, ENTER].concat());
    let page = pty.until("run by Olga for Pegs").await;
    assert!(page.contains("Round robin, Diamond Combat, 10+5, Quick"), "{page}");

    let club = machine.run("club --json").await.json()["clubs"][0]["code"].take();
    let code =
        machine.run("tournament list --mine --json").await.json()["tournaments"][0]["code"].take();
    machine.run(&format!("club join {} --profile Bob", club.as_str().unwrap())).await.ok();
    let mut bob = entrant(&machine, code.as_str().unwrap(), "Bob").await;
    organise(&mut pty, "Add bots").await;
    pty.until("How many").await;
    pty.press(&[DOWN, RIGHT, RIGHT, RIGHT, ENTER].concat());
    pty.until("Bot 3 (normal)").await;
    organise(&mut pty, "Start now").await;
    pty.until("Round 1 of 3").await;
    organise(&mut pty, "Pause").await;
    pty.until("Paused by an organiser").await;
    organise(&mut pty, "End early").await;
    pty.click_on("Yes").await;
    pty.until("It was ended early").await;
    bob.until("judged as it stood").await;

    organise(&mut pty, "Correct a result").await;
    pty.click_on("Table 1").await;
    pty.until("in this order").await;
    pty.press("0-1\r");
    pty.until("0-1 corrected").await;
}

async fn organise(pty: &mut Pty, row: &str) {
    pty.until("o organise").await;
    pty.press("o");
    pty.until("To save it").await;
    pty.click_on(row).await;
}

#[tokio::test]
async fn a_clubs_link_pasted_at_home_leads_to_its_page_and_its_lobby() {
    let server = Server::start().await;
    let olga = Machine::of("Olga", &server).await;
    let out = olga.run("club create Pegs --closed").await.ok();
    let link = out.lines().find(|line| line.starts_with("http://")).unwrap();
    let mut host = olga.start("host combat --club Pegs");
    host.code().await;

    let mut pty = Pty::start(&olga, "--profile bob --name Bob");
    pty.until("Play now").await;
    pty.press(&format!("\x1b[200~{link}\x1b[201~\r"));
    pty.until("closed to outsiders").await;
    pty.press(ENTER);
    pty.click_on("Open lobbies").await;
    pty.click_on("Olga").await;
    host.until("Bob (guest) takes a seat").await;
}
