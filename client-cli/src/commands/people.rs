//! The commands that follow, mute, block and report other players.

use anyhow::Result;
use lozenge_protocol::{Friend, Player, Subject};
use serde_json::json;

use super::Context;
use crate::args::{Friends, Report};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::terminal::Output;
use crate::{players, report, words};

pub(super) async fn friends(context: &Context, action: Option<Friends>) -> Result<()> {
    let (out, client) = (context.out, context.identity()?.player().await?.client);
    match action.unwrap_or(Friends::List) {
        Friends::List => {
            let friends = client.friends().await?;
            let row = |friend: &Friend| {
                let playing = friend.playing.map(|id| id.to_string()).unwrap_or_default();
                [words::player(&friend.player), words::presence(friend), playing]
            };
            let headings =
                [t!("term-column-player"), t!("term-column-status"), t!("term-column-match")];
            let show = || out.table(headings, friends.iter().map(row), &t!("term-friends-empty"));
            Ok(out.listing(&json!({ "friends": friends }), show)?)
        }
        Friends::Follow { player } => {
            client.follow(&players::find(&client, &player).await?).await?;
            Ok(out.line(t!("term-followed", name = player))?)
        }
        Friends::Unfollow { player } => {
            let followed: Vec<_> =
                client.friends().await?.into_iter().map(|it| it.player).collect();
            client.unfollow(&players::among(&followed, &player)?).await?;
            Ok(out.line(t!("term-unfollowed", name = player))?)
        }
    }
}

pub(super) async fn mute(context: &Context, player: Option<String>) -> Result<()> {
    let (out, client) = (context.out, context.identity()?.player().await?.client);
    let Some(player) = player else {
        return list(out, &client.mutes().await?, &t!("term-mutes-empty"));
    };
    client.mute(&players::find(&client, &player).await?).await?;
    Ok(out.line(t!("term-muted", name = player))?)
}

pub(super) async fn unmute(context: &Context, player: &str) -> Result<()> {
    let client = context.identity()?.known().await?.client;
    // A muted spectator is not among those whom one has met.
    client.unmute(&players::among(&client.mutes().await?, player)?).await?;
    Ok(context.out.line(t!("term-unmuted", name = player))?)
}

pub(super) async fn block(context: &Context, player: Option<String>) -> Result<()> {
    let (out, client) = (context.out, context.identity()?.player().await?.client);
    let Some(player) = player else {
        return list(out, &client.blocks().await?, &t!("term-blocks-empty"));
    };
    client.block(&players::find(&client, &player).await?).await?;
    Ok(out.line(t!("term-blocked", name = player))?)
}

pub(super) async fn unblock(context: &Context, player: &str) -> Result<()> {
    let client = context.identity()?.known().await?.client;
    client.unblock(&players::among(&client.blocks().await?, player)?).await?;
    Ok(context.out.line(t!("term-unblocked", name = player))?)
}

fn list(out: Output, players: &[Player], empty: &str) -> Result<()> {
    let rows = players.iter().map(|player| [player.id.to_string(), words::player(player)]);
    let headings = [t!("term-column-id"), t!("term-column-player")];
    Ok(out.listing(&json!({ "players": players }), || out.table(headings, rows, empty))?)
}

pub(super) async fn report(context: &Context, about: Report) -> Result<()> {
    let me = match &about {
        Report::Line { invite, .. } => context.identity_for(invite)?.player().await?,
        _ => context.identity()?.player().await?,
    };
    let of_player = async |subject, typed: String, reason: Vec<String>| {
        let player = players::find(&me.client, &typed).await?;
        anyhow::Ok((report::of_player(subject, player, None, &reason.join(" ")), typed))
    };
    let (new, what) = match about {
        Report::Line { invite, words, reason } => {
            let chat = me.client.chat(&invite.at).await?;
            let line = report::find_line(chat.iter(), Some(me.player.id), &words).map_err(Usage)?;
            (report::of_line(invite.at, line.number, &reason.join(" ")), report::quoted(line))
        }
        Report::Name { player, reason } => of_player(Subject::Name, player, reason).await?,
        Report::Player { player, reason } => of_player(Subject::Player, player, reason).await?,
    };
    let filed = me.client.report(&new).await?;
    Ok(context.out.listing(&filed, || context.out.line(t!("term-reported", what = what)))?)
}
