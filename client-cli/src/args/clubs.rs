//! The commands for clubs.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{ArgGroup, Args, Subcommand};
use lozenge_protocol::Role;

use super::values;
use crate::catalogue::t;
use crate::venue::{self, Venue};

#[derive(Debug, Args)]
pub(crate) struct WhichClub {
    #[arg(value_parser = venue::club, help = t!("term-usage-which-club-club"))]
    pub(crate) club: Venue,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Clubs {
    #[command(about = t!("term-usage-clubs-list"))]
    List,
    #[command(about = t!("term-usage-clubs-create"))]
    Create {
        #[arg(value_name = "NAME", required = true, help = t!("term-usage-clubs-create-title"))]
        title: Vec<String>,
        #[arg(long, help = t!("term-usage-clubs-create-closed"))]
        closed: bool,
    },
    #[command(about = t!("term-usage-clubs-show"))]
    Show(WhichClub),
    #[command(about = t!("term-usage-clubs-invite"))]
    Invite(WhichClub),
    #[command(about = t!("term-usage-clubs-join"))]
    Join(WhichClub),
    #[command(about = t!("term-usage-clubs-leave"))]
    Leave(WhichClub),
    #[command(about = t!("term-usage-clubs-members"))]
    Members(WhichClub),
    #[command(about = t!("term-usage-clubs-standings"))]
    Standings {
        #[command(flatten)]
        which: WhichClub,
        #[arg(long, help = t!("term-usage-clubs-standings-game"))]
        game: Option<String>,
    },
    #[command(about = t!("term-usage-clubs-lobbies"))]
    Lobbies(WhichClub),
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    #[command(about = t!("term-usage-clubs-set"))]
    Set {
        #[command(flatten)]
        which: WhichClub,
        #[arg(long, group = "change", value_name = "NAME")]
        #[arg(help = t!("term-usage-clubs-set-rename"))]
        rename: Option<String>,
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        #[arg(help = t!("term-usage-clubs-set-closed"))]
        closed: Option<bool>,
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        #[arg(help = t!("term-usage-clubs-set-chat"))]
        chat: Option<bool>,
        #[arg(long, group = "change", help = t!("term-usage-clubs-set-new-code"))]
        new_code: bool,
    },
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    #[command(about = t!("term-usage-clubs-member"))]
    Member {
        #[command(flatten)]
        which: WhichClub,
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(long, group = "change", value_parser = values::role)]
        #[arg(help = t!("term-usage-clubs-member-role"))]
        role: Option<Role>,
        #[arg(long, group = "change", value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        #[arg(help = t!("term-usage-clubs-member-silenced"))]
        silenced: Option<bool>,
    },
    #[command(subcommand, about = t!("term-usage-clubs-accounts"))]
    Accounts(Managed),
    #[command(about = t!("term-usage-clubs-disband"))]
    Disband {
        #[command(flatten)]
        which: WhichClub,
        #[arg(long, help = t!("term-usage-clubs-disband-yes"))]
        yes: bool,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Managed {
    #[command(about = t!("term-usage-managed-add"))]
    Add {
        #[command(flatten)]
        which: WhichClub,
        #[arg(help = t!("term-usage-managed-add-file"))]
        file: Option<PathBuf>,
    },
    #[command(about = t!("term-usage-managed-reset"))]
    Reset {
        #[command(flatten)]
        which: WhichClub,
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
    },
    #[command(about = t!("term-usage-managed-delete"))]
    Delete {
        #[command(flatten)]
        which: WhichClub,
        #[arg(help = t!("term-usage-a-player"))]
        player: String,
        #[arg(long, help = t!("term-usage-clubs-disband-yes"))]
        yes: bool,
    },
}
