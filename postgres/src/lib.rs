//! Postgres with no set-up: a private server that lives and dies with ours, and backups of any server.
//!
//! ```no_run
//! # async fn example() -> Result<(), lozenge_postgres::Error> {
//! let data_dir = lozenge_postgres::default_data_dir()?;
//! let postgres = lozenge_postgres::PrivatePostgres::start(&data_dir).await?;
//! lozenge_postgres::backup(postgres.url(), "lozenge.dump".as_ref()).await?;
//! postgres.stop().await;
//! # Ok(())
//! # }
//! ```

mod account;
mod backup;
mod cluster;
mod connection;
mod data_dir;
mod database_url;
mod error;
mod fetch;
mod installation;
mod pid_file;
mod postmaster;
mod private;
mod remedy;
#[cfg(feature = "scratch")]
mod scratch;
mod socket;
mod temporary;
mod tether;

pub use backup::{backup, restore};
pub use data_dir::default_data_dir;
pub use database_url::DatabaseUrl;
pub use error::Error;
pub use private::{PrivatePostgres, holds_database, running_url};
#[cfg(feature = "scratch")]
pub use scratch::Scratch;
