//! The two bots of the manual, against each other.

use lozenge_tests::{PATIENCE, Server};
use tokio::process::Command;
use tokio::time::timeout;

use super::machine::Machine;

#[allow(dead_code, reason = "the test calls `play`, as `main` does")]
#[path = "../../../client/examples/bot.rs"]
mod example;

#[tokio::test]
async fn the_python_bot_and_the_rust_bot_play_a_match_to_its_end() {
    let page = include_str!("../../../docs/writing-a-bot.md");
    let python = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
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
