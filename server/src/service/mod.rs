//! All that can be asked of the server: who may do what, and what happens. HTTP and the socket call
//! the same methods here.

pub mod accounts;
pub mod clubs;
pub mod coach;
pub mod history;
pub mod matches;
pub mod moderation;
pub mod notifications;
pub mod operating;
pub mod people;
pub mod previews;
pub mod printing;
pub mod tournaments;

use std::sync::Arc;

pub use crate::live::attendance::Attending;
pub use crate::live::outbox::{Drain, Outbox};
pub use crate::live::post::Post;
pub use crate::live::table::Subscription;
pub use crate::storage::tokens::Identity;

/// The use cases that clients can reach.
#[derive(Clone, Debug)]
pub struct Services {
    pub sessions: Arc<accounts::Sessions>,
    pub accounts: Arc<accounts::Accounts>,
    pub names: Arc<accounts::Names>,
    pub recoveries: Arc<accounts::Recoveries>,
    pub emails: Arc<accounts::Emails>,
    pub inbox: Arc<notifications::Inbox>,
    pub subscriptions: Arc<accounts::Subscriptions>,
    pub hosting: Arc<matches::Hosting>,
    pub play: Arc<matches::Play>,
    pub talking: Arc<matches::Talking>,
    pub quick_match: Arc<matches::QuickMatch>,
    pub history: Arc<history::History>,
    pub exports: Arc<history::Exports>,
    pub lobby_list: Arc<history::LobbyList>,
    pub climbing: Arc<coach::Climbing>,
    pub reviews: Arc<coach::Reviews>,
    pub practising: Arc<coach::Practising>,
    pub puzzles: Arc<coach::Puzzles>,
    pub profiles: Arc<people::Profiles>,
    pub relations: Arc<people::Relations>,
    pub choices: Arc<people::Choices>,
    pub holidays: Arc<people::Holidays>,
    pub reporting: Arc<moderation::Reporting>,
    pub desk: Arc<moderation::Desk>,
    pub acts: Arc<moderation::Acts>,
    pub clubs: Arc<clubs::Clubhouses>,
    pub membership: Arc<clubs::Membership>,
    pub managed_accounts: Arc<clubs::ManagedAccounts>,
    pub standings: Arc<tournaments::Standings>,
    pub entering: Arc<tournaments::Entering>,
    pub organising: Arc<tournaments::Organising>,
    pub previews: Arc<previews::Previews>,
    pub printing: Arc<printing::Printing>,
    pub health: Arc<operating::Health>,
}
