//! A game that is at fault.

use lozenge_tests::{Party, Reply, Server, User, eventually};
use serde_json::{Value, json};

use super::{games_in, keystone, test_games};

async fn faulty(server: &Server) -> Party {
    Party::start(server, 2, json!({ "game": "faulty" })).await
}

async fn send(party: &Party, player: &User, ply: u32, mv: &str) -> Reply {
    player.post(&party.path("/moves"), json!({ "ply": ply, "move": mv })).await
}

#[tokio::test]
async fn a_move_that_panics_is_not_stored_and_a_view_that_panics_spoils_no_list() {
    let server = test_games().await;
    let (party, other) = (faulty(&server).await, faulty(&server).await);
    assert_eq!(send(&party, &party.players[0], 0, "panic").await.status, 500);
    assert_eq!(send(&party, &party.players[0], 0, "go").await.ok()["scores"], json!([0, 1]));
    assert_eq!(send(&party, &party.players[1], 1, "blind").await.status, 500);
    other.play(2).await;
    assert_eq!(games_in(&server.anyone(), "/matches?games=all", "matches").await, ["faulty"]);
}

#[tokio::test]
async fn moves_that_hang_hold_up_no_other_match_even_with_one_thread_and_are_not_run_again() {
    let setup = Server::setup().program("test-games").with("TOKIO_WORKER_THREADS", 1);
    let server = setup.start().await;
    let (party, other) = (faulty(&server).await, faulty(&server).await);
    let rivals = Party::start(&server, 2, keystone()).await;
    let has_given_up = || server.log().matches("has not answered").count();
    let meanwhile = async {
        eventually("the hang", async || server.log().contains("it hangs").then_some(())).await;
        other.play(4).await;
        rivals.play(4).await;
        has_given_up()
    };
    let (hung, given_up) = tokio::join!(send(&party, &party.players[0], 0, "hang"), meanwhile);
    assert_eq!((hung.status, given_up), (500, 0));

    assert_eq!(send(&party, &party.players[0], 0, "hang").await.status, 500);
    assert_eq!(has_given_up(), 1);
    assert_eq!(party.lose(0).await["status"], "finished");
}

#[tokio::test]
async fn a_bot_whose_search_meets_a_fault_still_moves() {
    let server = test_games().await;
    let ada = server.guest("Ada").await;
    let party = Party::host(&ada, json!({ "game": "faulty", "bots": ["normal"] })).await;
    send(&party, &ada, 0, "go").await.ok();
    assert_eq!(party.turn().await.unwrap().1["ply"], 2);
    assert_eq!(ada.post(&party.path("/resign"), Value::Null).await.ok()["status"], "finished");
}

#[tokio::test]
async fn two_games_with_one_id_stop_the_server_with_the_reason() {
    let ended = Server::setup().program("test-games").with("KEYSTONE_TWICE", 1).run(&[]).await;
    let said = String::from_utf8(ended.stderr).unwrap();
    assert_eq!(said, "lozenge-server: two games have the id \"keystone\"\n");
    assert_eq!(ended.status.code(), Some(1));
}
