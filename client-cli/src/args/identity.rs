//! The commands for one's own account.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::builder::BoolishValueParser;
use clap::{Args, Subcommand};
use lozenge_protocol::{Challengers, TokenId};

use super::values::{self, Kinds};

/// The commands that change who you are. A password is asked for, or read from a pipe.
#[derive(Debug, Subcommand)]
pub(crate) enum Identity {
    /// Show who you are on the server
    Whoami,
    /// Add a password, which keeps your name and history on any device
    Register {
        /// By default your name as a guest
        #[arg(value_name = "NAME")]
        account: Option<String>,
    },
    /// Log in as a registered player, or by a link from another device
    Login {
        /// The registered name, or the link that `lozenge devices link` or the browser gave
        #[arg(value_name = "NAME-or-LINK")]
        account: String,
        /// Do not ask before setting a guest's matches aside
        #[arg(long)]
        yes: bool,
    },
    /// Set a new password with your recovery code, or with a mailed link
    Recover {
        /// Your name, to use the recovery code; or the link that was mailed to you
        #[arg(value_name = "NAME-or-LINK", required_unless_present = "email")]
        account: Option<String>,
        /// Have a link mailed to your confirmed address
        #[arg(long, value_name = "ADDRESS", conflicts_with = "account")]
        email: Option<String>,
    },
    /// Log out on this machine
    Logout {
        /// Give up a guest, who can never come back
        #[arg(long)]
        yes: bool,
    },
    /// Your name, password, email, preferences, holiday and data
    #[command(subcommand)]
    Account(Account),
    /// List your devices and API tokens, add one, or log one out
    #[command(visible_alias = "devices")]
    Tokens {
        #[command(subcommand)]
        action: Option<Tokens>,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Account {
    /// Change your name, which is also the one that you log in with
    Rename {
        /// The new name
        #[arg(value_name = "NAME")]
        to: String,
    },
    /// Change your password, which logs your other devices out
    Password,
    /// Make a new recovery code, in place of the old
    RecoveryCode,
    /// Show or set your address for mail, or use a link that was mailed to it
    Email {
        /// The address; or the link that confirms it, or that stops notifications by mail
        #[arg(value_name = "ADDRESS-or-LINK")]
        address: Option<String>,
        /// Have the address forgotten
        #[arg(long, conflicts_with = "address")]
        remove: bool,
    },
    /// Show or change who may challenge you, and what you are told of and how
    Preferences(Preferences),
    /// Pause your matches over days or without a clock, or show what is left of your holiday
    Holiday {
        /// The day of return in UTC, such as 2026-03-01, or a length, such as 5d
        #[arg(value_name = "DAY", value_parser = values::day_of_return)]
        back_on: Option<NaiveDate>,
        /// Come back now
        #[arg(long, conflicts_with = "back_on")]
        end: bool,
    },
    /// Mark this account as a program's, for good
    Bot {
        /// Really do it
        #[arg(long)]
        yes: bool,
    },
    /// Save all your data, as NDJSON
    Export {
        /// The file to write; by default standard output
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Delete your account; its matches stay, without your name
    Delete {
        /// Really do it
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Preferences {
    /// Who may challenge you: anyone, registered, friends or nobody
    #[arg(long, value_name = "WHO", value_parser = values::challengers)]
    pub(crate) challengers: Option<Challengers>,
    /// Whether your followers see when you are online or playing
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub(crate) show_online: Option<bool>,
    /// What your inbox shows: all, none, or a list such as your_turn,challenge
    #[arg(long, value_name = "KINDS")]
    pub(crate) inbox: Option<Kinds>,
    /// What is pushed to your browsers
    #[arg(long, value_name = "KINDS")]
    pub(crate) push: Option<Kinds>,
    /// What is mailed to you
    #[arg(long, value_name = "KINDS")]
    pub(crate) email: Option<Kinds>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Tokens {
    /// List your devices and API tokens
    List,
    /// Make an API token for a program
    Create {
        /// What it is for
        label: String,
    },
    /// Show a QR code and a link with which a phone or another terminal logs in as you
    Link,
    /// Log a device out, or revoke an API token
    Revoke {
        /// Its id, from the list
        id: TokenId,
    },
}
