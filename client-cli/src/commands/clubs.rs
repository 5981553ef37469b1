//! The commands that find, show, join and run a club.

use std::io;

use anyhow::{Context as _, Result, bail};
use lozenge_client::Client;
use lozenge_protocol::{Club, ClubChange, Member, MemberChange, NewClub, TournamentFilter};
use serde_json::json;

use super::{Context, managed, matches};
use crate::args::{Clubs, WhichClub};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::terminal::Output;
use crate::venue::Venue;
use crate::{club, games, players, tournament, words};

pub(super) async fn run(context: &Context, action: Option<Clubs>) -> Result<()> {
    let out = context.out;
    match action.unwrap_or(Clubs::List) {
        Clubs::List => {
            let clubs = club::all(&context.identity()?.onlooker().await?).await?;
            let lines = || club::listing(&clubs, usize::MAX, &t!("term-clubs-empty"));
            Ok(out.listing(&json!({ "clubs": clubs }), || out.lines(lines()))?)
        }
        Clubs::Create { title, closed } => {
            let (client, mut new) =
                (context.identity()?.organiser().await?.client, NewClub::default());
            (new.name, new.closed) = (title.join(" "), closed);
            let made = client.create_club(&new).await?;
            Ok(out.listing(&made, || introduce(out, &made).and(invite(out, &client, &made)))?)
        }
        Clubs::Show(which) => show(context, &which.club).await,
        Clubs::Invite(which) => {
            let (client, at) = looking(context, &which.club).await?;
            let shown = client.club(&at).await?;
            shown.code.as_ref().with_context(|| t!("term-club-code-hidden"))?;
            Ok(out.listing(&shown, || invite(out, &client, &shown))?)
        }
        Clubs::Join(which) => join(context, &which.club).await,
        Clubs::Leave(which) => {
            let (client, at) = acting(context, &which).await?;
            client.leave_club(&at).await?;
            Ok(out.line(t!("term-club-left"))?)
        }
        Clubs::Members(which) => {
            let (client, at) = looking(context, &which.club).await?;
            let members = client.members(&at).await?;
            Ok(out.listing(&json!({ "members": members }), || list(out, members.iter()))?)
        }
        Clubs::Standings { which, game } => {
            let game = context.any_game(game.as_deref(), Some(&which.club)).await?;
            let (client, at) = looking(context, &which.club).await?;
            let standings = client.club_standings(&at, game).await?;
            Ok(out.listing(&standings, || out.lines(club::standings(&standings)))?)
        }
        Clubs::Lobbies(which) => {
            let (client, at) = looking(context, &which.club).await?;
            let empty =
                t!("term-club-lobbies-empty", club = words::invitation(client.address(), &at));
            matches::list_lobbies(context, &client, &client.club_lobbies(&at).await?, &empty).await
        }
        Clubs::Set { which, rename, closed, chat, new_code } => {
            let ((client, at), mut change) =
                (acting(context, &which).await?, ClubChange::default());
            (change.name, change.closed, change.chat, change.new_code) =
                (rename, closed, chat, new_code);
            let changed = client.change_club(&at, &change).await?;
            Ok(out.listing(&changed, || introduce(out, &changed))?)
        }
        Clubs::Member { which, player, role, silenced } => {
            let ((client, at), mut change) =
                (acting(context, &which).await?, MemberChange::default());
            (change.role, change.silenced) = (role, silenced);
            let player = member(&client, &at, &player).await?;
            let members = client.change_member(&at, &player, &change).await?;
            let changed = members.iter().filter(|it| it.player.id.to_string() == player);
            Ok(out.listing(&json!({ "members": members }), || list(out, changed))?)
        }
        Clubs::Accounts(action) => managed::run(context, action).await,
        Clubs::Disband { which, yes } => {
            let (client, at) = acting(context, &which).await?;
            if !yes {
                bail!(Usage(t!("term-disband-confirm", club = client.club(&at).await?.name)));
            }
            client.disband_club(&at).await?;
            Ok(out.line(t!("term-club-disbanded"))?)
        }
    }
}

/// A client for looking on, and how to name the club to it.
async fn looking(context: &Context, venue: &Venue) -> Result<(Client, String)> {
    let client = context.identity_at(Some(venue))?.onlooker().await?;
    club::find(&client, &venue.at).await.map(|at| (client, at))
}

/// The same for the remembered player.
pub(super) async fn acting(context: &Context, which: &WhichClub) -> Result<(Client, String)> {
    let client = context.identity_at(Some(&which.club))?.known().await?.client;
    club::find(&client, &which.club.at).await.map(|at| (client, at))
}

/// How to name the member `typed` to the server, which knows a guest only by id.
pub(super) async fn member(client: &Client, at: &str, typed: &str) -> Result<String> {
    let members = client.members(at).await?.into_iter().map(|member| member.player);
    players::among(&Vec::from_iter(members), typed)
}

pub(super) async fn join(context: &Context, venue: &Venue) -> Result<()> {
    let (out, client) = (context.out, context.identity_at(Some(venue))?.player().await?.client);
    let joined = client.join_club(&club::find(&client, &venue.at).await?).await?;
    Ok(out.listing(&joined, || introduce(out, &joined))?)
}

pub(super) async fn show(context: &Context, venue: &Venue) -> Result<()> {
    let (out, (client, at)) = (context.out, looking(context, venue).await?);
    let shown = client.club(&at).await?;
    out.listing(&shown, || introduce(out, &shown))?;
    if out.json || (shown.closed && !club::is_member(&shown)) {
        return Ok(());
    }
    let mut filter = TournamentFilter::default();
    filter.club = Some(at);
    let listed = client.tournaments(&filter).await?.tournaments;
    games::meet(&client, listed.iter().map(|it| it.settings.game)).await;
    out.line("")?;
    Ok(out.lines(tournament::listing(&listed, usize::MAX, &t!("term-tournaments-none")))?)
}

fn introduce(out: Output, shown: &Club) -> io::Result<()> {
    out.line(match &shown.code {
        Some(code) => t!("term-club-title", name = shown.name.as_str(), code = code.as_str()),
        None => shown.name.clone(),
    })?;
    out.lines(club::summary(shown))
}

fn invite(out: Output, client: &Client, to: &Club) -> io::Result<()> {
    let Some((link, advice)) = club::invitation(client.address(), to) else { return Ok(()) };
    out.link(&link)?;
    out.lines(advice)
}

fn list<'a>(out: Output, members: impl Iterator<Item = &'a Member>) -> io::Result<()> {
    let row = |it: &Member| [words::player(&it.player), club::part(it), it.player.id.to_string()];
    let headings = [t!("term-column-player"), t!("term-column-role"), t!("term-column-id")];
    out.table(headings, members.map(row), "")
}
