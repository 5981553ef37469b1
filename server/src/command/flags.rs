//! The command line. Every flag is also an environment variable.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::{env, io, process};

use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::log::LogFormat;
use super::operator;
use crate::app::Settings;

/// The Lozenge game server. With no arguments it starts on a private Postgres of its own.
#[derive(Parser)]
#[command(name = "lozenge-server", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen; 0.0.0.0:8080 lets other machines in
    #[arg(long, env = "LOZENGE_LISTEN", default_value = "127.0.0.1:8080", global = true)]
    #[arg(value_name = "HOST:PORT")]
    pub listen: String,

    /// The form of the log on standard error; RUST_LOG sets its level
    #[arg(long, env = "LOZENGE_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,

    #[command(flatten)]
    pub settings: Settings,

    /// Whether `--data-dir` was typed, and the URL that outranks it comes only from the environment.
    #[arg(skip)]
    pub data_dir_is_overruled: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Operator(operator::Command),
    /// Write the whole database to a file; the server may be running
    Backup { file: PathBuf },
    /// Fill an empty database from a backup
    Restore { file: PathBuf },
    /// Exit with 0 if the server at --listen is ready
    Health,
    /// Print the OpenAPI document
    Openapi,
}

impl Flags {
    pub fn read() -> Self {
        let given = Self::command().get_matches();
        let mut flags = Self::from_arg_matches(&given).unwrap_or_else(|error| error.exit());
        flags.data_dir_is_overruled = ["data_dir", "database_url"].map(|id| given.value_source(id))
            == [Some(ValueSource::CommandLine), Some(ValueSource::EnvVariable)];
        flags
    }
}

/// Makes an empty variable, as compose files and units pass for one left out, an unset one.
///
/// sqlx, rustls, tokio and Postgres's programs read variables too, and Rust has no safe way to
/// remove one. So if there are any, the program starts again without them, as the same process.
pub fn drop_empty_variables() -> io::Result<()> {
    let (empty, kept): (Vec<_>, Vec<_>) =
        env::vars_os().partition(|(_, value)| value.as_encoded_bytes().trim_ascii().is_empty());
    if empty.is_empty() {
        return Ok(());
    }
    let mut again = process::Command::new(env::current_exe()?);
    let mut arguments = env::args_os();
    again.arg0(arguments.next().unwrap_or_default()).args(arguments);
    Err(again.env_clear().envs(kept).exec())
}
