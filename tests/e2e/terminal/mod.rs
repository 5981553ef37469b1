//! The `lozenge` program and the client library, against a real server.

mod accounts;
mod bots;
mod clubs;
mod deals;
mod full_screen;
mod games;
mod losses;
mod machine;
mod moderation;
mod network;
mod people;
mod pty;
mod records;
mod recovery;
mod returning;
mod story;
mod table;
mod tournaments;
mod tournaments_on_screen;
