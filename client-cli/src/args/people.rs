//! The commands that concern other people.

use clap::Subcommand;

use super::values::Invite;

#[derive(Debug, Subcommand)]
pub(crate) enum Challenges {
    /// List those that wait for your answer, and your own; `lozenge join` accepts one
    List,
    /// Decline a challenge
    Decline {
        /// An invite code, a link or a match's id
        #[arg(value_name = "MATCH")]
        invite: Invite,
    },
    /// Withdraw a challenge of yours
    Withdraw {
        /// An invite code, a link or a match's id
        #[arg(value_name = "MATCH")]
        invite: Invite,
        /// Only this player's invitation
        player: Option<String>,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Inbox {
    /// List the latest notification of each match
    List,
    /// Mark them all as read
    Read,
    /// Print the unread ones, and then each as it comes
    Follow,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Friends {
    /// List them; `lozenge watch` takes the match of one who is playing
    List,
    /// Follow a player
    Follow {
        /// A name or an id
        player: String,
    },
    /// Stop following a player
    Unfollow {
        /// A name or an id
        player: String,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Report {
    /// Report a line of chat
    Line {
        /// An invite code, a link or a match's id
        #[arg(value_name = "MATCH")]
        invite: Invite,
        /// Some of the line's words, or a player for their latest line
        words: String,
        /// What is wrong
        reason: Vec<String>,
    },
    /// Report a player's name
    Name {
        /// A name or an id
        player: String,
        /// What is wrong
        reason: Vec<String>,
    },
    /// Report what a player does
    Player {
        /// A name or an id
        player: String,
        /// What is wrong
        #[arg(required = true)]
        reason: Vec<String>,
    },
}
