//! Asking for a password: unseen on a terminal, and a line at a time from a pipe.

use std::io::{BufRead, IsTerminal, Read, stdin};

use anyhow::{Context, Result, ensure};
use lozenge_protocol::{Player, PlayerKind, Secret};

use crate::catalogue::t;

/// More than the longest password, in any script.
const MAX_BYTES: u64 = 4096;

pub(super) fn ask() -> Result<Secret> {
    read(t!("term-ask-password"), t!("term-no-password"))
}

/// The password that is about to be changed.
pub(super) fn present() -> Result<Secret> {
    read(t!("term-ask-present-password"), t!("term-no-present-password"))
}

/// The password, unless `player` is a guest and has none.
pub(super) fn of(player: &Player) -> Result<Option<Secret>> {
    (player.kind != PlayerKind::Guest).then(ask).transpose()
}

pub(super) fn recovery_code() -> Result<Secret> {
    read(t!("term-ask-recovery-code"), t!("term-no-recovery-code"))
}

/// A new password, typed twice where a slip could not be seen.
pub(super) fn choose() -> Result<Secret> {
    let password = read(t!("term-ask-new-password"), t!("term-no-new-password"))?;
    if stdin().is_terminal() {
        ensure!(typed(t!("term-ask-password-again"))? == password, t!("term-passwords-differ"));
    }
    Ok(password)
}

fn read(prompt: String, if_missing: String) -> Result<Secret> {
    if stdin().is_terminal() {
        return typed(prompt);
    }
    let mut line = String::new();
    let read = stdin().lock().take(MAX_BYTES).read_line(&mut line);
    read.with_context(|| t!("term-password-unread"))?;
    let password = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    ensure!(!password.is_empty(), if_missing);
    Ok(password.into())
}

fn typed(prompt: String) -> Result<Secret> {
    let typed = rpassword::prompt_password(prompt + " ");
    Ok(typed.with_context(|| t!("term-password-unread"))?.into())
}
