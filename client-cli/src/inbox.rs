//! The player's inbox, as both modes show it.

use std::collections::HashSet;

use lozenge_protocol::{MarkRead, Notification, Notifications, Seq};

use crate::catalogue::{sent, t};
use crate::terminal::tabulate;
use crate::words;

/// Tells which notifications have come after some place in the player's channel; by default all.
#[derive(Default)]
pub(crate) struct Arrivals {
    seen: Seq,
}

impl Arrivals {
    pub(crate) fn after(seen: Seq) -> Self {
        Self { seen }
    }

    /// The unread ones that have not been told of yet, oldest first.
    pub(crate) fn among<'a>(&mut self, inbox: &'a Notifications) -> Vec<&'a Notification> {
        let new: Vec<_> = unread(inbox).into_iter().filter(|it| it.seq > self.seen).collect();
        self.seen = new.last().map_or(self.seen, |newest| newest.seq);
        new
    }
}

/// Newest first, with only the latest of each match.
pub(crate) fn latest(inbox: &Notifications) -> Vec<&Notification> {
    let mut matches = HashSet::new();
    inbox
        .notifications
        .iter()
        .filter(|it| it.match_id.is_none_or(|id| matches.insert(id)))
        .collect()
}

/// Those of [`latest`] that are unread, oldest first.
pub(crate) fn unread(inbox: &Notifications) -> Vec<&Notification> {
    latest(inbox).into_iter().rev().filter(|notification| !notification.read).collect()
}

/// A request to mark all of `inbox` as read, and nothing that has come since.
pub(crate) fn all_of(inbox: &Notifications) -> MarkRead {
    let mut all = MarkRead::default();
    all.through = Some(inbox.notifications.first().map(|newest| newest.seq).unwrap_or_default());
    all
}

pub(crate) fn text(notification: &Notification) -> String {
    sent(Some(&notification.sentence), &notification.text)
}

pub(crate) fn mark(notification: &Notification) -> &'static str {
    if notification.read { " " } else { "•" }
}

pub(crate) fn lines(inbox: &Notifications) -> Vec<String> {
    let rows = latest(inbox).into_iter().map(|notification| {
        let id = notification.match_id.map(|id| id.to_string()).unwrap_or_default();
        [mark(notification).into(), words::moment(notification.at), text(notification), id]
    });
    let headings =
        [String::new(), t!("term-column-when"), t!("term-column-news"), t!("term-column-match")];
    tabulate(headings, rows, &t!("term-inbox-empty"))
}
