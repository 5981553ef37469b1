//! The operator's commands. Each runs as a node that serves nobody, so it goes by the same rules
//! and signals as the servers beside it.

use anyhow::{anyhow, ensure};
use clap::Subcommand;
use lozenge_protocol::{MatchRef, Player};

use super::output::print;
use crate::app::{Node, Settings};
use crate::service::operating::{Powers, Rebuilt};
use crate::storage;
use crate::values::error::{Error, Result};
use crate::values::games::Games;

#[derive(Subcommand)]
pub enum Command {
    /// Shut a player out, and resign their open matches
    Ban {
        /// An id or a registered name
        player: String,
        /// For how long [default: for good]
        #[arg(long, value_name = "N")]
        hours: Option<u32>,
        /// Why, which the player is told
        #[arg(long, default_value = "", hide_default_value = true, value_name = "TEXT")]
        reason: String,
    },
    /// Let a banned player log in again
    Unban {
        /// An id or a registered name
        player: String,
    },
    /// Make a registered player a moderator
    Appoint {
        /// An id or a registered name
        player: String,
    },
    /// Take a moderator's powers away
    Dismiss {
        /// An id or a registered name
        player: String,
    },
    /// List the moderators
    Moderators,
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
    /// Remake results, totals and stored states from the matches' logs; servers may be running
    Rebuild,
}

pub async fn run(
    command: &Command,
    settings: &Settings,
    games: Games,
    url: &str,
) -> anyhow::Result<()> {
    // Opening would create the tables, and then a restore could not.
    ensure!(
        storage::is_set_up(url).await?,
        "no server has run on this database; give the server's --data-dir or --database-url"
    );
    let db = storage::open(url, 3, settings.nats_url().is_none()).await?;
    let node = Node::assemble(db, settings, games).await?;
    let report = carry_out(&node, command).await;
    node.stop().await;
    print(&report.map_err(|error| match error {
        Error::Database { cause, .. } => {
            anyhow::Error::from_boxed(cause).context("the database failed")
        }
        Error::Internal(cause) => anyhow!(cause),
        refusal => anyhow!(refusal),
    })?);
    Ok(())
}

/// Changes are logged by ids, since names change hands and the log holds no invite code.
async fn carry_out(node: &Node, command: &Command) -> Result<String> {
    let powers = &node.powers;
    let find = async |at| node.services.play.visit(at, None).await.map(|visit| visit.id);
    Ok(match command {
        Command::Ban { player, hours, reason } => {
            let Player { id, name, .. } = powers.player(player).await?;
            logged(powers, format!("ban {id}"), powers.ban(id, *hours, reason).await).await?;
            format!("{name} is banned.")
        }
        Command::Unban { player } => {
            let Player { id, name, .. } = powers.player(player).await?;
            logged(powers, format!("unban {id}"), powers.unban(id).await).await?;
            format!("{name} is no longer banned.")
        }
        Command::Appoint { player } => {
            let Player { id, name, .. } = powers.player(player).await?;
            logged(powers, format!("appoint {id}"), powers.set_moderator(id, true).await).await?;
            format!("{name} is a moderator.")
        }
        Command::Dismiss { player } => {
            let Player { id, name, .. } = powers.player(player).await?;
            logged(powers, format!("dismiss {id}"), powers.set_moderator(id, false).await).await?;
            format!("{name} is not a moderator.")
        }
        Command::Moderators => {
            let moderators = powers.moderators().await?;
            Vec::from_iter(moderators.iter().map(|it| format!("{}\t{}", it.id, it.name))).join("\n")
        }
        Command::ResetPassword { player } => {
            let Player { id, name, .. } = powers.player(player).await?;
            let reset = powers.reset_password(id).await;
            let password = logged(powers, format!("reset-password {id}"), reset).await?;
            format!("The new password of {name} is {password}")
        }
        Command::Abort { at } => {
            let id = find(at).await?;
            logged(powers, format!("abort {id}"), powers.abort(id).await).await?;
            format!("Match {at} is aborted.")
        }
        Command::Chat { at } => {
            let lines = powers.chat(find(at).await?).await?;
            let lines = lines.iter().map(|line| {
                format!("{}\t{}\t{}\t{}", line.number, line.player.id, line.player.name, line.text)
            });
            lines.collect::<Vec<_>>().join("\n")
        }
        Command::DeleteChat { at, number } => {
            let id = find(at).await?;
            let deleted = powers.delete_chat(id, *number).await;
            logged(powers, format!("delete-chat {id} {number}"), deleted).await?;
            format!("Line {number} is deleted.")
        }
        Command::Rebuild => {
            let rebuilt = logged(powers, "rebuild".into(), node.rebuilding.rebuild().await).await?;
            let Rebuilt { ended, mended, unreadable } = rebuilt;
            format!(
                "Ended matches replayed: {ended}\nOf those, put right: {mended}\n\
                 Left alone, since they do not replay: {unreadable}\n\
                 Totals and stored states are remade."
            )
        }
    })
}

/// Puts `change` on record, unless it was refused.
async fn logged<T>(powers: &Powers, change: String, outcome: Result<T>) -> Result<T> {
    match &outcome {
        Ok(_) => powers.put_on_record(&change).await,
        Err(error) if error.is_refusal() => {}
        Err(_) => powers.put_on_record(&format!("{change}, which failed, perhaps part way")).await,
    }
    outcome
}
