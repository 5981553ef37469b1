//! The commands that show results and ratings.

use anyhow::Result;
use chrono::NaiveDate;
use lozenge_client::Client;
use lozenge_protocol::{RatingPoint, Tally};

use super::Context;
use crate::catalogue::t;
use crate::{players, rankings, words};

pub(super) async fn profile(
    context: &Context,
    player: Option<String>,
    game: Option<String>,
) -> Result<()> {
    let game = context.any_game(game.as_deref(), None).await?;
    let (out, (client, player)) = (context.out, subject(context, player).await?);
    if let Some(game) = game {
        let history = client.ratings(&player, game).await?;
        let row = |point: &RatingPoint| {
            let id = point.match_id.map(|id| id.to_string()).unwrap_or_default();
            [words::moment(point.at), point.rating.to_string(), id]
        };
        let rows = history.points.iter().map(row);
        let headings = [t!("term-column-when"), t!("term-column-rating"), t!("term-column-match")];
        let show = || out.table(headings, rows, &t!("term-ratings-empty"));
        return Ok(out.listing(&history, show)?);
    }
    let profile = client.profile(&player).await?;
    Ok(out.listing(&profile, || out.lines(rankings::profile(&profile)))?)
}

pub(super) async fn versus(context: &Context, first: String, second: Option<String>) -> Result<()> {
    let (player, opponent) = match second {
        Some(second) => (Some(first), second),
        None => (None, first),
    };
    let (out, (client, player)) = (context.out, subject(context, player).await?);
    let totals = client.versus(&player, &players::find(&client, &opponent).await?).await?;
    let row = |game: &str, tally: &Tally| {
        [game.into(), tally.wins.to_string(), tally.losses.to_string(), tally.draws.to_string()]
    };
    Ok(out.listing(&totals, || {
        let [player, opponent] = [&totals.player, &totals.opponent].map(words::player);
        out.line(t!("term-versus", player = player, opponent = opponent))?;
        let rows = totals.games.iter().map(|(game, tally)| row(game, tally));
        let headings = [
            t!("term-column-game"),
            t!("term-column-won"),
            t!("term-column-lost"),
            t!("term-column-drawn"),
        ];
        out.table(headings, rows.chain([row(&t!("term-versus-all"), &totals.total)]), "")?;
        out.line(t!("term-versus-note"))
    })?)
}

pub(super) async fn leaderboard(context: &Context, game: &str) -> Result<()> {
    let game = context.game(game, None).await?;
    let board = context.identity()?.stranger.leaderboard(game).await?;
    Ok(context.out.listing(&board, || context.out.lines(rankings::leaderboard(&board)))?)
}

pub(super) async fn daily(context: &Context, game: &str, day: Option<NaiveDate>) -> Result<()> {
    let game = context.game(game, None).await?;
    let board = context.identity()?.onlooker().await?.daily(game, day).await?;
    Ok(context.out.listing(&board, || context.out.lines(rankings::daily(&board)))?)
}

/// The player who was named, or else the caller, and a client to ask about them with.
async fn subject(context: &Context, named: Option<String>) -> Result<(Client, String)> {
    let identity = context.identity()?;
    match named {
        Some(player) => {
            let client = identity.onlooker().await?;
            let player = players::find(&client, &player).await?;
            Ok((client, player))
        }
        None => identity.known().await.map(|me| (me.client, me.player.id.to_string())),
    }
}
