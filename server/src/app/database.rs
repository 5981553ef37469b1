//! Which Postgres the settings lead to: the operator's own, or the private one.

use lozenge_postgres::{DatabaseUrl, PrivatePostgres};

use super::settings::Settings;

pub enum Database {
    /// One that someone else runs: the operator, or a server beside this command.
    Theirs(String),
    Private(PrivatePostgres),
}

impl Database {
    /// For a server, which must have the data folder to itself.
    pub(super) async fn for_server(settings: &Settings) -> anyhow::Result<Self> {
        tracing::info!("using {}", Self::name(settings)?);
        Self::start(settings).await
    }

    pub async fn start(settings: &Settings) -> anyhow::Result<Self> {
        Ok(match settings.database_url() {
            Some(url) => Self::Theirs(url.to_owned()),
            None => Self::Private(PrivatePostgres::start(&settings.data_dir()?).await?),
        })
    }

    pub fn url(&self) -> &str {
        match self {
            Self::Theirs(url) => url,
            Self::Private(postgres) => postgres.url(),
        }
    }

    /// Stops the Postgres if it is ours.
    pub async fn stop(self) {
        if let Self::Private(postgres) = self {
            postgres.stop().await;
        }
    }

    /// The database that the settings lead to, without its password.
    pub fn name(settings: &Settings) -> anyhow::Result<String> {
        let Some(url) = settings.database_url() else {
            let folder = std::path::absolute(settings.data_dir()?)?;
            return Ok(format!("the private Postgres in {}", folder.display()));
        };
        let url = DatabaseUrl::parse(url)?;
        Ok(match &settings.data_dir {
            Some(folder) => format!("{url}, and not the data folder {}", folder.display()),
            None => url.to_string(),
        })
    }
}
