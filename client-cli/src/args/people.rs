//! The commands that concern other people.

use clap::Subcommand;

use super::values::Invite;
use crate::catalogue::t;

#[derive(Debug, Subcommand)]
pub(crate) enum Challenges {
    #[command(about = t!("term-usage-challenges-list"))]
    List,
    #[command(about = t!("term-usage-challenges-decline"))]
    Decline {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-match"))]
        invite: Invite,
    },
    #[command(about = t!("term-usage-challenges-withdraw"))]
    Withdraw {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-match"))]
        invite: Invite,
        #[arg(help = t!("term-usage-challenges-withdraw-player"))]
        player: Option<String>,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Inbox {
    #[command(about = t!("term-usage-inbox-list"))]
    List,
    #[command(about = t!("term-usage-inbox-read"))]
    Read,
    #[command(about = t!("term-usage-inbox-follow"))]
    Follow,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Friends {
    #[command(about = t!("term-usage-friends-list"))]
    List,
    #[command(about = t!("term-usage-friends-follow"))]
    Follow {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-friends-unfollow"))]
    Unfollow {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Report {
    #[command(about = t!("term-usage-report-line"))]
    Line {
        #[arg(value_name = "MATCH", help = t!("term-usage-a-match"))]
        invite: Invite,
        #[arg(help = t!("term-usage-report-line-words"))]
        words: String,
        #[arg(help = t!("term-usage-report-line-reason"))]
        reason: Vec<String>,
    },
    #[command(about = t!("term-usage-report-name"))]
    Name {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(help = t!("term-usage-report-line-reason"))]
        reason: Vec<String>,
    },
    #[command(about = t!("term-usage-report-player"))]
    Player {
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(required = true, help = t!("term-usage-report-line-reason"))]
        reason: Vec<String>,
    },
}
