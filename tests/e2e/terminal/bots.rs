//! The two bots of the manual, against each other.

use lozenge_tests::{PATIENCE, Server};
use tokio::process::Command;
use tokio::time::timeout;

use super::machine::Machine;

#[allow(dead_code, reason = "the tests call what `main` does")]
#[path = "../../../client/examples/bot.rs"]
mod example;

/// The manual's blocks of code in `language`.
fn blocks(language: &str) -> Vec<&'static str> {
    let parts = include_str!("../../../docs/writing-a-bot.md").split("```");
    parts.filter_map(|part| part.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[tokio::test]
async fn the_manuals_commands_in_order_play_as_a_guest_and_then_under_the_bots_own_name() {
    let server = Server::start().await;
    let mut machine = Machine::using(&server.host());
    machine.variables.push(("no_proxy", "*".into()));
    std::fs::write(machine.path("bot.py"), blocks("python")[0]).unwrap();
    let scripts: Vec<_> =
        blocks("sh").into_iter().filter(|block| !block.contains("cargo")).collect();
    let mut seats = Vec::new();
    for script in [&scripts[..], &scripts[..1]].concat() {
        let mut host = machine.start("host combat -o max_turns=10 --in-order");
        let code = host.code().await;
        let script = script.replace("127.0.0.1:8080", &server.host()).replace("K70Q1Z", &code);
        let bot = async { machine.shell("correct horse\n", &script).await.says("winners: [") };
        tokio::join!(bot, host.play(usize::MAX));
        let played = server.anyone().get(&format!("/matches/{code}")).await.ok();
        let player = &played["players"][1]["player"];
        assert_eq!(player["bot"], true);
        seats.push(player["kind"].clone());
    }
    assert_eq!(seats, ["guest", "registered", "guest"]);
}

#[tokio::test]
async fn the_python_bot_and_the_rust_bot_play_a_match_to_its_end() {
    let python = blocks("python")[0];
    assert!(python.lines().count() < 40);

    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut host = machine.start("host fantan --seats 3 --private");
    let link = host.until("In a browser").await.split_whitespace().last().unwrap().to_owned();
    let mut monty = Command::new("python3");
    monty.args(["-c", python, &link]).env("no_proxy", "*").kill_on_drop(true);
    let all = async { tokio::join!(monty.output(), example::play(&link), host.play(usize::MAX)) };
    let (monty, rusty, _) = timeout(PATIENCE, all).await.unwrap();

    let (monty, ended) = (monty.unwrap(), rusty.unwrap());
    let winners: Vec<_> = ended.state.winners.unwrap().iter().map(|seat| seat.0).collect();
    assert_eq!(
        String::from_utf8_lossy(&monty.stdout),
        format!("winners: {winners:?}\n"),
        "{monty:?}"
    );
    assert!(ended.info.proof.unwrap().nonces.iter().all(|nonce| nonce.len() == 32));
}

#[tokio::test]
async fn the_rust_bot_takes_challenges_from_before_and_after_it_listens_and_plays_them_out() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut bot = example::Bot::connect(server.address()).await.unwrap();
    let challenge = format!("host combat -o max_turns=10 --invite {}", bot.player().unwrap().id);
    let mut early = machine.start(&challenge);
    early.until("(guest) [bot] to answer").await;
    bot.take_challenges().await.unwrap();
    let mut late = machine.start(&challenge);
    let results = async { [bot.next_result().await.unwrap(), bot.next_result().await.unwrap()] };
    let all = async { tokio::join!(results, early.play(usize::MAX), late.play(usize::MAX)) };
    let (results, ..) = timeout(PATIENCE, all).await.unwrap();
    assert_eq!(results.map(|ended| ended.state.ply.0), [20, 20]);
}
