//! This node's worker, and the use case that each kind of job calls.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use lozenge_jobs::{Bell, Job, Worker};

use super::node::Node;
use crate::live::cluster::Heartbeat;
use crate::service::accounts::{MailLink, SeeOut};
use crate::service::moderation::Expire;
use crate::service::notifications::{Mail, Push};
use crate::service::people::{Part, Pause};
use crate::storage::Db;
use crate::storage::reviews::MakeReview;
use crate::storage::tournament_log::Direct;

/// The heartbeat finds the jobs that are due, so polling only keeps the metrics fresh.
const POLL: Duration = Duration::from_secs(15);

pub fn start(node: &Arc<Node>) {
    let bell = Bell::default();
    let Kinds(worker, _) = Kinds(Worker::new(node.db.clone(), bell.clone()).poll(POLL), node)
        .with(|node, SeeOut { player }| async move { node.leaving.see_out(player).await })
        .with(|node, job: Direct| async move { node.directing.direct(job).await })
        .with(|node, job: MakeReview| async move { node.services.reviews.make(job).await })
        .with(|node, job: Part| async move { node.services.relations.part(job).await })
        .with(|node, job: Pause| async move { node.services.holidays.pause(job).await })
        .with(|node, job: Expire| async move { node.services.acts.expire(job).await })
        .with(|node, job: MailLink| async move { node.services.emails.mail_link(job).await })
        .with(|node, job: Push| async move { node.couriers.push(job).await })
        .with(|node, job: Mail| async move { node.couriers.mail(job).await });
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

struct Kinds<'a>(Worker<Db>, &'a Arc<Node>);

impl Kinds<'_> {
    /// An error's `Display` is what a player may read, so the operator is kept its `Debug`.
    fn with<J: Job, E: Debug, F>(self, run: fn(Arc<Node>, J) -> F) -> Self
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
    {
        let node = self.1.clone();
        let handle = move |job| run(node.clone(), job).map_err(|error| format!("{error:?}"));
        Self(self.0.handle(handle), self.1)
    }
}
