//! Plain values that every floor passes round. Nothing here waits, or has a side effect but the log.

pub mod address;
pub mod email;
pub mod error;
pub mod games;
pub mod ladder;
pub mod ledger;
pub mod name;
pub mod push_address;
pub mod sheet;
pub mod solving;
pub mod text;
