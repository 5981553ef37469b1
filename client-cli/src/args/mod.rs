//! The command line. The text of `--help` is in `words/en/terminal/usage.ftl`.

mod clubs;
mod coach;
mod groups;
mod identity;
mod moderation;
mod people;
mod print;
pub(crate) mod times;
mod tournaments;
pub(crate) mod values;

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use lozenge_client::Address;
use lozenge_protocol::ExportFormat;

pub(crate) use self::clubs::{Clubs, Managed, WhichClub};
pub(crate) use self::coach::{Analyse, Practise};
pub(crate) use self::groups::{Filters, Host, Play, Quick, Replay};
pub(crate) use self::identity::{Account, Identity, Preferences, Tokens};
pub(crate) use self::moderation::{Act, Moderate};
pub(crate) use self::people::{Challenges, Friends, Inbox, Report};
pub(crate) use self::print::{Print, Printable, WhichBoard, WhichDeck};
pub(crate) use self::tournaments::{Listing, Organise, Running, Tournaments};
use self::values::Invite;
use crate::catalogue::t;
use crate::puzzle::Which;
use crate::strength::Strength;
use crate::venue::Destination;

#[derive(Debug, Parser)]
#[command(name = "lozenge", version, max_term_width = 100)]
#[command(about = t!("term-usage"), after_help = t!("term-usage-examples"))]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    // Clap wants a heading that lasts as long as the program.
    #[command(flatten, next_help_heading = &*t!("term-usage-heading-global").leak())]
    pub(crate) global: Global,
}

impl Args {
    /// Reads the command line and the environment, where an empty variable is an unset one.
    pub(crate) fn read() -> Self {
        let unless_empty = |arg: Arg| match arg.get_env().and_then(std::env::var_os) {
            Some(value) if value.is_empty() => arg.env(None),
            _ => arg,
        };
        let matches = Self::command().mut_args(unless_empty).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Global {
    #[arg(long, global = true, env = "LOZENGE_SERVER", default_value = "127.0.0.1:8080")]
    #[arg(help = t!("term-usage-global-server"))]
    pub(crate) server: Address,
    #[arg(long, global = true, env = "LOZENGE_PROFILE", default_value = "default", value_parser = values::profile)]
    #[arg(help = t!("term-usage-global-profile"))]
    pub(crate) profile: String,
    #[arg(long, global = true, help = t!("term-usage-global-name"))]
    pub(crate) name: Option<String>,
    #[arg(long, global = true, env = "LOZENGE_PLAIN", value_parser = clap::builder::FalseyValueParser::new())]
    #[arg(help = t!("term-usage-global-plain"))]
    pub(crate) plain: bool,
    #[arg(long, global = true, env = "LOZENGE_ASCII", value_parser = clap::builder::FalseyValueParser::new())]
    #[arg(help = t!("term-usage-global-ascii"))]
    pub(crate) ascii: bool,
    #[arg(long, global = true, help = t!("term-usage-global-json"))]
    pub(crate) json: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(about = t!("term-usage-play"))]
    Play(Play),
    #[command(about = t!("term-usage-host"))]
    Host(Host),
    #[command(about = t!("term-usage-join"))]
    Join {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-destination"))]
        invite: Destination,
    },
    #[command(about = t!("term-usage-quick"))]
    Quick(Quick),
    #[command(about = t!("term-usage-watch"))]
    Watch {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-destination"))]
        invite: Option<Destination>,
    },
    #[command(about = t!("term-usage-resume"))]
    Resume {
        #[arg(value_name = "MATCH", help = t!("term-usage-resume-invite"))]
        invite: Option<Invite>,
    },
    #[command(about = t!("term-usage-lobbies"))]
    Lobbies,
    #[command(about = t!("term-usage-matches"))]
    Matches,
    #[command(about = t!("term-usage-challenges"))]
    Challenges {
        #[command(subcommand)]
        action: Option<Challenges>,
    },
    #[command(alias = "tournaments", about = t!("term-usage-tournament"))]
    Tournament {
        #[command(subcommand)]
        action: Option<Tournaments>,
    },
    #[command(alias = "clubs", about = t!("term-usage-club"))]
    Club {
        #[command(subcommand)]
        action: Option<Clubs>,
    },
    #[command(about = t!("term-usage-inbox"))]
    Inbox {
        #[command(subcommand)]
        action: Option<Inbox>,
    },
    #[command(about = t!("term-usage-history"))]
    History {
        #[command(flatten)]
        filters: Filters,
        #[arg(long, help = t!("term-usage-a-cursor"))]
        cursor: Option<String>,
    },
    #[command(about = t!("term-usage-export"))]
    Export {
        #[command(flatten)]
        filters: Filters,
        #[arg(long, value_parser = values::export_format, help = t!("term-usage-export-format"))]
        format: Option<ExportFormat>,
        #[arg(long, short, value_name = "FILE", help = t!("term-usage-a-output"))]
        output: Option<PathBuf>,
    },
    #[command(about = t!("term-usage-record"))]
    Record {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-match"))]
        invite: Invite,
    },
    #[command(about = t!("term-usage-replay"))]
    Replay(Replay),
    #[command(about = t!("term-usage-verify"))]
    Verify {
        #[arg(value_name = "FILE-or-MATCH", help = t!("term-usage-a-source"))]
        source: PathBuf,
    },
    #[command(about = t!("term-usage-hint"))]
    Hint {
        #[arg(value_name = "FILE-or-MATCH", help = t!("term-usage-a-source"))]
        source: PathBuf,
        #[arg(long, default_value = "hard", help = t!("term-usage-hint-level"))]
        level: Strength,
        #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u64).range(..=600_000))]
        #[arg(help = t!("term-usage-hint-think-ms"))]
        think_ms: u64,
    },
    #[command(aliases = ["analyze", "review"], about = t!("term-usage-analyse"))]
    Analyse(Analyse),
    #[command(alias = "practice", about = t!("term-usage-practise"))]
    Practise(Practise),
    #[command(alias = "puzzles", about = t!("term-usage-puzzle"))]
    Puzzle {
        #[arg(default_value = "daily", help = t!("term-usage-puzzle-which"))]
        which: Which,
    },
    #[command(about = t!("term-usage-games"))]
    Games,
    #[command(about = t!("term-usage-rules"))]
    Rules {
        #[arg(help = t!("term-usage-rules-game"))]
        game: Option<String>,
    },
    #[command(about = t!("term-usage-print"))]
    Print(Print),
    #[command(about = t!("term-usage-profile"))]
    Profile {
        #[arg(help = t!("term-usage-profile-player"))]
        player: Option<String>,
        #[arg(long, help = t!("term-usage-profile-game"))]
        game: Option<String>,
    },
    #[command(about = t!("term-usage-versus"))]
    Versus {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(help = t!("term-usage-versus-opponent"))]
        opponent: Option<String>,
    },
    #[command(about = t!("term-usage-leaderboard"))]
    Leaderboard {
        #[arg(help = t!("term-usage-leaderboard-game"))]
        game: String,
    },
    #[command(about = t!("term-usage-daily"))]
    Daily {
        #[arg(help = t!("term-usage-daily-game"))]
        game: String,
        #[arg(long, value_parser = values::day, help = t!("term-usage-daily-day"))]
        day: Option<NaiveDate>,
    },
    #[command(about = t!("term-usage-friends"))]
    Friends {
        #[command(subcommand)]
        action: Option<Friends>,
    },
    #[command(about = t!("term-usage-mute"))]
    Mute {
        #[arg(help = t!("term-usage-a-player"))]
        player: Option<String>,
    },
    #[command(about = t!("term-usage-unmute"))]
    Unmute {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-block"))]
    Block {
        #[arg(help = t!("term-usage-a-player"))]
        player: Option<String>,
    },
    #[command(about = t!("term-usage-unblock"))]
    Unblock {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(subcommand, about = t!("term-usage-report"))]
    Report(Report),
    #[command(flatten)]
    Identity(Identity),
    #[command(subcommand, about = t!("term-usage-moderate"))]
    Moderate(Moderate),
    #[command(about = t!("term-usage-language"))]
    Language {
        #[arg(help = t!("term-usage-language-tag"))]
        tag: Option<String>,
    },
    #[command(about = t!("term-usage-completions"))]
    Completions {
        #[arg(help = t!("term-usage-completions-shell"))]
        shell: clap_complete::Shell,
    },
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_arguments_clash() {
        super::Args::command().debug_assert();
    }
}
