//! Reports, and the moderators' commands.

use lozenge_tests::Server;

use super::machine::{Machine, code_in};

#[tokio::test]
async fn a_line_is_reported_and_a_moderator_reads_acts_and_undoes() {
    let server = Server::start().await;
    let (ada, mo) = (Machine::of("Ada", &server).await, Machine::of("Mo", &server).await);
    let troll = Machine::using(&server.host());
    let code = code_in(&ada.pipe("say hello", "host combat").await.ok());
    troll.pipe("say you { $stink }\nsay sorry", &format!("join {code} --name Troll")).await.ok();
    let table =
        ada.pipe("report line hello\nreport line STINK: rude\nreport player troll", "resume").await;
    let table = table.says("Reported to the moderators: Troll (guest) says: you { $stink }");
    assert!(
        table.contains("Refused: nobody else") && table.contains("Refused: write `report"),
        "{table}"
    );
    ada.run("report name troll").await.says("Reported");

    mo.run("moderate queue").await.fails(4, "only a moderator");
    assert!(server.operator(&["appoint", "Mo"]).await.status.success());
    let queue = mo.run("moderate queue").await.says("Reason: rude");
    let marked = queue.lines().find(|row| row.contains('▶')).unwrap();
    assert!(
        marked.ends_with("stink }")
            && queue.contains("hello")
            && queue.contains("the name of Troll"),
        "{queue}"
    );
    let report = queue.split_whitespace().nth(1).unwrap();
    mo.run(&format!("moderate act remove-line --report {report} be kind"))
        .await
        .says("It was: you");
    mo.run("moderate said troll").await.says("(removed) you");
    mo.run("moderate act ban --player Troll --for ever spam").await.fails(2, "12h");
    let silence =
        mo.run("moderate act silence --player Troll --for 2d calm down --json").await.json();
    mo.run("moderate find tro").await.says("silenced until");
    troll.run("inbox").await.says("calm down");
    mo.run(&format!("moderate undo {} too harsh", silence["id"].as_str().unwrap())).await.ok();
    mo.run("moderate log Troll").await.says("Undone by Mo");
    troll.pipe("say thanks", "resume").await.says("says: thanks");
}
