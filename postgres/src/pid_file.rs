//! `postmaster.pid`, where a running Postgres says who it is, where it listens and if it is ready.

use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub(crate) struct PidFile {
    lines: Vec<String>,
}

impl PidFile {
    pub(crate) fn path(cluster: &Path) -> PathBuf {
        cluster.join("postmaster.pid")
    }

    pub(crate) fn read(cluster: &Path) -> Option<Self> {
        let bytes = std::fs::read(Self::path(cluster)).ok()?;
        Some(Self { lines: String::from_utf8_lossy(&bytes).lines().map(Into::into).collect() })
    }

    /// Negative for a Postgres in single-user mode.
    pub(crate) fn pid(&self) -> Option<i32> {
        self.line(1).parse().ok()
    }

    pub(crate) fn cluster(&self) -> &Path {
        Path::new(self.line(2))
    }

    pub(crate) fn socket_folder(&self) -> &Path {
        Path::new(self.line(5))
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.line(8) == "ready"
    }

    /// Whether something listens on the socket that the file names.
    pub(crate) fn answers(&self) -> bool {
        UnixStream::connect(self.socket_folder().join(format!(".s.PGSQL.{}", self.line(4)))).is_ok()
    }

    /// Whether the file may belong to a living Postgres that was started by hand.
    pub(crate) fn may_be_anothers(&self) -> bool {
        let on_tcp = !self.line(6).is_empty();
        on_tcp || self.pid().is_some_and(i32::is_negative) || self.answers()
    }

    /// Lines count from 1, as in Postgres's `pidfile.h`. Those not yet written are empty.
    fn line(&self, number: usize) -> &str {
        self.lines.get(number - 1).map_or("", |line| line.trim())
    }
}
