//! A bot that plays at random. Given an invite link, it plays that match. Given a server, it
//! accepts every challenge and plays its turns until it is stopped.
//!
//!     cargo run -p lozenge-client --example bot -- http://127.0.0.1:8080/join/K70Q1Z
//!     cargo run -p lozenge-client --example bot -- 127.0.0.1:8080

use std::collections::HashMap;
use std::error::Error;

use lozenge_client::{Address, Client, Connection, Notice};
use lozenge_protocol::{
    Command, Match, MatchId, MatchRef, Notices, Player, PlayerNews, ServerMessage,
};
use lozenge_rules::Notation;
use rand::seq::IndexedRandom;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The place for a better idea. `seen.state.view` has all that this seat may know.
fn choose(seen: &Match) -> Option<Notation> {
    seen.state.legal.choose(&mut rand::rng()).cloned()
}

/// One connection, which brings the challenges and the moves of every match.
#[derive(Debug)]
pub struct Bot {
    client: Client,
    connection: Connection,
    matches: HashMap<MatchId, Match>,
}

impl Bot {
    /// Acts with `LOZENGE_TOKEN`, or else as a new guest that is marked as a bot.
    pub async fn connect(address: Address) -> Result<Self> {
        let stranger = Client::new(address)?;
        let client = match std::env::var("LOZENGE_TOKEN") {
            Ok(token) if !token.is_empty() => stranger.with_token(token.into()),
            _ => {
                let name = format!("Rusty {:04}", rand::random_range(0..10_000));
                let guest = stranger.with_token(stranger.create_guest(&name).await?.token);
                guest.mark_as_bot().await?;
                guest
            }
        };
        let connection = Connection::open(client.address(), client.token()).await?;
        Ok(Self { client, connection, matches: HashMap::new() })
    }

    /// Whom it plays as.
    pub fn player(&self) -> Option<&Player> {
        self.connection.player()
    }

    /// Listens for challenges from now on, and takes up whatever is waiting already.
    pub async fn take_challenges(&mut self) -> Result<()> {
        self.connection.request(Command::WatchNotices { since: None }).await?;
        self.catch_up().await
    }

    /// Plays until one of its matches ends, and returns that.
    pub async fn next_result(&mut self) -> Result<Match> {
        loop {
            let message = match self.connection.next().await? {
                Notice::News(message) | Notice::Answer { result: Ok(message), .. } => message,
                // A challenge can be withdrawn, or a move overtaken, while the answer is on its way.
                Notice::Answer { result: Err(error), .. } => {
                    eprintln!("{error}");
                    continue;
                }
                // The host has removed this bot from a lobby.
                Notice::Closed { match_id, .. } => match self.matches.remove(&match_id) {
                    Some(left) => return Ok(left),
                    None => continue,
                },
                _ => continue,
            };
            let changed = match message {
                ServerMessage::Notices { channel, .. } => {
                    self.hear(channel).await.map(|()| None)?
                }
                ServerMessage::Watching(watching) => Some(watching.snapshot),
                ServerMessage::Update(update) => {
                    self.matches.remove(&update.match_id).map(|mut seen| {
                        seen.apply(&update);
                        seen
                    })
                }
                _ => None,
            };
            if let Some(ended) = changed.map(|seen| self.consider(seen)).transpose()?.flatten() {
                return Ok(ended);
            }
        }
    }

    async fn hear(&mut self, channel: Notices) -> Result<()> {
        for notice in channel.notices {
            if let PlayerNews::Challenge { match_id, .. } = notice.news {
                self.connection.send(join(match_id.into()))?;
            }
        }
        if channel.missed { self.catch_up().await } else { Ok(()) }
    }

    /// Joining a match in which it sits already only watches it.
    async fn catch_up(&mut self) -> Result<()> {
        for open in [self.client.invitations().await?, self.client.my_matches().await?].concat() {
            self.connection.send(join(open.info.id.into()))?;
        }
        Ok(())
    }

    /// Moves if it is to move, and gives the match back if it is over.
    fn consider(&mut self, seen: Match) -> Result<Option<Match>> {
        if seen.state.status.is_over() {
            self.connection.send(Command::Unwatch { at: seen.info.id.into() })?;
            return Ok(Some(seen));
        }
        // A second move for one position is refused as stale, so none is ever played twice.
        if let Some(mv) = choose(&seen) {
            self.connection.play(&seen, mv)?;
        }
        self.matches.insert(seen.info.id, seen);
        Ok(None)
    }
}

fn join(at: MatchRef) -> Command {
    Command::Join { at, nonce_follows: true }
}

/// Plays the match that `link` invites to, and returns it as it ended.
pub async fn play(link: &str) -> Result<Match> {
    let (address, at) = Address::from_link(link).ok_or("that is not an invite link")?;
    let mut bot = Bot::connect(address).await?;
    let joined = bot.connection.request(join(at)).await?;
    let ServerMessage::Watching(watching) = joined else { return Err("no seat was given".into()) };
    match bot.consider(watching.snapshot)? {
        Some(ended) => Ok(ended),
        None => bot.next_result().await,
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let place = std::env::args().nth(1).ok_or("give an invite link or a server")?;
    if Address::from_link(&place).is_some() {
        println!("winners: {:?}", play(&place).await?.state.winners);
        return Ok(());
    }
    let mut bot = Bot::connect(place.parse()?).await?;
    bot.take_challenges().await?;
    let me = bot.player().ok_or("the token stands for nobody")?;
    println!("to challenge {}: lozenge host combat --invite {}", me.name, me.id);
    loop {
        let ended = bot.next_result().await?;
        println!("{} winners: {:?}", ended.info.code, ended.state.winners);
    }
}
