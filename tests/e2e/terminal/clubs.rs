//! `lozenge club`, and the matches and tournaments of one.

use std::fs;

use lozenge_tests::Server;

use super::machine::{Machine, code_in};
use super::tournaments::create;

#[tokio::test]
async fn a_guest_joins_a_closed_club_by_its_link_plays_there_and_is_put_out() {
    let server = Server::start().await;
    let (olga, mut bob) = (Machine::of("Olga", &server).await, Machine::offline());
    let out = olga.run("club create Pegs --closed").await.says("closed to outsiders");
    let link = out.lines().find(|line| line.starts_with("http://")).unwrap();
    bob.run(&format!("join {link} --name Bob")).await.says("You are a member");
    bob.variables[0].1 = server.host();
    bob.run("club invite pegs").await.fails(1, "only an organiser");
    bob.run("club list --profile outsider").await.says("There is no club");

    let mut host = olga.start("host combat --club Pegs --in-order");
    let code = host.code().await;
    bob.run("club lobbies Pegs").await.says(&code);
    bob.run(&format!("join {code} --profile outsider")).await.fails(4, "");
    let mut guest = bob.start(&format!("join {code}"));
    tokio::join!(host.play(1), guest.play(1));
    olga.run("club member Pegs bob --silenced yes").await.says("member, silenced");
    guest.write("say hello\nresign").await;
    assert!(guest.finish().await.contains("has silenced you"));

    bob.run("history --club Pegs").await.says(&code);
    let standings = bob.run("club standings Pegs --game combat").await.ok();
    assert!(standings.lines().nth(1).unwrap().starts_with("1  Olga"), "{standings}");
    bob.run("club standings Pegs --game tomb").await.says("has a result yet");

    olga.run("club member Pegs Bob --role removed").await.ok();
    bob.run(&format!("club join {link}")).await.fails(4, "has removed you");
    olga.run("club set Pegs --rename Holes --chat no --new-code").await.says("chat off");
    bob.run(&format!("club show {link}")).await.fails(4, "no such club");
    olga.run("club disband Holes").await.fails(2, "--yes");
    olga.run("club disband Holes --yes").await.ok();
    olga.run("club").await.says("There is no club");
}

#[tokio::test]
async fn an_outsider_is_told_how_to_enter_a_clubs_tournament() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let club = code_in(&machine.run("club create Pegs").await.ok().replace(')', " "));
    let code = create(&machine, "combat Cup --club Pegs").await;
    machine.run(&format!("club show {club} --profile bob")).await.says(&code);
    machine.run(&format!("tournament list --club {club}")).await.says("Cup");

    let join = format!("tournament join {code} --profile bob");
    machine.run(&join).await.fails(4, &format!("lozenge club join {club}"));
    machine.run(&format!("club join {club} --profile bob")).await.ok();
    machine.run(&join).await.says("1 player, run by Olga for Pegs");
    machine.run("club leave Pegs --profile bob").await.ok();
    machine.run("club show Pegs").await.says("1 member,");
}

#[tokio::test]
async fn a_teacher_prints_slips_that_log_in_and_resets_and_deletes_their_accounts() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    machine.run("club create 7B").await.ok();
    fs::write(machine.path("names.txt"), "\u{feff}Zoë\r\n\r\nAda Lovelace\r\n").unwrap();
    let slips = machine.run("club accounts add 7B names.txt").await.says("Ada Lovelace");
    let password = |slips: &str| {
        slips.lines().find_map(|line| line.strip_prefix("Password")).unwrap().trim().to_owned()
    };
    assert_eq!(slips.matches(&server.host()).count(), 2, "{slips}");
    machine.pipe(password(&slips), "login Zoë --profile pupil").await.says("Zoë");
    machine.run("club list --profile pupil").await.says("member");

    let new = machine.run("club accounts reset 7B zoë").await.ok();
    machine.pipe(password(&slips), "login Zoë --profile other").await.fails(4, "password");
    machine.pipe(password(&new), "login Zoë --profile other").await.ok();
    machine.run("club accounts reset 7B Olga").await.fails(4, "does not manage");

    let piped = machine.pipe("Cy\n", "club accounts add 7B --json").await.json();
    assert_eq!(piped["slips"][0]["player"]["name"], "Cy");
    machine.pipe(b"Zo\xeb\n", "club accounts add 7B").await.fails(1, "not UTF-8");
    machine.run("club accounts add 7B").await.fails(4, "at least one name");
    machine.run("club accounts delete 7B Cy").await.fails(2, "--yes");
    machine.run("club accounts delete 7B Cy --yes").await.ok();
    let members = machine.run("club members 7B").await.ok();
    assert_eq!(members.matches("managed").count(), 2, "{members}");
}
