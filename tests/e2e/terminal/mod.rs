//! The `lozenge` program and the client library, against a real server.

mod accounts;
mod bots;
mod clubs;
mod coach;
mod deals;
mod full_screen;
mod games;
mod languages;
mod losses;
mod machine;
mod moderation;
mod network;
mod outside;
mod people;
mod presets;
mod print;
mod pty;
mod puzzles;
mod records;
mod recovery;
mod returning;
mod story;
mod table;
mod tournaments;
mod tournaments_on_screen;
