//! Finding the player whom someone has named.

use anyhow::{Result, bail};
use lozenge_client::Client;
use lozenge_protocol::{PlayerId, PlayerKind};

use crate::catalogue::t;
use crate::exit::Usage;
use crate::words;

/// How to name `typed` to the server, which knows a guest only by id. A registered name comes first.
pub(super) async fn find(client: &Client, typed: &str) -> Result<String> {
    let name = words::unmarked(typed.trim());
    let wants_guest = name != typed.trim();
    if typed.parse::<PlayerId>().is_ok() {
        return Ok(typed.to_owned());
    }
    // Where the search fails, the request that follows says why.
    let mut found = client.players(name).await.unwrap_or_default();
    found.retain(|player| player.name.to_lowercase() == name.to_lowercase());
    found.retain(|player| !wants_guest || player.kind == PlayerKind::Guest);
    match &found[..] {
        [only] => Ok(only.id.to_string()),
        [_, ..] if found.iter().all(|player| player.kind == PlayerKind::Guest) => {
            let ids = words::commas(found.iter().map(|player| player.id.to_string()));
            bail!(Usage(t!("term-several-guests", name = name, ids = ids)))
        }
        _ => Ok(typed.to_owned()),
    }
}
