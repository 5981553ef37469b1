//! A page that asks for a few words and acts on them, such as the one that asks for an invite.

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_client::Address;
use lozenge_protocol::{Command, MatchRef, ServerMessage};
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::args::values::Invite;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{Field, Form};
use crate::table;
use crate::terminal::Look;

pub(super) struct Question {
    title: &'static str,
    form: Form,
    answer: Box<dyn Fn(&Form) -> Step>,
}

impl Question {
    pub(super) fn new(
        title: &'static str,
        fields: Vec<Field>,
        answer: impl Fn(&Form) -> Step + 'static,
    ) -> Self {
        Self { title, form: Form::new(fields, title), answer: Box::new(answer) }
    }
}

impl Page for Question {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn keys(&self) -> Vec<Key> {
        self.form.keys()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        self.form.draw(frame, area, self.title);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => Some(Step::Back),
            _ => self.form.input(input).then(|| (self.answer)(&self.form)),
        }
    }
}

pub(super) fn join(session: &Session, pasted: &str) -> Question {
    by_invite("Join", table::join, session, pasted)
}

pub(super) fn watch(session: &Session) -> Question {
    by_invite("Watch", table::watch, session, "")
}

fn by_invite(
    title: &'static str,
    command: fn(MatchRef) -> Command,
    session: &Session,
    pasted: &str,
) -> Question {
    let field =
        Field::text("Code or link", "Type or paste what the host gave you.").holding(pasted);
    let session = session.clone();
    Question::new(title, vec![field], move |form| match form.get("Code or link").parse() {
        Ok(Invite { server: Some(server), at }) if server != *session.identity.server() => {
            Step::work(visit(session.clone(), server, command(at)))
        }
        Ok(Invite { at, .. }) => Step::Send(command(at)),
        Err(error) => Step::Toast(error.to_string()),
    })
}

/// Moves to the server that a link names.
async fn visit(session: Session, server: Address, command: Command) -> Result<Step> {
    let identity = session.identity.on(server)?;
    let me = identity.player().await?;
    let mut connection = me.connect().await?;
    let watching = match connection.request(command).await? {
        ServerMessage::Watching(watching) => Some(*watching),
        _ => None,
    };
    Ok(Step::Become(Box::new((Session { identity, me }, connection, watching))))
}
