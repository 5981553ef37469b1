//! Those who follow a player's own channel on this node, and bringing them what is stored in it.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lozenge_protocol::{Notices, PlayerId, Seq, ServerMessage};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::cluster::{Cluster, Signal};
use super::outbox::Outbox;
use super::post::Post;
use crate::storage::notices::{self, Place};
use crate::storage::{Db, attempt};

/// The most places that one query asks about.
const AT_ONCE: usize = 1000;

#[derive(Debug)]
pub struct Channels {
    db: Db,
    cluster: Arc<Cluster>,
    state: Mutex<State>,
    wake: Notify,
}

#[derive(Debug, Default)]
struct State {
    followed: HashMap<PlayerId, Followers>,
    /// Those of them that may have grown.
    rung: HashSet<PlayerId>,
}

/// Each with how far it has been told.
type Followers = Vec<(Outbox, Seq)>;

impl Channels {
    pub fn new(db: Db, cluster: Arc<Cluster>) -> Self {
        Self { db, cluster, state: Mutex::default(), wake: Notify::new() }
    }

    /// Answers the command `id` with `channel`, and from then on sends `outbox` what follows it.
    pub fn follow(&self, player: PlayerId, outbox: &Outbox, id: u64, channel: Notices) {
        let (seq, answer) = (channel.seq, ServerMessage::Notices { id: Some(id), channel });
        let answer = Post::of(&answer);
        let mut state = self.state.lock();
        let followers = state.followed.entry(player).or_insert_with(|| Vec::with_capacity(1));
        followers.retain(|(other, _)| !other.is(outbox));
        followers.push((outbox.clone(), seq));
        outbox.push(answer);
        drop(state);
        // It may have grown since it was read.
        self.ring_here(player);
    }

    pub fn unfollow(&self, player: PlayerId, outbox: &Outbox) {
        if let Entry::Occupied(mut followed) = self.state.lock().followed.entry(player) {
            followed.get_mut().retain(|(other, _)| !other.is(outbox));
            if followed.get().is_empty() {
                followed.remove();
            }
        }
    }

    /// Tells every node that a notice for each of `players` has been committed.
    pub fn ring(&self, players: impl IntoIterator<Item = PlayerId>) {
        for player in players {
            self.ring_here(player);
            self.cluster.signal(Signal::Notices(player));
        }
    }

    pub fn ring_here(&self, player: PlayerId) {
        let mut state = self.state.lock();
        if state.followed.contains_key(&player) {
            state.rung.insert(player);
            self.wake.notify_one();
        }
    }

    /// Checks every followed channel, to make up for lost signals.
    pub fn ring_all_here(&self) {
        let State { followed, rung } = &mut *self.state.lock();
        followed.shrink_to(2 * followed.len());
        rung.extend(followed.keys());
        self.wake.notify_one();
    }

    /// Reads the channels that are rung, in shared queries, for ever.
    pub async fn run(self: Arc<Self>) {
        loop {
            self.wake.notified().await;
            for places in self.take_rung().chunks(AT_ONCE) {
                match attempt(notices::moved_on(&self.db, places)).await {
                    Some(news) => news.into_iter().for_each(|(at, news)| self.deliver(at, news)),
                    None => {
                        places.iter().for_each(|&(player, _)| self.ring_here(player));
                        self.cluster.heartbeat.pulse().await;
                    }
                }
            }
        }
    }

    /// Where the followers of those channels stand.
    fn take_rung(&self) -> Vec<Place> {
        let State { followed, rung } = &mut *self.state.lock();
        let places = std::mem::take(rung).into_iter().flat_map(|player| {
            let followers = followed.get(&player).into_iter().flatten();
            followers.map(move |&(_, seq)| (player, Some(seq)))
        });
        let mut places: Vec<_> = places.collect();
        places.dedup();
        places
    }

    /// Only to those who still stand at `since`, so that none is sent a notice twice or out of turn.
    fn deliver(&self, (player, since): Place, channel: Notices) {
        let end = channel.seq;
        let post = Post::of(&ServerMessage::Notices { id: None, channel });
        let mut state = self.state.lock();
        let followers = state.followed.get_mut(&player).into_iter().flatten();
        for (outbox, seq) in followers.filter(|(_, seq)| Some(*seq) == since) {
            outbox.push(post.clone());
            *seq = end;
        }
    }
}
