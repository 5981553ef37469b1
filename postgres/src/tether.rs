//! Runs a program so that it ends when we do, even if we are killed with -9.
//!
//! However a process ends, the system closes its pipes. So a watcher in the program's process group
//! reads a pipe from us, and signals the group when the pipe closes. Unlike `PR_SET_PDEATHSIG`, this
//! works on macOS, survives a change of user, and does not depend on the thread that spawned it.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin};
use tokio::task::JoinHandle;

use crate::Error;
use crate::account::Account;

/// Standard input is the pipe. Standard output is a lock, which the program and all its children
/// hold as descriptor 9 without knowing it.
///
/// The watcher is forked twice, as Postgres takes the end of an unknown child for a crash. INT asks
/// for a fast shutdown; TERM covers the first instants, when INT may still be ignored.
const SCRIPT: &str = r#"
exec 8<&0 9<&1 </dev/null >/dev/null
( (trap '' HUP INT TERM; read -r _ <&8; kill -s TERM 0; kill -s INT 0) 9<&- 2>/dev/null & )
exec "$@" 8<&-
"#;

/// How many of the program's last lines go into an error.
const LAST_LINES: usize = 8;

/// A running program, which is told to stop when this is dropped.
///
/// It has its own process group, so Ctrl-C reaches only us, and we can finish our work first.
#[derive(Debug)]
pub(crate) struct Tethered {
    name: &'static str,
    child: Child,
    last_lines: Option<JoinHandle<String>>,
    _pipe: Option<ChildStdin>,
}

impl Tethered {
    /// Starts `bin/name`. `lock` stays held until the last process that descends from it has ended.
    pub(crate) fn spawn(
        account: &Account,
        bin: &Path,
        name: &'static str,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
        lock: File,
    ) -> Result<Self, Error> {
        let program = bin.join(name);
        let mut command = account.command("/bin/sh");
        command.args(["-c", SCRIPT, "sh"]).arg(&program).args(args).process_group(0);
        command.stdin(Stdio::piped()).stdout(lock).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(Error::io("run", &program))?;
        let last_lines = child.stderr.take().map(|log| tokio::spawn(relay(log)));
        // Taken out, because waiting for a child closes its input.
        let pipe = child.stdin.take();
        Ok(Self { name, child, last_lines, _pipe: pipe })
    }

    /// The program's process id, until it has been seen to end.
    pub(crate) fn pid(&self) -> Option<i32> {
        self.child.id()?.try_into().ok()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        if let Some(Err(error)) = self.pid().map(|pid| kill(Pid::from_raw(pid), signal)) {
            tracing::warn!(%error, %signal, "could not signal {}", self.name);
        }
    }

    /// Waits for the program to end, and answers whether it succeeded. Safe to cancel.
    pub(crate) async fn wait(&mut self) -> bool {
        self.child.wait().await.is_ok_and(|status| status.success())
    }

    /// Waits for the program to end, and describes how it did.
    pub(crate) async fn failure(mut self) -> Error {
        let status = self.child.wait().await.map_or_else(|e| e.to_string(), |s| s.to_string());
        let mut output = status;
        // The log ends with the program's last child, which may linger.
        if let Some(log) = self.last_lines.take()
            && let Ok(Ok(lines)) = tokio::time::timeout(Duration::from_secs(2), log).await
            && !lines.is_empty()
        {
            output = format!("{output}\n{lines}");
        }
        Error::Failed { program: self.name, output }
    }
}

/// Copies the program's log into ours, and returns its last lines.
async fn relay(log: ChildStderr) -> String {
    let mut lines = BufReader::new(log).split(b'\n');
    let mut last = VecDeque::with_capacity(LAST_LINES);
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line).into_owned();
        // An ERROR or a FATAL also reaches whoever caused it, who knows better if it matters.
        if line.starts_with("PANIC") || line.starts_with("WARNING") || line.contains("by signal") {
            tracing::warn!(target: "postgres", "{line}");
        } else {
            tracing::debug!(target: "postgres", "{line}");
        }
        if last.len() == LAST_LINES {
            last.pop_front();
        }
        last.push_back(line);
    }
    Vec::from(last).join("\n")
}
