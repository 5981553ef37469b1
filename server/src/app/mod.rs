//! Building a server's parts from settings and a set of games, and owning their tasks.

mod chores;
mod database;
mod flags;
mod jobs;
mod node;
mod outreach;
mod rates;
mod server;
mod settings;

pub use self::database::Database;
pub use self::node::Node;
pub use self::server::{Server, StartError};
pub use self::settings::Settings;
