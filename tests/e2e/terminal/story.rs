//! The main job, from an empty data folder to a record that is checked offline.

use lozenge_tests::Server;

use super::machine::Machine;

#[tokio::test]
async fn a_match_outlives_kill_9_and_is_then_found_and_replayed() {
    let mut server = Server::setup().private_postgres().start().await;
    let machine = Machine::using(&server.host());
    let mut ada = machine.start("host combat -o max_turns=12 --in-order --name Ada");
    let code = ada.code().await;
    machine.run("lobbies").await.says(&code);
    let mut watcher = machine.start(&format!("watch {code} --profile watcher"));
    watcher.until("Waiting for").await;
    let mut bob = machine.start(&format!("join {} --profile bob --name Bob", code.to_lowercase()));

    // The server is killed as the last of these moves is on its way.
    let (mut by_ada, mut by_bob) = tokio::join!(ada.play(4), bob.play(4));
    server.kill();
    watcher.until("Reconnecting").await;
    server.restart().await;
    let (later_ada, later_bob) = tokio::join!(ada.play(usize::MAX), bob.play(usize::MAX));
    by_ada.extend(later_ada);
    by_bob.extend(later_bob);
    for transcript in [ada.finish().await, bob.finish().await, watcher.finish().await] {
        assert!(
            transcript.contains("Reconnected.") && !transcript.contains("Refused"),
            "{transcript}"
        );
        assert_eq!(
            transcript.matches(" (guest): ").count(),
            24,
            "each move is told once:\n{transcript}"
        );
    }

    let listed = server.anyone().get("/matches?status=finished").await.ok()["matches"][0].take();
    assert_eq!(listed["code"], *code);
    machine.run("history --mine --status finished").await.says(&code);
    let record = server.anyone().get(&format!("/matches/{code}/record")).await;
    let moves: Vec<String> = serde_json::from_value(record.ok()["moves"].take()).unwrap();
    let turns = |first: &[String], second: &[String]| -> Vec<String> {
        first.iter().zip(second).flat_map(|(a, b)| [a.clone(), b.clone()]).collect()
    };
    assert!(moves == turns(&by_ada, &by_bob) || moves == turns(&by_bob, &by_ada), "{moves:?}");

    server.stop().await;
    let last = machine.pipe(&record.text, "replay - --json").await.json();
    assert_eq!((&last["ply"], &last["winners"]), (&24.into(), &listed["winners"]));
    machine.pipe(&record.text, "verify -").await.says("before you gave your nonce");
}
