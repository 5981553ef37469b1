//! The commands for moderators.

use clap::{ArgGroup, Args, Subcommand};
use lozenge_protocol::{ActId, ActKind, ReportId};

use super::values::{self, Invite};
use crate::catalogue::t;

#[derive(Debug, Subcommand)]
pub(crate) enum Moderate {
    #[command(about = t!("term-usage-moderate-queue"))]
    Queue {
        #[arg(long, help = t!("term-usage-moderate-queue-closed"))]
        closed: bool,
        #[arg(long, help = t!("term-usage-a-cursor"))]
        cursor: Option<String>,
    },
    #[command(about = t!("term-usage-moderate-act"))]
    Act(Act),
    #[command(about = t!("term-usage-moderate-undo"))]
    Undo {
        #[arg(help = t!("term-usage-moderate-undo-id"))]
        id: ActId,
        #[arg(required = true, help = t!("term-usage-moderate-undo-reason"))]
        reason: Vec<String>,
    },
    #[command(about = t!("term-usage-moderate-log"))]
    Log {
        #[arg(help = t!("term-usage-moderate-log-player"))]
        player: Option<String>,
        #[arg(long, help = t!("term-usage-a-cursor"))]
        cursor: Option<String>,
    },
    #[command(about = t!("term-usage-moderate-find"))]
    Find {
        #[arg(help = t!("term-usage-moderate-find-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-moderate-said"))]
    Said {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(long, help = t!("term-usage-a-cursor"))]
        cursor: Option<String>,
    },
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("target").required(true).multiple(true))]
pub(crate) struct Act {
    #[arg(value_parser = values::act, help = t!("term-usage-act-kind"))]
    pub(crate) kind: ActKind,
    #[arg(required = true, help = t!("term-usage-act-reason"))]
    pub(crate) reason: Vec<String>,
    #[arg(long, value_name = "ID", group = "target", help = t!("term-usage-act-report"))]
    pub(crate) report: Option<ReportId>,
    #[arg(long, group = "target", help = t!("term-usage-act-player"))]
    pub(crate) player: Option<String>,
    #[arg(long = "match", value_name = "MATCH", group = "target", requires = "line")]
    #[arg(help = t!("term-usage-act-invite"))]
    pub(crate) invite: Option<Invite>,
    #[arg(long, value_name = "N", help = t!("term-usage-act-line"))]
    pub(crate) line: Option<u32>,
    #[arg(long = "for", value_name = "SPAN", value_parser = values::hours)]
    #[arg(help = t!("term-usage-act-hours"))]
    pub(crate) hours: Option<u32>,
    #[arg(long, value_name = "NAME", help = t!("term-usage-act-to"))]
    pub(crate) to: Option<String>,
}
