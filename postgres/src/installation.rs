//! Finds Postgres's programs, wherever a package manager may have put them.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};

use crate::account::Account;
use crate::{Error, fetch};

/// The oldest major version that a new cluster may have.
pub(crate) const OLDEST_MAJOR: u32 = 14;

/// Folders that hold one installation for each version: the parent, how an installation's name
/// begins, and where its programs are. Debian, Red Hat, Alpine, Homebrew twice, and Postgres.app.
const VERSIONED: [(&str, &str, &str); 6] = [
    ("/usr/lib/postgresql", "", "bin"),
    ("/usr", "pgsql-", "bin"),
    ("/usr/libexec", "postgresql", ""),
    ("/opt/homebrew/opt", "postgresql", "bin"),
    ("/usr/local/opt", "postgresql", "bin"),
    ("/Applications/Postgres.app/Contents/Versions", "", "bin"),
];

/// A folder of programs of one major version.
#[derive(Debug, Clone)]
pub(crate) struct Installation {
    pub(crate) bin: PathBuf,
    pub(crate) major: u32,
}

/// Where programs may come from.
#[derive(Debug)]
pub(crate) struct Sources {
    /// Folders to look in, the best first.
    pub(crate) folders: Vec<PathBuf>,
    /// The URL under which builds are published.
    pub(crate) releases: String,
    /// Where a fetched build is kept. It is the user's, so that every data folder shares it.
    pub(crate) store: Option<PathBuf>,
}

impl Sources {
    pub(crate) async fn of_this_system() -> Self {
        let store = fetch::store();
        let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .filter(|folder| folder.is_absolute())
            .collect();
        folders.extend(env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin")));
        folders.extend(pg_config_folder().await);
        folders.extend(VERSIONED.into_iter().flat_map(newest_first));
        folders.extend(store.as_deref().map(fetch::bin_in));
        let releases = env::var("LOZENGE_POSTGRES_MIRROR").unwrap_or_else(|_| fetch::releases());
        Self { folders, releases, store }
    }

    /// Every installation whose `program` runs for `account`, the best first.
    pub(crate) async fn installed(&self, program: &str, account: &Account) -> Vec<Installation> {
        let mut found: Vec<Installation> = Vec::new();
        for folder in &self.folders {
            // A link on the PATH leads to the folder that has the other programs too.
            let Ok(real) = folder.join(program).canonicalize() else { continue };
            let Some(bin) = real.parent().filter(|_| real.ends_with(program)) else { continue };
            if found.iter().any(|known| known.bin == bin) {
                continue;
            }
            match Installation::probe(bin, program, account).await {
                Ok(installation) => found.push(installation),
                Err(cause) => tracing::debug!(cause, "passing over {}", real.display()),
            }
        }
        found
    }

    /// Fetches the pinned build, for want of a `program` of version `major` or later.
    pub(crate) async fn fetch(
        &self,
        program: &'static str,
        major: u32,
        account: &Account,
    ) -> Result<Installation, Error> {
        let fetched = async {
            if major > fetch::MAJOR {
                return Err(format!("only Postgres {} is fetched", fetch::MAJOR));
            }
            let store =
                self.store.as_deref().ok_or("this user has no home folder to keep it in")?;
            let bin = fetch::fetch(&self.releases, store, account).await?;
            Installation::probe(&bin, program, account).await
        };
        fetched.await.map_err(|cause| Error::NotInstalled { program, major, cause })
    }
}

impl Installation {
    /// Asks `program` for its version, which also shows that `account` can run it.
    async fn probe(bin: &Path, program: &str, account: &Account) -> Result<Self, String> {
        let path = bin.join(program);
        let broken = |cause: &str| format!("{} does not run: {}", path.display(), cause.trim());
        let output = account.command(&path).arg("--version").output().await;
        let output = output.map_err(|error| broken(&error.to_string()))?;
        let major = major_in(&String::from_utf8_lossy(&output.stdout))
            .ok_or_else(|| broken(&String::from_utf8_lossy(&output.stderr)))?;
        Ok(Self { bin: bin.to_owned(), major })
    }
}

async fn pg_config_folder() -> Option<PathBuf> {
    let output = Account::Ours.command("pg_config").arg("--bindir").output().await.ok()?;
    let folder = PathBuf::from(str::from_utf8(&output.stdout).ok()?.trim_end());
    folder.is_absolute().then_some(folder)
}

fn newest_first((parent, prefix, bin): (&str, &str, &str)) -> Vec<PathBuf> {
    let entries = Path::new(parent).read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name.starts_with(prefix))
        .collect();
    names.sort_by_key(|name| Reverse(major_in(name)));
    names.iter().map(|name| Path::new(parent).join(name).join(bin)).collect()
}

/// The first number in `text`.
pub(crate) fn major_in(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_major_version_is_read_from_every_packagers_wording() {
        assert_eq!(major_in("postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)"), Some(15));
        assert_eq!(major_in("pg_dump (PostgreSQL) 18beta1"), Some(18));
        assert_eq!(major_in("postgresql@17"), Some(17));
        assert_eq!(major_in("latest"), None);
    }

    #[test]
    fn versioned_folders_are_ordered_by_number_not_by_text() {
        let parent = tempfile::tempdir().unwrap();
        for name in ["pg-9.6", "pg-17", "other-20", "pg-15"] {
            std::fs::create_dir(parent.path().join(name)).unwrap();
        }
        let found = newest_first((parent.path().to_str().unwrap(), "pg-", "bin"));
        assert_eq!(found, ["pg-17/bin", "pg-15/bin", "pg-9.6/bin"].map(|f| parent.path().join(f)));
    }
}
