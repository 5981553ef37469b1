//! The system user that Postgres runs as: ours, unless we are root, which Postgres refuses.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{MetadataExt, lchown};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use nix::unistd::{Uid, User};
use tokio::process::Command;

use crate::Error;

/// The variables that Postgres's programs inherit. Others, such as `PGPORT`, would redirect them.
const INHERITED: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

/// Prints the first of its arguments that the user may not enter.
const FIRST_BLOCKED: &str = r#"for dir; do [ -x "$dir" ] || { printf %s "$dir"; break; }; done"#;

#[derive(Debug, Clone)]
pub(crate) enum Account {
    Ours,
    Unprivileged { name: String, uid: u32, gid: u32 },
}

impl Account {
    /// Root defers to the first other user who owns one of `folders`, so data keeps its owner.
    pub(crate) fn choose(folders: &[&Path]) -> Result<Self, Error> {
        if !Uid::effective().is_root() {
            return Ok(Self::Ours);
        }
        let owner = folders.iter().flat_map(fs::metadata).find(|folder| folder.uid() != 0);
        if let Some(folder) = owner {
            let (uid, gid) = (folder.uid(), folder.gid());
            return Ok(match User::from_uid(uid.into()) {
                Ok(Some(user)) => user.into(),
                _ => Self::Unprivileged { name: uid.to_string(), uid, gid },
            });
        }
        ["lozenge", "postgres", "nobody"]
            .into_iter()
            .find_map(|name| User::from_name(name).ok().flatten())
            .map(Self::from)
            .ok_or(Error::NoAccount)
    }

    /// A command that runs as this user, in a bare environment and with no input.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let inherited = INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        let mut command = Command::new(program);
        command.env_clear().envs(inherited).env("LC_ALL", "C").env("TZ", "UTC");
        command.current_dir("/").stdin(Stdio::null());
        if let Self::Unprivileged { uid, gid, .. } = *self {
            command.uid(uid).gid(gid);
        }
        command
    }

    /// Makes this user the owner of `path`.
    pub(crate) fn own(&self, path: &Path) -> Result<(), Error> {
        let Self::Unprivileged { uid, gid, .. } = *self else { return Ok(()) };
        lchown(path, Some(uid), Some(gid)).map_err(Error::io("change the owner of", path))
    }

    /// Fails, naming the folder in the way, unless this user can enter `folder`.
    ///
    /// The system is asked as that user, since mode bits say nothing of access lists.
    pub(crate) async fn reach(&self, folder: &Path) -> Result<(), Error> {
        let Self::Unprivileged { name, .. } = self else { return Ok(()) };
        let inwards = folder.ancestors().collect::<Vec<_>>().into_iter().rev();
        let output =
            self.command("/bin/sh").args(["-c", FIRST_BLOCKED, "sh"]).args(inwards).output().await;
        let blocked = output.map_err(Error::io("drop root's rights to run", "/bin/sh"))?.stdout;
        if blocked.is_empty() {
            return Ok(());
        }
        let blocked = PathBuf::from(OsString::from_vec(blocked));
        Err(Error::Unreachable { user: name.clone(), blocked })
    }
}

impl From<User> for Account {
    fn from(user: User) -> Self {
        Self::Unprivileged { name: user.name, uid: user.uid.as_raw(), gid: user.gid.as_raw() }
    }
}
