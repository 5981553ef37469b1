//! Games that the terminal was not built with, on the example servers.

use lozenge_tests::Server;
use serde_json::json;

use super::machine::{Machine, code_in};
use super::pty::Pty;

const ENTER: &str = "\r";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";

#[tokio::test]
async fn a_newcomer_plays_keystone_by_keys_and_goes_over_it() {
    let server = Server::setup().program("own-game").start().await;
    let machine = Machine::using(&server.host());
    let mut pty = Pty::start(&machine, "--name Ada");
    pty.until("Play now").await;
    pty.press(&["p", LEFT].concat());
    pty.until("Wedge your card").await;
    pty.press(ENTER);
    // The stock has 33 cards at first, and each move takes one.
    let is_second = pty.until("Lay a card in a notch").await.contains("▒32");
    for turn in 0..8 {
        let stock = format!("▒{}", 33 - 2 * turn - u8::from(is_second));
        pty.until_it(|it| it.contains("Lay a card in a notch") && it.contains(&stock)).await;
        pty.press(&[RIGHT, ENTER, ENTER].concat());
    }
    pty.until(" rematch ").await;
    let ended = server.anyone().get("/matches?games=all").await.ok()["matches"][0].take();
    assert_eq!((&ended["ending"], &ended["ply"]), (&json!("played_out"), &json!(16)));

    pty.click_on("replay").await;
    pty.until(" 0 / 16").await;
    pty.press(END);
    pty.until("16 / 16").await;
    pty.press(LEFT);
    pty.until("15 / 16").await;
    pty.press("v");
    pty.until("summary").await;
    pty.press("s");
    pty.until("Keystone, 2 seats").await;
}

#[tokio::test]
async fn keystone_is_played_in_words_and_listed_once_the_server_has_lost_it() {
    let server = Server::setup().program("own-game").start().await;
    let machine = Machine::using(&server.host());
    machine.run("games").await.says("keystone: Keystone, 2 seats");
    machine.run("rules KEYSTONE").await.says("in a notch");
    machine.run("play chess").await.fails(2, "baseball, tomb, keystone");
    machine.run("play keystone -o hand=9").await.fails(2, "from 3 to 7");
    machine.run("puzzle keystone").await.fails(2, "Keystone has no puzzles");

    let mut host = machine.start("host keystone --in-order -o hand=3");
    let code = host.code().await;
    assert!(machine.run("lobbies").await.says(&code).contains("hand=3"));
    let mut guest = machine.start(&format!("join {code} --profile guest"));
    let first = host.turn().await.unwrap();
    host.write(&first.replace("b2", "e5")).await;
    host.until("Refused: a card goes in an empty place").await;
    host.write(&first.replace('@', " ").to_lowercase()).await;
    tokio::join!(host.play(usize::MAX), guest.play(usize::MAX));
    let (told, _) = tokio::join!(host.finish(), guest.finish());
    let (during, ending) = told.rsplit_once("Your move").unwrap();
    for words in ["e4, d5 empty", "Stock: 37 face down", "Points 0, 3 cards", "Hand:"] {
        assert!(during.contains(words), "no {words:?} in\n{during}");
    }
    assert!(!during.contains("Seat 1:"), "{during}");
    let result = ending.split_once("Game over. ").unwrap().1.lines().next().unwrap();

    assert!(
        machine.run(&format!("replay {code}")).await.says(result).contains("as the server tells")
    );
    let start = machine.run(&format!("replay {code} --ply 0 --json")).await.json();
    assert_eq!((&start["legal"][0], &start["to_move"]), (&json!(first), &json!(0)));
    let marked = machine.run(&format!("analyse {code} --move 1")).await.says("[b2");
    assert!(marked.contains("Lays"), "{marked}");
    machine.run(&format!("practise {code} --move 17")).await.fails(2, "over");
    let practice =
        code_in(&machine.run(&format!("practise {code} --move 3")).await.says("Lay a card"));
    machine.run("profile").await.says("keystone");

    let record = machine.run(&format!("record {code}")).await.ok();
    for command in ["replay", "analyse", "hint"] {
        let ran = Machine::offline().pipe(&record, &format!("{command} -")).await;
        ran.fails(1, "does not have the rules of keystone");
    }
    let verified = machine.pipe(&record, "verify -").await;
    assert!(verified.out.contains("before you gave your nonce"), "{verified:?}");
    verified.fails(1, "the moves cannot be checked");
    let forged = record.replace(r#""seed":""#, r#""seed":"0"#);
    assert_eq!(machine.pipe(forged, "verify -").await.out, "");

    let stock = Server::setup().database(&server.database_url());
    drop(server);
    let stock = stock.start().await;
    let mut machine = machine;
    let login = std::fs::read_to_string(machine.path("settings/default.json")).unwrap();
    let login = login.replace(&machine.variables[0].1, &stock.host());
    std::fs::write(machine.path("settings/default.json"), login).unwrap();
    machine.variables[0].1 = stock.host();
    let history = machine.run("history").await.says("cannot be opened");
    let reason = history.lines().last().unwrap().strip_prefix("keystone: ").unwrap();
    machine.run("matches").await.says(reason);
    machine.run(&format!("resume {practice}")).await.fails(4, reason);
    machine.run(&format!("replay {code}")).await.fails(4, reason);
    machine.run("play keystone").await.fails(2, "the games are combat,");
    let mut pty = Pty::start(&machine, "");
    pty.until("keystone     closed").await;
    pty.press("h");
    pty.until("cannot be opened").await;
    pty.press(ENTER);
    pty.until(&reason[..reason.len().min(40)]).await;
}

#[tokio::test]
async fn a_board_game_is_found_among_the_lobbies_and_played_by_clicks_and_by_lines() {
    let server = Server::setup().program("test-games").start().await;
    let mut machine = Machine::using(&server.host());
    machine.variables.push(("NO_COLOR", "1".into()));
    let mut pty = Pty::start(&machine, "--name Ada");
    pty.until("Open lobbies").await;
    let mut host = machine.start("host mill --in-order --profile host --name Bob");
    pty.click_on("Bob (guest)").await;
    host.until("peg of seat 0: a1, c1, b3").await;
    host.write("a1-a2").await;
    pty.until("(0)").await;
    pty.click_on(" pass ").await;
    host.until("Ada (guest): Passes").await;
    host.write("c1 c2").await;
    pty.until_it(|screen| screen.contains("Slides c1-c2") && screen.contains("Your move")).await;
    pty.press("b1 a1\r");
    host.until("Ada (guest): Slides b1-a1").await;
    host.write("b3-b2").await;
    host.until("Game over. Bob (guest) wins").await;
    pty.until("Bob (guest) wins").await;
}

#[tokio::test]
async fn without_a_server_the_built_in_games_are_described_and_no_other_is_found() {
    let machine = Machine::offline();
    let games = machine.run("games --json").await;
    assert_eq!(games.err, "");
    assert_eq!(games.json()["games"].as_array().unwrap().len(), 5);
    machine.run("rules tomb").await.says("# Napoleon's Tomb");
    machine.run("rules keystone").await.fails(2, "tomb, and any others of the server");
}
