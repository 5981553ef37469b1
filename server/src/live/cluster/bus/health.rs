//! Whether the bus works, as the log and the metrics tell it.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::runtime::metrics;

#[derive(Debug)]
pub struct Health {
    /// What has gone wrong since the bus last worked. Each cause is logged once.
    causes: Mutex<HashSet<String>>,
}

impl Health {
    pub fn new() -> Arc<Self> {
        metrics::note_bus(false);
        Arc::new(Self { causes: Mutex::default() })
    }

    pub fn up(&self) {
        let mut causes = self.causes.lock();
        metrics::note_bus(true);
        if causes.drain().count() > 0 {
            tracing::info!("the bus is back");
        }
    }

    pub fn down(&self, cause: &str) {
        // A refusal by NATS names its subject, and there is one for each match.
        const MOST_CAUSES: usize = 8;
        let mut causes = self.causes.lock();
        metrics::note_bus(false);
        if causes.len() < MOST_CAUSES && causes.insert(cause.to_owned()) {
            tracing::error!(
                "the bus does not work, so news from other nodes will be seconds late: {cause}"
            );
        }
    }
}
