//! A club's people, and what an organiser can do about each.

use anyhow::Context;
use crossterm::event::KeyCode;
use lozenge_protocol::{Club, Member, MemberChange, PlayerId, PlayerKind, Role};
use ratatui::text::{Line, Span};

use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::pages::{people, question};
use crate::screen::widgets::{FAINT, List, Reader, Row, Sheet};
use crate::terminal::fit;
use crate::{club, words};

const NAME_COLUMNS: usize = 36;

pub(super) fn members(session: &Session, club: &Club) -> List {
    let club = club.clone();
    List::new(t!("term-members"), session, move |Session { me, .. }| {
        let club = club.clone();
        async move {
            let members = me.client.members(&club.id.to_string()).await?;
            let organises = club.role == Some(Role::Organiser);
            let advice = organises.then(|| t!("term-members-advice", club = club::handle(&club)));
            Ok(Sheet::headed(advice, members.iter().map(|member| row(&club, member, organises))))
        }
    })
}

fn row(club: &Club, member: &Member, organises: bool) -> Row {
    let (id, club) = (member.player.id, club.clone());
    let name = fit(&words::player_within(&member.player, NAME_COLUMNS - 1), NAME_COLUMNS);
    let line = Line::from(vec![name.into(), Span::styled(club::part(member), FAINT)]);
    Row::new(id, line).key(KeyCode::Enter, t!("term-does-open"), move |session| {
        Step::open(if organises {
            page(session, club.clone(), id)
        } else {
            people::page(session, id, None)
        })
    })
}

fn page(session: &Session, club: Club, id: PlayerId) -> List {
    List::new(t!("term-player"), session, move |Session { me, .. }| {
        let club = club.clone();
        async move {
            let members = me.client.members(&club.id.to_string()).await?;
            let member = members.iter().find(|member| member.player.id == id);
            let member = member.with_context(|| t!("term-nobody-found"))?;
            Ok(Sheet::headed(
                [words::player(&member.player), club::part(member)],
                actions(&club, member),
            ))
        }
    })
}

fn actions(club: &Club, member: &Member) -> Vec<Row> {
    let (at, id, role) = (club.id, member.player.id, member.role);
    let changing = |name, role, silenced| {
        Row::action(name, move |session| {
            let (client, mut change) = (session.me.client.clone(), MemberChange::default());
            (change.role, change.silenced) = (role, silenced);
            Step::work(async move {
                client.change_member(&at.to_string(), &id.to_string(), &change).await?;
                Ok(Step::Refresh)
            })
        })
    };
    let asking = |name, question: String, act: fn(&Session, &Club, PlayerId) -> Step| {
        let club = club.clone();
        Row::action(name, move |session| {
            let club = club.clone();
            question::confirm(session, question.clone(), move |session| act(session, &club, id))
        })
    };
    let name = words::player(&member.player);
    let may_organise = member.player.kind == PlayerKind::Registered && !member.managed;
    let rows = [
        (
            true,
            Row::action(t!("term-member-profile"), move |session| {
                Step::open(people::page(session, id, None))
            }),
        ),
        (
            role == Role::Member && !member.silenced,
            changing(t!("term-member-silence"), None, Some(true)),
        ),
        (member.silenced, changing(t!("term-member-unsilence"), None, Some(false))),
        (
            role == Role::Member && may_organise,
            changing(t!("term-member-promote"), Some(Role::Organiser), None),
        ),
        (role == Role::Organiser, changing(t!("term-member-demote"), Some(Role::Member), None)),
        (role == Role::Member, changing(t!("term-member-remove"), Some(Role::Removed), None)),
        (role == Role::Removed, changing(t!("term-member-readmit"), Some(Role::Member), None)),
        (
            member.managed,
            asking(t!("term-member-reset"), t!("term-reset-question", name = &name), reset),
        ),
        (
            member.managed,
            asking(t!("term-member-delete"), t!("term-delete-question", name = &name), delete),
        ),
    ];
    rows.into_iter().filter_map(|(applies, row)| applies.then_some(row)).collect()
}

fn reset(session: &Session, club: &Club, id: PlayerId) -> Step {
    let (client, club) = (session.me.client.clone(), club.clone());
    Step::work(async move {
        let slip = client.reset_managed(&club.id.to_string(), &id.to_string()).await?;
        let mut lines = club::slip(client.address(), &club, &slip);
        lines.extend([String::new(), t!("term-slips-once")]);
        Ok(Step::Replace(Box::new(Reader::plain(t!("term-field-new-password"), lines))))
    })
}

fn delete(session: &Session, club: &Club, id: PlayerId) -> Step {
    let (client, at) = (session.me.client.clone(), club.id.to_string());
    Step::work(async move {
        client.delete_managed(&at, &id.to_string()).await?;
        Ok(Step::Back.then(Step::Back))
    })
}
