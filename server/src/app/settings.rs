//! A server's settings, gathered from the parts that read them.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use chrono::TimeDelta;
use clap::{Args, FromArgMatches};
use ipnet::IpNet;
use lozenge_referee::Timing;

use super::flags::{given, range};
use super::outreach::Outreach;
use super::rates::RateFlags;
use crate::edge::{Bounds, Quotas};
use crate::live::door::Room;

/// How a server is set up: the flags of `lozenge-server`, but for `--listen` and `--log-format`.
///
/// A program that uses clap can flatten it into its own arguments.
#[derive(Args, Clone)]
#[command(about = None, long_about = None)]
pub struct Settings {
    /// Your own Postgres [default: a private one in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, global = true, value_name = "URL")]
    database_url: Option<String>,

    /// Where the private Postgres keeps its files [default: your data folder; /var/lib/lozenge for root]
    #[arg(long, env = "LOZENGE_DATA_DIR", global = true, value_name = "FOLDER")]
    pub(crate) data_dir: Option<PathBuf>,

    /// The size of the pool of database connections; three more are kept outside it
    #[arg(long, env = "LOZENGE_DATABASE_CONNECTIONS", default_value_t = 12, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    pub(crate) database_connections: u32,

    /// NATS servers for nodes to signal each other through, with commas between [default: they use Postgres]
    #[arg(long, env = "NATS_URL", hide_env_values = true, global = true, value_name = "URL")]
    nats_url: Option<String>,

    /// The proxies whose X-Forwarded-For is believed: addresses or ranges, with commas between
    #[arg(long, env = "LOZENGE_TRUSTED_PROXIES", value_delimiter = ',', value_name = "RANGES")]
    #[arg(value_parser = range)]
    pub(crate) trusted_proxies: Vec<IpNet>,

    /// Serve the browser client from this folder instead of the copy that is built in
    #[arg(long, env = "LOZENGE_WEB_DIR", value_name = "FOLDER")]
    pub(crate) web_dir: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Mail and push")]
    pub(crate) outreach: Outreach,

    #[command(flatten, next_help_heading = "Pace")]
    pub(crate) pace: Pace,

    #[command(flatten, next_help_heading = "Limits")]
    pub(crate) rates: RateFlags,
    #[command(flatten)]
    quotas: Quotas,
    #[command(flatten)]
    room: Room,
    #[command(flatten)]
    pub(crate) bounds: Bounds,
}

impl Settings {
    /// The defaults, changed by `flags` as they would be typed. No environment variable is read.
    pub fn from_flags(
        flags: impl IntoIterator<Item: Into<OsString> + Clone>,
    ) -> Result<Self, clap::Error> {
        let command = Self::augment_args(clap::Command::new("lozenge-server").no_binary_name(true));
        Self::from_arg_matches(
            &command.mut_args(|flag| flag.env(None)).try_get_matches_from(flags)?,
        )
    }

    pub(crate) fn database_url(&self) -> Option<&str> {
        given(self.database_url.as_deref())
    }

    pub(crate) fn nats_url(&self) -> Option<&str> {
        given(self.nats_url.as_deref())
    }

    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        Ok(self.data_dir.clone().map_or_else(lozenge_postgres::default_data_dir, Ok)?)
    }

    pub(crate) fn quotas(&self) -> Quotas {
        if self.rates.are_on() { self.quotas } else { Quotas::LIFTED }
    }

    pub(crate) fn room(&self) -> Option<Room> {
        self.rates.are_on().then_some(self.room)
    }
}

/// Leaves everything out, since the URLs may hold passwords.
impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings").finish_non_exhaustive()
    }
}

#[derive(Args, Clone)]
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
