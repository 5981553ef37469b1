//! A folder under `/tmp` that goes away when we do, even if we are killed with -9.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::Error;
use crate::account::Account;

/// Not `TMPDIR`, which may be too long for a socket, or closed to Postgres's user.
const PARENT: &str = "/tmp";

/// Waits for our pipe to close, gives a Postgres in the folder time to stop, and removes the folder.
const SWEEP: &str = r#"
trap '' HUP INT TERM
read -r _
tries=0
while [ -e "$1/postgres/postmaster.pid" ] && [ $((tries += 1)) -le 300 ]; do sleep 0.1; done
rm -rf "$1" || { sleep 2; rm -rf "$1"; }
"#;

#[derive(Debug)]
pub(crate) struct TemporaryFolder {
    path: PathBuf,
    sweeper: Child,
}

impl TemporaryFolder {
    /// Makes a folder, with a short and plain path, that only `account` can enter.
    pub(crate) fn new(account: &Account) -> Result<Self, Error> {
        let folder = tempfile::Builder::new()
            .prefix("lozenge-")
            .rand_bytes(12)
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(PARENT)
            .map_err(Error::io("create a folder in", PARENT))?;
        account.own(folder.path())?;
        let sweeper = Command::new("/bin/sh")
            .args(["-c", SWEEP, "sh"])
            .arg(folder.path())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(Error::io("run", "/bin/sh"))?;
        Ok(Self { path: folder.keep(), sweeper })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        // If this fails, the sweeper tries again once its pipe closes.
        if std::fs::remove_dir_all(&self.path).is_ok() && self.sweeper.kill().is_ok() {
            self.sweeper.wait().ok();
        }
    }
}
