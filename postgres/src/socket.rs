//! The folder of the private Postgres's Unix socket, whose permissions are its only access control.

use std::fs::{self, DirBuilder};
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::cluster::SUPERUSER;
use crate::data_dir::DataDir;
use crate::temporary::TemporaryFolder;

/// With no TCP, the port only names the socket.
pub(crate) const PORT: u16 = 5432;

/// macOS allows a socket's path 103 bytes, and Postgres adds `/.s.PGSQL.5432`.
const LONGEST_FOLDER: usize = 103 - 14;

#[derive(Debug)]
pub(crate) enum SocketFolder {
    InDataDir(PathBuf),
    Elsewhere(TemporaryFolder),
}

impl SocketFolder {
    /// Makes an empty folder that only Postgres's user can enter. No Postgres may be running.
    pub(crate) fn create(data_dir: &DataDir) -> Result<Self, Error> {
        let path = data_dir.path.join("postgres.socket");
        if !is_fit(&path) {
            return TemporaryFolder::new(&data_dir.account).map(Self::Elsewhere);
        }
        recreate(&path)?;
        data_dir.account.own(&path)?;
        Ok(Self::InDataDir(path))
    }

    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::InDataDir(path) => path,
            Self::Elsewhere(folder) => folder.path(),
        }
    }
}

/// The URL of the first database behind the socket in `folder`.
///
/// It spells out the port and the SSL mode, so that `PGPORT` and `PGSSLMODE` change nothing.
pub(crate) fn url(folder: &Path) -> String {
    let folder = folder.display();
    format!("postgres://{SUPERUSER}@localhost:{PORT}/postgres?host={folder}&sslmode=disable")
}

/// Replaces whatever is at `path` with an empty, private folder.
pub(crate) fn recreate(path: &Path) -> Result<(), Error> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Error::io("remove", path)(error)),
        _ => DirBuilder::new().mode(0o700).create(path).map_err(Error::io("create", path)),
    }
}

/// Whether the path is short enough, and needs no quoting in a URL or a Postgres setting.
/// For libpq no quoting would do: it reads every comma as the start of another host.
fn is_fit(folder: &Path) -> bool {
    let bytes = folder.as_os_str().as_bytes();
    bytes.len() <= LONGEST_FOLDER
        && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(byte))
}
