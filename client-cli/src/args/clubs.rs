//! The commands for clubs.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{ArgGroup, Args, Subcommand};
use lozenge_protocol::Role;

use super::values;
use crate::venue::{self, Venue};

#[derive(Debug, Args)]
pub(crate) struct WhichClub {
    /// Its code, link or id, or the name of a club of yours
    #[arg(value_parser = venue::club)]
    pub(crate) club: Venue,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Clubs {
    /// List yours, and those that are open to all
    List,
    /// Start one, and get its link
    Create {
        /// Its name
        #[arg(value_name = "NAME", required = true)]
        title: Vec<String>,
        /// Hide it from all who lack its code
        #[arg(long)]
        closed: bool,
    },
    /// Show a club and its tournaments
    Show(WhichClub),
    /// Show its link and its QR code
    Invite(WhichClub),
    /// Become a member
    Join(WhichClub),
    /// Stop being one
    Leave(WhichClub),
    /// List its people
    Members(WhichClub),
    /// Show how its members have done against each other
    Standings {
        #[command(flatten)]
        which: WhichClub,
        /// Only in this game
        #[arg(long)]
        game: Option<String>,
    },
    /// List its open lobbies; `lozenge host --club` opens one
    Lobbies(WhichClub),
    /// Change its name, its settings or its code
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    Set {
        #[command(flatten)]
        which: WhichClub,
        /// Its new name
        #[arg(long, group = "change", value_name = "NAME")]
        rename: Option<String>,
        /// Whether it is hidden from all who lack its code. Closing it draws a new one
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        closed: Option<bool>,
        /// Whether there is chat at its tables
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        chat: Option<bool>,
        /// Draw a new code, so that the old links stop working
        #[arg(long, group = "change")]
        new_code: bool,
    },
    /// Remove or silence a member, let them back, or make them an organiser
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    Member {
        #[command(flatten)]
        which: WhichClub,
        /// A name or an id
        player: String,
        /// organiser, member or removed
        #[arg(long, group = "change", value_parser = values::role)]
        role: Option<Role>,
        /// Whether they may not chat at its tables
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        silenced: Option<bool>,
    },
    /// Make, reset or delete accounts that the club manages
    #[command(subcommand)]
    Accounts(Managed),
    /// End it for good
    Disband {
        #[command(flatten)]
        which: WhichClub,
        /// Yes, for good
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Managed {
    /// Make an account for each name of a list, and print their login slips
    Add {
        #[command(flatten)]
        which: WhichClub,
        /// Names, one to a line; by default standard input
        file: Option<PathBuf>,
    },
    /// Give one a new password, and print its slip
    Reset {
        #[command(flatten)]
        which: WhichClub,
        /// A name or an id
        player: String,
    },
    /// Delete one for good
    Delete {
        #[command(flatten)]
        which: WhichClub,
        /// A name or an id
        player: String,
        /// Yes, for good
        #[arg(long)]
        yes: bool,
    },
}
