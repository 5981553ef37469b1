//! The sockets that watch a table, and telling each what it may know.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lozenge_protocol::{PlayerId, Presence, Seq, ServerMessage, Watching};
use lozenge_rules::Seat;

use super::stretch::Stretch;
use super::{Sitting, Table};
use crate::error::Result;
use crate::node::Node;
use crate::referee::{Caller, Logged, Referee, Timing};
use crate::socket::{Frame, Outbox};

#[derive(Debug, Default)]
pub struct Audience {
    pub(super) watchers: Vec<Watcher>,
    /// The people who have seats, whether they watch or not.
    pub(super) players: Vec<PlayerId>,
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
    outbox: Outbox,
    pub caller: Caller,
    seat: Option<Seat>,
    /// News that must wait until the watcher has been welcomed.
    held: Option<Vec<Frame>>,
    /// Whether the match has closed to the watcher, who stays only to be sent what is held.
    is_closed: bool,
}

impl Watcher {
    pub fn send(&mut self, frame: Frame) {
        match &mut self.held {
            _ if self.is_closed => {}
            Some(held) => held.push(frame),
            None => self.outbox.push(frame),
        }
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Who watches on this node.
    pub fn here(&self) -> Presence {
        let present = || self.watchers.iter().filter(|watcher| watcher.caller.present);
        let seated = present().filter(|watcher| watcher.seat.is_some());
        let spectators = present().filter(|watcher| watcher.seat.is_none()).count();
        presence(seated.filter_map(|watcher| watcher.caller.player), spectators)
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
            audience.players = referee.players().collect();
            audience.watchers.retain_mut(|watcher| {
                match referee.may_watch(watcher.caller, logged.at) {
                    Ok(seat) => {
                        watcher.seat = seat;
                        true
                    }
                    Err(error) => {
                        let closed =
                            ServerMessage::Closed { match_id: self.id, problem: error.report() };
                        watcher.send(Frame::of(&closed));
                        watcher.is_closed = true;
                        watcher.held.is_some()
                    }
                }
            });
        }
        let mut frames: Vec<(Option<Seat>, Frame)> = Vec::new();
        for watcher in &mut audience.watchers {
            let viewer = watcher.seat.filter(|_| with_info || referee.has_secrets());
            let known = frames.iter().position(|(other, _)| *other == viewer);
            let index = known.unwrap_or_else(|| {
                let update = referee.update(logged, viewer, timing, with_info);
                frames.push((viewer, Frame::of(&ServerMessage::Update(update.into()))));
                frames.len() - 1
            });
            watcher.send(match referee.awaiting(watcher.seat) {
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
            audience.watchers.iter_mut().for_each(|watcher| watcher.send(frame.clone()));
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

/// The answer that begins a subscription. It lacks its entries, which are told without holding
/// the match.
#[derive(Debug)]
pub struct Welcome {
    subscription: Subscription,
    watching: Watching,
    stretch: Stretch,
}

impl Sitting {
    /// Adds `outbox` to the audience, to be sent every entry after the match as it now stands.
    pub async fn subscribe(
        &mut self,
        id: u64,
        since: Option<Seq>,
        outbox: Outbox,
    ) -> Result<Welcome> {
        static KEYS: AtomicU64 = AtomicU64::new(0);

        self.admit().await?;
        let chat = self.chat_so_far().await?;
        let stretch = self.stretch(since.unwrap_or(self.referee().seq()));
        let (snapshot, key) = (self.show(), KEYS.fetch_add(1, Ordering::Relaxed));
        let (caller, seat, held) = (self.caller, self.seat(), Some(Vec::new()));

        let mut audience = self.table.audience.lock();
        audience.watchers.retain(|watcher| !watcher.outbox.is(&outbox));
        audience.watchers.push(Watcher { key, outbox, caller, seat, held, is_closed: false });
        let presence = audience.everywhere();
        self.node.roll.note(self.table.id);
        Ok(Welcome {
            subscription: Subscription { node: self.node.clone(), table: self.table.clone(), key },
            watching: Watching { id, snapshot, entries: Vec::new(), chat, presence },
            stretch,
        })
    }
}

impl Welcome {
    /// Sends the answer, and after it whatever has happened meanwhile.
    pub async fn send(self) -> Result<Subscription> {
        let Self { subscription, watching, stretch } = self;
        let encode = move |entries| {
            Frame::of(&ServerMessage::Watching(Watching { entries, ..watching }.into()))
        };
        let answer = stretch.tell(&subscription.node, encode).await?;
        subscription.table.audience.lock().watchers.retain_mut(|watcher| {
            if watcher.key != subscription.key {
                return true;
            }
            watcher.outbox.push(answer.clone());
            watcher.held.take().into_iter().flatten().for_each(|frame| watcher.outbox.push(frame));
            !watcher.is_closed
        });
        Ok(subscription)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.table.audience.lock().watchers.retain(|watcher| watcher.key != self.key);
        self.node.roll.note(self.table.id);
    }
}
