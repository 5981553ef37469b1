//! The commands that list, decline and withdraw challenges.

use anyhow::{Result, ensure};
use lozenge_protocol::{Match, MatchInfo};
use serde_json::json;

use super::Context;
use crate::args::Challenges;
use crate::args::values::Invite;
use crate::catalogue::t;
use crate::terminal::aside;
use crate::{games, players, told, words};

pub(super) async fn run(context: &Context, action: Option<Challenges>) -> Result<()> {
    match action.unwrap_or(Challenges::List) {
        Challenges::List => list(context).await,
        Challenges::Decline { invite } => {
            let client = context.identity_for(&invite)?.known().await?.client;
            let declined = client.decline_challenge(&invite.at).await?;
            Ok(context
                .out
                .listing(&declined, || context.out.line(t!("term-challenge-declined")))?)
        }
        Challenges::Withdraw { invite, player } => withdraw(context, &invite, player).await,
    }
}

async fn list(context: &Context) -> Result<()> {
    let me = context.identity()?.player().await?;
    let (received, mut sent) = tokio::try_join!(me.client.invitations(), me.client.my_matches())?;
    sent.retain(|Match { info, .. }| info.host == Some(me.player.id) && !info.invited.is_empty());
    games::meet(&me.client, received.iter().chain(&sent).map(|it| it.info.game)).await;
    let row = |Match { info, .. }: &Match| {
        let (code, game) = (info.code.to_string(), told::game_label(info.game));
        [code, game, words::host(info), invited(info), words::commas(words::terms(info))]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-game"),
        t!("term-column-from"),
        t!("term-column-to"),
        t!("term-column-terms"),
    ];
    let rows = received.iter().chain(&sent).map(row);
    context.out.listing(&json!({ "matches": received, "sent": sent }), || {
        context.out.table(headings, rows, &t!("term-challenges-empty"))
    })?;
    if let Some(first) = received.first().filter(|_| !context.out.json) {
        let invite = words::invitation(me.client.address(), &first.info.code);
        aside(t!("term-challenges-next", invite = invite));
    }
    Ok(())
}

fn invited(info: &MatchInfo) -> String {
    words::commas(info.invited.iter().map(words::player))
}

async fn withdraw(context: &Context, invite: &Invite, player: Option<String>) -> Result<()> {
    let client = context.identity_for(invite)?.known().await?.client;
    let mut lobby = client.get_match(&invite.at).await?;
    let (names, ids) = match player {
        Some(typed) => (typed.clone(), vec![players::among(&lobby.info.invited, &typed)?]),
        None => {
            (invited(&lobby.info), lobby.info.invited.iter().map(|it| it.id.to_string()).collect())
        }
    };
    ensure!(!ids.is_empty(), t!("term-nobody-invited"));
    for id in ids {
        lobby = client.uninvite(&invite.at, &id).await?;
    }
    Ok(context
        .out
        .listing(&lobby, || context.out.line(t!("term-challenge-withdrawn", names = names)))?)
}
