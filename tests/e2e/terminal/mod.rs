//! The `lozenge` program and the client library, against a real server.

mod accounts;
mod bots;
mod full_screen;
mod games;
mod machine;
mod network;
mod pty;
mod records;
mod story;
mod table;
