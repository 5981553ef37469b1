//! What nodes send each other for a move, as one who listens on their NATS sees it.

use lozenge_tests::{Party, eventually};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::nodes::{Pair, watch};

struct Listener(BufReader<TcpStream>);

impl Listener {
    async fn on(pair: &Pair) -> Self {
        let url: reqwest::Url = pair.nats.as_ref().unwrap().url().parse().unwrap();
        let stream = TcpStream::connect(("127.0.0.1", url.port().unwrap())).await.unwrap();
        let login = json!({ "verbose": false, "user": url.username(), "pass": url.password() });
        let mut listener = Self(BufReader::new(stream));
        listener.say(&format!("CONNECT {login}\r\nSUB lozenge.> 1\r\nPING\r\n")).await;
        listener.until("PONG").await;
        listener
    }

    async fn say(&mut self, text: &str) {
        self.0.write_all(text.as_bytes()).await.unwrap();
    }

    /// All that is heard, up to the end of the first line with `words`.
    async fn until(&mut self, words: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(words) {
            assert_ne!(self.0.read_line(&mut heard).await.unwrap(), 0);
        }
        heard
    }
}

async fn start() -> (Pair, Listener) {
    let pair = Pair::start(true).await;
    let mut listener = Listener::on(&pair).await;
    // Each signals only once it knows of the other.
    for user in [&pair.ada, &pair.bob] {
        eventually("the nodes to meet", async || {
            let party = Party::host(user, json!({ "game": "tomb" })).await;
            listener.say("PING\r\n").await;
            listener.until("PONG").await.contains(&party.id).then_some(())
        })
        .await;
    }
    (pair, listener)
}

#[tokio::test]
async fn a_move_is_sent_only_to_a_node_that_holds_its_match_and_is_sealed() {
    let (pair, mut listener) = start().await;
    let cy = pair.nodes[0].guest("Cy").await;
    let party = Party::between(&[&pair.ada, &cy], json!({ "game": "combat" })).await;
    let _seats = party.sit_down().await;
    party.play(4).await;
    let mut bobs = watch(&pair.bob, &party).await;
    let heard = listener.until(&format!("holds:{}", party.id)).await;
    assert!(!heard.contains("lozenge.match."), "{heard}");

    party.play(1).await;
    let mv = bobs.entry("moved").await["entry"]["event"]["move"].take();
    listener.until("MSG lozenge.match.").await;
    let message = listener.until("\r\n").await;
    let (_, sealed) = message.split_once(&format!("log:{} +", party.id)).unwrap();
    assert!(!sealed.contains(mv.as_str().unwrap()), "{sealed}");
}

#[tokio::test]
async fn a_move_reaches_the_other_node_without_a_reading_of_the_log() {
    let (pair, _) = start().await;
    let cy = pair.nodes[0].guest("Cy").await;
    let party = Party::between(&[&pair.ada, &cy], json!({ "game": "combat" })).await;
    let mut bobs = watch(&pair.bob, &party).await;
    // A move that is read back now shows by its time.
    let mark = "CREATE FUNCTION mark() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN NEW.at = ''2100-01-01Z''; RETURN NEW; END';
                CREATE TRIGGER mark BEFORE INSERT ON match_log FOR EACH ROW EXECUTE FUNCTION mark()";
    pair.nodes[0].sql(mark).await;
    eventually("a move that was not read back", async || {
        party.play(1).await;
        let update = bobs.entry("moved").await;
        (!update["entry"]["at"].as_str().unwrap().starts_with("2100")).then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_join_that_fills_a_table_shares_its_commit_with_the_start() {
    let pair = Pair::start(false).await;
    let mut party = Party::host(&pair.ada, json!({ "game": "combat" })).await;
    let mut adas = watch(&pair.ada, &party).await;
    party.join(&pair.bob.on(&pair.nodes[0])).await;

    assert_eq!(adas.entry("joined").await["state"]["status"], "waiting");
    assert_eq!(adas.entry("started").await["state"]["status"], "playing");
    let commits = sqlx::query_scalar("SELECT count(DISTINCT xmin::text) FROM match_log");
    let commits: i64 = commits.fetch_one(&mut pair.nodes[0].database().await).await.unwrap();
    assert_eq!(commits, 2);
}
