//! Lists of tournaments: one's own and the public ones, or a club's.

use crossterm::event::KeyCode;
use lozenge_protocol::{Club, Role, TournamentFilter, TournamentId};

use super::TournamentPage;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::pages::invite;
use crate::screen::pages::setup::Organise;
use crate::screen::widgets::{List, Row, Sheet};
use crate::tournament;

const NAME_COLUMNS: usize = 18;

pub(in crate::screen::pages) fn tournaments(session: &Session, club: Option<Club>) -> List {
    page(session, club, None)
}

fn page(session: &Session, club: Option<Club>, cursor: Option<TournamentId>) -> List {
    let fetch = move |session| fetch(session, club.clone(), cursor);
    List::new(t!("term-home-tournaments"), session, fetch).live()
}

async fn fetch(
    Session { me, .. }: Session,
    club: Option<Club>,
    cursor: Option<TournamentId>,
) -> anyhow::Result<Sheet> {
    let id = club.as_ref().map(|club| club.id);
    let mut filter = TournamentFilter::default();
    (filter.club, filter.cursor) = (id.map(|id| id.to_string()), cursor);
    let found = me.client.tournaments(&filter).await?;
    let mut listed = Vec::new();
    if id.is_none() && cursor.is_none() {
        filter.mine = Some(true);
        listed = me.client.tournaments(&filter).await?.tournaments;
    }
    let others =
        found.tournaments.into_iter().filter(|it| listed.iter().all(|own| own.id != it.id));
    listed.extend(Vec::from_iter(others));
    listed.sort_by_key(|info| info.status.is_over());

    let mut lines =
        tournament::listing(&listed, NAME_COLUMNS, &t!("term-tournaments-none")).into_iter();
    let headings = lines.next();
    let mut rows =
        Vec::from_iter(listed.iter().map(|info| info.id).zip(lines).map(|(id, line)| {
            Row::new(id, line).key(KeyCode::Enter, t!("term-does-open"), move |session| {
                Step::open(TournamentPage::new(session, id, None))
            })
        }));
    let may_organise = club.as_ref().is_none_or(|club| club.role == Some(Role::Organiser));
    rows.extend(found.next.map(|next| {
        Row::action(t!("term-older"), move |session| {
            Step::open(page(session, club.clone(), Some(next)))
        })
    }));
    let sheet = Sheet::headed(headings, rows)
        .key('c', t!("term-does-by-code"), |session| Step::open(invite::tournament(session)));
    Ok(match may_organise {
        true => sheet
            .key('n', t!("term-does-new"), move |session| Step::open(Organise::new(session, id))),
        false => sheet,
    })
}
