//! The inbox.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_protocol::{Command, Match, Notification, Seq};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::account;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, List, Reader, Row, Sheet};
use crate::{inbox, table, words};

/// The notifications that were unread when this page first showed them, and keep their mark on it.
type Fresh = Rc<RefCell<HashSet<Seq>>>;

pub(super) fn inbox(session: &Session) -> List {
    let fresh = Fresh::default();
    List::new(t!("term-home-inbox"), session, move |session| fetch(session, fresh.clone())).live()
}

/// What is shown is thereby read.
async fn fetch(Session { me, .. }: Session, fresh: Fresh) -> Result<Sheet> {
    let (mut all, challenges) =
        tokio::try_join!(me.client.notifications(), me.client.invitations())?;
    fresh.borrow_mut().extend(inbox::unread(&all).iter().map(|unread| unread.seq));
    if all.unread > 0 {
        me.client.mark_read(&inbox::all_of(&all)).await?;
    }
    all.notifications.iter_mut().for_each(|it| it.read = !fresh.borrow().contains(&it.seq));
    let rows = inbox::latest(&all).into_iter().map(|notification| row(notification, &challenges));
    let sheet = Sheet::new(rows, t!("term-inbox-empty"));
    Ok(sheet.key('p', t!("term-does-preferences"), account::preferences))
}

fn row(notification: &Notification, challenges: &[Match]) -> Row {
    let text = inbox::text(notification);
    let line = Line::from(vec![
        Span::styled(format!("{} ", inbox::mark(notification)), ACCENT),
        Span::styled(format!("{}  ", words::recent_moment(notification.at)), FAINT),
        Span::styled(text.clone(), if notification.read { FAINT } else { Style::new() }),
    ]);
    let Some(id) = notification.match_id else {
        let read =
            move |_: &Session| Step::open(Reader::plain(t!("term-home-inbox"), vec![text.clone()]));
        return Row::new(notification.seq, line).key(KeyCode::Enter, t!("term-does-open"), read);
    };
    let row = Row::new(id, line)
        .key(KeyCode::Enter, t!("term-does-open"), move |_| Step::Send(table::watch(id.into())));
    if challenges.iter().all(|open| open.info.id != id) {
        return row;
    }
    row.key(KeyCode::Char('a'), t!("term-does-accept"), move |_| Step::Send(table::join(id.into())))
        .key(KeyCode::Char('d'), t!("term-does-decline"), move |_| {
            Step::Send(Command::DeclineChallenge { at: id.into() })
        })
}
