//! What the process provides: tasks, threads, chance, rates and metrics.

pub mod backroom;
pub mod mail;
pub mod metrics;
pub mod push;
pub mod random;
pub mod rate;
pub mod tasks;
pub mod warden;
