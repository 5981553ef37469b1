//! What the process provides: tasks, threads, chance, rates and metrics.

pub mod backroom;
pub mod metrics;
pub mod random;
pub mod rate;
pub mod tasks;
