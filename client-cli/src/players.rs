//! Finding the player whom someone has named.

use anyhow::{Context, Result, bail};
use lozenge_client::Client;
use lozenge_protocol::{Player, PlayerId, PlayerKind};

use crate::catalogue::t;
use crate::exit::Usage;
use crate::words;

/// How to name `typed` to the server, which knows a guest only by id. A registered name comes first.
pub(crate) async fn find(client: &Client, typed: &str) -> Result<String> {
    if typed.parse::<PlayerId>().is_ok() {
        return Ok(typed.trim().to_owned());
    }
    // Where the search fails, the request that follows says why.
    among(&client.players(words::unmarked(typed)).await.unwrap_or_default(), typed)
}

/// The same, for someone who is expected in `players`.
pub(crate) fn among(players: &[Player], typed: &str) -> Result<String> {
    let name = words::unmarked(typed);
    let wants_guest = name != words::without_bot_mark(typed);
    let is_meant = |player: &&Player| {
        player.name.to_lowercase() == name.to_lowercase()
            && (!wants_guest || player.kind == PlayerKind::Guest)
    };
    let found: Vec<_> = players.iter().filter(is_meant).collect();
    // A registered name may itself end as a mark does.
    let exact = players.iter().filter(|it| it.name.to_lowercase() == typed.trim().to_lowercase());
    let registered =
        exact.chain(found.iter().copied()).find(|it| it.kind == PlayerKind::Registered);
    match (registered, &found[..]) {
        (Some(only), _) | (None, &[only]) => Ok(only.id.to_string()),
        (None, []) => Ok(words::without_bot_mark(typed).to_owned()),
        (None, several) => {
            let ids = words::commas(several.iter().map(|player| player.id.to_string()));
            bail!(Usage(t!("term-several-guests", name = name, ids = ids)))
        }
    }
}

/// Each player to invite, of a list with commas, looking first among `known`. A name may hold a comma itself.
pub(crate) async fn find_all(client: &Client, known: &[Player], list: &str) -> Result<Vec<String>> {
    let one = async |typed: &str| match known.iter().find(|known| words::is_named(known, typed)) {
        Some(player) => Ok(player.id.to_string()),
        None => find(client, typed).await,
    };
    if list.contains(',') {
        let whole = one(list).await?;
        if whole.parse::<PlayerId>().is_ok() {
            return Ok(vec![whole]);
        }
    }
    let mut found = Vec::new();
    for typed in names(list) {
        // The server's refusal of a whole list would not say which name it does not know.
        let named = one(typed).await?;
        if named.parse::<PlayerId>().is_err() {
            client.profile(&named).await.with_context(|| t!("term-cannot-invite", name = typed))?;
        }
        found.push(named);
    }
    Ok(found)
}

/// The items of a list with commas.
pub(crate) fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|name| !name.is_empty())
}
