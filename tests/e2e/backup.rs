//! `lozenge-server backup` and `restore`, as an operator runs them.

use std::process::Output;

use lozenge_tests::{Party, Server, new_database};
use serde_json::{Value, json};

#[track_caller]
fn said(output: &Output, succeeds: bool, words: &str) {
    let text = String::from_utf8_lossy(if succeeds { &output.stdout } else { &output.stderr });
    assert!(output.status.success() == succeeds && text.contains(words), "{output:?}");
}

#[tokio::test]
async fn a_backup_of_the_private_postgres_moves_everything_to_your_own() {
    let mut old = Server::setup().private_postgres().start().await;
    let finished = Party::start(&old, 2, json!({ "game": "combat", "rated": true })).await;
    finished.lose(1).await;
    let (ada, bob) = (&finished.players[0], &finished.players[1]);
    ada.post("/me/register", json!({ "password": "correct horse" })).await.ok();
    let request = json!({ "game": "fantan", "seats": 3, "bots": ["easy"] });
    let mut running = Party::between(&[ada, bob], request).await;
    running.play(4).await;
    running.turn().await.unwrap();
    ada.post(&running.path("/chat"), json!({ "text": "李雷 says hi" })).await.expect(201);

    let paths = [
        finished.path("/record"),
        running.path("/log?since=0"),
        running.path("/chat"),
        "/leaderboards/combat".into(),
        "/players/Ada".into(),
    ];
    let read = async |server: &Server| {
        let mut answers = Vec::<Value>::new();
        for path in &paths {
            answers.push(ada.on(server).get(path).await.ok());
        }
        answers
    };
    let before = read(&old).await;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my backup.dump");
    let (file, own) = (file.to_str().unwrap(), new_database());
    said(&old.operator(&["backup", file]).await, true, "is saved in");
    assert_eq!(read(&old).await, before, "the server runs on");
    old.stop().await;
    said(&old.operator(&["restore", file]).await, false, "empty");
    said(&old.operator(&["restore", file, "--database-url", &own]).await, true, "is restored from");

    let new = Server::setup().database(&own).start().await;
    assert_eq!(read(&new).await, before);
    let log_in = json!({ "name": "Ada", "password": "correct horse" });
    new.anyone().post("/sessions", log_in).await.expect(201);
    running.players = vec![ada.on(&new), bob.on(&new)];
    assert_eq!(running.play_out().await["ending"], "played_out");
}

#[tokio::test]
async fn a_backup_that_is_cut_short_restores_nothing() {
    let server = Server::start().await;
    Party::combat(&server).await.play(2).await;
    let folder = tempfile::tempdir().unwrap();
    let (whole, half) = (folder.path().join("whole"), folder.path().join("half"));
    said(&server.operator(&["backup", whole.to_str().unwrap()]).await, true, "is saved in");
    let bytes = std::fs::read(&whole).unwrap();
    std::fs::write(&half, &bytes[..bytes.len() - 200]).unwrap();

    let target = new_database();
    let restore = async |file: &std::path::Path| {
        server.operator(&["restore", file.to_str().unwrap(), "--database-url", &target]).await
    };
    said(&restore(&half).await, false, "pg_restore");
    said(&restore(&whole).await, true, "is restored from");
}
