//! One's devices and API tokens, and the move to another device.

use crossterm::event::KeyCode;
use lozenge_protocol::TokenInfo;
use ratatui::text::{Line, Span};

use crate::catalogue::t;
use crate::link::{Link, Purpose};
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{FAINT, List, Note, Row, Sheet};
use crate::terminal::fit;
use crate::{settings, words};

pub(super) fn devices(session: &Session) -> Step {
    let fetch = |Session { me, .. }| async move {
        let tokens = me.client.tokens().await?;
        let add = Row::action(t!("term-device-add"), link);
        Ok(Sheet::headed([], [add].into_iter().chain(tokens.iter().map(row))))
    };
    Step::open(List::new(t!("term-devices"), session, fetch))
}

fn row(token: &TokenInfo) -> Row {
    let used =
        t!("term-device-used", moment = words::moment(token.used_at.unwrap_or(token.created_at)));
    let line =
        Line::from(vec![fit(&settings::device(token), 52).into(), Span::styled(used, FAINT)]);
    let (id, row) = (token.id, Row::new(token.id, line));
    if token.current {
        return row;
    }
    row.key(KeyCode::Char('x'), t!("term-does-log-out"), move |session| {
        let client = session.me.client.clone();
        let revoke = async move {
            Ok(client.revoke_token(id).await.map(|()| t!("term-device-logged-out"))?)
        };
        Step::doing(revoke, Step::Refresh)
    })
}

fn link(session: &Session) -> Step {
    let client = session.me.client.clone();
    Step::work(async move {
        let (made, server) = (client.create_device_link().await?, client.address().clone());
        let advice = settings::link_advice(&server, &made);
        let text = Link { server, purpose: Purpose::LogIn, code: made.code }.to_string();
        Ok(Step::open(Note { title: t!("term-device-add"), text, advice, is_scanned: true }))
    })
}
