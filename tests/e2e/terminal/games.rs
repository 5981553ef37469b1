//! Each card game, from its lobby to its replay.

use futures_util::future::join_all;
use lozenge_tests::Server;

use super::machine::Machine;

async fn host_play_watch_find_verify_and_replay(game: &str, terms: &str, guests: usize) {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut players = vec![machine.start(&format!("host {game} {terms}"))];
    let code = players[0].code().await;
    let mut watcher = machine.start(&format!("watch {code} --profile watcher"));
    watcher.code().await;
    players.extend((0..guests).map(|n| machine.start(&format!("join {code} --profile guest{n}"))));

    let playing = join_all(players.into_iter().map(async |mut player| {
        player.play(usize::MAX).await;
        player.finish().await
    }));
    let (played, watched) = tokio::join!(playing, watcher.finish());
    let (during, ending) = watched.split_once("Game over. ").unwrap();
    let result = ending.lines().next().unwrap();
    for transcript in &played {
        assert!(transcript.contains(result) && !transcript.contains("Refused"), "{transcript}");
        assert_eq!(transcript.contains("Hand:"), game != "tomb", "{transcript}");
    }
    // The last drawing is of the ended match, which shows everything.
    assert!(!during.rsplit_once(" to move (ply").unwrap().0.contains("Hand:"), "{watched}");

    let found =
        machine.run(&format!("history --mine --game {game} --json")).await.json()["matches"][0]
            .take();
    assert_eq!((&found["code"], &found["ending"]), (&code.as_str().into(), &"played_out".into()));
    machine.run(&format!("verify {code}")).await.says("before you gave your nonce");
    machine.run(&format!("replay {code}")).await.says(result);
    let last = machine.run(&format!("replay {code} --json")).await.json();
    assert_eq!((&last["ply"], &last["scores"]), (&found["ply"], &found["scores"]));
}

#[tokio::test]
async fn fantan_goes_from_its_lobby_to_its_replay() {
    host_play_watch_find_verify_and_replay(
        "fantan",
        "-o deck=zodiac,jokers --seats 4 --bot easy",
        2,
    )
    .await;
}

#[tokio::test]
async fn baseball_goes_from_its_lobby_to_its_replay() {
    host_play_watch_find_verify_and_replay("baseball", "-o innings=1 --private", 1).await;
}

#[tokio::test]
async fn cornerstones_goes_from_its_lobby_to_its_replay() {
    host_play_watch_find_verify_and_replay("cornerstones", "--winnable", 0).await;
}

#[tokio::test]
async fn tomb_goes_from_its_lobby_to_its_replay() {
    host_play_watch_find_verify_and_replay("tomb", "", 0).await;
}

#[tokio::test]
async fn one_command_plays_fantan_against_bots() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut player = machine.start("play fantan --level easy --seats 3");
    assert!(!player.play(usize::MAX).await.is_empty());
    assert!(player.finish().await.contains(" (easy): Lays"));
}

#[tokio::test]
async fn a_card_alone_is_played_where_it_fits_one_cell_and_else_refused_in_words() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut player = machine.start("play fantan --level easy --seats 3");
    loop {
        let line = player.until("Moves: ").await;
        let moves: Vec<_> = line["Moves: ".len()..].split("  ").collect();
        // The list is sorted, so a card's moves are together.
        let card = |mv: &&str| mv.split('@').next().unwrap().to_owned();
        if moves[0].contains(',') && moves.get(1).map(card) != Some(card(&moves[0])) {
            player.write(&format!("7D\n{}", card(&moves[0]))).await;
            break;
        }
        player.write(moves[0]).await;
    }
    player.until("Refused: 7♦ is not in your hand").await;
    player.until("(guest): Lays").await;
}

#[tokio::test]
async fn a_daily_deal_is_on_its_board_and_its_record_is_closed() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let out = machine.pipe("draw\nstop\n", "play tomb --daily --name Ada").await.says("Not won");
    machine.run("daily tomb").await.says("Ada (guest)");
    let assisted = machine.pipe("hint\nstop\n", "play tomb --daily --profile other").await;
    assert!(assisted.says("takes this try off the daily board").contains("because it had a hint"));
    machine
        .run(&format!("record {}", super::machine::code_in(&out)))
        .await
        .fails(4, "closed until");
}
