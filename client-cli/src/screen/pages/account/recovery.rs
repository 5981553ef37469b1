//! Getting back in: the recovery code, and the links that are mailed or shown on another device.

use std::future::ready;

use anyhow::Result;
use lozenge_protocol::{PlayerKind, Recovered, Recovery, Reset, Secret};

use super::{ask, carry_on, confirmed, new_password, with_consent};
use crate::catalogue::t;
use crate::identity::Identity;
use crate::link::{Link, Purpose};
use crate::screen::page::{Session, Step};
use crate::screen::pages::question::Question;
use crate::screen::widgets::{Field, List, Note, Row, Sheet};

pub(super) fn show_code(code: &Secret) -> Step {
    let (text, advice) = (code.expose().to_owned(), vec![t!("term-recovery-code-advice")]);
    Step::open(Note { title: t!("term-recovery-title"), text, advice, is_scanned: false })
}

pub(super) fn new_code(session: &Session) -> Step {
    let make = |Session { me, .. }, password: Option<Secret>| async move {
        let made = me.client.create_recovery_code(password).await?;
        Ok(Step::Back.then(show_code(&made.recovery_code)))
    };
    let (title, meaning) = (t!("term-account-recovery-code"), t!("term-recovery-replaces"));
    if session.me.player.kind != PlayerKind::Guest {
        let password = Field::secret(t!("term-field-password"), meaning);
        return ask(title, [password], session, move |session, [it]| {
            make(session, Some(it.into()))
        });
    }
    let (session, consent) = (session.clone(), Field::switch(t!("term-go-ahead"), meaning, true));
    Step::open(Question::new(title, [consent], move |[consent]| {
        if consent.is_on() { Step::work(make(session.clone(), None)) } else { Step::Back }
    }))
}

pub(super) fn forgotten(session: &Session) -> Step {
    Step::open(List::new(t!("term-account-recover"), session, |_| {
        let rows = [
            Row::action(t!("term-recover-by-code"), |session| with_consent(session, by_code)),
            Row::action(t!("term-recover-by-mail"), by_mail),
        ];
        ready(Ok(Sheet::headed([], rows)))
    }))
}

fn by_code(session: &Session) -> Step {
    let name = Field::text(t!("term-field-name"), t!("term-recover-name"));
    let code = Field::text(t!("term-recovery-title"), t!("term-recover-code"));
    let [new, again] = new_password();
    let work = |Session { identity, .. }, [name, code, new, again]: [String; 4]| async move {
        let recovery = Recovery::new(name, code.into(), confirmed(new, &again)?);
        regain(identity.stranger.recover(&recovery).await?, identity).await
    };
    ask(t!("term-set-password"), [name, code, new, again], session, work)
}

fn by_mail(session: &Session) -> Step {
    let address = Field::text(t!("term-field-address"), t!("term-recover-address"));
    ask(t!("term-mail-link"), [address], session, |session, [address]| async move {
        session.identity.stranger.ask_for_reset(&address).await?;
        let asked = Step::Toast(t!("term-reset-asked", address = address.trim()));
        Ok(Step::Back.then(use_link(&session, "")).then(asked))
    })
}

async fn regain(recovered: Recovered, identity: Identity) -> Result<Step> {
    let (me, code) = identity.regain(recovered)?;
    Ok(carry_on(identity, me).await?.then(show_code(&code)))
}

/// Asks for a link of any purpose, and does what it is for.
pub(in crate::screen::pages) fn use_link(session: &Session, pasted: &str) -> Step {
    let field = Field::text(t!("term-field-link"), t!("term-link-meaning")).holding(pasted);
    let session = session.clone();
    Step::open(Question::new(t!("term-use-link"), [field], move |[typed]| {
        let Some(link) = Link::read(&typed.value()) else {
            return Step::Toast(t!("term-bad-link"));
        };
        match link.purpose {
            Purpose::LogIn => with_consent(&session, move |session| log_in(session, link.clone())),
            Purpose::Reset => with_consent(&session, move |session| reset(session, link.clone())),
            Purpose::Confirm | Purpose::Unsubscribe => {
                let identity = session.identity.clone();
                Step::doing(async move { link.follow_from_mail(&identity).await }, Step::Back)
            }
        }
    }))
}

fn log_in(session: &Session, link: Link) -> Step {
    let identity = session.identity.on(link.server);
    Step::work(async move {
        let identity = identity?;
        let me = identity.adopt(identity.stranger.log_in_by_link(link.code).await?)?;
        carry_on(identity, me).await
    })
}

fn reset(session: &Session, link: Link) -> Step {
    ask(t!("term-set-password"), new_password(), session, move |session, [new, again]| {
        let link = link.clone();
        async move {
            let identity = session.identity.on(link.server)?;
            let reset = Reset::new(link.code, confirmed(new, &again)?);
            regain(identity.stranger.reset(&reset).await?, identity).await
        }
    })
}
