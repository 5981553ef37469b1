//! Each server's wire protocol, as far as a player of one match needs it.

mod boardgame_io;
pub mod browsers;
mod colyseus;
mod lozenge;
mod relay;

pub use boardgame_io::BoardgameIo;
pub use colyseus::Colyseus;
pub use lozenge::{Length, Lozenge};
pub use relay::Relay;
