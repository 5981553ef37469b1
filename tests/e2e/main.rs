//! End-to-end tests, one module for each subject.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod contract;
