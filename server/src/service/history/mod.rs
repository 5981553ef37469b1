//! Matches as readers find them: lists, records, replays and exports.

mod absent;
mod csv;
mod export;
mod filter;
mod holdings;
mod lists;
mod lobby_list;
mod records;
mod replaying;

pub use self::export::{Download, Exports};
pub use self::lists::History;
pub use self::lobby_list::LobbyList;
