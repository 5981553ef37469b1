//! A crowd of spectators. The match only notes what they are to be told, and a thread at a low
//! priority goes round and writes it to each, so a move costs its players the same however many watch.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_protocol::PlayerId;
use lozenge_referee::Caller;
use parking_lot::Mutex;

use super::audience::Watcher;
use crate::live::outbox::Outbox;
use crate::live::post::Post;
use crate::runtime::backroom::Backroom;

/// So many spectators are served for each taking of the lock, which a move also needs.
const ROW: usize = 8;
/// For this long a round gives way after each row to any thread that wants its core, which a low
/// priority alone would do only after milliseconds. On a busy node it would otherwise never end.
const COURTESY: Duration = Duration::from_millis(250);

pub(super) struct Gallery {
    ushers: Arc<Backroom>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By their keys, each with how much of the news they have been given.
    spectators: BTreeMap<u64, (Watcher, u64)>,
    /// How many of them count as being at the table.
    present: usize,
    news: News,
}

type Item = Box<dyn Fn(Caller) -> Option<Post> + Send>;

/// While there is any, a round is under way or about to be.
#[derive(Default)]
struct News {
    /// How many items have reached everyone, and are no longer kept.
    past: u64,
    items: VecDeque<Item>,
}

impl News {
    fn end(&self) -> u64 {
        self.past + self.items.len() as u64
    }

    fn give(&self, (watcher, given): &mut (Watcher, u64)) {
        let unheard = self.items.range((*given - self.past) as usize..);
        unheard.filter_map(|item| item(watcher.caller)).for_each(|post| watcher.outbox.put(post));
        *given = self.end();
    }
}

impl Gallery {
    pub fn new(ushers: Arc<Backroom>) -> Arc<Self> {
        Arc::new(Self { ushers, state: Mutex::default() })
    }

    /// Seats one who has been sent everything so far.
    pub fn enter(&self, watcher: Watcher) {
        let State { spectators, present, news } = &mut *self.state.lock();
        *present += usize::from(watcher.caller.present);
        spectators.insert(watcher.key, (watcher, news.end()));
    }

    /// Returns how many are left.
    pub fn leave(&self, key: u64) -> usize {
        let State { spectators, present, .. } = &mut *self.state.lock();
        *present -= spectators.remove(&key).map_or(0, |(gone, _)| gone.caller.present.into());
        spectators.len()
    }

    /// Moves some to `front`, with all their news sent. Returns how many are left.
    pub fn recall(&self, who: impl Fn(&Watcher) -> bool, front: &mut Vec<Watcher>) -> usize {
        let State { spectators, present, news } = &mut *self.state.lock();
        for (_, mut spectator) in spectators.extract_if(.., |_, (watcher, _)| who(watcher)) {
            news.give(&mut spectator);
            let (watcher, _) = spectator;
            watcher.outbox.flush();
            *present -= usize::from(watcher.caller.present);
            front.push(watcher);
        }
        spectators.len()
    }

    pub fn present(&self) -> usize {
        self.state.lock().present
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.state.lock().spectators.values().any(|(watcher, _)| watcher.is(player))
    }

    /// Has each spectator sent whatever `item` has for them, after all that was told before.
    pub fn tell(self: &Arc<Self>, item: impl Fn(Caller) -> Option<Post> + Send + 'static) {
        let items = &mut self.state.lock().news.items;
        items.push_back(Box::new(item));
        if items.len() == 1 {
            self.begin_round();
        }
    }

    fn begin_round(self: &Arc<Self>) {
        let gallery = self.clone();
        self.ushers.begin(move || gallery.go_round());
    }

    /// Whatever is told meanwhile goes in the same write to those who are still to come. So the
    /// faster the news, the less each item costs.
    fn go_round(self: Arc<Self>) {
        let (reached, mut from) = (self.state.lock().news.end(), 0);
        let (mut row, began) = (Vec::with_capacity(ROW), Instant::now());
        while let Some(last) = self.give_row(from, &mut row) {
            row.drain(..).for_each(|outbox| outbox.flush());
            from = last + 1;
            if began.elapsed() < COURTESY {
                std::thread::yield_now();
            }
        }
        let news = &mut self.state.lock().news;
        news.items.drain(..(reached - news.past) as usize);
        news.past = reached;
        if !news.items.is_empty() {
            self.begin_round();
        }
    }

    /// Fills the outboxes of the next spectators from the key `from`, and returns the last one's key.
    fn give_row(&self, from: u64, row: &mut Vec<Outbox>) -> Option<u64> {
        let State { spectators, news, .. } = &mut *self.state.lock();
        let mut last = None;
        for (&key, spectator) in spectators.range_mut(from..).take(ROW) {
            news.give(spectator);
            row.push(spectator.0.outbox.clone());
            last = Some(key);
        }
        last
    }
}

impl fmt::Debug for Gallery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gallery").finish_non_exhaustive()
    }
}
