//! The queue on a real Postgres. Its test behind PgBouncer is with the other neighbours'.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod failures;
mod keys;
mod rig;
mod taking;
