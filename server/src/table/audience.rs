//! The sockets that watch a table, and telling each what it may know.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lozenge_protocol::{PlayerId, Presence, Seq, ServerMessage, Watching};
use lozenge_rules::Seat;

use super::{Sitting, Table};
use crate::error::Result;
use crate::node::Node;
use crate::referee::{Caller, Logged, Referee, Timing};
use crate::socket::{Frame, Outbox};

#[derive(Debug, Default)]
pub struct Audience {
    pub(super) watchers: Vec<Watcher>,
    /// Who watches on other nodes.
    elsewhere: Presence,
    /// The presence that the watchers were last told.
    shown: Presence,
    /// Whether the players have been sent what spectators said.
    pub(super) chat_revealed: bool,
}

#[derive(Debug)]
pub(super) struct Watcher {
    key: u64,
    pub outbox: Outbox,
    pub caller: Caller,
    pub seat: Option<Seat>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Who watches on this node.
    pub fn here(&self) -> Presence {
        let seated = || self.watchers.iter().filter(|watcher| watcher.seat.is_some());
        let online = seated().filter_map(|watcher| watcher.caller.player);
        presence(online, self.watchers.len() - seated().count())
    }

    fn everywhere(&self) -> Presence {
        merge([&self.here(), &self.elsewhere])
    }
}

fn presence(online: impl Iterator<Item = PlayerId>, spectators: usize) -> Presence {
    let mut online: Vec<_> = online.collect();
    online.sort();
    online.dedup();
    Presence { online, spectators: spectators as u32 }
}

fn merge<'a>(parts: impl IntoIterator<Item = &'a Presence> + Clone) -> Presence {
    let spectators = parts.clone().into_iter().map(|part| part.spectators as usize).sum();
    presence(parts.into_iter().flat_map(|part| part.online.iter().copied()), spectators)
}

impl Table {
    /// Sends each watcher the update for `logged`, encoded once for each different viewer.
    pub(super) fn broadcast(
        &self,
        referee: &Referee,
        logged: &Logged,
        timing: &Timing,
        with_info: bool,
    ) {
        let mut audience = self.audience.lock();
        if with_info {
            audience.watchers.retain_mut(|watcher| {
                match referee.may_watch(watcher.caller, logged.at) {
                    Ok(seat) => {
                        watcher.seat = seat;
                        true
                    }
                    Err(error) => {
                        let closed =
                            ServerMessage::Closed { match_id: self.id, problem: error.report() };
                        watcher.outbox.push(Frame::of(&closed));
                        false
                    }
                }
            });
        }
        let mut frames: Vec<(Option<Seat>, Frame)> = Vec::new();
        for watcher in &audience.watchers {
            let viewer = watcher.seat.filter(|_| with_info || referee.has_secrets());
            let known = frames.iter().position(|(other, _)| *other == viewer);
            let index = known.unwrap_or_else(|| {
                let update = referee.update(logged, viewer, timing, with_info);
                frames.push((viewer, Frame::of(&ServerMessage::Update(update.into()))));
                frames.len() - 1
            });
            watcher.outbox.push(match referee.awaiting(watcher.seat) {
                Some(position) => frames[index].1.with_legal(position),
                None => frames[index].1.clone(),
            });
        }
        self.note_heard(logged.seq);
    }

    /// Notes who watches on the other nodes, and tells the watchers if the whole has changed.
    pub fn show_presence(&self, elsewhere: &[Presence]) {
        let mut audience = self.audience.lock();
        audience.elsewhere = merge(elsewhere);
        let presence = audience.everywhere();
        if presence != audience.shown {
            audience.shown = presence.clone();
            let frame = Frame::of(&ServerMessage::Presence { match_id: self.id, presence });
            audience.watchers.iter().for_each(|watcher| watcher.outbox.push(frame.clone()));
        }
    }
}

/// A socket's place in an audience, given up when this is dropped.
#[derive(Debug)]
pub struct Subscription {
    node: Arc<Node>,
    table: Arc<Table>,
    key: u64,
}

impl Sitting {
    /// Answers the command `id` with the match as it stands, and sends every later entry after it.
    pub async fn subscribe(
        &mut self,
        id: u64,
        caller: Caller,
        since: Option<Seq>,
        outbox: Outbox,
    ) -> Result<Subscription> {
        static KEYS: AtomicU64 = AtomicU64::new(0);

        let seat = self.admit(caller).await?;
        let entries = self.entries(since.unwrap_or(self.referee().seq()), seat).await?;
        let chat = self.chat_for(caller, seat).await?;
        let (snapshot, key) = (self.show(seat), KEYS.fetch_add(1, Ordering::Relaxed));

        let mut audience = self.table.audience.lock();
        audience.watchers.retain(|watcher| !watcher.outbox.is(&outbox));
        audience.watchers.push(Watcher { key, outbox: outbox.clone(), caller, seat });
        let watching = Watching { id, snapshot, entries, chat, presence: audience.everywhere() };
        outbox.push(Frame::of(&ServerMessage::Watching(watching.into())));
        self.node.roll.note(self.table.id);
        Ok(Subscription { node: self.node.clone(), table: self.table.clone(), key })
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.table.audience.lock().watchers.retain(|watcher| watcher.key != self.key);
        self.node.roll.note(self.table.id);
    }
}
