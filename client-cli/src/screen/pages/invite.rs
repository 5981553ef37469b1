//! The pages that ask for a code or a link, and go where it leads.

use anyhow::Result;
use lozenge_client::{Address, Connection};
use lozenge_protocol::{Command, MatchRef, ServerMessage};

use super::TournamentPage;
use super::question::Question;
use crate::args::values::Invite;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::Field;
use crate::venue::{self, Destination, Venue};
use crate::{club, games, table, told};

pub(super) fn join(session: &Session, pasted: &str) -> Question<1> {
    by_invite(t!("term-join"), table::join, session, pasted)
}

pub(super) fn watch(session: &Session) -> Question<1> {
    by_invite(t!("term-watch"), table::watch, session, "")
}

fn by_invite(
    title: String,
    command: fn(MatchRef) -> Command,
    session: &Session,
    pasted: &str,
) -> Question<1> {
    let field = Field::text(t!("term-invite"), t!("term-invite-meaning")).holding(pasted);
    let session = session.clone();
    Question::new(title, [field], move |[invite]| match invite.value().parse() {
        Ok(Destination::Match(Invite { server: Some(server), at }))
            if server != *session.identity.server() =>
        {
            Step::work(visit(session.clone(), server, command(at)))
        }
        Ok(Destination::Match(Invite { at, .. })) => Step::Send(command(at)),
        Ok(Destination::Tournament(venue)) => go_to(&session, venue, Hall::Tournament),
        Ok(Destination::Club(venue)) => go_to(&session, venue, Hall::Club),
        Err(error) => Step::Toast(told::error(&error)),
    })
}

pub(super) fn tournament(session: &Session) -> Question<1> {
    by_code(t!("term-tournament"), venue::tournament, Hall::Tournament, session)
}

pub(super) fn club(session: &Session) -> Question<1> {
    by_code(t!("term-club"), venue::club, Hall::Club, session)
}

/// The kind of page that a venue has.
#[derive(Clone, Copy)]
enum Hall {
    Tournament,
    Club,
}

fn by_code(
    title: String,
    read: fn(&str) -> Result<Venue, String>,
    hall: Hall,
    session: &Session,
) -> Question<1> {
    let (field, session) =
        (Field::text(t!("term-invite"), t!("term-invite-meaning")), session.clone());
    Question::new(title, [field], move |[typed]| {
        read(&typed.value()).map_or_else(Step::Toast, |venue| go_to(&session, venue, hall))
    })
}

/// Opens the page of a tournament or a club, on the server that its link names.
fn go_to(session: &Session, venue: Venue, hall: Hall) -> Step {
    let mut session = session.clone();
    Step::work(async move {
        let mut first = Step::Back;
        if let Some(server) = venue.server.filter(|server| server != session.identity.server()) {
            let connection;
            (session, connection) = move_to(&session, server).await?;
            first = Step::Become(Box::new((session.clone(), connection, None)));
        }
        let client = &session.me.client;
        Ok(first.then(match hall {
            Hall::Tournament => {
                let id = client.tournament(&venue.at).await?.info.id;
                Step::open(TournamentPage::new(&session, id, None))
            }
            Hall::Club => {
                let at = club::find(client, &venue.at).await?;
                let found = client.club(&at).await?;
                // An outsider has only the code to a closed club, and a member an id that outlasts it.
                let at = if club::is_member(&found) { found.id.to_string() } else { at };
                Step::open(super::club::page(&session, at))
            }
        }))
    })
}

/// Moves to the server that a match's link names.
async fn visit(session: Session, server: Address, command: Command) -> Result<Step> {
    let (session, mut connection) = move_to(&session, server).await?;
    let watching = match connection.request(command).await? {
        ServerMessage::Watching(watching) => Some(*watching),
        _ => None,
    };
    Ok(Step::Become(Box::new((session, connection, watching))))
}

async fn move_to(session: &Session, server: Address) -> Result<(Session, Connection)> {
    let identity = session.identity.on(server)?;
    let me = identity.player().await?;
    let connection = me.connect().await?;
    games::learn(&me.client).await;
    Ok((Session { identity, me }, connection))
}
