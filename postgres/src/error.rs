//! What can go wrong, in words that name the cause and the way forward.

use std::io;
use std::path::{Path, PathBuf};

use crate::remedy::System;

/// Why Postgres could not be started, backed up or restored.
///
/// Each message is complete in itself, and none holds a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Error {
    #[error("this user has no home folder to keep data in; choose a folder with --data-dir")]
    NoHome,

    #[error(
        "Postgres refuses to run as root, and this system has no user named lozenge, postgres or \
         nobody; start the server as another user"
    )]
    NoAccount,

    #[error(
        "Postgres refuses to run as root, so it runs as user {user}, who may not enter {blocked}; \
         choose a --data-dir outside that folder, such as /var/lib/lozenge, or allow it with \
         `chmod o+x {blocked:?}`"
    )]
    Unreachable { user: String, blocked: PathBuf },

    #[error(
        "{cluster} belongs to root, as whom Postgres refuses to run; hand it over with \
         `chown -R {user} {cluster:?}`"
    )]
    OwnedByRoot { user: String, cluster: PathBuf },

    #[error(
        "another server is already using the data folder {data_dir}; stop it, or give this one \
         its own --data-dir"
    )]
    InUse { data_dir: PathBuf },

    #[error(
        "the Postgres of an earlier server is still running in {cluster}; wait for it, or end the \
         process that postmaster.pid there names"
    )]
    StillRunning { cluster: PathBuf },

    #[error(
        "{cluster} is not a whole Postgres database: its PG_VERSION is missing or damaged; move \
         it away and restore a backup, or choose another --data-dir"
    )]
    Damaged { cluster: PathBuf },

    #[error(
        "the data in {cluster} needs Postgres {needed}, but {} is installed; install Postgres \
         {needed}. To change version after that, run `lozenge-server backup FILE`, then \
         `lozenge-server restore FILE` with a new --data-dir",
        .found.map_or("none".into(), |major| format!("Postgres {major}"))
    )]
    OtherMajor { cluster: PathBuf, needed: u32, found: Option<u32> },

    #[error(
        "found no {program} of Postgres {major} or later, and could not fetch one that runs: \
         {cause}\n{}",
        System::this().remedy(.cause)
    )]
    NotInstalled { program: &'static str, major: u32, cause: String },

    #[error(
        "the Postgres in {bin} finds no time zones, which it looks for in /usr/share/zoneinfo.\n{}",
        System::this().time_zones()
    )]
    NoTimeZones { bin: PathBuf },

    #[error(
        "{program} failed: {output}{}",
        System::this().library(.output).map_or(String::new(), |remedy| format!("\n{remedy}"))
    )]
    Failed { program: &'static str, output: String },

    #[error("the database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE: {cause}")]
    BadUrl { cause: String },

    #[error("{file} is not a backup that the installed Postgres can read: {output}")]
    NotABackup { file: PathBuf, output: String },

    #[error("{file} exists, and {cause}, so it is left alone; choose another name, or remove it")]
    WouldOverwrite { file: PathBuf, cause: &'static str },

    #[error(
        "the database already has tables, so nothing was restored; restore into an empty \
         database or a new --data-dir, before any server has started on it"
    )]
    NotEmpty,

    #[error("could not {action} {path}: {cause}")]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
}

impl Error {
    /// For `map_err`: says what was being done, and to which path.
    pub(crate) fn io(action: &'static str, path: impl AsRef<Path>) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.as_ref().to_owned(), cause }
    }
}
