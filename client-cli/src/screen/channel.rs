//! The player's own channel, which keeps the inbox up to date whatever page is on show.

use lozenge_client::{Client, Connection, Notice};
use lozenge_protocol::{Command, MatchId, Notifications, PlayerNews, ServerMessage};

use super::page::Step;
use crate::inbox::{self, Arrivals};

#[derive(Default)]
pub(super) struct Channel {
    /// The ticket of the subscription, once it has been asked for.
    ticket: Option<u64>,
    /// Whether a notice has come since the last reading began.
    is_stale: bool,
    /// One reading is under way at a time, so that an older one never lands on a newer.
    is_reading: bool,
    arrivals: Arrivals,
    pub(super) unread: usize,
}

impl Channel {
    pub(super) fn subscribe(&mut self, connection: &mut Connection) {
        if self.ticket.is_none() {
            self.ticket = connection.send(Command::WatchNotices { since: None }).ok();
        }
    }

    /// Says whether `notice` is the answer to the subscription, which concerns no page.
    pub(super) fn hear(&mut self, notice: &Notice) -> bool {
        let is_answer =
            matches!(notice, Notice::Answer { ticket, .. } if Some(*ticket) == self.ticket);
        if let Notice::Answer { result: Ok(ServerMessage::Notices { channel, .. }), .. } = notice {
            self.arrivals = Arrivals::after(channel.seq);
        }
        self.is_stale |= is_answer || is_news(notice);
        is_answer
    }

    /// The reading that is due, if one is.
    pub(super) fn read(&mut self, client: &Client) -> Option<Step> {
        if self.is_reading || !std::mem::take(&mut self.is_stale) {
            return None;
        }
        self.is_reading = true;
        let client = client.clone();
        Some(Step::work(async move { Ok(Step::Inbox(client.notifications().await.ok())) }))
    }

    /// Takes a reading in, and returns its newest news of anything but the match that is `shown`.
    pub(super) fn take(
        &mut self,
        read: Option<&Notifications>,
        shown: Option<MatchId>,
    ) -> Option<String> {
        self.is_reading = false;
        let all = read?;
        self.unread = inbox::unread(all).len();
        let mut news = self.arrivals.among(all).into_iter();
        news.rfind(|new| shown.is_none() || new.match_id != shown).map(inbox::text)
    }
}

/// The match that a tournament has just paired the player in, if `notice` tells of one.
pub(super) fn summons(notice: &Notice) -> Option<MatchId> {
    let Notice::News(ServerMessage::Notices { channel, .. }) = notice else { return None };
    channel.notices.iter().fold(None, |due, notice| match notice.news {
        PlayerNews::MatchBegan { match_id, tournament: Some(_), .. } => Some(match_id),
        PlayerNews::MatchEnded { match_id, .. } if due == Some(match_id) => None,
        _ => due,
    })
}

/// Whether `notice` comes from the player's channel, so that lists of theirs may have changed.
pub(super) fn is_news(notice: &Notice) -> bool {
    matches!(notice, Notice::News(ServerMessage::Notices { .. }))
}
