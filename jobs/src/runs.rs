//! The jobs that one worker has in hand, each running in a task of its own.

use std::collections::HashMap;
use std::fmt::Display;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use crate::leases::{Outcome, Room, Taken};
use crate::{Job, Priority, telemetry};

const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
const LONGEST_ERROR: usize = 1000;

type Work = Pin<Box<dyn Future<Output = Result<(), String>> + Send>>;

/// A kind of job and its handler, without their types.
struct Kind {
    priority: Priority,
    at_once: usize,
    attempts: u32,
    work: Box<dyn Fn(String) -> Work + Send + Sync>,
}

struct Run {
    kind: &'static str,
    attempt: u32,
    task: AbortHandle,
    /// Kept until the database has it.
    outcome: Option<Outcome>,
}

#[derive(Default)]
pub struct Runs {
    kinds: HashMap<&'static str, Kind>,
    by_id: HashMap<i64, Run>,
    tasks: JoinSet<Result<(), String>>,
}

impl Runs {
    pub fn register<J: Job, F, E: Display>(
        &mut self,
        handler: impl Fn(J) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = Result<(), E>> + Send,
    {
        let handler = Arc::new(handler);
        let work = Box::new(move |payload: String| -> Work {
            let handler = handler.clone();
            Box::pin(async move {
                let job = serde_json::from_str(&payload)
                    .map_err(|error| format!("its payload cannot be read: {error}"))?;
                let ended = timeout(J::TIME_LIMIT, handler(job)).await;
                ended.map_err(|_| "it ran out of time")?.map_err(|error| format!("{error:#}"))
            })
        });
        let kind = Kind { priority: J::PRIORITY, at_once: J::AT_ONCE, attempts: J::ATTEMPTS, work };
        assert!(self.kinds.insert(J::KIND, kind).is_none(), "`{}` has two handlers", J::KIND);
    }

    pub fn ids(&self) -> Vec<i64> {
        self.by_id.keys().copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    pub fn outcome(&self, id: i64) -> Option<&Outcome> {
        self.by_id.get(&id)?.outcome.as_ref()
    }

    pub fn has_outcomes(&self) -> bool {
        self.by_id.values().any(|run| run.outcome.is_some())
    }

    /// The kinds of those that are still running.
    pub fn running(&self) -> impl Iterator<Item = &'static str> {
        self.by_id.values().filter(|run| run.outcome.is_none()).map(|run| run.kind)
    }

    /// The kinds that have room, when the worker runs `most` in all.
    pub fn rooms(&self, most: usize) -> Vec<Room> {
        let in_all = most.saturating_sub(self.running().count());
        let rooms = self.kinds.iter().map(|(&name, kind)| {
            let running = self.running().filter(|&running| running == name).count();
            let free = kind.at_once.saturating_sub(running).min(in_all);
            Room { kind: name, priority: kind.priority, free }
        });
        rooms.filter(|room| room.free > 0).collect()
    }

    pub fn start(&mut self, job: Taken) {
        let Some((&name, kind)) = self.kinds.get_key_value(job.kind.as_str()) else { return };
        telemetry::note_start(name, job.late);
        // Attempts are counted as they begin, so a job that kills its node comes to an end too.
        let task = if job.attempt > kind.attempts {
            self.tasks.spawn(async { Err("its worker died".to_owned()) })
        } else {
            self.tasks.spawn((kind.work)(job.payload))
        };
        self.by_id.insert(job.id, Run { kind: name, attempt: job.attempt, task, outcome: None });
    }

    /// Waits until a run has ended, and notes the outcomes of all that have. It is cancel safe.
    pub async fn some_end(&mut self) {
        let mut next = self.tasks.join_next_with_id().await;
        if next.is_none() {
            return std::future::pending().await;
        }
        while let Some(joined) = next {
            let (task, result) =
                joined.unwrap_or_else(|panic| (panic.id(), Err(panic.to_string())));
            if let Some((&id, run)) = self.by_id.iter_mut().find(|(_, run)| run.task.id() == task) {
                let outcome = result.map_or_else(
                    |error| failure(&error, run.attempt, self.kinds[run.kind].attempts),
                    |()| Outcome::Done,
                );
                telemetry::note_end(id, run.kind, run.attempt, &outcome);
                run.outcome = Some(outcome);
            }
            next = self.tasks.try_join_next_with_id();
        }
    }

    /// Lets go of a job, and drops its run if that has not ended.
    pub fn forget(&mut self, id: i64) {
        if let Some(run) = self.by_id.remove(&id) {
            run.task.abort();
        }
    }

    /// Drops every run that has not ended.
    pub async fn interrupt(&mut self) {
        self.tasks.shutdown().await;
        for run in self.by_id.values_mut() {
            run.outcome.get_or_insert(Outcome::Interrupted);
        }
    }
}

/// The pause is a second after the first attempt, and doubles with each.
fn failure(error: &str, attempt: u32, attempts: u32) -> Outcome {
    let pause = Duration::from_secs(2_u64.saturating_pow(attempt.saturating_sub(1)));
    Outcome::Failed {
        // Postgres stores no NUL.
        error: error.chars().filter(|&c| c != '\0').take(LONGEST_ERROR).collect(),
        pause: (attempt < attempts).then_some(pause.min(LONGEST_PAUSE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_an_hour_and_the_last_attempt_has_none() {
        let pauses = [1, 2, 3, 12, 13, 99, 100].map(|attempt| match failure("", attempt, 100) {
            Outcome::Failed { pause, .. } => pause.map(|pause| pause.as_secs()),
            Outcome::Done | Outcome::Interrupted => panic!("a failure is a failure"),
        });
        assert_eq!(pauses, [Some(1), Some(2), Some(4), Some(2048), Some(3600), Some(3600), None]);
    }
}
