//! A Postgres cluster on disk: its version, its creation, and the lock that its processes hold.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Error;
use crate::account::Account;
use crate::data_dir::lock_within;
use crate::socket::recreate;
use crate::tether::Tethered;

/// The role that owns the cluster.
pub(crate) const SUPERUSER: &str = "lozenge";

/// How long an earlier Postgres may take over its last checkpoint.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(crate) struct Cluster {
    pub(crate) path: PathBuf,
    pub(crate) account: Account,
}

impl Cluster {
    pub(crate) fn new(data_dir: &Path, account: Account) -> Self {
        Self { path: Self::path_in(data_dir), account }
    }

    pub(crate) fn path_in(data_dir: &Path) -> PathBuf {
        data_dir.join("postgres")
    }

    /// The major version that wrote the cluster, or none if it has yet to be created.
    pub(crate) fn major(&self) -> Result<Option<u32>, Error> {
        let file = self.path.join("PG_VERSION");
        let damaged = || Error::Damaged { cluster: self.path.clone() };
        match fs::read_to_string(&file) {
            Ok(text) => text.trim().parse().map(Some).map_err(|_| damaged()),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Error::io("read", file)(error))
            }
            Err(_) if self.path.read_dir().is_ok_and(|mut files| files.next().is_some()) => {
                Err(damaged())
            }
            Err(_) => Ok(None),
        }
    }

    /// Refuses a cluster that root has copied or unpacked without keeping its owner.
    pub(crate) fn check_owner(&self) -> Result<(), Error> {
        match (&self.account, self.path.metadata()) {
            (Account::Unprivileged { name, .. }, Ok(folder)) if folder.uid() == 0 => {
                Err(Error::OwnedByRoot { user: name.clone(), cluster: self.path.clone() })
            }
            _ => Ok(()),
        }
    }

    /// Runs `initdb` beside the cluster's place and then moves the result in, so that a cluster is
    /// either whole or absent.
    pub(crate) async fn create(&self, bin: &Path, options: &[&str]) -> Result<(), Error> {
        let lock = self.lock().await?;
        let draft = self.path.with_extension("new");
        recreate(&draft)?;
        self.account.own(&draft)?;

        // The C locale exists everywhere, and no upgrade of the system can reorder its indexes.
        let fixed =
            ["--encoding=UTF8", "--locale=C", "--auth-local=trust", "--username", SUPERUSER];
        let args = fixed.iter().chain(options).map(OsStr::new).chain([draft.as_os_str()]);
        let mut initdb = Tethered::spawn(&self.account, bin, "initdb", args, lock)?;
        if !initdb.wait().await {
            return Err(initdb.failure().await);
        }

        fs::rename(&draft, &self.path).map_err(Error::io("create", &self.path))?;
        let parent = self.path.join("..");
        File::open(&parent).and_then(|folder| folder.sync_all()).map_err(Error::io("sync", &parent))
    }

    /// Waits until every process that we, or an earlier server, ran on this cluster has ended.
    ///
    /// Each of them inherits this lock, which unlike a process id cannot go stale.
    pub(crate) async fn lock(&self) -> Result<File, Error> {
        let path = self.path.with_extension("lock");
        let file = match File::options().write(true).create_new(true).mode(0o600).open(&path) {
            Ok(file) => self.account.own(&path).map(|()| file),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                File::open(&path).map_err(Error::io("open", &path))
            }
            Err(error) => Err(Error::io("create", &path)(error)),
        }?;
        if lock_within(&file, PATIENCE).await.map_err(Error::io("lock", &path))? {
            Ok(file)
        } else {
            Err(Error::StillRunning { cluster: self.path.clone() })
        }
    }
}
