//! The list of clubs, and one club's page.

mod members;
mod settings;

use crossterm::event::KeyCode;
use lozenge_protocol::{Club, ClubId, Match, Role};
use lozenge_rules::GameId;

use super::history::History;
use super::setup::{Purpose, Setup};
use super::{invite, tournament};
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{List, Note, Reader, Row, Sheet, Tab};
use crate::terminal::fit;
use crate::{club, games, table, told, words};

const NAME_COLUMNS: usize = 44;

/// A row of the menu: whether it applies, its name, and what choosing it does.
type Action = (bool, String, fn(&Session, &Club) -> Step);

pub(super) fn clubs(session: &Session) -> List {
    List::new(t!("term-home-clubs"), session, |Session { me, .. }| async move {
        let clubs = club::all(&me.client).await?;
        let mut lines = club::listing(&clubs, NAME_COLUMNS, &t!("term-clubs-none")).into_iter();
        let headings = lines.next();
        let rows = clubs.iter().map(|club| club.id).zip(lines).map(|(id, line)| {
            let open = move |session: &Session| Step::open(page(session, id.to_string()));
            Row::new(id, line).key(KeyCode::Enter, t!("term-does-open"), open)
        });
        Ok(Sheet::headed(headings, rows)
            .key('c', t!("term-does-by-code"), |session| Step::open(invite::club(session)))
            .key('n', t!("term-does-new"), settings::found))
    })
}

/// The page of the club with this id or code.
pub(super) fn page(session: &Session, at: String) -> List {
    List::new(t!("term-club"), session, move |session| {
        let at = at.clone();
        async move { Ok(menu(session.me.client.club(&at).await?, at)) }
    })
}

fn menu(shown: Club, at: String) -> Sheet {
    let (is_member, organises) = (club::is_member(&shown), shown.role == Some(Role::Organiser));
    let sees = is_member || !shown.closed;
    let actions: [Action; 10] = [
        (sees, t!("term-home-tournaments"), |session, club| {
            Step::open(tournament::tournaments(session, Some(club.clone())))
        }),
        (is_member, t!("term-home-lobbies"), |session, club| Step::open(lobbies(session, club.id))),
        (is_member, t!("term-home-host"), |session, club| {
            Step::open(Setup::new(session, Purpose::Host).in_club(club.id))
        }),
        (sees, t!("term-standings"), standings),
        (sees, t!("term-members"), |session, club| Step::open(members::members(session, club))),
        (sees, t!("term-home-history"), |session, club| {
            Step::open(History::of_club(session, club))
        }),
        (is_member && shown.code.is_some(), t!("term-club-invite"), link),
        (organises, t!("term-club-settings"), settings::settings),
        (is_member, t!("term-club-leave"), settings::leave),
        (organises, t!("term-club-disband"), settings::disband),
    ];
    let rows = actions.into_iter().filter(|action| action.0).map(|(_, name, step)| {
        let club = shown.clone();
        Row::action(name, move |session| step(session, &club))
    });
    let join = Row::action(t!("term-club-become-member"), move |session| join(session, &at));
    let rows = shown.role.is_none().then_some(join).into_iter().chain(rows);
    Sheet::headed([shown.name.clone()].into_iter().chain(club::summary(&shown)), rows)
}

/// The page then goes by the club's id, which outlasts its code.
fn join(session: &Session, at: &str) -> Step {
    let (session, at) = (session.clone(), at.to_owned());
    Step::work(async move {
        let joined = session.me.client.join_club(&at).await?;
        Ok(Step::Replace(Box::new(page(&session, joined.id.to_string()))))
    })
}

fn link(session: &Session, shown: &Club) -> Step {
    match club::invitation(session.identity.server(), shown) {
        Some((text, advice)) => {
            Step::open(Note { title: shown.name.clone(), text, advice, is_scanned: true })
        }
        None => Step::Refresh,
    }
}

fn standings(session: &Session, shown: &Club) -> Step {
    let tab = |game: Option<GameId>| {
        let (client, id) = (session.me.client.clone(), shown.id);
        Tab::remote(game.map_or_else(|| t!("term-versus-all"), told::game_label), move || {
            let client = client.clone();
            async move { Ok(club::standings(&client.club_standings(&id.to_string(), game).await?)) }
        })
    };
    let games = [None].into_iter().chain(games::all().into_iter().map(Some));
    Step::open(Reader::new(shown.name.clone(), games.map(tab).collect()))
}

fn lobbies(session: &Session, id: ClubId) -> List {
    let row = |lobby: &Match| {
        let (info, at) = (&lobby.info, table::reference(lobby));
        let details = words::commas([words::players(info)].into_iter().chain(words::terms(info)));
        let line = format!(
            "{} {}/{}  {details}",
            fit(&told::game_label(info.game), 12),
            info.players.len(),
            info.seats
        );
        let join = move |_: &Session| Step::Send(table::join(at.clone()));
        Row::new(info.id, line).key(KeyCode::Enter, t!("term-does-join"), join)
    };
    let fetch = move |Session { me, .. }| async move {
        let lobbies = me.client.club_lobbies(&id.to_string()).await?;
        Ok(Sheet::new(lobbies.iter().map(row), t!("term-club-lobbies-none")))
    };
    List::new(t!("term-home-lobbies"), session, fetch).live()
}
