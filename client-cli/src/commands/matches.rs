//! The commands that list matches.

use std::collections::BTreeSet;

use anyhow::Result;
use lozenge_client::Client;
use lozenge_protocol::{Filter, Match};
use serde_json::json;

use super::Context;
use crate::args::Filters;
use crate::catalogue::t;
use crate::terminal::aside;
use crate::{club, games, players, told, words};

pub(super) async fn lobbies(context: &Context) -> Result<()> {
    let client = context.identity()?.stranger;
    list_lobbies(context, &client, &client.lobbies().await?, &t!("term-lobbies-empty")).await
}

pub(super) async fn list_lobbies(
    context: &Context,
    client: &Client,
    lobbies: &[Match],
    empty: &str,
) -> Result<()> {
    games::meet(client, lobbies.iter().map(|it| it.info.game)).await;
    let row = |Match { info, .. }: &Match| {
        [
            info.code.to_string(),
            told::game_label(info.game),
            format!("{}/{}", info.players.len(), info.seats),
            words::players(info),
            words::commas(words::terms(info)),
        ]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-game"),
        t!("term-column-seats"),
        t!("term-column-players"),
        t!("term-column-terms"),
    ];
    Ok(context.out.listing(&json!({ "matches": lobbies }), || {
        context.out.table(headings, lobbies.iter().map(row), empty)?;
        context.out.lines(obstacles(lobbies))
    })?)
}

pub(super) async fn live(context: &Context) -> Result<()> {
    let client = context.identity()?.onlooker().await?;
    let live = client.live().await?;
    games::meet(&client, live.iter().map(|it| it.info.game)).await;
    let row = |Match { info, .. }: &Match| {
        [
            info.code.to_string(),
            told::game_label(info.game),
            words::players(info),
            words::commas(words::terms(info)),
        ]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-game"),
        t!("term-column-players"),
        t!("term-column-terms"),
    ];
    let show = || {
        context.out.table(headings, live.iter().map(row), &t!("term-live-empty"))?;
        context.out.lines(obstacles(&live))
    };
    Ok(context.out.listing(&json!({ "matches": live }), show)?)
}

pub(super) async fn mine(context: &Context) -> Result<()> {
    let client = context.identity()?.holder().await?;
    let open = if client.token().is_some() { client.my_matches().await? } else { Vec::new() };
    let row = |listed: &Match| {
        let [code, opened, game, status, players, standing, preset] = row(listed);
        [code, opened, game, status, players, standing, preset, words::deadline(listed)]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-opened"),
        t!("term-column-game"),
        t!("term-column-status"),
        t!("term-column-players"),
        t!("term-column-standing"),
        t!("term-column-preset"),
        t!("term-column-deadline"),
    ];
    let show = || {
        context.out.table(headings, open.iter().map(row), &t!("term-matches-empty"))?;
        context.out.lines(obstacles(&open))
    };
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
    let headings = [
        t!("term-column-code"),
        t!("term-column-opened"),
        t!("term-column-game"),
        t!("term-column-status"),
        t!("term-column-players"),
        t!("term-column-standing"),
        t!("term-column-preset"),
    ];
    let show = || {
        context.out.table(headings, page.matches.iter().map(row), &t!("term-history-empty"))?;
        context.out.lines(obstacles(&page.matches))
    };
    context.out.listing(&page, show)?;
    if let Some(next) = page.next.filter(|_| !context.out.json) {
        aside(t!("term-history-more", cursor = next));
    }
    Ok(())
}

/// The filter that `filters` ask for, and the client to send it with.
pub(super) async fn filtered(context: &Context, filters: Filters) -> Result<(Client, Filter)> {
    let (venue, means_me) = (filters.club.clone(), filters.means_me());
    let identity = context.identity_at(venue.as_ref())?;
    let game = context.any_game(filters.game.as_deref(), venue.as_ref()).await?;
    let mut filter = filters.request(game);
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
    if let Some(venue) = venue {
        filter.club = Some(club::find(&client, &venue.at).await?);
    }
    Ok((client, filter))
}

/// Why some of `listed` cannot be opened, with each reason once.
fn obstacles(listed: &[Match]) -> BTreeSet<String> {
    let obstacle = |Match { info, .. }: &Match| {
        let (game, reason) = (info.game.text(), told::unavailable(info)?);
        Some(t!("term-unavailable-because", game = game, reason = reason))
    };
    listed.iter().filter_map(obstacle).collect()
}

fn row(listed: &Match) -> [String; 7] {
    [
        listed.info.code.to_string(),
        words::moment(listed.info.created_at),
        told::game_label(listed.info.game),
        t!("term-status", status = listed.state.status.as_str()),
        words::players(&listed.info),
        words::standing(listed),
        listed.info.preset.clone().unwrap_or_default(),
    ]
}
