//! The pages of the full screen.

mod account;
mod club;
mod help;
mod history;
mod home;
mod inbox;
mod invite;
mod markdown;
mod people;
mod puzzle;
mod puzzles;
mod question;
mod rankings;
mod replay;
mod reporting;
mod seeking;
mod setup;
mod sparring;
mod table;
mod tournament;

pub(super) use self::help::help;
pub(super) use self::home::Home;
pub(super) use self::puzzle::PuzzlePage;
pub(super) use self::replay::Replay;
pub(super) use self::seeking::Seeking;
pub(super) use self::sparring::SparringPage;
pub(super) use self::table::TablePage;
pub(super) use self::tournament::TournamentPage;
