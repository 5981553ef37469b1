//! Which Postgres a command uses: the operator's own, or the private one.

use lozenge_postgres::PrivatePostgres;

use crate::config::Config;

pub enum Database {
    /// One that someone else runs: the operator, or a server beside this command.
    Theirs(String),
    Private(PrivatePostgres),
}

impl Database {
    /// For the server, which must have the data folder to itself.
    pub async fn for_server(config: &Config) -> anyhow::Result<Self> {
        Ok(match &config.database_url {
            Some(url) => Self::Theirs(url.clone()),
            None => Self::Private(PrivatePostgres::start(&config.data_dir()?).await?),
        })
    }

    /// For an operator's command, which shares a running server's private Postgres.
    pub async fn for_operator(config: &Config) -> anyhow::Result<Self> {
        if config.database_url.is_none()
            && let Some(url) = lozenge_postgres::running_url(&config.data_dir()?)
        {
            return Ok(Self::Theirs(url));
        }
        Self::for_server(config).await
    }

    /// As [`for_operator`](Self::for_operator), but a mistyped folder does not get a new database.
    pub async fn existing(config: &Config) -> anyhow::Result<Self> {
        if config.database_url.is_none() {
            let folder = config.data_dir()?;
            anyhow::ensure!(
                folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()),
                "there is no database in {}; give the server's --data-dir or --database-url",
                folder.display()
            );
        }
        Self::for_operator(config).await
    }

    /// Does `work` with the database's URL, and then stops the Postgres if it is ours.
    pub async fn with(
        self,
        work: impl AsyncFnOnce(&str) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match self {
            Self::Theirs(url) => work(&url).await,
            Self::Private(postgres) => {
                let done = work(postgres.url()).await;
                postgres.stop().await;
                done
            }
        }
    }
}
