//! All that can be asked of the server: who may do what, and what happens. HTTP and the socket call
//! the same methods here.

pub mod accounts;
pub mod history;
pub mod matches;
pub mod operating;
pub mod people;

use std::sync::Arc;

pub use crate::live::outbox::Outbox;
pub use crate::live::post::Post;
pub use crate::live::table::Subscription;
pub use crate::storage::tokens::Identity;

/// The use cases that clients can reach.
#[derive(Clone, Debug)]
pub struct Services {
    pub sessions: Arc<accounts::Sessions>,
    pub accounts: Arc<accounts::Accounts>,
    pub names: Arc<accounts::Names>,
    pub inbox: Arc<accounts::Inbox>,
    pub hosting: Arc<matches::Hosting>,
    pub play: Arc<matches::Play>,
    pub quick_match: Arc<matches::QuickMatch>,
    pub history: Arc<history::History>,
    pub exports: Arc<history::Exports>,
    pub lobby_list: Arc<history::LobbyList>,
    pub profiles: Arc<people::Profiles>,
    pub mutes: Arc<people::Mutes>,
    pub health: Arc<operating::Health>,
}
