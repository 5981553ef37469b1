//! The commands that list matches.

use anyhow::Result;
use lozenge_client::Client;
use lozenge_protocol::{Filter, Match};
use serde_json::json;

use super::{Context, players};
use crate::args::Filters;
use crate::terminal::aside;
use crate::words;

pub(super) async fn lobbies(context: &Context) -> Result<()> {
    let lobbies = context.identity()?.stranger.lobbies().await?;
    let row = |Match { info, .. }: &Match| {
        [
            info.code.to_string(),
            info.game.to_string(),
            format!("{}/{}", info.players.len(), info.seats),
            words::players(info),
            words::terms(info).join(", "),
        ]
    };
    let empty = "No lobby is open. Open one with `lozenge host combat`.";
    let headings = ["CODE", "GAME", "SEATS", "PLAYERS", "TERMS"];
    Ok(context.out.listing(&json!({ "matches": lobbies }), || {
        context.out.table(headings, lobbies.iter().map(row), empty)
    })?)
}

pub(super) async fn mine(context: &Context) -> Result<()> {
    let client = context.identity()?.holder().await?;
    let open = if client.token().is_some() { client.my_matches().await? } else { Vec::new() };
    let row = |listed: &Match| {
        let [code, opened, game, status, players, standing] = row(listed);
        [code, opened, game, status, players, standing, words::deadline(listed)]
    };
    let headings = ["CODE", "OPENED", "GAME", "STATUS", "PLAYERS", "STANDING", "DEADLINE"];
    let show = || context.out.table(headings, open.iter().map(row), "You have no open match.");
    Ok(context.out.listing(&json!({ "matches": open }), show)?)
}

pub(super) async fn history(
    context: &Context,
    filters: Filters,
    cursor: Option<String>,
) -> Result<()> {
    let (client, mut filter) = filtered(context, filters).await?;
    filter.cursor = cursor;
    let page = client.matches(&filter).await?;
    let headings = ["CODE", "OPENED", "GAME", "STATUS", "PLAYERS", "STANDING"];
    let show = || context.out.table(headings, page.matches.iter().map(row), "No match was found.");
    context.out.listing(&page, show)?;
    if let Some(next) = page.next.filter(|_| !context.out.json) {
        aside(format!("There are more: add --cursor {next}"));
    }
    Ok(())
}

/// The filter that `filters` ask for, and the client to send it with.
pub(super) async fn filtered(context: &Context, filters: Filters) -> Result<(Client, Filter)> {
    let (identity, means_me) = (context.identity()?, filters.means_me());
    let mut filter = filters.request();
    let client = if means_me {
        let me = identity.known().await?;
        filter.player = Some(me.player.id.to_string());
        me.client
    } else {
        identity.onlooker().await?
    };
    for named in [&mut filter.player, &mut filter.opponent].into_iter().flatten() {
        *named = players::find(&client, named).await?;
    }
    Ok((client, filter))
}

fn row(listed: &Match) -> [String; 6] {
    [
        listed.info.code.to_string(),
        words::moment(listed.info.created_at),
        listed.info.game.to_string(),
        listed.state.status.as_str().to_owned(),
        words::players(&listed.info),
        words::standing(listed),
    ]
}
