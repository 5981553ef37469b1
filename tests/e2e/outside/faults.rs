//! A game that is at fault.

use lozenge_tests::{Party, Reply, Server, User, each, eventually};
use serde_json::{Value, json};

use super::{keystone, test_games};

async fn faulty(server: &Server) -> Party {
    Party::start(server, 2, json!({ "game": "faulty" })).await
}

async fn send(party: &Party, player: &User, ply: u32, mv: &str) -> Reply {
    player.post(&party.path("/moves"), json!({ "ply": ply, "move": mv })).await
}

#[tokio::test]
async fn a_move_that_panics_or_cannot_be_shown_is_not_stored() {
    let server = test_games().await;
    let party = faulty(&server).await;
    let _wires = party.sit_down().await;
    for mv in ["panic", "blind"] {
        assert_eq!(send(&party, &party.players[0], 0, mv).await.status, 500);
    }
    assert_eq!(send(&party, &party.players[0], 0, "go").await.ok()["scores"], json!([0, 1]));
    assert_eq!(party.lose(0).await["status"], "finished");
}

#[tokio::test]
async fn a_match_in_which_a_bot_can_only_panic_is_aborted() {
    let server = test_games().await;
    let ada = server.guest("Ada").await;
    let party = Party::host(&ada, json!({ "game": "faulty", "bots": ["easy"] })).await;
    send(&party, &ada, 0, "trap").await.ok();
    let aborted = async || (party.show().await["status"] == "aborted").then_some(());
    eventually("the match to be aborted", aborted).await;
}

#[tokio::test]
async fn a_match_that_hangs_again_and_again_is_given_up_and_spoils_no_other_and_no_list() {
    let server = test_games().await;
    let (party, other) = (faulty(&server).await, faulty(&server).await);
    for mv in ["hang", "hang again", "hang more", "go"] {
        assert_eq!(send(&party, &party.players[0], 0, mv).await.status, 500);
    }
    other.play(2).await;
    let listed = server.anyone().get("/matches?games=all").await.ok()["matches"].take();
    let why = "the game `faulty` has a fault, so this match cannot be opened";
    assert_eq!(each(&listed, "/unavailable/detail"), json!([null, why]));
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
        tokio::join!(other.play(1), rivals.play(1));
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
