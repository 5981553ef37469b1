//! Which Postgres a command uses: the operator's own, or the private one.

use anyhow::ensure;
use lozenge_postgres::{DatabaseUrl, PrivatePostgres, holds_database, running_url};

use crate::config::Config;

pub enum Database {
    /// One that someone else runs: the operator, or a server beside this command.
    Theirs(String),
    Private(PrivatePostgres),
}

impl Database {
    /// For the server, which must have the data folder to itself.
    pub async fn for_server(config: &Config) -> anyhow::Result<Self> {
        tracing::info!("using {}", name(config)?);
        Self::start(config).await
    }

    /// For an operator's command, which shares a running server's private Postgres, and says which
    /// database it uses: an old copy takes a command as readily as the one in use.
    pub async fn for_operator(config: &Config) -> anyhow::Result<Self> {
        let name = name(config)?;
        if config.database_url.is_some() {
            ensure!(
                !(config.data_dir_is_overruled && holds_database(&config.data_dir()?)?),
                "--data-dir names one database, and DATABASE_URL another; leave one of them out"
            );
            crate::remark(&format!("Using {name}."));
        } else if let Some(url) = running_url(&config.data_dir()?) {
            crate::remark(&format!("Using {name}, where a server is running."));
            return Ok(Self::Theirs(url));
        } else {
            crate::remark(&format!("Using {name}, where no server is running."));
        }
        Self::start(config).await
    }

    /// As [`for_operator`](Self::for_operator), but a mistyped folder does not get a new database.
    pub async fn existing(config: &Config) -> anyhow::Result<Self> {
        if config.database_url.is_none() {
            let folder = config.data_dir()?;
            ensure!(
                holds_database(&folder)?,
                "there is no database in {}; give the server's --data-dir or --database-url",
                folder.display()
            );
        }
        Self::for_operator(config).await
    }

    async fn start(config: &Config) -> anyhow::Result<Self> {
        Ok(match &config.database_url {
            Some(url) => Self::Theirs(url.clone()),
            None => Self::Private(PrivatePostgres::start(&config.data_dir()?).await?),
        })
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

/// The database that the settings lead to, without its password.
fn name(config: &Config) -> anyhow::Result<String> {
    let Some(url) = &config.database_url else {
        let folder = std::path::absolute(config.data_dir()?)?;
        return Ok(format!("the private Postgres in {}", folder.display()));
    };
    let url = DatabaseUrl::parse(url)?;
    Ok(match &config.data_dir {
        Some(folder) => format!("{url}, and not the data folder {}", folder.display()),
        None => url.to_string(),
    })
}
