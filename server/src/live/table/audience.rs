//! Those who subscribe to a table, and telling each what it may know.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lozenge_protocol::{PlayerId, Presence, Seq, ServerMessage, Watching};
use lozenge_referee::{Caller, Logged, Referee, Timing};
use lozenge_rules::Seat;
use tokio::sync::watch;

use super::stretch::Stretch;
use super::{Sitting, Table, Tables};
use crate::live::outbox::Outbox;
use crate::live::post::Post;
use crate::storage::log::Head;
use crate::values::error::{Error, Result};

#[derive(Debug, Default)]
pub struct Audience {
    pub(super) watchers: Vec<Watcher>,
    /// The people who have seats, whether they watch or not.
    pub(super) players: Vec<PlayerId>,
    /// The players who wait for the match over HTTP.
    polling: Vec<PlayerId>,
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
    held: Option<Vec<Post>>,
    /// Whether the match has closed to the watcher, who stays only to be sent what is held.
    is_closed: bool,
}

impl Watcher {
    pub fn send(&mut self, post: Post) {
        match &mut self.held {
            _ if self.is_closed => {}
            Some(held) => held.push(post),
            None => self.outbox.push(post),
        }
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Whether `player` is at the table, as far as this node knows.
    pub fn has(&self, player: PlayerId) -> bool {
        self.watchers.iter().any(|it| it.caller.present && it.caller.player == Some(player))
            || self.polling.contains(&player)
            || (!self.is_empty() && self.elsewhere.online.contains(&player))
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
                        watcher.send(Post::Closed(self.id, Error::from(error).into()));
                        watcher.is_closed = true;
                        watcher.held.is_some()
                    }
                }
            });
        }
        let mut posts: Vec<(Option<Seat>, Post)> = Vec::new();
        for watcher in &mut audience.watchers {
            let viewer = watcher.seat.filter(|_| with_info || referee.has_secrets());
            let known = posts.iter().position(|(other, _)| *other == viewer);
            let index = known.unwrap_or_else(|| {
                let update = referee.update(logged, viewer, timing, with_info);
                posts.push((viewer, Post::of(&ServerMessage::Update(update.into()))));
                posts.len() - 1
            });
            watcher.send(match referee.awaiting(watcher.seat) {
                Some(position) => posts[index].1.with_legal(position),
                None => posts[index].1.clone(),
            });
        }
        self.note_heard(logged.seq);
    }

    /// Notes who watches on the other nodes, and tells the watchers if the whole has changed.
    pub(super) fn show_presence(&self, elsewhere: &[Presence]) {
        let mut audience = self.audience.lock();
        audience.elsewhere = merge(elsewhere);
        let presence = audience.everywhere();
        if presence != audience.shown {
            audience.shown = presence.clone();
            let post = Post::of(&ServerMessage::Presence { match_id: self.id, presence });
            audience.watchers.iter_mut().for_each(|watcher| watcher.send(post.clone()));
        }
    }
}

/// A subscriber's place in an audience, given up when this is dropped.
#[derive(Debug)]
pub struct Subscription {
    tables: Arc<Tables>,
    table: Arc<Table>,
    key: u64,
}

/// A long poll, which counts as following the match, and as being there, until this is dropped.
#[derive(Debug)]
pub struct Poll {
    table: Arc<Table>,
    player: Option<PlayerId>,
    heard: watch::Receiver<Head>,
}

impl Poll {
    /// Waits until the log has passed `seq`.
    pub async fn passed(&mut self, seq: Seq) {
        let _ = self.heard.wait_for(|head| head.seq > seq).await;
    }
}

impl Drop for Poll {
    fn drop(&mut self) {
        let polling = &mut self.table.audience.lock().polling;
        if let Some(place) = polling.iter().position(|&player| Some(player) == self.player) {
            polling.swap_remove(place);
        }
    }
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
    pub fn poll(&self) -> Poll {
        let player = self.seat().and(self.caller.player);
        self.table.audience.lock().polling.extend(player);
        Poll { table: self.table.clone(), player, heard: self.table.heard.subscribe() }
    }

    /// Adds `outbox` to the audience, to be sent every entry after the match as it now stands.
    pub async fn subscribe(
        &mut self,
        id: u64,
        since: Option<Seq>,
        outbox: Outbox,
    ) -> Result<Welcome> {
        static KEYS: AtomicU64 = AtomicU64::new(0);

        self.admit().await?;
        self.heed_orders();
        let chat = self.chat_so_far().await?;
        let stretch = self.stretch(since.unwrap_or(self.referee().seq()));
        let (snapshot, key) = (self.show(), KEYS.fetch_add(1, Ordering::Relaxed));
        let (caller, seat, held) = (self.caller, self.seat(), Some(Vec::new()));

        let mut audience = self.table.audience.lock();
        audience.watchers.retain(|watcher| !watcher.outbox.is(&outbox));
        audience.watchers.push(Watcher { key, outbox, caller, seat, held, is_closed: false });
        let presence = audience.everywhere();
        self.tables.roll.note(self.table.id);
        Ok(Welcome {
            subscription: Subscription {
                tables: self.tables.clone(),
                table: self.table.clone(),
                key,
            },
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
            Post::of(&ServerMessage::Watching(Watching { entries, ..watching }.into()))
        };
        let answer = stretch.tell(encode).await?;
        subscription.table.audience.lock().watchers.retain_mut(|watcher| {
            if watcher.key != subscription.key {
                return true;
            }
            watcher.outbox.push(answer.clone());
            watcher.held.take().into_iter().flatten().for_each(|post| watcher.outbox.push(post));
            !watcher.is_closed
        });
        Ok(subscription)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.table.audience.lock().watchers.retain(|watcher| watcher.key != self.key);
        self.tables.roll.note(self.table.id);
    }
}
