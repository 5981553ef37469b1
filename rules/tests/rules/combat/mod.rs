//! Diamond Combat, rule by rule.

mod board;
mod capture;
mod ending;
mod move_counts;
mod movement;
mod notation;
mod properties;
mod race;
mod revival;
mod setup;
mod sketch;
mod truce;
