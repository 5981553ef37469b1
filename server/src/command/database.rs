//! The database of an operator's command.

use anyhow::ensure;
use lozenge_postgres::{holds_database, running_url};

use super::flags::Flags;
use super::output::remark;
use crate::app::Database;
use crate::storage;

/// Does `work` with the database's URL. It shares a running server's private Postgres, and says
/// which database it uses: an old copy takes a command as readily as the one in use.
pub async fn with_any(
    flags: &Flags,
    work: impl AsyncFnOnce(&str) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (settings, name) = (&flags.settings, Database::name(&flags.settings)?);
    if settings.database_url().is_some() {
        ensure!(
            !(flags.data_dir_is_overruled && holds_database(&settings.data_dir()?)?),
            "--data-dir names one database, and DATABASE_URL another; leave one of them out"
        );
        remark(&format!("Using {name}."));
    } else if let Some(url) = running_url(&settings.data_dir()?) {
        remark(&format!("Using {name}, where a server is running."));
        return work(&url).await;
    } else {
        remark(&format!("Using {name}, where no server is running."));
    }
    let database = Database::start(settings).await?;
    let done = work(database.url()).await;
    database.stop().await;
    done
}

/// As [`with_any`], but a mistyped folder does not get a new database.
pub async fn with_existing(
    flags: &Flags,
    work: impl AsyncFnOnce(&str) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if flags.settings.database_url().is_none() {
        let folder = flags.settings.data_dir()?;
        ensure!(
            holds_database(&folder)?,
            "there is no database in {}; give the server's --data-dir or --database-url",
            folder.display()
        );
    }
    with_any(flags, work).await
}

/// `pg_dump` and `pg_restore` change their session before they begin a transaction. On shared
/// sessions they could run without those settings, and would leave them to everyone else.
pub async fn check_for_dumps(url: &str) -> anyhow::Result<()> {
    // They connect in a way of their own, so whether they can is for them to say.
    ensure!(
        !storage::shares_sessions(url).await.unwrap_or(false),
        "the database is behind a pooler in transaction mode, where pg_dump and pg_restore would \
         break other programs' sessions. Give --database-url the address of Postgres itself, or of \
         a pooler in session mode"
    );
    Ok(())
}
