//! The commands that lead to a table.

use anyhow::{Context as _, Result};
use lozenge_protocol::Command;

use super::Context;
use crate::args::values::Invite;
use crate::args::{Host, Play, Quick};
use crate::catalogue::t;
use crate::identity::Identity;
use crate::screen::{self, Opening};
use crate::{club, plain, players, table};

pub(super) async fn play(context: &Context, play: &Play) -> Result<()> {
    let new = play.request(context.game(play.game(), None).await?)?;
    sit(context, context.identity()?, Command::Create(new)).await
}

pub(super) async fn host(context: &Context, host: &Host) -> Result<()> {
    let game = context.game(host.game(), host.club.as_ref()).await?;
    let (identity, mut invited) = (context.identity_at(host.club.as_ref())?, Vec::new());
    for list in &host.invite {
        let client = identity.player().await?.client;
        invited.extend(players::find_all(&client, &[], list).await?);
    }
    let mut new = host.request(game, invited)?;
    if let Some(venue) = &host.club {
        new.club = Some(club::find(&identity.known().await?.client, &venue.at).await?);
    }
    sit(context, identity, Command::Create(new)).await
}

pub(super) async fn join(context: &Context, invite: Invite) -> Result<()> {
    sit(context, context.identity_for(&invite)?, table::join(invite.at)).await
}

pub(super) async fn resume(context: &Context, invite: Option<Invite>) -> Result<()> {
    let invite = match invite {
        Some(invite) => {
            context.identity_for(&invite)?.holder().await?;
            invite
        }
        None => {
            let open = context.identity()?.known().await?.client.my_matches().await?;
            let first = open.iter().find(|it| it.info.unavailable.is_none()).or(open.first());
            let first = first.with_context(|| t!("term-nothing-to-resume"))?;
            Invite { server: None, at: first.info.id.into() }
        }
    };
    watch(context, invite).await
}

pub(super) async fn watch(context: &Context, invite: Invite) -> Result<()> {
    let identity = context.identity_for(&invite)?;
    let command = table::watch(invite.at);
    // Watching needs no name; only talking does.
    if context.is_full_screen() || context.global.name.is_some() {
        return sit(context, identity, command).await;
    }
    let client = identity.onlooker().await?;
    let connection = client.with_brief_logs().connect().await?.routed_by_match();
    plain::Seat::new(context.out, identity.store, client, connection).enter(command).await
}

pub(super) async fn quick(context: &Context, quick: &Quick) -> Result<()> {
    let (seek, bots) = (quick.request(context.game(&quick.game, None).await?)?, quick.bots);
    let identity = context.identity()?;
    if context.is_full_screen() {
        return screen::run(identity, context.out, Opening::Seek(seek, bots)).await;
    }
    plain_seat(context, identity).await?.seek(seek, bots).await
}

pub(super) async fn sit(context: &Context, identity: Identity, command: Command) -> Result<()> {
    if context.is_full_screen() {
        return screen::run(identity, context.out, Opening::Table(command)).await;
    }
    plain_seat(context, identity).await?.enter(command).await
}

pub(super) async fn plain_seat(context: &Context, identity: Identity) -> Result<plain::Seat> {
    let me = identity.player().await?;
    let connection = me.connect().await?;
    Ok(plain::Seat::new(context.out, identity.store, me.client, connection))
}
