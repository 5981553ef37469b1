//! Finding a club, and its parts as lines of text, for both modes.

use anyhow::{Result, bail};
use lozenge_client::{Address, Client};
use lozenge_protocol::{Club, ClubRow, ClubStandings, Member, Role, Slip};

use crate::args::values::name_of;
use crate::catalogue::t;
use crate::exit::Usage;
use crate::terminal::{clip, columns, tabulate};
use crate::{venue, words};

/// How to name `typed` to the server: one of the caller's clubs by its name, or any by code or id.
pub(crate) async fn find(client: &Client, typed: &str) -> Result<String> {
    let mut mine = if client.token().is_some() { client.my_clubs().await? } else { Vec::new() };
    mine.retain(|club| club.name.to_lowercase() == typed.to_lowercase());
    match (&mine[..], venue::code_or_id(typed)) {
        ([club], _) => Ok(club.id.to_string()),
        ([], Some(at)) => Ok(at),
        ([], None) => bail!(Usage(t!("term-bad-club"))),
        (several, _) => {
            let ids = words::commas(several.iter().map(handle));
            bail!(Usage(t!("term-several-clubs", name = typed, ids = ids)))
        }
    }
}

/// The caller's clubs, and then the others that are open.
pub(crate) async fn all(client: &Client) -> Result<Vec<Club>> {
    let mine = if client.token().is_some() { client.my_clubs().await? } else { Vec::new() };
    let mut open = client.clubs().await?;
    open.retain(|club| mine.iter().all(|own| own.id != club.id));
    Ok([mine, open].concat())
}

pub(crate) fn is_member(club: &Club) -> bool {
    matches!(club.role, Some(Role::Organiser | Role::Member))
}

/// Its code, or its id for those who are not shown that.
pub(crate) fn handle(club: &Club) -> String {
    club.code.as_ref().map_or_else(|| club.id.to_string(), ToString::to_string)
}

fn role(role: Role) -> String {
    t!("term-role", role = name_of(&role))
}

/// What kind of club it is, and the caller's part in it.
pub(crate) fn summary(club: &Club) -> Vec<String> {
    let terms = [
        Some(t!("term-club-members", members = club.members)),
        Some(t!("term-club-closed", closed = club.closed)),
        (!club.chat).then(|| t!("term-chat-off")),
    ];
    let own = club.role.map(|role| t!("term-own-role", role = name_of(&role)));
    [words::commas(terms.into_iter().flatten())].into_iter().chain(own).collect()
}

/// Its link, and the other way in. Only organisers have those of a closed club.
pub(crate) fn invitation(server: &Address, club: &Club) -> Option<(String, Vec<String>)> {
    let code = club.code.as_ref()?;
    let advice = t!("term-club-join", invite = words::invitation(server, code));
    Some((venue::club_link(server, code), vec![advice]))
}

/// With names of at most `width` columns.
pub(crate) fn listing(clubs: &[Club], width: usize, empty: &str) -> Vec<String> {
    let row = |club: &Club| {
        [
            club.code.as_ref().map(ToString::to_string).unwrap_or_default(),
            clip(&club.name, width),
            club.members.to_string(),
            club.role.map(role).unwrap_or_default(),
        ]
    };
    let headings = [
        t!("term-column-code"),
        t!("term-column-name"),
        t!("term-column-members"),
        t!("term-column-you"),
    ];
    tabulate(headings, clubs.iter().map(row), empty)
}

/// A member's role, and what else is so of them.
pub(crate) fn part(member: &Member) -> String {
    let notes = [
        Some(role(member.role)),
        member.silenced.then(|| t!("term-member-silenced")),
        member.managed.then(|| t!("term-member-managed")),
    ];
    words::commas(notes.into_iter().flatten())
}

pub(crate) fn standings(standings: &ClubStandings) -> Vec<String> {
    let row = |row: &ClubRow| {
        [
            row.rank.to_string(),
            words::player(&row.player),
            row.points.to_string(),
            row.tally.wins.to_string(),
            row.tally.losses.to_string(),
            row.tally.draws.to_string(),
        ]
    };
    let headings = [
        t!("term-column-place"),
        t!("term-column-player"),
        t!("term-column-points"),
        t!("term-column-won"),
        t!("term-column-lost"),
        t!("term-column-drawn"),
    ];
    tabulate(headings, standings.standings.iter().map(row), &t!("term-club-standings-empty"))
}

/// All that its holder needs to log in.
pub(crate) fn slip(server: &Address, club: &Club, slip: &Slip) -> Vec<String> {
    columns(&[
        [t!("term-slip-club"), club.name.clone()],
        [t!("term-slip-server"), server.to_string()],
        [t!("term-field-name"), slip.player.name.clone()],
        [t!("term-field-password"), slip.password.expose().to_owned()],
    ])
}
