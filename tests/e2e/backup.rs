//! `lozenge-server backup` and `restore`, as an operator runs them.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::process::Output;

use lozenge_tests::{Party, Server, new_database};
use nix::unistd::{Uid, User};
use serde_json::{Value, json};

use crate::coach::reviewed;
use crate::settings::bare_server;

#[track_caller]
pub fn said(output: &Output, succeeds: bool, words: &str) {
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

    reviewed(ada, &finished).await;
    let puzzle = ada.get("/puzzles/daily").await.ok()["id"].take();
    let puzzle = format!("/puzzles/{}", puzzle.as_str().unwrap());
    ada.post(&format!("{puzzle}/attempts"), json!({ "give_up": true })).await.ok();

    let paths = [
        puzzle,
        "/me/puzzles".into(),
        finished.path("/review"),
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
    let bytes = fs::read(&whole).unwrap();
    fs::write(&half, &bytes[..bytes.len() - 200]).unwrap();

    let target = new_database();
    let restore = async |file: &std::path::Path| {
        server.operator(&["restore", file.to_str().unwrap(), "--database-url", &target]).await
    };
    said(&restore(&half).await, false, "pg_restore");
    said(&restore(&whole).await, true, "is restored from");
}

#[tokio::test]
async fn a_backup_replaces_only_an_empty_file_or_an_earlier_backup() {
    let server = Server::start().await;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keep.csv");
    let file = path.to_str().unwrap();
    fs::write(file, "name,rating\n").unwrap();
    said(&server.operator(&["backup", file]).await, false, "keep.csv exists, and is not a backup");
    assert_eq!(fs::read_to_string(file).unwrap(), "name,rating\n");

    fs::write(file, "").unwrap();
    for _ in ["over an empty file", "over a backup"] {
        said(&server.operator(&["backup", file]).await, true, "is saved in");
    }
    let good = fs::read(file).unwrap();
    let mistaken = server.operator(&["backup", file, "--database-url", &new_database()]).await;
    said(&mistaken, false, "no table in common");
    assert_eq!(fs::read(file).unwrap(), good);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn a_folder_that_root_restores_into_serves_the_user_who_runs_its_postgres() {
    let server = Server::start().await;
    let ada = crate::accounts::registered(&server, "Ada").await;
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    let file = folder.path().join("backup");
    said(&server.operator(&["backup", file.to_str().unwrap()]).await, true, "is saved in");
    // The build folder may be closed to other users.
    let program = folder.path().join("lozenge-server");
    let mut cp = std::process::Command::new("cp");
    assert!(
        cp.arg(lozenge_tests::program("lozenge-server")).arg(&program).status().unwrap().success()
    );

    let (is_root, home) = (Uid::effective().is_root(), folder.path().join("home"));
    let resident = if is_root { User::from_name("daemon") } else { User::from_uid(Uid::current()) };
    let resident = resident.unwrap().unwrap().uid.as_raw();
    fs::create_dir(&home).unwrap();
    chown(&home, Some(resident), None).unwrap();

    for data_dir in [folder.path().join("new"), home.join("new")] {
        let mut restore = bare_server();
        restore.arg("restore").arg(&file).arg("--data-dir").arg(&data_dir);
        said(&restore.output().await.unwrap(), true, "is restored from");

        let owner = data_dir.join("postgres").metadata().unwrap();
        assert!(owner.uid() == resident || !data_dir.starts_with(&home));
        let mut ban = tokio::process::Command::new(&program);
        ban.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        ban.args(["ban", &ada.id, "--data-dir"]).arg(&data_dir).uid(owner.uid()).gid(owner.gid());
        said(&ban.output().await.unwrap(), true, "Ada is banned");
    }
}
