//! The forms for one's name, password and login.

use lozenge_protocol::PlayerKind;

use super::{ask, carry_on, confirmed, new_password, recovery, with_consent};
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::Field;

pub(super) fn rename(session: &Session) -> Step {
    let meaning = match session.me.player.kind {
        PlayerKind::Guest => t!("term-rename-guest"),
        _ => t!("term-rename-registered"),
    };
    let name = Field::text(t!("term-field-name"), meaning).holding(&session.me.player.name);
    ask(t!("term-rename"), [name], session, |Session { identity, me }, [name]| async move {
        let player = me.client.rename(&name).await?;
        let me = identity.update(me, player)?;
        carry_on(identity, me).await
    })
}

pub(super) fn register(session: &Session) -> Step {
    let name = Field::text(t!("term-field-name"), t!("term-register-name"))
        .holding(&session.me.player.name);
    let [new, again] = new_password();
    let work = |Session { identity, me }, [name, new, again]: [String; 3]| async move {
        let (me, code) = identity.register(me, Some(&name), confirmed(new, &again)?).await?;
        Ok(code.iter().map(recovery::show_code).fold(carry_on(identity, me).await?, Step::then))
    };
    ask(t!("term-register"), [name, new, again], session, work)
}

pub(super) fn log_in(session: &Session) -> Step {
    with_consent(session, |session| {
        let fields = [
            Field::text(t!("term-field-name"), t!("term-log-in-name")),
            Field::secret(t!("term-field-password"), String::new()),
        ];
        let work = |Session { identity, .. }, [name, password]: [String; 2]| async move {
            let me = identity.adopt(identity.stranger.log_in(&name, password.into()).await?)?;
            carry_on(identity, me).await
        };
        ask(t!("term-account-log-in"), fields, session, work)
    })
}

pub(super) fn change_password(session: &Session) -> Step {
    let old = Field::secret(t!("term-field-password"), t!("term-present-password-meaning"));
    let [new, again] = new_password();
    let work = |Session { identity, me }, [old, new, again]: [String; 3]| async move {
        me.change_password(old.into(), confirmed(new, &again)?).await?;
        carry_on(identity, me).await
    };
    ask(t!("term-change-password"), [old, new, again], session, work)
}

pub(super) fn log_out(session: &Session) -> Step {
    let Session { identity, me } = session.clone();
    Step::work(async move {
        identity.log_out(&me.client).await?;
        let me = identity.player().await?;
        carry_on(identity, me).await
    })
}
