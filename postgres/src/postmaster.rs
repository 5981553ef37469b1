//! One run of the Postgres server, from its start to its shutdown.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::sys::signal::Signal;
use tokio::time::timeout;

use crate::Error;
use crate::cluster::Cluster;
use crate::pid_file::PidFile;
use crate::tether::Tethered;

/// The log is read by us, not by people, and never quotes a statement or a row: they hold secrets.
const LOGGING: [&str; 6] = [
    "--log_destination=stderr",
    "--logging_collector=off",
    "--log_line_prefix=",
    "--lc_messages=C",
    "--log_error_verbosity=terse",
    "--log_min_error_statement=panic",
];

/// How long a clean shutdown may take before Postgres is left to recover at its next start.
const PATIENCE: Duration = Duration::from_secs(30);

/// All that is needed to start Postgres, and to start it again.
#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) cluster: Cluster,
    pub(crate) bin: PathBuf,
    pub(crate) socket_folder: PathBuf,
    pub(crate) port: u16,
    /// Given on the command line, where they outrank `postgresql.conf`.
    pub(crate) settings: &'static [&'static str],
}

/// A Postgres that has accepted connections. Dropping it asks for a clean shutdown.
#[derive(Debug)]
pub(crate) struct Postmaster(Tethered);

impl Postmaster {
    /// Returns once Postgres accepts queries, however long its recovery takes.
    pub(crate) async fn start(launch: &Launch) -> Result<Self, Error> {
        let Launch { cluster, bin, socket_folder, port, settings } = launch;
        let lock = cluster.lock().await?;
        forget_earlier_run(&cluster.path, socket_folder, *port);

        let port = format!("--port={port}");
        let places =
            ["-D".as_ref(), cluster.path.as_os_str(), "-k".as_ref(), socket_folder.as_ref()];
        let settings = LOGGING.iter().chain(*settings).map(OsStr::new);
        let args: Vec<_> = places.into_iter().chain([port.as_ref()]).chain(settings).collect();
        let mut process = Tethered::spawn(&cluster.account, bin, "postgres", args, lock)?;

        while timeout(Duration::from_millis(5), process.wait()).await.is_err() {
            let file = PidFile::read(&cluster.path);
            if file.is_some_and(|file| file.pid() == process.pid() && file.is_ready()) {
                return Ok(Self(process));
            }
        }
        Err(process.failure().await)
    }

    /// Returns if Postgres ends by itself. Safe to cancel.
    pub(crate) async fn ended(&mut self) {
        self.0.wait().await;
    }

    /// Describes how a Postgres that has ended did so.
    pub(crate) async fn failure(self) -> Error {
        self.0.failure().await
    }

    /// Closes every connection, writes a checkpoint and ends.
    pub(crate) async fn stop(mut self) {
        self.0.signal(Signal::SIGINT);
        if timeout(PATIENCE, self.ended()).await.is_err() {
            tracing::warn!("Postgres is slow to stop; it will recover from its log at next start");
            self.abort().await;
        }
    }

    /// Ends with no checkpoint, so that the next start recovers as from a crash.
    pub(crate) async fn abort(mut self) {
        self.0.signal(Signal::SIGQUIT);
        self.ended().await;
    }
}

/// Removes the lock files of a Postgres that was killed, which the cluster's lock proves to be gone.
///
/// Postgres would judge them by their process id, and refuse to start if that has been reused, as
/// after a reboot, or is a zombie, as in a container with no init.
fn forget_earlier_run(cluster: &Path, socket_folder: &Path, port: u16) {
    if PidFile::read(cluster).is_some_and(|file| !file.may_be_anothers()) {
        // Should either remain, Postgres decides, and its refusal names the file.
        fs::remove_file(PidFile::path(cluster)).ok();
        fs::remove_file(socket_folder.join(format!(".s.PGSQL.{port}.lock"))).ok();
    }
}
