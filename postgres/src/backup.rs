//! Backup and restore, through a `pg_dump` and `pg_restore` that suit the server's version.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tokio::process::Command;

use crate::Error;
use crate::account::Account;
use crate::connection::{Connection, run};
use crate::installation::{Installation, OLDEST_MAJOR, Sources, major_in};

/// Leaves out what belongs to one server, so that any owner can restore on any other.
const PORTABLE: [&str; 4] = ["--no-owner", "--no-privileges", "--no-tablespaces", "--no-comments"];

const HAS_TABLES: &str = "SELECT EXISTS (SELECT FROM pg_catalog.pg_tables \
    WHERE schemaname <> 'information_schema' AND schemaname !~ '^pg_')";

type Tables = HashSet<String>;

/// Writes a consistent copy of the database at `url` to `file`, while servers go on using it.
///
/// The file holds match secrets, so only its owner may read it. It appears whole or not at all, and
/// an earlier backup of that name is replaced only then. Any other file is left alone.
pub async fn backup(url: &str, file: &Path) -> Result<(), Error> {
    let unwritable = Error::io("write the backup", file);
    let target = destination(file).map_err(&unwritable)?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().prefix(".lozenge-backup-").tempfile_in(folder);
    let draft = draft.map_err(|error| unwritable(error.kind().into()))?;

    let database = Database::open(url).await?;
    // pg_dump cannot read a newer server, and an older server may not read what it writes.
    let suitable = database.tools.iter().filter(|tools| tools.major >= database.major);
    let tools = match suitable.min_by_key(|tools| tools.major) {
        Some(tools) => tools.clone(),
        None => database.sources.fetch("pg_dump", database.major, &Account::Ours).await?,
    };
    let in_the_way = |cause| Error::WouldOverwrite { file: file.to_owned(), cause };
    // An empty file, as `mktemp` makes, has nothing to lose.
    let earlier = if target.metadata().is_ok_and(|found| found.len() > 0) {
        File::open(&target).map_err(Error::io("read", file))?;
        match first_to_read(&target, database.tools.iter().chain([&tools])).await {
            Err(Error::NotABackup { .. }) => return Err(in_the_way("is not a backup")),
            read => read?.1,
        }
    } else {
        Tables::new()
    };

    let mut pg_dump = database.connection.command(&tools.bin.join("pg_dump"));
    pg_dump.arg("--format=custom").args(PORTABLE).arg("--file").arg(draft.path());
    run("pg_dump", &mut pg_dump).await?;
    if !earlier.is_empty() && earlier.is_disjoint(&first_to_read(draft.path(), [&tools]).await?.1) {
        return Err(in_the_way("is a backup that has no table in common with this database"));
    }

    draft.as_file().sync_all().map_err(&unwritable)?;
    draft.persist(&target).map_err(|failure| unwritable(failure.error))?;
    File::open(folder).and_then(|folder| folder.sync_all()).map_err(unwritable)
}

/// Fills the empty database at `url` from a file that [`backup`] wrote, in one transaction.
///
/// The database may have another owner, or a newer major version, than the one backed up.
pub async fn restore(url: &str, file: &Path) -> Result<(), Error> {
    let file = std::path::absolute(file).map_err(Error::io("read the backup", file))?;
    File::open(&file).map_err(Error::io("read the backup", &file))?;
    let mut database = Database::open(url).await?;

    // The server's own version is best. A newer pg_restore may send settings unknown to it.
    let major = database.major;
    database.tools.sort_by_key(|tools| (tools.major > major, tools.major.abs_diff(major)));
    let (bin, _) = first_to_read(&file, &database.tools).await?;
    if database.connection.query(bin, HAS_TABLES).await? != "f" {
        return Err(Error::NotEmpty);
    }
    let mut pg_restore = database.connection.command(&bin.join("pg_restore"));
    pg_restore.arg("--single-transaction").args(PORTABLE).arg(&file);
    run("pg_restore", &mut pg_restore).await.map(drop)
}

/// A database that has answered, and the client programs at hand.
struct Database {
    connection: Connection,
    major: u32,
    sources: Sources,
    /// Never empty.
    tools: Vec<Installation>,
}

impl Database {
    async fn open(url: &str) -> Result<Self, Error> {
        let connection = Connection::parse(url)?;
        let sources = Sources::of_this_system().await;
        let mut tools = sources.installed("pg_dump", &Account::Ours).await;
        if tools.is_empty() {
            tools.push(sources.fetch("pg_dump", OLDEST_MAJOR, &Account::Ours).await?);
        }
        let version = connection.query(&tools[0].bin, "SHOW server_version").await?;
        let major = major_in(&version).ok_or(Error::Failed { program: "psql", output: version })?;
        Ok(Self { connection, major, sources, tools })
    }
}

/// The file to replace: never a link, a folder or a device, which a rename would destroy.
fn destination(file: &Path) -> io::Result<PathBuf> {
    match file.metadata() {
        Ok(found) if found.is_file() => file.canonicalize(),
        Ok(_) => Err(io::Error::other("it is not a regular file")),
        Err(_) if file.is_symlink() => Err(io::Error::other("it is a link that leads nowhere")),
        Err(_) => std::path::absolute(file),
    }
}

/// The first of `tools` whose `pg_restore` understands the format of `file`, and the tables in it.
async fn first_to_read<'a>(
    file: &Path,
    tools: impl IntoIterator<Item = &'a Installation>,
) -> Result<(&'a Path, Tables), Error> {
    let mut output = String::new();
    for Installation { bin, .. } in tools {
        let mut list = Command::new(bin.join("pg_restore"));
        match run("pg_restore", list.arg("--list").arg(file).stdout(Stdio::piped())).await {
            Ok(contents) => return Ok((bin, tables_in(&contents))),
            Err(Error::Failed { output: refusal, .. }) => output = refusal,
            Err(error) => return Err(error),
        }
    }
    Err(Error::NotABackup { file: file.to_owned(), output })
}

/// Reads lines like `3350; 0 16385 TABLE DATA public players ann`.
fn tables_in(contents: &str) -> Tables {
    let names = contents.lines().filter_map(|line| line.split_once(" TABLE DATA "));
    let names = names.filter_map(|(_, rest)| rest.split(' ').nth(1));
    // Every program that uses sqlx has this one.
    names.filter(|&name| name != "_sqlx_migrations").map(Into::into).collect()
}
