//! The command line. Every flag is also an environment variable.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::{env, io, process};

use chrono::TimeDelta;
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use ipnet::IpNet;

use crate::limits::Limits;
use crate::operator;
use crate::referee::Timing;

/// The Lozenge game server. With no arguments it starts on a private Postgres of its own.
#[derive(Parser)]
#[command(name = "lozenge-server", version)]
pub struct Config {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen; 0.0.0.0:8080 lets other machines in
    #[arg(long, env = "LOZENGE_LISTEN", default_value = "127.0.0.1:8080", global = true)]
    #[arg(value_name = "HOST:PORT")]
    pub listen: String,

    /// Your own Postgres [default: a private one in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, global = true, value_name = "URL")]
    pub database_url: Option<String>,

    /// Where the private Postgres keeps its files [default: your data folder; /var/lib/lozenge for root]
    #[arg(long, env = "LOZENGE_DATA_DIR", global = true, value_name = "FOLDER")]
    pub data_dir: Option<PathBuf>,

    /// Whether `--data-dir` was typed, and the URL that outranks it comes only from the environment.
    #[arg(skip)]
    pub data_dir_is_overruled: bool,

    /// The size of the pool of database connections; three more are kept outside it
    #[arg(long, env = "LOZENGE_DATABASE_CONNECTIONS", default_value_t = 12, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    pub database_connections: u32,

    /// NATS servers for nodes to signal each other through, with commas between [default: they use Postgres]
    #[arg(long, env = "NATS_URL", hide_env_values = true, global = true, value_name = "URL")]
    pub nats_url: Option<String>,

    /// The proxies whose X-Forwarded-For is believed: addresses or ranges, with commas between
    #[arg(long, env = "LOZENGE_TRUSTED_PROXIES", value_delimiter = ',', value_name = "RANGES")]
    #[arg(value_parser = range)]
    pub trusted_proxies: Vec<IpNet>,

    /// The form of the log on standard error; RUST_LOG sets its level
    #[arg(long, env = "LOZENGE_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,

    /// Serve the browser client from this folder instead of the copy that is built in
    #[arg(long, env = "LOZENGE_WEB_DIR", value_name = "FOLDER")]
    pub web_dir: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Pace")]
    pub pace: Pace,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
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

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct Pace {
    /// How long a bot takes over each decision
    #[arg(long, env = "LOZENGE_BOT_PACE_MS", default_value_t = 700, value_name = "MS")]
    bot_pace_ms: u16,

    /// The threads that bots think on [default: half the cores]
    #[arg(long, env = "LOZENGE_BOT_THREADS", value_name = "N")]
    pub bot_threads: Option<std::num::NonZeroUsize>,

    /// How long a lobby lasts with nothing happening in it
    #[arg(long, env = "LOZENGE_LOBBY_SECS", default_value_t = 3600, value_name = "SECONDS")]
    lobby_secs: u32,

    /// How long a seat has for its first move under a live clock
    #[arg(long, env = "LOZENGE_FIRST_MOVE_SECS", default_value_t = 60, value_name = "SECONDS")]
    first_move_secs: u32,

    /// How long a seat has for a move with no clock, and a lobby for a match over days lasts
    #[arg(long, env = "LOZENGE_ABANDON_SECS", default_value_t = 7 * 86_400, value_name = "SECONDS")]
    abandon_secs: u32,
}

impl Pace {
    pub fn timing(&self) -> Timing {
        Timing {
            bot_pace: TimeDelta::milliseconds(self.bot_pace_ms.into()),
            lobby: TimeDelta::seconds(self.lobby_secs.into()),
            first_move: TimeDelta::seconds(self.first_move_secs.into()),
            abandon: TimeDelta::seconds(self.abandon_secs.into()),
        }
    }
}

impl Config {
    /// Reads the command line. An empty URL, as scripts pass for one left unset, is none.
    pub fn read() -> Self {
        let given = Self::command().get_matches();
        let mut config = Self::from_arg_matches(&given).unwrap_or_else(|error| error.exit());
        config.data_dir_is_overruled = ["data_dir", "database_url"]
            .map(|id| given.value_source(id))
            == [Some(ValueSource::CommandLine), Some(ValueSource::EnvVariable)];
        for url in [&mut config.database_url, &mut config.nats_url] {
            *url = url.take().map(|url| url.trim().to_owned()).filter(|url| !url.is_empty());
        }
        config
    }

    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        Ok(self.data_dir.clone().map_or_else(lozenge_postgres::default_data_dir, Ok)?)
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

fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<std::net::IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "expected an address, or a range like 10.0.0.0/8")
}
