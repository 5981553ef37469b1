//! Matches as they happen: their locks and commits, those who follow them, and the other nodes.

pub mod attendance;
pub mod channels;
pub mod cluster;
pub mod door;
pub mod lobby_bell;
pub mod outbox;
pub mod post;
pub mod readers;
pub mod states;
pub mod table;
pub mod thinkers;
