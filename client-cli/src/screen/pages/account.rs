//! The page for one's name, password and login.

use anyhow::{Result, ensure};
use crossterm::event::KeyCode;
use lozenge_protocol::{PlayerKind, Secret};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::question::Question;
use crate::identity::{GUEST_STAYS, Me};
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{FAINT, Field, Form, Menu, centred, panel, row};
use crate::terminal::Look;
use crate::words;

/// A row of the menu, and what choosing it does.
type Action = (&'static str, fn(&Session) -> Step);

pub(super) struct Account {
    session: Session,
    actions: [Action; 3],
    menu: Menu,
}

impl Account {
    pub(super) fn new(session: &Session) -> Self {
        let actions: [Action; 3] = if session.me.player.kind == PlayerKind::Guest {
            [
                ("Change your name", rename),
                ("Register: keep your name and history on any device", register),
                ("Log in", log_in),
            ]
        } else {
            [
                ("Change your name", rename),
                ("Change your password", change_password),
                ("Log out", log_out),
            ]
        };
        Self { session: session.clone(), actions, menu: Menu::default() }
    }
}

fn rename(session: &Session) -> Step {
    let meaning = match session.me.player.kind {
        PlayerKind::Guest => "1 to 32 characters, in any script.",
        _ => "1 to 32 characters, in any script. You will log in with the new name.",
    };
    let name = Field::text("Name", meaning).holding(&session.me.player.name);
    ask("Rename", vec![name], session, |Session { identity, me }, [name, ..]| async move {
        let player = me.client.rename(&name).await?;
        identity.update(me, player)
    })
}

fn register(session: &Session) -> Step {
    let name =
        Field::text("Name", "Nobody else can then take it.").holding(&session.me.player.name);
    let fields = [name].into_iter().chain(new_password()).collect();
    ask("Register", fields, session, |Session { identity, me }, [name, _, new, again]| async move {
        identity.register(me, Some(&name), confirmed(new, &again)?).await
    })
}

/// A guest who has matches is asked first.
fn log_in(session: &Session) -> Step {
    let session = session.clone();
    Step::work(async move {
        if !session.me.is_guest_with_matches().await? {
            return Ok(ask_credentials(&session));
        }
        let consent = Field::choice("All the same", GUEST_STAYS, ["no", "yes"]);
        Ok(Step::open(Question::new("Log in", vec![consent], move |form| {
            match form.get("All the same").as_str() {
                "yes" => Step::Back.then(ask_credentials(&session)),
                _ => Step::Back,
            }
        })))
    })
}

fn ask_credentials(session: &Session) -> Step {
    let fields = vec![Field::text("Name", "Your registered name."), Field::secret("Password", "")];
    ask("Log in", fields, session, |Session { identity, .. }, [name, password, ..]| async move {
        identity.adopt(identity.stranger.log_in(&name, password.into()).await?)
    })
}

fn change_password(session: &Session) -> Step {
    let old = Field::secret(
        "Password",
        "The present one. Your other devices are logged out, but API tokens still work.",
    );
    let fields = [old].into_iter().chain(new_password()).collect();
    ask("Change password", fields, session, |Session { me, .. }, [_, old, new, again]| async move {
        me.change_password(old.into(), confirmed(new, &again)?).await?;
        Ok(me)
    })
}

fn log_out(session: &Session) -> Step {
    let Session { identity, me } = session.clone();
    carry_on(session, async move {
        identity.log_out(&me.client).await?;
        identity.player().await
    })
}

fn new_password() -> [Field; 2] {
    [Field::secret("New password", "8 characters or more."), Field::secret("The same again", "")]
}

fn confirmed(password: String, again: &str) -> Result<Secret> {
    ensure!(password == again, "The passwords differ.");
    Ok(password.into())
}

/// Asks for `fields`, and gives `change` the name, the password, the new one and its repetition.
fn ask<F>(
    title: &'static str,
    fields: Vec<Field>,
    session: &Session,
    change: fn(Session, [String; 4]) -> F,
) -> Step
where
    F: Future<Output = Result<Me>> + 'static,
{
    let session = session.clone();
    Step::open(Question::new(title, fields, move |form: &Form| {
        let values =
            ["Name", "Password", "New password", "The same again"].map(|label| form.get(label));
        carry_on(&session, change(session.clone(), values))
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
        "Account".to_owned()
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::new("↑↓", "move"), Key::new("Enter", "choose"), Key::new("Esc", "back")]
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let inner =
            panel(frame, centred(area, 62, 8), &words::player(&self.session.me.player), true);
        let rows = self.actions.iter().map(|(name, _)| Line::from(format!(" {name}"))).collect();
        self.menu.draw(frame, Rect { y: inner.y + 1, height: 3, ..inner }, rows, true);
        let more = " For the rest see `lozenge account` and `lozenge tokens`.";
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
