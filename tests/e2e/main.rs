//! End-to-end tests, one module for each subject.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod aborts;
mod accounts;
mod backup;
mod bad_input;
mod bots;
mod clocks;
mod contract;
mod door;
mod expiry;
mod exports;
mod faults;
mod games;
mod history;
mod leaving;
mod limits;
mod live_clocks;
mod lobbies;
mod names;
mod neighbours;
mod nodes;
mod notices;
mod offers;
mod old_data;
mod operator;
mod outages;
mod quick_match;
mod ratings;
mod readers;
mod roles;
mod settings;
mod site;
mod socket;
mod storage;
mod table;
mod terminal;
