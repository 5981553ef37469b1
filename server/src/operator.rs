//! The operator's commands. Each runs as a node that serves nobody, so it goes by the same rules
//! and signals as the servers beside it.

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use clap::Subcommand;
use lozenge_protocol::{MatchId, MatchRef, Player};

use crate::bus::Signal;
use crate::config::Config;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::service::play::Visit;
use crate::service::{leaving, repair};
use crate::storage::tokens::Which;
use crate::storage::{self, chat, players, tokens};
use crate::{random, telemetry};

#[derive(Subcommand)]
pub enum Command {
    /// Shut a player out, and resign their open matches
    Ban {
        /// An id or a registered name
        player: String,
    },
    /// Let a banned player log in again
    Unban {
        /// An id or a registered name
        player: String,
    },
    /// Give a registered player a new password, print it, and revoke their tokens
    ResetPassword {
        /// An id or a registered name
        player: String,
    },
    /// End a match without a result
    Abort {
        /// An id or an invite code
        #[arg(value_name = "MATCH")]
        at: MatchRef,
    },
    /// Print a match's chat, with each line's number and its speaker's id
    Chat {
        /// An id or an invite code
        #[arg(value_name = "MATCH")]
        at: MatchRef,
    },
    /// Delete a line of a match's chat
    DeleteChat {
        /// An id or an invite code
        #[arg(value_name = "MATCH")]
        at: MatchRef,
        /// The line's number, as `chat` prints it
        number: u32,
    },
}

pub async fn run(command: &Command, config: &Config, url: &str) -> anyhow::Result<()> {
    // Opening would create the tables, and then a restore could not.
    ensure!(
        storage::is_set_up(url).await?,
        "no server has run on this database; give the server's --data-dir or --database-url"
    );
    let node = Node::start(storage::open(url, 3).await?, config).await?;
    let report = carry_out_and_log(&node, command).await;
    node.stop().await;
    crate::say(&report.map_err(|error| match error {
        Error::Database(cause) => anyhow!(cause).context("the database failed"),
        Error::Internal(cause) => anyhow!(cause),
        refusal => anyhow!(refusal),
    })?);
    Ok(())
}

async fn carry_out_and_log(node: &Arc<Node>, command: &Command) -> Result<String> {
    // By ids, since names change hands and the log holds no invite code.
    let id = async |player| players::named(&node.db, player).await.map(|found| found.player.id);
    let change = match command {
        Command::Ban { player } => format!("ban {}", id(player).await?),
        Command::Unban { player } => format!("unban {}", id(player).await?),
        Command::ResetPassword { player } => format!("reset-password {}", id(player).await?),
        Command::Abort { at } => format!("abort {}", find(node, at).await?),
        Command::DeleteChat { at, number } => {
            format!("delete-chat {} {number}", find(node, at).await?)
        }
        Command::Chat { .. } => return carry_out(node, command).await,
    };
    let report = carry_out(node, command).await;
    let change = match &report {
        Ok(_) => change,
        Err(error) if error.is_refusal() => return report,
        Err(_) => format!("{change}, which failed, perhaps part way"),
    };
    telemetry::log_change(&change);
    node.bus.announce(&change).await;
    report
}

async fn carry_out(node: &Arc<Node>, command: &Command) -> Result<String> {
    let db = &node.db;
    Ok(match command {
        Command::Ban { player } => {
            let Player { id, name, .. } = players::named(db, player).await?.player;
            leaving::ban(node, id).await?;
            format!("{name} is banned.")
        }
        Command::Unban { player } => {
            let Player { id, name, .. } = players::named(db, player).await?.player;
            players::set_banned(db, id, false).await?;
            format!("{name} is no longer banned.")
        }
        Command::ResetPassword { player } => reset_password(node, player).await?,
        Command::Abort { at } => {
            repair::abort(node, find(node, at).await?).await?;
            format!("Match {at} is aborted.")
        }
        Command::Chat { at } => {
            let lines = chat::recent(db, find(node, at).await?, 0, true).await?;
            let lines = lines.iter().map(|line| {
                format!("{}\t{}\t{}\t{}", line.number, line.player.id, line.player.name, line.text)
            });
            lines.collect::<Vec<_>>().join("\n")
        }
        Command::DeleteChat { at, number } => {
            let id = find(node, at).await?;
            chat::delete(db, id, *number).await?;
            node.signal(Signal::Chat(id));
            format!("Line {number} is deleted.")
        }
    })
}

async fn find(node: &Node, at: &MatchRef) -> Result<MatchId> {
    Ok(Visit::new(node, at, None).await?.id)
}

async fn reset_password(node: &Node, named: &str) -> Result<String> {
    let account = players::named(&node.db, named).await?;
    let old = account.password_hash.ok_or(Error::WrongState("that player has no password"))?;
    let password = format!("{}-{}", random::code(true)?, random::code(true)?).to_lowercase();
    let hash = node.passwords.hash(&password.as_str().into()).await?;
    let mut tx = node.db.begin().await?;
    if !players::set_password(&mut tx, account.player.id, Some(&old), &hash).await? {
        return Err(Error::Unavailable("the password has just been changed"));
    }
    tokens::revoke(&mut *tx, account.player.id, Which::All).await?;
    tx.commit().await?;
    Ok(format!("The new password of {} is {password}", account.player.name))
}
