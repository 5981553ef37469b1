//! This node's worker, and the use case that each kind of job calls.

use std::sync::Arc;
use std::time::Duration;

use lozenge_jobs::{Bell, Worker};

use super::node::Node;
use crate::live::cluster::Heartbeat;
use crate::service::accounts::SeeOut;
use crate::values::error::Result;

/// The heartbeat finds the jobs that are due, so polling only keeps the metrics fresh.
const POLL: Duration = Duration::from_secs(15);

pub fn start(node: &Node) {
    let (bell, leaving) = (Bell::default(), node.leaving.clone());
    let worker =
        Worker::new(node.db.clone(), bell.clone()).poll(POLL).handle(move |job: SeeOut| {
            let leaving = leaving.clone();
            async move { with_cause(leaving.see_out(job.player).await) }
        });
    // It is not cut off by a shutdown, but hands its jobs back.
    node.tasks.tracker.spawn(worker.run(node.tasks.stopping.clone().cancelled_owned()));
    node.tasks.spawn(ring_when_due(node.cluster.heartbeat.clone(), bell));
}

async fn ring_when_due(heartbeat: Arc<Heartbeat>, bell: Bell) {
    loop {
        if heartbeat.pulse().await.job_is_due {
            bell.ring();
        }
    }
}

/// An error is shown as a player may read it, but a job's is kept for the operator.
fn with_cause(outcome: Result<()>) -> Result<(), String> {
    outcome.map_err(|error| format!("{error:?}"))
}
