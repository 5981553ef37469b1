//! The commands for one's notifications.

use anyhow::Result;
use lozenge_client::Notice;
use lozenge_protocol::{Command, MarkRead, Notification, ServerMessage};

use super::Context;
use crate::args::Inbox;
use crate::catalogue::t;
use crate::identity::Me;
use crate::inbox::{self, Arrivals};
use crate::terminal::{Output, aside};
use crate::{told, words};

pub(super) async fn run(context: &Context, action: Option<Inbox>) -> Result<()> {
    let (out, me) = (context.out, context.identity()?.player().await?);
    match action.unwrap_or(Inbox::List) {
        Inbox::List => {
            let all = me.client.notifications().await?;
            Ok(out.listing(&all, || {
                out.lines(inbox::lines(&all))?;
                let unread = inbox::unread(&all).len();
                out.lines((unread > 0).then(|| t!("term-inbox-next", unread = unread)))
            })?)
        }
        Inbox::Read => {
            me.client.mark_read(&MarkRead::default()).await?;
            Ok(out.line(t!("term-inbox-read"))?)
        }
        Inbox::Follow => follow(out, &me).await,
    }
}

async fn follow(out: Output, me: &Me) -> Result<()> {
    let print = |new: &Notification| {
        let id = new.match_id.map(|id| id.to_string()).unwrap_or_default();
        let line = [words::moment(new.at), inbox::text(new), id].join("  ");
        out.listing(new, || out.line(line.trim_end()))
    };
    let mut connection = me.connect().await?;
    connection.request(Command::WatchNotices { since: None }).await?;
    let mut arrivals = Arrivals::default();
    arrivals.among(&me.client.notifications().await?).into_iter().try_for_each(print)?;
    loop {
        // One comes after each break too, so what cannot be read now is read then.
        if let Notice::News(ServerMessage::Notices { .. }) = connection.next().await? {
            match me.client.notifications().await {
                Ok(all) => arrivals.among(&all).into_iter().try_for_each(print)?,
                Err(error) => aside(told::error(&error)),
            }
        }
    }
}
