//! Challenges, friends, the inbox, holidays and orders.

use lozenge_tests::{Party, Server};
use serde_json::{Value, json};

use super::machine::{Machine, code_in};
use super::pty::Pty;

#[tokio::test]
async fn challenges_are_made_heard_of_across_a_restart_and_answered_by_commands() {
    let mut server = Server::start().await;
    let [ada, bob, cy] = [
        Machine::of("Ada", &server).await,
        Machine::of("Bob", &server).await,
        Machine::of("Cy", &server).await,
    ];
    ada.run("host combat --invite Nobody").await.fails(4, "Nobody");
    let first = code_in(
        &ada.run("host baseball --invite bob --private").await.says("Waiting for Bob to answer"),
    );
    let mut news = bob.start("inbox follow");
    news.until("Ada challenges you to Diamond Baseball").await;
    bob.run("challenges").await.says(&format!("{first}  baseball  Ada   Bob"));
    bob.run(&format!("challenges decline {first}")).await.ok();
    ada.run("inbox").await.says("Bob has declined");
    ada.run(&format!("resume {first}")).await.says("the challenge was declined or withdrawn");
    bob.run(&format!("join {first}")).await.fails(4, "no longer open");

    server.kill();
    server.restart().await;
    let hosted = ada.run("host combat --no-seat --invite Bob,Cy --chat seats").await;
    let code = code_in(&hosted.says("You still host"));
    news.until("Ada challenges you to Diamond Combat").await;
    ada.run(&format!("challenges withdraw {code} cy")).await.ok();
    cy.run("challenges").await.says("No challenge");
    let table = ada
        .pipe("invite Cy\nset chat off\nwho", &format!("resume {code}"))
        .await
        .says("kept for Cy");
    assert!(table.contains("turns the chat off"), "{table}");
    let joined =
        bob.pipe("say hello", &format!("join {code}")).await.says("Refused: the host has turned");
    assert!(!joined.contains("already have a seat"), "{joined}");
    cy.pipe("accept\nresign\ninvite", &format!("watch {code}"))
        .await
        .says("Waiting for Bob to answer");
    news.until("Cy challenges you").await;

    bob.run("inbox read").await.ok();
    assert_eq!(bob.run("inbox --json").await.json()["unread"], 0);
    bob.run("account preferences --challengers pals").await.fails(2, "`friends`");
    bob.run("account preferences --challengers Friends --push your-turn")
        .await
        .says("time_low            yes    no");
    ada.run("host combat --invite Bob").await.fails(4, "does not take challenges");
    bob.run("friends follow ada").await.ok();
    ada.run("host combat --invite Bob").await.ok();
    bob.run("block Ada").await.ok();
    ada.run("friends follow Bob").await.fails(4, "cannot follow");
    bob.run("block").await.says("Ada");
    bob.run("unblock ADA").await.ok();
    ada.run("friends follow Bob").await.ok();
    ada.run("friends").await.says("Bob     online");
}

#[tokio::test]
async fn orders_are_played_for_a_player_and_a_holiday_is_shown() {
    let server = Server::start().await;
    let (ada, bob) = (Machine::of("Ada", &server).await, Machine::of("Bob", &server).await);
    let code = code_in(&ada.run("host combat --in-order --clock 1d --invite Bob").await.ok());
    let mut theirs = bob.start(&format!("join {code}"));
    let case = include_str!("../../../rules/tests/cases/combat-2.json");
    let case: Value = serde_json::from_str(case).unwrap();
    let mv = |ply: usize| case["record"]["moves"][ply].as_str().unwrap();
    theirs.write(&format!("standing sulk\nplan {}; {}\nstanding pass", mv(1), mv(3))).await;
    theirs.until("its orders are: pass").await;
    theirs.until("Standing order: pass when I must").await;
    ada.pipe(format!("{}\n{}", mv(0), mv(2)), "resume").await.ok();
    let log = server.anyone().get(&format!("/matches/{code}/log")).await.ok().to_string();
    assert!(log.contains(mv(1)) && log.contains(mv(3)), "{log}");
    ada.run("watch").await.says(&code);

    let holiday = bob.run("account holiday 3d --json").await.json();
    let day = holiday["back_on"].as_str().unwrap();
    ada.run("matches").await.says(&format!(", paused until {day}"));
    ada.run("profile Bob").await.says(&format!("back on {day}"));
    ada.pipe("who", "resume").await.says(&format!("back on {day}"));
    bob.run("account holiday 400").await.fails(4, "days of holiday left");
    bob.run("account holiday --end").await.says("not on holiday");
    theirs.until("Bob is no longer on holiday").await;
}

#[tokio::test]
async fn on_the_full_screen_a_challenge_reaches_another_table_and_a_friend_is_challenged_back() {
    let server = Server::start().await;
    let (ada, bob) = (Machine::of("Ada", &server).await, Machine::of("Bob", &server).await);
    bob.run("account bot").await.fails(2, "--yes");
    bob.run("account bot --yes").await.says("Bob [bot]");
    let mut pty = Pty::start(&ada, "play tomb");
    pty.until("Your move").await;
    let mut theirs = bob.start("host combat --invite Ada --in-order");
    assert!(pty.until("challenges you to Diamond Combat").await.contains("1 unread"));
    pty.press("inbox\r");
    pty.until("a accept").await;
    pty.until_it(|screen| !screen.contains("unread") && screen.contains('•')).await;
    pty.press("a");
    pty.until("208 to go").await;
    pty.press("standing pass\r");
    pty.until("Standing order: pass when I must").await;

    theirs.write("resign").await;
    pty.click_on(" challenge ").await;
    pty.until("Bob [bot]").await;
    pty.click_on("[ Challenge ]").await;
    pty.until("kept for Bob [bot]").await;
    let code = bob.run("challenges --json").await.json()["matches"][0]["code"].take();
    bob.run(&format!("challenges decline {}", code.as_str().unwrap())).await.ok();
    pty.until("was declined").await;

    let (cy, di) = (server.guest("Cy").await, server.guest("Di").await);
    let party = Party::between(&[&cy, &di], json!({ "game": "baseball" })).await;
    party.play(2).await;
    pty.click_on(" home ").await;
    pty.until("baseball").await;
    pty.press("f");
    pty.until("Press f to find").await;
    pty.press("fbo\r");
    pty.click_on("Bob [bot]").await;
    pty.click_on("Follow").await;
    pty.until("Stop following").await;
    ada.run("friends").await.says("Bob [bot]");
}

#[tokio::test]
async fn line_by_line_a_person_hears_of_a_challenge_and_quick_match_meets_a_bot_if_asked() {
    let server = Server::start().await;
    let (ada, bob) = (Machine::of("Ada", &server).await, Machine::of("Bob", &server).await);
    let mut pty = Pty::start(&ada, "play tomb --plain");
    pty.until("Your move").await;
    pty.press("inbox\r");
    pty.until_it(|screen| screen.contains("inbox is empty") || screen.contains("NEWS")).await;
    bob.run("host combat --invite Ada").await.ok();
    pty.until("Inbox, 1 unread: Bob challenges you").await;

    bob.run("account bot --yes").await.ok();
    let _seeking = bob.start("quick baseball");
    ada.start("quick baseball --bot-accounts").until("Bob [bot] takes a seat").await;
}
