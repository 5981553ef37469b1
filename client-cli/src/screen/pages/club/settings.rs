//! Starting, changing, leaving and disbanding a club.

use lozenge_protocol::{Club, ClubChange, NewClub};

use super::page;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::pages::question::{self, Question};
use crate::screen::widgets::Field;

fn name(holding: &str) -> Field {
    Field::text(t!("term-field-name"), t!("term-club-name-meaning")).holding(holding)
}

fn closed(is_on: bool) -> Field {
    Field::switch(t!("term-field-closed"), t!("term-club-closed-meaning"), is_on)
}

pub(super) fn found(session: &Session) -> Step {
    let session = session.clone();
    Step::open(Question::new(
        t!("term-club-new"),
        [name(""), closed(false)],
        move |[name, closed]| {
            let (session, mut new) = (session.clone(), NewClub::default());
            (new.name, new.closed) = (name.value(), closed.is_on());
            Step::work(async move {
                let made = session.me.client.create_club(&new).await?;
                Ok(Step::Replace(Box::new(page(&session, made.id.to_string()))))
            })
        },
    ))
}

pub(super) fn settings(session: &Session, club: &Club) -> Step {
    let fields = [
        name(&club.name),
        closed(club.closed),
        Field::switch(t!("term-chat"), t!("term-club-chat-meaning"), club.chat),
        Field::switch(t!("term-field-new-code"), t!("term-club-new-code-meaning"), false),
    ];
    let (client, id) = (session.me.client.clone(), club.id);
    let save = move |[name, closed, chat, new_code]: &[Field; 4]| {
        let (client, mut change) = (client.clone(), ClubChange::default());
        (change.name, change.closed) = (Some(name.value()), Some(closed.is_on()));
        (change.chat, change.new_code) = (Some(chat.is_on()), new_code.is_on());
        Step::work(async move {
            Ok(client.change_club(&id.to_string(), &change).await.map(|_| Step::Back)?)
        })
    };
    Step::open(
        Question::new(t!("term-club-settings"), fields, save).with_button(t!("term-club-save")),
    )
}

pub(super) fn leave(session: &Session, club: &Club) -> Step {
    let id = club.id;
    question::confirm(
        session,
        t!("term-leave-question", club = club.name.as_str()),
        move |session| {
            let client = session.me.client.clone();
            let leave = async move {
                Ok(client.leave_club(&id.to_string()).await.map(|()| t!("term-club-left"))?)
            };
            Step::doing(leave, Step::Back.then(Step::Back))
        },
    )
}

pub(super) fn disband(session: &Session, club: &Club) -> Step {
    let id = club.id;
    question::confirm(
        session,
        t!("term-disband-question", club = club.name.as_str()),
        move |session| {
            let client = session.me.client.clone();
            let disband = async move {
                Ok(client
                    .disband_club(&id.to_string())
                    .await
                    .map(|()| t!("term-club-disbanded"))?)
            };
            Step::doing(disband, Step::Back.then(Step::Back))
        },
    )
}
