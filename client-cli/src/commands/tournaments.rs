//! The commands that find, show and play a tournament.

use std::path::Path;

use anyhow::{Result, bail};
use lozenge_client::Client;
use lozenge_protocol::{ErrorCode, PlayerId, Tournament, TournamentFilter};

use super::{Context, export, organising, seats};
use crate::args::{Listing, Tournaments};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::identity::Identity;
use crate::screen::{self, Opening};
use crate::terminal::aside;
use crate::venue::{self, Venue};
use crate::{club, games, tournament, words};

pub(super) async fn run(context: &Context, action: Option<Tournaments>) -> Result<()> {
    let out = context.out;
    match action.unwrap_or_else(|| Tournaments::List(Listing::default())) {
        Tournaments::List(listing) => list(context, listing).await,
        Tournaments::Create(organise) => organising::create(context, &organise).await,
        Tournaments::Run(act) => organising::run(context, act).await,
        Tournaments::Join(which) => join(context, &which.tournament).await,
        Tournaments::Follow(which) => follow(context, &which.tournament).await,
        Tournaments::Show(which) => {
            let (_, me, shown) = look_at(context, &which.tournament).await?;
            Ok(out.listing(&shown, || out.lines(tournament::overview(&shown, me)))?)
        }
        Tournaments::Pairings(which) => {
            let (.., shown) = look_at(context, &which.tournament).await?;
            let lines = || tournament::pairings(&shown, &shown.pairings, None);
            Ok(out.listing(&shown, || out.lines(lines()))?)
        }
        Tournaments::Invite(which) => {
            let (client, _, shown) = look_at(context, &which.tournament).await?;
            Ok(out.listing(&shown, || invite(context, &client, &shown))?)
        }
        Tournaments::Leave(which) => {
            let venue = which.tournament;
            let me = context.identity_at(Some(&venue))?.known().await?;
            let left = me.client.leave_tournament(&venue.at).await?;
            let invite = words::invitation(me.client.address(), &left.info.code);
            Ok(out.listing(&left, || out.line(t!("term-tournament-left", invite = invite)))?)
        }
        Tournaments::Export { which, format, output } => {
            save(context, &which.tournament, format, output.as_deref()).await
        }
    }
}

pub(super) fn invite(context: &Context, client: &Client, to: &Tournament) -> std::io::Result<()> {
    context.out.link(&venue::tournament_link(client.address(), &to.info.code))?;
    context.out.lines(tournament::advice(client.address(), &to.info))
}

/// A tournament, with the client that fetched it and whoever that acts as. No guest is made.
async fn look_at(context: &Context, at: &Venue) -> Result<(Client, Option<PlayerId>, Tournament)> {
    let (client, me) = context.identity_at(Some(at))?.visitor().await?;
    let shown = client.tournament(&at.at).await?;
    games::meet(&client, [shown.info.settings.game]).await;
    Ok((client, me, shown))
}

async fn list(context: &Context, listing: Listing) -> Result<()> {
    let (out, identity) = (context.out, context.identity_at(listing.club.as_ref())?);
    let client =
        if listing.mine { identity.known().await?.client } else { identity.onlooker().await? };
    let mut filter = TournamentFilter::default();
    (filter.mine, filter.status) = (listing.mine.then_some(true), listing.status);
    filter.cursor = listing.cursor;
    if let Some(venue) = &listing.club {
        filter.club = Some(club::find(&client, &venue.at).await?);
    }
    let page = client.tournaments(&filter).await?;
    games::meet(&client, page.tournaments.iter().map(|it| it.settings.game)).await;
    let empty = t!("term-tournaments-empty");
    out.listing(&page, || out.lines(tournament::listing(&page.tournaments, usize::MAX, &empty)))?;
    if let Some(next) = page.next.filter(|_| !out.json) {
        aside(t!("term-history-more", cursor = next.to_string()));
    }
    Ok(())
}

pub(super) async fn join(context: &Context, venue: &Venue) -> Result<()> {
    let identity = context.identity_at(Some(venue))?;
    let client = identity.player().await?.client;
    let joined = match client.join_tournament(&venue.at).await {
        Err(error) if error.code() == Some(ErrorCode::Forbidden) => {
            club_to_join(&client, venue).await.into_iter().for_each(aside);
            bail!(error)
        }
        joined => joined?,
    };
    let identity = Identity { name: None, ..identity };
    if context.is_full_screen() {
        return screen::run(identity, context.out, Opening::Tournament(joined.info.id)).await;
    }
    seats::plain_seat(context, identity).await?.tour(joined).await
}

/// How to join the club to which a tournament is kept, if that is what stands in the way.
async fn club_to_join(client: &Client, venue: &Venue) -> Option<String> {
    let id = client.tournament(&venue.at).await.ok()?.info.club?.id;
    let club = client.club(&id.to_string()).await.ok().filter(|club| club.role.is_none())?;
    let invite = words::invitation(client.address(), &club::handle(&club));
    Some(t!("term-join-club-first", club = club.name, invite = invite))
}

pub(super) async fn follow(context: &Context, venue: &Venue) -> Result<()> {
    let (out, (client, me, mut shown)) = (context.out, look_at(context, venue).await?);
    if context.is_full_screen() {
        let identity = context.identity_at(Some(venue))?;
        return screen::run(identity, out, Opening::Tournament(shown.info.id)).await;
    }
    out.listing(&shown, || out.lines(tournament::overview(&shown, me)))?;
    while !tournament::is_over(&shown) {
        let on_break = || aside(t!("term-plain-reconnecting"));
        let new = tournament::changed(&client, shown.info.id, shown.seq, on_break).await?;
        out.listing(&new, || out.lines(tournament::news(&shown, &new, None)))?;
        shown = new;
    }
    Ok(())
}

async fn save(
    context: &Context,
    venue: &Venue,
    format: Option<String>,
    path: Option<&Path>,
) -> Result<()> {
    let ending = path.and_then(Path::extension).map(|end| end.to_string_lossy().into_owned());
    let format = format.or(ending).map_or(tournament::EXPORTS[0].into(), |it| it.to_lowercase());
    if !tournament::EXPORTS.contains(&format.as_str()) {
        bail!(Usage(t!("term-bad-ending", ending = format)));
    }
    let client = context.identity_at(Some(venue))?.onlooker().await?;
    export::write(client.export_tournament(&venue.at, &format).await?, path).await
}
