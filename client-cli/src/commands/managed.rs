//! The commands for accounts that a club manages, and their login slips.

use std::fs::File;
use std::io::{self, IsTerminal, Read, stdin};
use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use lozenge_client::Client;
use lozenge_protocol::{Club, NewAccounts, Slip};
use serde_json::json;

use super::{Context, clubs};
use crate::args::Managed;
use crate::catalogue::t;
use crate::club;
use crate::exit::Usage;
use crate::terminal::{Output, aside};

/// More than the longest list that a server takes.
const MAX_BYTES: usize = 64 << 10;

pub(super) async fn run(context: &Context, action: Managed) -> Result<()> {
    let out = context.out;
    match action {
        Managed::Add { which, file } => {
            let (client, at) = clubs::acting(context, &which).await?;
            let (club, mut new) = (client.club(&at).await?, NewAccounts::default());
            new.names = names(file.as_deref().filter(|&file| file != Path::new("-")))?;
            let slips = client.create_managed(&at, &new).await?;
            Ok(out.listing(&json!({ "slips": slips }), || print(out, &client, &club, &slips))?)
        }
        Managed::Reset { which, player } => {
            let (client, at) = clubs::acting(context, &which).await?;
            let club = client.club(&at).await?;
            let slips =
                [client.reset_managed(&at, &clubs::member(&client, &at, &player).await?).await?];
            Ok(out.listing(&slips[0], || print(out, &client, &club, &slips))?)
        }
        Managed::Delete { yes: false, player, .. } => {
            bail!(Usage(t!("term-managed-delete-confirm", name = player)))
        }
        Managed::Delete { which, player, .. } => {
            let (client, at) = clubs::acting(context, &which).await?;
            client.delete_managed(&at, &clubs::member(&client, &at, &player).await?).await?;
            Ok(out.line(t!("term-managed-deleted", name = player))?)
        }
    }
}

/// The text of `file`, or of standard input.
fn names(file: Option<&Path>) -> Result<String> {
    let name = file.map_or_else(|| t!("term-standard-input"), |file| file.display().to_string());
    let mut bytes = Vec::new();
    let mut fill = |from: &mut dyn Read| from.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    match file {
        Some(file) => File::open(file).and_then(|mut file| fill(&mut file)),
        None => {
            stdin().is_terminal().then(|| t!("term-names-ask")).into_iter().for_each(aside);
            fill(&mut stdin())
        }
    }
    .with_context(|| t!("term-cannot-read", file = name.as_str()))?;
    ensure!(bytes.len() <= MAX_BYTES, t!("term-names-too-long", file = name));
    let text =
        String::from_utf8(bytes).ok().with_context(|| t!("term-names-not-text", file = name))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// With a line to cut along between each two.
fn print(out: Output, client: &Client, club: &Club, slips: &[Slip]) -> io::Result<()> {
    let cut = "- ".repeat(29) + "-";
    for slip in slips {
        out.lines([cut.as_str(), ""])?;
        out.lines(club::slip(client.address(), club, slip))?;
        out.line("")?;
    }
    out.line(cut)?;
    aside(t!("term-slips-once"));
    Ok(())
}
