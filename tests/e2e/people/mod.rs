//! What players do about each other, and what moderators do about them.

mod blocks;
mod challenges;
mod friends;
mod holdings;
mod holidays;
mod moderation;
mod orders;
mod recovery;

use lozenge_tests::{Server, User, new_database};
use serde_json::{Value, json};

use crate::accounts::registered;
use crate::backup::said;

/// Two nodes on one database.
pub async fn two_nodes() -> [Server; 2] {
    let setup = Server::setup().database(&new_database());
    tokio::join!(setup.clone().start(), setup.start()).into()
}

pub async fn moderator(server: &Server, name: &str) -> User {
    let user = registered(server, name).await;
    said(&server.operator(&["appoint", name]).await, true, "is a moderator");
    user
}

/// A request for Combat between its host and these players.
pub fn challenge(invited: &[&User]) -> Value {
    let ids = Vec::from_iter(invited.iter().map(|user| &user.id));
    json!({ "game": "combat", "seats": ids.len() + 1, "invite": ids })
}

pub fn over_days() -> Value {
    json!({ "game": "combat", "clock": { "type": "days", "days": 1 } })
}
