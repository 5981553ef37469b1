//! What is typed at a table, line by line.

use lozenge_tests::Server;
use serde_json::Value;

use super::machine::{Machine, Running, code_in};

/// Ada and Bob at Combat, once each has moved. The first is the one to move.
async fn duel(machine: &Machine, terms: &str) -> [Running; 2] {
    let mut ada = machine.start(&format!("host combat --name Ada --in-order {terms}"));
    let mut bob = machine.start(&format!("join {} --profile bob --name Bob", ada.code().await));
    tokio::join!(ada.play(1), bob.play(1));
    let id = machine.run("matches --json").await.json()["matches"][0]["id"].take();
    let mut watcher = machine.start(&format!("watch {} --profile watcher", id.as_str().unwrap()));
    if watcher.until("to move (ply 2)").await.starts_with("Ada") { [ada, bob] } else { [bob, ada] }
}

#[tokio::test]
async fn piped_lines_wait_for_their_turn_and_the_end_of_input_keeps_the_seat() {
    let server = Server::setup().with("LOZENGE_BOT_PACE_MS", 100).start().await;
    let machine = Machine::using(&server.host());
    let script = "\u{feff}N4 M5\r\n\r\nq1-i9\r\nnonsense\r\nm5–l6\r\n";
    let out =
        machine.pipe(script, "play combat --in-order --level easy").await.says("Your seat is kept");
    assert_eq!(out.matches("Refused: ").count(), 2, "{out}");

    machine.run("matches").await.says(&code_in(&out));
    machine.pipe("l6-k7\nresign", "resume").await.says("wins by resignation");
    let record = machine.run(&format!("record {}", code_in(&out))).await.json();
    let own = |mv: &&Value| ["n4-m5", "m5-l6", "l6-k7"].contains(&mv.as_str().unwrap());
    assert_eq!(record["moves"].as_array().unwrap().iter().filter(own).count(), 3, "{record}");
}

#[tokio::test]
async fn the_host_seats_and_removes_bots_and_starts_early() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let script = "bot hard\nbot easy\nbot\nremove 1\nstart\n";
    machine.pipe(script, "host fantan --seats 6 --in-order").await.ok();
    let seen = machine.run("matches --json").await.json()["matches"][0].take();
    let bots: Vec<_> =
        seen["players"].as_array().unwrap().iter().map(|seated| &seated["bot"]).collect();
    assert_eq!(
        (&seen["status"], bots),
        (&"playing".into(), vec![&Value::Null, &"easy".into(), &"normal".into()])
    );
}

#[tokio::test]
async fn joining_ones_own_lobby_says_how_to_be_a_second_player() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let code = code_in(&machine.run("host combat").await.ok());
    machine.pipe("leave", &format!("join {code}")).await.says("--profile");
    machine.run("lobbies").await.says("No lobby is open");
}

#[tokio::test]
async fn two_players_talk_take_a_move_back_and_agree_a_draw() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let [mut first, mut second] = duel(&machine, "--clock 5+3").await;
    first.write("say Ça va? 山").await;
    second.until("(guest) says: Ça va? 山").await;
    second.write("undo").await;
    first.until("takeback is on offer").await;
    first.write("accept").await;
    second.play(1).await;
    first.until("Your move (ply 2)").await;
    first.write("who\ndraw").await;
    first.until("clock ").await;
    second.until("draw is on offer").await;
    second.write("accept").await;
    for player in [first, second] {
        assert!(player.finish().await.contains("A draw by agreement"));
    }
}

#[tokio::test]
async fn a_rematch_is_followed_and_its_deal_has_both_nonces() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut first = machine.start("host baseball --rated");
    let mut second = machine.start(&format!("join {} --profile bob", first.code().await));
    tokio::join!(first.play(1), second.play(1));
    // `moves` waits for the turn, so whoever is to move resigns.
    let script = "moves\nresign\nrematch";
    tokio::join!(first.write(script), second.write(script));
    let code = first.code().await;
    tokio::join!(first.until("Series, match 2"), second.until("Series, match 2"));
    tokio::join!(first.play(1), second.play(1));
    tokio::join!(first.write("moves\nresign"), second.write("moves\nresign"));
    let finished = first.finish().await;
    assert!(finished.contains("wins by resignation"), "{finished}");

    for profile in ["default", "bob"] {
        machine.run(&format!("verify {code} --profile {profile}")).await.says("your nonce");
    }
    assert_eq!(
        machine.run("profile --game baseball --json").await.json()["points"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[tokio::test]
async fn quick_match_seats_two_who_ask_and_bots_for_one_who_will_not_wait() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut ada = machine.start("quick baseball --clock 5+3");
    let mut bob = machine.start("quick baseball --clock 5+3 --profile bob");
    assert_eq!(ada.code().await, bob.code().await);
    tokio::join!(ada.play(1), bob.play(1));

    let mut alone = machine.start("quick combat");
    alone.write("bot easy").await;
    alone.until("(easy)").await;
}

#[tokio::test]
async fn a_patience_has_hints_and_undo_and_is_then_assisted() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let ran = machine.pipe("hint\ndraw\ndraw\nundo\nstop\n", "play tomb --json").await;
    assert!(ran.err.contains("Hint: draw"), "{ran:?}");
    let last: Value = serde_json::from_str(ran.ok().lines().last().unwrap()).unwrap();
    assert_eq!((&last["ply"], &last["assisted"]), (&2.into(), &true.into()));
}

#[tokio::test]
async fn a_muted_player_is_not_heard() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut ada = machine.start("host combat --seats 3");
    let join = format!("join {} --profile bob --name Bob", ada.code().await);
    machine.pipe("say one", &join).await.ok();
    ada.until("says: one").await;
    ada.write("mute bob").await;
    ada.until("You will not see").await;
    machine.run("mute").await.says("Bob (guest)");
    machine.pipe("say two", &join).await.ok();
    ada.write("say three").await;
    assert!(ada.until("says: ").await.ends_with("three"));
}
