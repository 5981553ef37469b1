//! The commands for one's own account.

use std::path::PathBuf;

use clap::Subcommand;
use lozenge_protocol::TokenId;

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
    /// Log in as a registered player
    Login {
        /// The registered name
        #[arg(value_name = "NAME")]
        account: String,
        /// Do not ask before setting a guest's matches aside
        #[arg(long)]
        yes: bool,
    },
    /// Log out on this machine
    Logout {
        /// Give up a guest, who can never come back
        #[arg(long)]
        yes: bool,
    },
    /// Change, export or delete your account
    #[command(subcommand)]
    Account(Account),
    /// List, make or revoke tokens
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

#[derive(Debug, Subcommand)]
pub(crate) enum Tokens {
    /// List your devices and API tokens
    List,
    /// Make an API token for a program
    Create {
        /// What it is for
        label: String,
    },
    /// Revoke a token
    Revoke {
        /// Its id, from the list
        id: TokenId,
    },
}
