//! Games from outside the repository, on the example servers.

mod absent;
mod faults;
mod lists;
mod playing;

use lozenge_tests::{Server, User, each};
use serde_json::{Value, json};

async fn own_game() -> Server {
    Server::setup().program("own-game").start().await
}

async fn test_games() -> Server {
    Server::setup().program("test-games").start().await
}

fn keystone() -> Value {
    json!({ "game": "keystone" })
}

/// The games of the items of `list` in the answer at `path`, sorted.
async fn games_in(user: &User, path: &str, list: &str) -> Vec<String> {
    let field = if path.starts_with("/games") { "/id" } else { "/game" };
    let games = each(&user.get(path).await.ok()[list], field);
    let mut games: Vec<String> = serde_json::from_value(games).unwrap();
    games.sort();
    games
}
