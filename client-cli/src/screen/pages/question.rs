//! A page that asks for a few words and acts on them, such as the one that asks for an invite.

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_client::Address;
use lozenge_protocol::{Command, MatchRef, ServerMessage};
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::args::values::Invite;
use crate::catalogue::t;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{Field, Form};
use crate::terminal::Look;
use crate::{table, told};

/// What to do with the fields, once they are filled in.
type Answer<const N: usize> = Box<dyn Fn(&[Field; N]) -> Step>;

pub(super) struct Question<const N: usize> {
    title: String,
    form: Form,
    answer: Answer<N>,
}

impl<const N: usize> Question<N> {
    pub(super) fn new(
        title: String,
        fields: [Field; N],
        answer: impl Fn(&[Field; N]) -> Step + 'static,
    ) -> Self {
        Self { form: Form::new(fields.into(), title.clone()), title, answer: Box::new(answer) }
    }

    /// With a button that is not named as the page is.
    pub(super) fn with_button(self, button: String) -> Self {
        Self { form: Form::new(self.form.fields, button), ..self }
    }
}

impl<const N: usize> Page for Question<N> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        self.form.keys()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        self.form.draw(frame, area, &self.title);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => Some(Step::Back),
            _ if self.form.input(input) => self.form.fields.first_chunk().map(&self.answer),
            _ => None,
        }
    }
}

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
        Ok(Invite { server: Some(server), at }) if server != *session.identity.server() => {
            Step::work(visit(session.clone(), server, command(at)))
        }
        Ok(Invite { at, .. }) => Step::Send(command(at)),
        Err(error) => Step::Toast(told::error(&error)),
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
