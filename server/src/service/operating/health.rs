//! Whether the node can serve, and how busy it is.

use std::sync::Arc;

use lozenge_words::say;

use crate::live::cluster::Cluster;
use crate::live::table::Tables;
use crate::runtime::metrics;
use crate::runtime::tasks::Tasks;
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Health {
    cluster: Arc<Cluster>,
    tables: Arc<Tables>,
    tasks: Tasks,
}

impl Health {
    pub fn new(cluster: Arc<Cluster>, tables: Arc<Tables>, tasks: Tasks) -> Self {
        Self { cluster, tables, tasks }
    }

    pub fn check(&self) -> Result<()> {
        if self.tasks.stopping.is_cancelled() {
            return Err(Error::stopping());
        }
        if !self.cluster.heartbeat.is_steady() {
            return Err(Error::Unavailable(say!("error-no-commits")));
        }
        Ok(())
    }

    /// In Prometheus's text format.
    pub fn metrics(&self, sockets: usize) -> String {
        metrics::render(sockets, self.tables.count(), self.cluster.heartbeat.is_steady())
    }

    /// Takes note that a request has found the database's disk full.
    pub fn disk_is_full(&self) {
        self.cluster.disk_is_full();
    }
}
