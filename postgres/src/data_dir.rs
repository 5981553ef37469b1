//! The data folder: where it is, who may enter it, and the lock that keeps a second server out.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nix::unistd::{Uid, User};

use crate::Error;
use crate::account::Account;
use crate::cluster::Cluster;

/// A server that was killed a moment ago may not have let go of its lock yet.
const PATIENCE: Duration = Duration::from_secs(2);

/// The platform's data folder for this user, or `/var/lib/lozenge` for root.
pub fn default_data_dir() -> Result<PathBuf, Error> {
    if Uid::effective().is_root() {
        // Postgres runs as another user, who cannot enter root's home.
        return Ok("/var/lib/lozenge".into());
    }
    Ok(dirs::data_dir().ok_or(Error::NoHome)?.join("lozenge"))
}

/// A data folder that is ours alone for as long as this value lives.
#[derive(Debug)]
pub(crate) struct DataDir {
    /// Absolute, and free of symbolic links.
    pub(crate) path: PathBuf,
    pub(crate) account: Account,
    _lock: File,
}

impl DataDir {
    /// Creates the folder if need be, locks it, and sees that Postgres's user can enter it.
    pub(crate) async fn claim(path: &Path) -> Result<Self, Error> {
        create(path)?;
        let path = path.canonicalize().map_err(Error::io("open the data folder", path))?;
        let folder = File::open(&path).map_err(Error::io("open the data folder", &path))?;
        if !lock_within(&folder, PATIENCE).await.map_err(Error::io("lock", &path))? {
            return Err(Error::InUse { data_dir: path });
        }
        let cluster = Cluster::path_in(&path);
        // A new folder within a user's is meant for that user. initdb needs one who has a name.
        let around = path.ancestors().skip(1).filter(|folder| has_named_owner(folder));
        let folders: Vec<_> = [&*cluster, &path].into_iter().chain(around).collect();
        let account = Account::choose(&folders)?;
        admit(&account, &path).await?;
        if is_roots_to_give(&path).map_err(Error::io("read", &path))? {
            account.own(&path)?;
        }
        Ok(Self { path, account, _lock: folder })
    }
}

fn has_named_owner(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|found| matches!(User::from_uid(found.uid().into()), Ok(Some(_))))
}

/// Whether `folder` is root's, and is there for the database alone. Its user then needs it too, to
/// run the server as a service does.
fn is_roots_to_give(folder: &Path) -> std::io::Result<bool> {
    const OURS: [&str; 5] =
        ["postgres", "postgres.lock", "postgres.new", "postgres.socket", "lost+found"];
    let found = folder.metadata()?;
    let is_shared = found.mode() & 0o002 != 0 || dirs::home_dir().as_deref() == Some(folder);
    let mut names = folder.read_dir()?.flatten().map(|entry| entry.file_name());
    Ok(found.uid() == 0 && !is_shared && names.all(|name| OURS.iter().any(|ours| name == *ours)))
}

/// Creates `path` and its parents, which others may at most pass through.
pub(crate) fn create(path: &Path) -> Result<(), Error> {
    let mode = if Uid::effective().is_root() { 0o711 } else { 0o700 };
    let created = DirBuilder::new().recursive(true).mode(mode).create(path);
    created.map_err(Error::io("create the folder", path))
}

/// Lets `account` pass through `folder`, which root may have made private, as `mktemp -d` does.
///
/// A parent or a home folder guards more than our data, so only its owner may open it up.
pub(crate) async fn admit(account: &Account, folder: &Path) -> Result<(), Error> {
    match account.reach(folder).await {
        Err(Error::Unreachable { blocked, .. })
            if blocked == folder && dirs::home_dir().as_deref() != Some(folder) =>
        {
            let mode =
                fs::metadata(folder).map_err(Error::io("read", folder))?.permissions().mode();
            fs::set_permissions(folder, Permissions::from_mode(mode | 0o011))
                .map_err(Error::io("let Postgres enter", folder))
        }
        reached => reached,
    }
}

/// Locks `file`, or answers false if someone else still holds it after `patience`.
pub(crate) async fn lock_within(file: &File, patience: Duration) -> std::io::Result<bool> {
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() > patience => return Ok(false),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(Duration::from_millis(10)).await,
        }
    }
}
