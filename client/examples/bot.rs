//! A bot that takes a seat and plays at random until the match ends.
//!
//!     cargo run -p lozenge-client --example bot -- http://127.0.0.1:8080/join/K70Q1Z

use std::error::Error;

use lozenge_client::{Address, Client, Connection, Notice};
use lozenge_protocol::{Command, Match, ServerMessage};
use lozenge_rules::Notation;
use rand::seq::IndexedRandom;

/// The place for a better idea. `seen.state.view` has all that this seat may know.
fn choose(seen: &Match) -> Option<Notation> {
    seen.state.legal.choose(&mut rand::rng()).cloned()
}

/// Plays the match that `link` invites to, and returns it as it ended.
pub async fn play(link: &str) -> Result<Match, Box<dyn Error>> {
    let (address, at) = Address::from_link(link).ok_or("that is not an invite link")?;
    let token = match std::env::var("LOZENGE_TOKEN") {
        Ok(token) if !token.is_empty() => token.into(),
        _ => {
            let name = format!("Rusty {:04}", rand::random_range(0..10_000));
            Client::new(address.clone())?.create_guest(&name).await?.token
        }
    };
    let mut connection = Connection::open(&address, Some(&token)).await?;
    let joined = connection.request(Command::Join { at, nonce_follows: true }).await?;
    let ServerMessage::Watching(watching) = joined else { return Err("no seat was given".into()) };
    let mut seen = watching.snapshot;
    let mut moved_at = None;
    while !seen.state.status.is_over() {
        if moved_at != Some(seen.state.ply)
            && let Some(mv) = choose(&seen)
        {
            connection.play(&seen, mv)?;
            moved_at = Some(seen.state.ply);
        }
        match connection.next().await? {
            Notice::News(ServerMessage::Update(update)) => seen.apply(&update),
            // The connection has mended a break, and this is the match as it now stands.
            Notice::News(ServerMessage::Watching(watching)) => seen = watching.snapshot,
            Notice::Answer { result: Err(error), .. } => return Err(error.into()),
            Notice::Closed { problem, .. } => return Err(problem.into()),
            _ => {}
        }
    }
    Ok(seen)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let link = std::env::args().nth(1).ok_or("give an invite link")?;
    let ended = play(&link).await?;
    println!("winners: {:?}", ended.state.winners);
    Ok(())
}
