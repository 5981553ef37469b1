//! The commands for one's own account.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::builder::BoolishValueParser;
use clap::{Args, Subcommand};
use lozenge_protocol::{Challengers, TokenId};

use super::values::{self, Kinds};
use crate::catalogue::t;

/// The commands that change who you are. A password is asked for, or read from a pipe.
#[derive(Debug, Subcommand)]
pub(crate) enum Identity {
    #[command(about = t!("term-usage-whoami"))]
    Whoami,
    #[command(about = t!("term-usage-register"))]
    Register {
        #[arg(value_name = "NAME", help = t!("term-usage-register-account"))]
        account: Option<String>,
    },
    #[command(about = t!("term-usage-login"))]
    Login {
        #[arg(value_name = "NAME-or-LINK", help = t!("term-usage-login-account"))]
        account: String,
        #[arg(long, help = t!("term-usage-login-yes"))]
        yes: bool,
    },
    #[command(about = t!("term-usage-recover"))]
    Recover {
        #[arg(value_name = "NAME-or-LINK", required_unless_present = "email")]
        #[arg(help = t!("term-usage-recover-account"))]
        account: Option<String>,
        #[arg(long, value_name = "ADDRESS", conflicts_with = "account")]
        #[arg(help = t!("term-usage-recover-email"))]
        email: Option<String>,
    },
    #[command(about = t!("term-usage-logout"))]
    Logout {
        #[arg(long, help = t!("term-usage-logout-yes"))]
        yes: bool,
    },
    #[command(subcommand, about = t!("term-usage-account"))]
    Account(Account),
    #[command(visible_alias = "devices", about = t!("term-usage-tokens"))]
    Tokens {
        #[command(subcommand)]
        action: Option<Tokens>,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Account {
    #[command(about = t!("term-usage-account-rename"))]
    Rename {
        #[arg(value_name = "NAME", help = t!("term-usage-account-rename-to"))]
        to: String,
    },
    #[command(about = t!("term-usage-account-password"))]
    Password,
    #[command(about = t!("term-usage-account-recovery-code"))]
    RecoveryCode,
    #[command(about = t!("term-usage-account-email"))]
    Email {
        #[arg(value_name = "ADDRESS-or-LINK", help = t!("term-usage-account-email-address"))]
        address: Option<String>,
        #[arg(long, conflicts_with = "address", help = t!("term-usage-account-email-remove"))]
        remove: bool,
    },
    #[command(about = t!("term-usage-account-preferences"))]
    Preferences(Preferences),
    #[command(about = t!("term-usage-account-holiday"))]
    Holiday {
        #[arg(value_name = "DAY", value_parser = values::day_of_return)]
        #[arg(help = t!("term-usage-account-holiday-back-on"))]
        back_on: Option<NaiveDate>,
        #[arg(long, conflicts_with = "back_on", help = t!("term-usage-account-holiday-end"))]
        end: bool,
    },
    #[command(about = t!("term-usage-account-bot"))]
    Bot {
        #[arg(long, help = t!("term-usage-a-really"))]
        yes: bool,
    },
    #[command(about = t!("term-usage-account-export"))]
    Export {
        #[arg(long, short, value_name = "FILE", help = t!("term-usage-a-output"))]
        output: Option<PathBuf>,
    },
    #[command(about = t!("term-usage-account-delete"))]
    Delete {
        #[arg(long, help = t!("term-usage-a-really"))]
        yes: bool,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Preferences {
    #[arg(long, value_name = "WHO", value_parser = values::challengers)]
    #[arg(help = t!("term-usage-preferences-challengers"))]
    pub(crate) challengers: Option<Challengers>,
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    #[arg(help = t!("term-usage-preferences-show-online"))]
    pub(crate) show_online: Option<bool>,
    #[arg(long, value_name = "KINDS", help = t!("term-usage-preferences-inbox"))]
    pub(crate) inbox: Option<Kinds>,
    #[arg(long, value_name = "KINDS", help = t!("term-usage-preferences-push"))]
    pub(crate) push: Option<Kinds>,
    #[arg(long, value_name = "KINDS", help = t!("term-usage-preferences-email"))]
    pub(crate) email: Option<Kinds>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Tokens {
    #[command(about = t!("term-usage-tokens-list"))]
    List,
    #[command(about = t!("term-usage-tokens-create"))]
    Create {
        #[arg(help = t!("term-usage-tokens-create-label"))]
        label: String,
    },
    #[command(about = t!("term-usage-tokens-link"))]
    Link,
    #[command(about = t!("term-usage-tokens-revoke"))]
    Revoke {
        #[arg(help = t!("term-usage-tokens-revoke-id"))]
        id: TokenId,
    },
}
