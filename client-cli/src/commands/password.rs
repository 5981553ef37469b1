//! Asking for a password: unseen on a terminal, and a line at a time from a pipe.

use std::io::{BufRead, IsTerminal, Read, stdin};

use anyhow::{Context, Result, ensure};
use lozenge_protocol::Secret;

/// More than the longest password, in any script.
const MAX_BYTES: u64 = 4096;

pub(super) fn ask(prompt: &str) -> Result<Secret> {
    if stdin().is_terminal() {
        let typed = rpassword::prompt_password(format!("{prompt}: "));
        return Ok(typed.context("cannot read the password")?.into());
    }
    let mut line = String::new();
    stdin().lock().take(MAX_BYTES).read_line(&mut line).context("cannot read the password")?;
    let password = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    ensure!(!password.is_empty(), "standard input has no line for the {}", prompt.to_lowercase());
    Ok(password.into())
}

/// A new password, typed twice where a slip could not be seen.
pub(super) fn choose() -> Result<Secret> {
    let password = ask("New password")?;
    ensure!(!stdin().is_terminal() || ask("The same again")? == password, "the passwords differ");
    Ok(password)
}
