//! Those who subscribe to a table, and telling each what it may know.

use std::sync::Arc;

use lozenge_protocol::{PlayerId, Presence, ServerMessage};
use lozenge_referee::{Caller, Logged, Referee, Timing};
use lozenge_rules::Seat;
use uuid::Uuid;

use super::Table;
use super::gallery::Gallery;
use crate::live::outbox::Outbox;
use crate::live::post::Post;
use crate::runtime::backroom::Backroom;
use crate::values::error::Error;

/// A spectator who comes when this many watch goes to the gallery.
const FRONT_ROW: usize = 16;

#[derive(Debug, Default)]
pub struct Audience {
    /// All who have seats or are not yet welcomed, and the first few spectators.
    watchers: Vec<Watcher>,
    gallery: Option<Arc<Gallery>>,
    /// The people who have seats, whether they watch or not.
    pub(super) players: Vec<PlayerId>,
    /// The players who wait for the match over HTTP.
    pub(super) polling: Vec<PlayerId>,
    /// The other nodes that have had the match in memory, and so are sent its moves.
    pub(super) holders: Vec<Uuid>,
    /// Who watches on other nodes.
    elsewhere: Presence,
    /// Who another node has had at the table since that was counted.
    pub(super) vouched: Vec<PlayerId>,
    /// The presence that the watchers were last told.
    shown: Presence,
    /// Whether the players have been sent what spectators said.
    pub(super) chat_revealed: bool,
}

#[derive(Debug)]
pub(super) struct Watcher {
    pub key: u64,
    pub outbox: Outbox,
    pub caller: Caller,
    seat: Option<Seat>,
    /// News that must wait until the watcher has been welcomed.
    held: Option<Vec<Post>>,
    /// Whether the match has closed to the watcher, who stays only to be sent what is held.
    is_closed: bool,
}

impl Watcher {
    pub fn new(key: u64, outbox: Outbox, caller: Caller, seat: Option<Seat>) -> Self {
        Self { key, outbox, caller, seat, held: Some(Vec::new()), is_closed: false }
    }

    pub fn is(&self, player: PlayerId) -> bool {
        self.caller.present && self.caller.player == Some(player)
    }

    fn send(&mut self, post: Post) {
        match &mut self.held {
            _ if self.is_closed => {}
            Some(held) => held.push(post),
            None => {
                self.outbox.put(post);
                self.outbox.flush();
            }
        }
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.gallery.is_none()
    }

    /// Adds a watcher, in place of any other with its outbox.
    pub(super) fn enter(&mut self, watcher: Watcher) {
        self.recall(|other| other.outbox.is(&watcher.outbox));
        self.watchers.retain(|other| !other.outbox.is(&watcher.outbox));
        self.watchers.reserve_exact(1);
        self.watchers.push(watcher);
    }

    /// Sends a watcher `answer`, and after it whatever has been held.
    pub fn welcome(&mut self, key: u64, answer: Post, ushers: &Arc<Backroom>) {
        let Some(place) = self.watchers.iter().position(|it| it.key == key) else { return };
        let is_crowded = self.watchers.len() > FRONT_ROW;
        let watcher = &mut self.watchers[place];
        watcher.outbox.push(answer);
        watcher.held.take().into_iter().flatten().for_each(|post| watcher.outbox.push(post));
        if watcher.is_closed {
            self.watchers.remove(place);
        } else if is_crowded && watcher.seat.is_none() {
            let gallery = self.gallery.get_or_insert_with(|| Gallery::new(ushers.clone()));
            gallery.enter(self.watchers.remove(place));
        }
    }

    pub fn leave(&mut self, key: u64) {
        self.watchers.retain(|watcher| watcher.key != key);
        self.gallery.take_if(|gallery| gallery.leave(key) == 0);
    }

    /// Brings some from the gallery to the front, once they have all that it was told.
    fn recall(&mut self, who: impl Fn(&Watcher) -> bool) {
        self.gallery.take_if(|gallery| gallery.recall(who, &mut self.watchers) == 0);
    }

    /// Sends each watcher whatever `news` has for them.
    pub fn tell(&mut self, news: impl Fn(Caller) -> Option<Post> + Send + 'static) {
        for watcher in &mut self.watchers {
            news(watcher.caller).into_iter().for_each(|post| watcher.send(post));
        }
        if let Some(gallery) = &self.gallery {
            gallery.tell(news);
        }
    }

    /// Whether `player`, who has a seat, watches on this node.
    pub fn seats(&self, player: PlayerId) -> bool {
        self.watchers.iter().any(|watcher| watcher.is(player))
    }

    /// Whether `player` is at the table, as far as this node knows.
    pub fn has(&self, player: PlayerId) -> bool {
        let is_elsewhere =
            || self.elsewhere.online.contains(&player) || self.vouched.contains(&player);
        self.seats(player)
            || self.polling.contains(&player)
            || (!self.is_empty() && is_elsewhere())
            || self.gallery.as_ref().is_some_and(|gallery| gallery.has(player))
    }

    /// Who watches on this node.
    pub fn here(&self) -> Presence {
        let present = || self.watchers.iter().filter(|watcher| watcher.caller.present);
        let seated = present().filter(|watcher| watcher.seat.is_some());
        let spectators = present().filter(|watcher| watcher.seat.is_none()).count()
            + self.gallery.as_ref().map_or(0, |gallery| gallery.present());
        presence(seated.filter_map(|watcher| watcher.caller.player), spectators)
    }

    pub fn everywhere(&self) -> Presence {
        merge([&self.here(), &self.elsewhere])
    }

    /// Gives each watcher the seat that they have after `logged`, and closes the match to any who
    /// may no longer watch it.
    fn reseat(&mut self, referee: &Referee, logged: &Logged) {
        let verdict = |watcher: &Watcher| referee.may_watch(watcher.caller, logged.at);
        self.players = referee.players().collect();
        self.recall(|watcher| !matches!(verdict(watcher), Ok(None)));
        self.watchers.retain_mut(|watcher| match verdict(watcher) {
            Ok(seat) => {
                watcher.seat = seat;
                true
            }
            Err(error) => {
                watcher.send(Post::Closed(referee.terms().id, Error::from(error).into()));
                watcher.is_closed = true;
                watcher.held.is_some()
            }
        });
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
        let audience = &mut *self.audience.lock();
        if with_info {
            audience.reseat(referee, logged);
        }
        let mut posts: Vec<(Option<Seat>, Post)> = Vec::new();
        let mut post_for = |seat: Option<Seat>| {
            let viewer = seat.filter(|_| with_info || referee.has_secrets());
            let known = posts.iter().position(|(other, _)| *other == viewer);
            let index = known.unwrap_or_else(|| {
                let update = referee.update(logged, viewer, timing, with_info);
                posts.push((viewer, Post::of(&ServerMessage::Update(update.into()))));
                posts.len() - 1
            });
            match referee.awaiting(seat) {
                Some(position) => posts[index].1.with_legal(position),
                None => posts[index].1.clone(),
            }
        };
        // The players are first.
        for is_seated in [true, false] {
            let row = audience.watchers.iter_mut().filter(|it| it.seat.is_some() == is_seated);
            row.for_each(|watcher| watcher.send(post_for(watcher.seat)));
        }
        if let Some(gallery) = &audience.gallery {
            let post = post_for(None);
            gallery.tell(move |_| Some(post.clone()));
        }
        self.note_heard(logged.seq);
    }

    /// Notes who watches on the other nodes, and tells the watchers if the whole has changed.
    pub(super) fn show_presence(&self, elsewhere: &[Presence]) {
        let mut audience = self.audience.lock();
        (audience.elsewhere, audience.vouched) = (merge(elsewhere), Vec::new());
        let presence = audience.everywhere();
        if presence != audience.shown {
            audience.shown = presence.clone();
            let post = Post::of(&ServerMessage::Presence { match_id: self.id, presence });
            audience.tell(move |_| Some(post.clone()));
        }
    }
}
