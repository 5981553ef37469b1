//! Answers that are lost on the way, and answers that no server would send.

use std::sync::{Arc, Mutex};

use lozenge_client::Client;
use lozenge_protocol::NewMatch;
use lozenge_rules::GameId;
use lozenge_tests::Server;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::machine::Machine;

/// What a proxy is to do wrong next, and what came of it.
#[derive(Default)]
struct Faults {
    /// Hang up instead of passing on the next answer that has this text.
    lose: Option<&'static str>,
    /// Take the next connection and never answer it.
    stall: bool,
    /// Whether the client came again while that one was still open.
    came_again_meanwhile: bool,
}

async fn proxy(server: &Server) -> (String, Arc<Mutex<Faults>>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, server) = (listener.local_addr().unwrap().to_string(), server.host());
    let faults = Arc::<Mutex<Faults>>::default();
    let shared = faults.clone();
    tokio::spawn(async move {
        let mut stalled: Option<std::net::TcpStream> = None;
        while let Ok((client, _)) = listener.accept().await {
            let mut faults = shared.lock().unwrap();
            if let Some(mut stalled) = stalled.take() {
                // Reading a socket that is still open ends in `WouldBlock`.
                faults.came_again_meanwhile =
                    std::io::copy(&mut stalled, &mut std::io::sink()).is_err();
            }
            if std::mem::take(&mut faults.stall) {
                stalled = client.into_std().ok();
            } else {
                tokio::spawn(relay(client, server.clone(), shared.clone()));
            }
        }
    });
    (address, faults)
}

async fn relay(
    client: TcpStream,
    server: String,
    faults: Arc<Mutex<Faults>>,
) -> std::io::Result<()> {
    let (mut from_client, mut to_client) = client.into_split();
    let (mut from_server, mut to_server) = TcpStream::connect(server).await?.into_split();
    let answers = async {
        let mut bytes = vec![0; 1 << 16];
        while let length @ 1.. = from_server.read(&mut bytes).await? {
            let text = String::from_utf8_lossy(&bytes[..length]);
            if faults.lock().unwrap().lose.take_if(|lose| text.contains(*lose)).is_some() {
                break;
            }
            to_client.write_all(&bytes[..length]).await?;
        }
        Ok(())
    };
    tokio::select! {
        ended = answers => ended,
        ended = tokio::io::copy(&mut from_client, &mut to_server) => ended.map(drop),
    }
}

#[tokio::test]
async fn a_lost_answer_makes_one_match_one_account_and_one_new_password() {
    let server = Server::start().await;
    let (address, faults) = proxy(&server).await;
    let machine = Machine::using(&address);
    for (lose, input, command, words) in [
        (r#""type":"watching""#, "", "host combat --name Ada", "Invite code"),
        (r#""kind":"registered""#, "correct horse", "register", "You are Ada on"),
        ("204 No Content", "correct horse\nbattery staple", "account password", "is changed"),
    ] {
        faults.lock().unwrap().lose = Some(lose);
        machine.pipe(input, command).await.says(words);
        assert_eq!(faults.lock().unwrap().lose, None, "{command}");
    }
    assert_eq!(machine.run("matches --json").await.json()["matches"].as_array().unwrap().len(), 1);
    // Someone who did not see the answer may also try again by hand.
    machine.pipe("battery staple", "register").await.says("You are Ada on");
    machine.pipe("another horse", "register").await.fails(4, "registered already");
    machine.pipe("correct horse\nbattery staple", "account password").await.says("is changed");
    machine.pipe("correct horse\nanother horse", "account password").await.fails(4, "password");
    assert!(!machine.run("tokens").await.ok().contains("another device"));

    let client = Client::new(address.parse().unwrap()).unwrap();
    let client = client.with_token(client.create_guest("Bob").await.unwrap().token);
    faults.lock().unwrap().lose = Some(r#""commitment""#);
    let made = client.create_match(&NewMatch::new(GameId::Combat)).await.unwrap();
    let open: Vec<_> = client.my_matches().await.unwrap().iter().map(|open| open.info.id).collect();
    assert_eq!(open, [made.info.id]);
}

#[tokio::test]
async fn an_attempt_to_reconnect_that_hangs_does_not_hold_up_the_next() {
    let server = Server::start().await;
    let (address, faults) = proxy(&server).await;
    let machine = Machine::using(&address);
    let mut player = machine.start("play tomb --clock 5+0");
    player.turn().await;
    *faults.lock().unwrap() =
        Faults { lose: Some(r#""type":"update""#), stall: true, came_again_meanwhile: false };
    player.write("draw").await;
    player.until("Reconnected.").await;
    assert!(faults.lock().unwrap().came_again_meanwhile);
}

#[tokio::test]
async fn a_record_or_a_list_of_a_million_objects_from_a_server_is_refused_in_little_memory() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let machine = Machine::using(&listener.local_addr().unwrap().to_string());
    let junk = format!("[{}0]", r#"{"":0},"#.repeat(1_000_000));
    for (command, body, cause) in [
        ("replay K70Q1Z", format!(r#"{{"format":1,"setup":{junk}}}"#), "setup: it is over"),
        ("lobbies", format!(r#"{{"matches":[{{"x":{junk}}}]}}"#), "larger than any"),
    ] {
        let serve = async {
            let (mut stream, _) = listener.accept().await.unwrap();
            assert!(stream.read(&mut [0; 4096]).await.unwrap() > 0);
            let answer = format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len());
            stream.write_all(answer.as_bytes()).await.unwrap();
        };
        tokio::join!(machine.run_capped(command), serve).0.fails(3, cause);
    }
}
