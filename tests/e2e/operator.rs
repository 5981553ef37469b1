//! The operator's commands, run beside a live server.

use std::process::Output;

use lozenge_tests::{Party, Server, new_database};
use reqwest::Url;
use serde_json::json;

use crate::accounts::registered;
use crate::backup::said;
use crate::neighbours::logged;
use crate::settings::bare_server;

fn remarks(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

async fn run(server: &Server, arguments: &[&str]) -> String {
    let output = server.operator(arguments).await;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_banned_player_loses_their_sockets_matches_and_log_in_until_unbanned() {
    let server = Server::start().await;
    let (ada, eve) = (server.guest("Ada").await, registered(&server, "Eve").await);
    let party = Party::between(&[&ada, &eve], json!({ "game": "combat", "rated": true })).await;
    party.play(2).await;
    let (mut adas, mut eves) = (ada.socket().await, eve.socket().await);
    adas.ok(json!({ "type": "watch", "match": party.id })).await;

    assert_eq!(run(&server, &["ban", "eve"]).await, "Eve is banned.\n");
    assert_eq!(adas.entry("forfeited").await["state"]["winners"], json!([0]));
    eves.message("error").await;
    eve.get("/me").await.refused(403, "banned", "banned");
    assert_eq!(ada.get("/leaderboards/combat").await.ok()["rows"].as_array().unwrap().len(), 1);

    let reset = run(&server, &["reset-password", &eve.id]).await;
    let credentials = json!({ "name": "Eve", "password": reset.split_whitespace().last() });
    server.anyone().post("/sessions", credentials.clone()).await.refused(403, "banned", "banned");
    run(&server, &["unban", "Eve"]).await;
    server.anyone().post("/sessions", credentials).await.expect(201);
}

#[tokio::test]
async fn a_match_is_aborted_and_a_chat_line_deleted_beside_a_private_postgres() {
    let server = Server::setup().private_postgres().start().await;
    let party = Party::combat(&server).await;
    let (ada, bob) = (&party.players[0], &party.players[1]);
    let mut wire = ada.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;
    bob.post(&party.path("/chat"), json!({ "text": "Something rude" })).await.expect(201);

    assert_eq!(
        run(&server, &["chat", &party.code]).await,
        format!("1\t{}\tBob\tSomething rude\n", bob.id)
    );
    run(&server, &["delete-chat", &party.code, "1"]).await;
    wire.until(|message| message["removed"] == json!([1])).await;
    assert_eq!(ada.get(&party.path("/chat")).await.ok()["lines"], json!([]));

    run(&server, &["abort", &party.code.to_lowercase()]).await;
    assert_eq!(wire.entry("aborted").await["info"]["ending"], "operator");
    let again = server.operator(&["abort", &party.id]).await;
    assert_eq!(again.status.code(), Some(1));
    said(&again, false, "\nlozenge-server: the match is over\n");

    for change in [format!("delete-chat {} 1", party.id), format!("abort {}", party.id)] {
        logged(&server, &change).await;
    }
    assert!(!server.log().contains(&party.code));
}

#[tokio::test]
async fn each_command_names_its_database_and_none_guesses_between_two() {
    let folder = tempfile::tempdir().unwrap();
    let (data_dir, own) = (folder.path().to_str().unwrap(), new_database());
    let backups = tempfile::tempdir().unwrap();
    let file = backups.path().join("backup");
    let file = file.to_str().unwrap();
    let run = async |url: &str, arguments: &[&str]| {
        bare_server().env("DATABASE_URL", url).args(arguments).output().await.unwrap()
    };
    let mistyped = backups.path().to_str().unwrap();

    let setup = Server::setup().private_postgres().with("LOZENGE_DATA_DIR", data_dir);
    let mut old = setup.start().await;
    let eve = registered(&old, "Eve").await;
    let saved = old.operator(&["backup", file]).await;
    assert_eq!(saved.stdout, format!("The database is saved in {file}.\n").as_bytes());
    assert!(remarks(&saved).contains(&format!("in {data_dir}, where a server is running")));
    old.stop().await;

    // Neither a wrong folder nor a wrong database is given tables.
    said(&run("", &["ban", "Eve", "--data-dir", mistyped]).await, false, "there is no database");
    said(&run(&own, &["ban", "Eve"]).await, false, "no server has run on this database");
    let restored = run(&own, &["restore", file]).await;
    said(&restored, true, "is restored from");
    assert!(remarks(&restored).contains(&format!("restore {file}")), "{restored:?}");

    let stale = run("", &["ban", "Eve", "--data-dir", data_dir]).await;
    assert_eq!(stale.stdout, b"Eve is banned.\n");
    assert!(remarks(&stale).contains(&format!("in {data_dir}, where no server is running")));
    said(&run(&own, &["ban", "Eve", "--data-dir", data_dir]).await, false, "leave one of them out");

    // The systemd unit keeps its data folder's variable when it is given a URL.
    let setup = Server::setup().database(&own).with("LOZENGE_DATA_DIR", data_dir);
    let new = setup.with("RUST_LOG", "error").start().await;
    new.metric("lozenge_bus_up 1").await;
    eve.on(&new).get("/me").await.ok();
    let place = own.split_once('@').unwrap().1.replace("%5F", "_");
    let password = Url::parse(&own).unwrap().password().unwrap().to_owned();
    for command in ["ban", "unban", "reset-password"] {
        let done = new.operator(&[command, "Eve"]).await;
        let (remarks, change) = (remarks(&done), format!("\"{command} {}\"", eve.id));
        assert!(remarks.contains(&format!("at {place}, and not the data folder")), "{remarks}");
        assert!(remarks.contains(&change) && !remarks.contains(&password), "{remarks}");
        logged(&new, &change).await;
    }
}
