//! The page for one's name, password and login.

use anyhow::{Result, ensure};
use crossterm::event::KeyCode;
use lozenge_protocol::{PlayerKind, Secret};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::question::Question;
use crate::catalogue::t;
use crate::identity::Me;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{FAINT, Field, Menu, centred, panel, row};
use crate::terminal::Look;
use crate::words;

/// A row of the menu, and what choosing it does.
type Action = (String, fn(&Session) -> Step);

pub(super) struct Account {
    session: Session,
    actions: [Action; 3],
    menu: Menu,
}

impl Account {
    pub(super) fn new(session: &Session) -> Self {
        let actions: [Action; 3] = if session.me.player.kind == PlayerKind::Guest {
            [
                (t!("term-account-rename"), rename),
                (t!("term-account-register"), register),
                (t!("term-account-log-in"), log_in),
            ]
        } else {
            [
                (t!("term-account-rename"), rename),
                (t!("term-account-password"), change_password),
                (t!("term-account-log-out"), log_out),
            ]
        };
        Self { session: session.clone(), actions, menu: Menu::default() }
    }
}

fn rename(session: &Session) -> Step {
    let meaning = match session.me.player.kind {
        PlayerKind::Guest => t!("term-rename-guest"),
        _ => t!("term-rename-registered"),
    };
    let name = Field::text(t!("term-field-name"), meaning).holding(&session.me.player.name);
    ask(t!("term-rename"), [name], session, |Session { identity, me }, [name]| async move {
        let player = me.client.rename(&name).await?;
        identity.update(me, player)
    })
}

fn register(session: &Session) -> Step {
    let name = Field::text(t!("term-field-name"), t!("term-register-name"))
        .holding(&session.me.player.name);
    let [new, again] = new_password();
    let fields = [name, new, again];
    ask(
        t!("term-register"),
        fields,
        session,
        |Session { identity, me }, [name, new, again]| async move {
            identity.register(me, Some(&name), confirmed(new, &again)?).await
        },
    )
}

/// A guest who has matches is asked first.
fn log_in(session: &Session) -> Step {
    let session = session.clone();
    Step::work(async move {
        if !session.me.is_guest_with_matches().await? {
            return Ok(ask_credentials(&session));
        }
        let consent = Field::switch(t!("term-log-in-anyway"), t!("term-guest-stays"), false);
        Ok(Step::open(Question::new(t!("term-account-log-in"), [consent], move |[consent]| {
            if consent.is_on() { Step::Back.then(ask_credentials(&session)) } else { Step::Back }
        })))
    })
}

fn ask_credentials(session: &Session) -> Step {
    let fields = [
        Field::text(t!("term-field-name"), t!("term-log-in-name")),
        Field::secret(t!("term-field-password"), String::new()),
    ];
    ask(
        t!("term-account-log-in"),
        fields,
        session,
        |Session { identity, .. }, [name, password]| async move {
            identity.adopt(identity.stranger.log_in(&name, password.into()).await?)
        },
    )
}

fn change_password(session: &Session) -> Step {
    let old = Field::secret(t!("term-field-password"), t!("term-present-password-meaning"));
    let [new, again] = new_password();
    let fields = [old, new, again];
    ask(
        t!("term-change-password"),
        fields,
        session,
        |Session { me, .. }, [old, new, again]| async move {
            me.change_password(old.into(), confirmed(new, &again)?).await?;
            Ok(me)
        },
    )
}

fn log_out(session: &Session) -> Step {
    let Session { identity, me } = session.clone();
    carry_on(session, async move {
        identity.log_out(&me.client).await?;
        identity.player().await
    })
}

fn new_password() -> [Field; 2] {
    [
        Field::secret(t!("term-field-new-password"), t!("term-new-password-meaning")),
        Field::secret(t!("term-field-password-again"), String::new()),
    ]
}

fn confirmed(password: String, again: &str) -> Result<Secret> {
    ensure!(password == again, t!("term-fields-differ"));
    Ok(password.into())
}

/// Asks for `fields`, and gives `change` what was typed in each.
fn ask<F, const N: usize>(
    title: String,
    fields: [Field; N],
    session: &Session,
    change: fn(Session, [String; N]) -> F,
) -> Step
where
    F: Future<Output = Result<Me>> + 'static,
{
    let session = session.clone();
    Step::open(Question::new(title, fields, move |fields| {
        carry_on(&session, change(session.clone(), fields.each_ref().map(Field::value)))
    }))
}

/// Goes on as whoever `change` ends with.
fn carry_on(session: &Session, change: impl Future<Output = Result<Me>> + 'static) -> Step {
    let identity = session.identity.clone();
    Step::work(async move {
        let me = change.await?;
        let connection = me.connect().await?;
        Ok(Step::Become(Box::new((Session { identity, me }, connection, None))))
    })
}

impl Page for Account {
    fn title(&self) -> String {
        t!("term-home-account")
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group("↑↓", t!("term-does-move")),
            Key::new(KeyCode::Enter, t!("term-does-choose")),
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let inner =
            panel(frame, centred(area, 62, 8), &words::player(&self.session.me.player), true);
        let rows = self.actions.iter().map(|(name, _)| Line::from(format!(" {name}"))).collect();
        self.menu.draw(frame, Rect { y: inner.y + 1, height: 3, ..inner }, rows, true);
        let more = format!(" {}", t!("term-account-more"));
        frame.render_widget(Line::styled(more, FAINT), row(inner, 5));
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => Some(Step::Back),
            _ => self
                .menu
                .input(input, self.actions.len())
                .map(|row| self.actions[row].1(&self.session)),
        }
    }
}
