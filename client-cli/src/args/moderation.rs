//! The commands for moderators.

use clap::{ArgGroup, Args, Subcommand};
use lozenge_protocol::{ActId, ActKind, ReportId};

use super::values::{self, Invite};

#[derive(Debug, Subcommand)]
pub(crate) enum Moderate {
    /// List the open reports, oldest first, each with its evidence
    Queue {
        /// List the closed ones instead, newest first
        #[arg(long)]
        closed: bool,
        /// Go on from an earlier page
        #[arg(long)]
        cursor: Option<String>,
    },
    /// Remove a line, silence, rename, ban, or dismiss a report
    Act(Act),
    /// Undo an act
    Undo {
        /// Its id, from the log
        id: ActId,
        /// Why
        #[arg(required = true)]
        reason: Vec<String>,
    },
    /// List what moderators have done, newest first
    Log {
        /// Only to this player: a name or an id
        player: Option<String>,
        /// Go on from an earlier page
        #[arg(long)]
        cursor: Option<String>,
    },
    /// Find any player, with what is in force on them
    Find {
        /// The start of a name, or an id
        player: String,
    },
    /// List what a player has said
    Said {
        /// A name or an id
        player: String,
        /// Go on from an earlier page
        #[arg(long)]
        cursor: Option<String>,
    },
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("target").required(true).multiple(true))]
pub(crate) struct Act {
    /// remove-line, silence, rename, ban or dismiss
    #[arg(value_parser = values::act)]
    pub(crate) kind: ActKind,
    /// Why. The player is told, unless a report is dismissed
    #[arg(required = true)]
    pub(crate) reason: Vec<String>,
    /// The report to close, which names the player and the line
    #[arg(long, value_name = "ID", group = "target")]
    pub(crate) report: Option<ReportId>,
    /// The player: a name or an id
    #[arg(long, group = "target")]
    pub(crate) player: Option<String>,
    /// The match whose line is removed
    #[arg(long = "match", value_name = "MATCH", group = "target", requires = "line")]
    pub(crate) invite: Option<Invite>,
    /// That line's number
    #[arg(long, value_name = "N")]
    pub(crate) line: Option<u32>,
    /// How long it lasts, such as 12h, 3d or 2w; by default for good
    #[arg(long = "for", value_name = "SPAN", value_parser = values::hours)]
    pub(crate) hours: Option<u32>,
    /// The new name; by default one that says nothing
    #[arg(long, value_name = "NAME")]
    pub(crate) to: Option<String>,
}
