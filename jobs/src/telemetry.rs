//! What a worker logs and measures. Payloads are left out, since they may hold anything.

use std::time::Duration;

use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};

use crate::leases::{Outcome, Standing};

/// The name of the histogram of lateness, in seconds, for an exporter to give buckets.
pub const LATENESS: &str = "lozenge_job_lateness_seconds";
const RUNS: &str = "lozenge_job_runs_total";
const OVERDUE: &str = "lozenge_jobs_overdue_seconds";
const GIVEN_UP: &str = "lozenge_jobs_given_up";

/// Gives the installed recorder a line about each metric.
pub fn describe_metrics() {
    describe_histogram!(LATENESS, "From a job's set time to its start, by kind");
    describe_counter!(RUNS, "Runs of jobs that have ended, by kind and outcome");
    describe_gauge!(OVERDUE, "How long the longest due job has waited, over all nodes");
    describe_gauge!(GIVEN_UP, "Jobs that failed every attempt and are kept, over all nodes");
}

pub fn note_start(kind: &'static str, late: Duration) {
    histogram!(LATENESS, "kind" => kind).record(late);
}

pub fn note_end(job: i64, kind: &'static str, attempt: u32, outcome: &Outcome) {
    let outcome = match outcome {
        Outcome::Done => "done",
        Outcome::Failed { error, pause: Some(_) } => {
            tracing::warn!(job, kind, attempt, error, "a job failed, and will be tried again");
            "failed"
        }
        Outcome::Failed { error, pause: None } => {
            tracing::error!(job, kind, attempt, error, "a job failed, and is given up");
            "given_up"
        }
        Outcome::Interrupted => return,
    };
    counter!(RUNS, "kind" => kind, "outcome" => outcome).increment(1);
}

pub fn note_standings(standings: &[Standing]) {
    let overdue = standings.iter().filter_map(|kind| kind.due_in).map(|due_in| -due_in);
    gauge!(OVERDUE).set(overdue.fold(0.0, f64::max));
    gauge!(GIVEN_UP).set(standings.iter().map(|kind| kind.given_up).sum::<i64>() as f64);
}
