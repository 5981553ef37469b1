//! The command line. Its comments are the text of `--help`.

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
use crate::puzzle::Which;
use crate::strength::Strength;
use crate::venue::Destination;

// not-words: a part of `--help`, which is English only.
const EXAMPLES: &str = "\
Examples:
  lozenge                      open the full-screen client
  lozenge play fantan          play against bots
  lozenge host combat          open a lobby, and get a code for a friend
  lozenge join K70Q1Z          take a seat, by code or by link
  lozenge analyse K70Q1Z       see where a match was won and lost
  lozenge puzzle               solve today's puzzle
  lozenge inbox                see whose turn it is, and who challenges you

Exit codes: 1 a bad record or file, 2 a wrong command line, 3 no server, 4 the server refused.";

/// Play Diamond Combat, Branching Fantan, Cornerstones, Diamond Baseball and Napoleon's Tomb,
/// and any other game that a server has.
#[derive(Debug, Parser)]
#[command(name = "lozenge", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten, next_help_heading = "Options of every command")]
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
    /// The server: host:port, a URL or an invite link
    #[arg(long, global = true, env = "LOZENGE_SERVER", default_value = "127.0.0.1:8080")]
    pub(crate) server: Address,
    /// Whose identity to use, where several people share a machine
    #[arg(long, global = true, env = "LOZENGE_PROFILE", default_value = "default", value_parser = values::profile)]
    pub(crate) profile: String,
    /// Your name as a guest
    #[arg(long, global = true)]
    pub(crate) name: Option<String>,
    /// Go line by line even on a terminal
    #[arg(long, global = true, env = "LOZENGE_PLAIN", value_parser = clap::builder::FalseyValueParser::new())]
    pub(crate) plain: bool,
    /// Draw with ASCII alone
    #[arg(long, global = true, env = "LOZENGE_ASCII", value_parser = clap::builder::FalseyValueParser::new())]
    pub(crate) ascii: bool,
    /// Print JSON
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play against bots, or a patience, at once
    Play(Play),
    /// Open a lobby and get its invite code, or challenge players with --invite
    Host(Host),
    /// Take a seat, or accept a challenge
    Join {
        /// An invite code, a link or a match's id; or a tournament's or a club's link
        #[arg(value_name = "MATCH")]
        invite: Destination,
    },
    /// Be paired with whoever wants the same game and clock
    Quick(Quick),
    /// Watch a match, or list those that are being played
    Watch {
        /// An invite code, a link or a match's id; or a tournament's or a club's link
        #[arg(value_name = "MATCH")]
        invite: Option<Destination>,
    },
    /// Go back to one of your matches
    Resume {
        /// By default the first of `lozenge matches`
        #[arg(value_name = "MATCH")]
        invite: Option<Invite>,
    },
    /// List the open lobbies
    Lobbies,
    /// List your open matches, those where it is your turn first
    Matches,
    /// List, decline or withdraw challenges
    Challenges {
        #[command(subcommand)]
        action: Option<Challenges>,
    },
    /// List, play, follow or run tournaments
    #[command(alias = "tournaments")]
    Tournament {
        #[command(subcommand)]
        action: Option<Tournaments>,
    },
    /// List, join or run clubs
    #[command(alias = "clubs")]
    Club {
        #[command(subcommand)]
        action: Option<Clubs>,
    },
    /// List your notifications
    Inbox {
        #[command(subcommand)]
        action: Option<Inbox>,
    },
    /// List matches, newest first
    History {
        #[command(flatten)]
        filters: Filters,
        /// Go on from an earlier page
        #[arg(long)]
        cursor: Option<String>,
    },
    /// Save ended matches as NDJSON records or as CSV
    Export {
        #[command(flatten)]
        filters: Filters,
        /// ndjson, csv (a row for each match) or seats-csv (a row for each seat); by default csv
        /// for a file named *.csv, and otherwise ndjson
        #[arg(long, value_parser = values::export_format)]
        format: Option<ExportFormat>,
        /// The file to write; by default standard output
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the record of a match that has ended
    Record {
        /// An invite code, a link or a match's id
        #[arg(value_name = "MATCH")]
        invite: Invite,
    },
    /// Check a record and show the game
    Replay(Replay),
    /// Check a match's commitment, its seed and every move
    Verify {
        /// A record's file, `-` for standard input, or a match on the server
        #[arg(value_name = "FILE-or-MATCH")]
        source: PathBuf,
    },
    /// Print a bot's move for the last position of a record
    Hint {
        /// A record's file, `-` for standard input, or a match on the server
        #[arg(value_name = "FILE-or-MATCH")]
        source: PathBuf,
        /// easy, normal, hard, or a step of the ladder from 1
        #[arg(long, default_value = "hard")]
        level: Strength,
        /// How long it may think, up to ten minutes
        #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u64).range(..=600_000))]
        think_ms: u64,
    },
    /// Review a game: each seat's chances, the moves that mattered, and what was better
    #[command(aliases = ["analyze", "review"])]
    Analyse(Analyse),
    /// Try another move in a game that has ended, and play on against a bot
    #[command(alias = "practice")]
    Practise(Practise),
    /// Solve a puzzle
    #[command(alias = "puzzles")]
    Puzzle {
        /// daily; next, for one near your rating; a game, for the next of that game; or an id
        #[arg(default_value = "daily")]
        which: Which,
    },
    /// List the games, and any that the server adds, with their seats, presets and options
    Games,
    /// Print a game's rules
    Rules {
        /// The game; without one, the decks and all else that the games share
        game: Option<String>,
    },
    /// Save a deck, Combat's board or a game's rules as a PDF, to print and play
    Print(Print),
    /// Show a player's results, streaks and ratings
    Profile {
        /// A name or an id; by default you
        player: Option<String>,
        /// Show how the rating in this game has moved
        #[arg(long)]
        game: Option<String>,
    },
    /// Show how you have done against a player, or one player against another
    Versus {
        /// A name or an id
        player: String,
        /// Another
        opponent: Option<String>,
    },
    /// List the best players of a game
    Leaderboard {
        /// The game
        game: String,
    },
    /// List the results of a patience's daily deal
    Daily {
        /// A patience, such as cornerstones or tomb
        game: String,
        /// A day in UTC, such as 2026-03-01; by default today
        #[arg(long, value_parser = values::day)]
        day: Option<NaiveDate>,
    },
    /// List those whom you follow, and who of them is online or playing
    Friends {
        #[command(subcommand)]
        action: Option<Friends>,
    },
    /// Hide what a player says, or list those whom you have muted
    Mute {
        /// A name or an id
        player: Option<String>,
    },
    /// Show again what a player says
    Unmute {
        /// A name or an id
        player: String,
    },
    /// Keep a player from reaching you in any way, or list those whom you have blocked
    Block {
        /// A name or an id
        player: Option<String>,
    },
    /// Lift a block
    Unblock {
        /// A name or an id
        player: String,
    },
    /// Bring a line of chat, a name or a player before the moderators
    #[command(subcommand)]
    Report(Report),
    #[command(flatten)]
    Identity(Identity),
    /// For moderators: the reports, the players and the log
    #[command(subcommand)]
    Moderate(Moderate),
    /// Print completions for a shell
    Completions {
        /// The shell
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
