//! End-to-end tests, one module for each subject.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod accounts;
mod backup;
mod bad_input;
mod bots;
mod clocks;
mod contract;
mod faults;
mod games;
mod history;
mod limits;
mod lobbies;
mod neighbours;
mod nodes;
mod old_data;
mod operator;
mod outages;
mod quick_match;
mod ratings;
mod roles;
mod settings;
mod site;
mod socket;
mod storage;
mod table;
mod terminal;
