//! The page for one's account, which leads to a form for each thing that can be changed.

mod devices;
mod language;
mod login;
mod recovery;
mod settings;

use std::future::ready;

use anyhow::{Result, ensure};
use lozenge_protocol::{PlayerKind, Secret};

pub(super) use self::recovery::use_link;
pub(super) use self::settings::preferences;
use super::question::Question;
use crate::catalogue::t;
use crate::identity::{Identity, Me};
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{Field, List, Row, Sheet};
use crate::{games, words};

/// A row of the menu: whether it applies, its name, and what choosing it does.
type Action = (bool, String, fn(&Session) -> Step);

pub(super) fn account(session: &Session) -> List {
    List::new(t!("term-home-account"), session, |session| ready(Ok(menu(&session))))
}

fn menu(session: &Session) -> Sheet {
    let player = &session.me.player;
    let is_guest = player.kind == PlayerKind::Guest;
    let actions: [Action; 14] = [
        (true, t!("term-account-rename"), login::rename),
        (is_guest, t!("term-account-register"), login::register),
        (is_guest, t!("term-account-log-in"), login::log_in),
        (is_guest, t!("term-account-recover"), recovery::forgotten),
        (!is_guest, t!("term-account-password"), login::change_password),
        (!is_guest, t!("term-account-log-out"), login::log_out),
        (true, t!("term-account-preferences"), preferences),
        (true, t!("term-account-email"), settings::email),
        (true, t!("term-account-holiday"), settings::holiday),
        (true, t!("term-account-devices"), devices::devices),
        (true, t!("term-account-recovery-code"), recovery::new_code),
        (true, t!("term-account-use-link"), |session| use_link(session, "")),
        (!player.bot, t!("term-account-bot"), settings::mark_as_bot),
        (true, t!("term-language"), language::languages),
    ];
    let rows = actions.into_iter().filter(|(applies, ..)| *applies);
    let heading = [words::player(player), t!("term-account-more")];
    Sheet::headed(heading, rows.map(|(_, name, step)| Row::action(name, step)))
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

/// Asks for `fields`, and takes the step that `work` makes of what was typed in each.
fn ask<F, const N: usize>(
    title: String,
    fields: [Field; N],
    session: &Session,
    work: impl Fn(Session, [String; N]) -> F + 'static,
) -> Step
where
    F: Future<Output = Result<Step>> + 'static,
{
    let session = session.clone();
    Step::open(Question::new(title, fields, move |fields| {
        Step::work(work(session.clone(), fields.each_ref().map(Field::value)))
    }))
}

/// Goes on as `me`.
async fn carry_on(identity: Identity, me: Me) -> Result<Step> {
    let connection = me.connect().await?;
    games::learn(&me.client).await;
    Ok(Step::Become(Box::new((Session { identity, me }, connection, None))))
}

/// Takes the step that `next` makes, but first asks a guest whose matches would be set aside.
fn with_consent(session: &Session, next: impl Fn(&Session) -> Step + 'static) -> Step {
    let session = session.clone();
    Step::work(async move {
        if !session.me.is_guest_with_matches().await? {
            return Ok(next(&session));
        }
        let consent = Field::switch(t!("term-log-in-anyway"), t!("term-guest-stays"), false);
        Ok(Step::open(Question::new(t!("term-account-log-in"), [consent], move |[consent]| {
            if consent.is_on() { Step::Back.then(next(&session)) } else { Step::Back }
        })))
    })
}
