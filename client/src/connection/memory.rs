//! What a connection remembers across sockets, and what it does about each message. It does no I/O.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use lozenge_protocol::{
    ClientMessage, Command, MatchId, MatchInfo, MatchRef, MatchState, Problem, Seq, ServerMessage,
    Status,
};
use tokio::time::Instant;

use super::Notice;
use super::pending::{Pending, Progress, Purpose};
use crate::Error;
use crate::socket::{accepted, answered};

/// With so many spectators, more are better spread over the nodes.
const CROWD: u32 = 100;

#[derive(Default)]
pub(super) struct Memory {
    last_id: u64,
    /// Commands without an answer, by id, which is the order in which they are sent.
    unanswered: BTreeMap<u64, Pending>,
    watched: HashMap<MatchId, Watched>,
    watches_lobbies: bool,
    /// How far the player's own channel has been heard, while it is watched.
    channel: Option<Seq>,
    reconnecting: bool,
    /// Whether a long log is asked for only in brief.
    brief: bool,
    notices: Vec<Notice>,
}

struct Watched {
    info: MatchInfo,
    seq: Seq,
    status: Status,
    has_crowd: bool,
    nonce_drawn: bool,
}

impl Memory {
    pub(super) fn new(brief: bool) -> Self {
        Self { brief, ..Self::default() }
    }

    /// Whether the link is up and every subscription has caught up.
    pub(super) fn is_current(&self) -> bool {
        !self.reconnecting && !self.is_resuming()
    }

    /// The watched match whose node is worth sharing, unless there are several.
    pub(super) fn shared_match(&self) -> Option<MatchId> {
        let mut shared = self.watched.values().filter(|watched| watched.is_shared());
        shared.next().filter(|_| shared.next().is_none()).map(|watched| watched.info.id)
    }

    /// Whether every command has had its answer.
    pub(super) fn is_settled(&self) -> bool {
        self.unanswered.is_empty()
    }

    pub(super) fn ask(&mut self, ticket: u64, command: Command) {
        match &command {
            Command::WatchLobbies => self.watches_lobbies = true,
            Command::UnwatchLobbies => self.watches_lobbies = false,
            _ => {}
        }
        self.queue(command, Purpose::Asked(ticket));
    }

    pub(super) fn ping(&mut self) {
        self.queue(Command::Ping, Purpose::Ping);
    }

    /// The messages to send now.
    pub(super) fn take_outgoing(&mut self, now: Instant) -> Vec<ClientMessage> {
        let mut outgoing = Vec::new();
        for (&id, pending) in &mut self.unanswered {
            let ready = match pending.progress {
                Progress::Unsent => true,
                Progress::Sent => false,
                Progress::RetryAt(time) => time <= now,
            };
            if ready {
                pending.progress = Progress::Sent;
                outgoing.push(pending.message(id));
            }
        }
        outgoing
    }

    pub(super) fn next_retry(&self) -> Option<Instant> {
        let retries = self.unanswered.values().filter_map(|pending| match pending.progress {
            Progress::RetryAt(time) => Some(time),
            Progress::Unsent | Progress::Sent => None,
        });
        retries.min()
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Notes that the socket is gone, and gives up the commands that cannot be repeated.
    pub(super) fn broke(&mut self, error: &Error) {
        if !mem::replace(&mut self.reconnecting, true) {
            self.notices.push(Notice::Reconnecting);
        }
        self.unanswered.retain(|_, pending| match pending.purpose {
            Purpose::Resume(_) | Purpose::Ping => false,
            Purpose::Asked(ticket) if !pending.is_repeatable() => {
                self.notices.push(Notice::Answer { ticket, result: Err(error.clone()) });
                false
            }
            Purpose::Asked(_) | Purpose::Follow | Purpose::Nonce(..) => true,
        });
    }

    /// Plans a new socket's first commands: the subscriptions, and then what went unanswered.
    pub(super) fn resume(&mut self) {
        let unanswered = mem::take(&mut self.unanswered);
        let watches: Vec<_> = self.watched.values().map(Watched::resumption).collect();
        for (id, watch) in watches {
            self.queue(watch, Purpose::Resume(Some(id)));
        }
        if self.watches_lobbies {
            self.queue(Command::WatchLobbies, Purpose::Resume(None));
        }
        if self.channel.is_some() {
            self.queue(Command::WatchNotices { since: self.channel }, Purpose::Resume(None));
        }
        for mut pending in unanswered.into_values() {
            if let Command::Join { at, .. } = &pending.command {
                let watched = self.watched.values().find(|watched| watched.is(at));
                pending.since = watched.map(|watched| watched.seq);
            }
            pending.progress = Progress::Unsent;
            self.push(pending);
        }
        self.check_caught_up();
    }

    pub(super) fn hear(&mut self, message: ServerMessage, now: Instant) {
        self.learn(&message);
        match (answered(&message), message) {
            (Some(id), answer) => self.settle(id, accepted(answer), now),
            (None, ServerMessage::Closed { match_id, problem, .. }) => {
                self.close(match_id, problem);
            }
            (None, news) => self.notices.push(Notice::News(news)),
        }
    }

    fn learn(&mut self, message: &ServerMessage) {
        match message {
            ServerMessage::Watching(watching) => {
                let snapshot = &watching.snapshot;
                self.watched.entry(snapshot.info.id).or_insert_with(|| Watched {
                    info: snapshot.info.clone(),
                    seq: snapshot.state.seq,
                    status: snapshot.state.status,
                    has_crowd: watching.presence.spectators >= CROWD,
                    nonce_drawn: false,
                });
                self.advance(snapshot.info.id, &snapshot.state, Some(&snapshot.info));
            }
            ServerMessage::Update(update) => {
                self.advance(update.match_id, &update.state, update.info.as_deref());
            }
            ServerMessage::Seek { seek, .. } => self.follow(seek.match_id),
            ServerMessage::Notices { channel, .. } => self.channel = Some(channel.seq),
            _ => {}
        }
    }

    fn advance(&mut self, id: MatchId, state: &MatchState, info: Option<&MatchInfo>) {
        let Some(watched) = self.watched.get_mut(&id) else { return };
        (watched.seq, watched.status) = (watched.seq.max(state.seq), state.status);
        let Some(info) = info else { return };
        let rematch = info.rematch.filter(|_| watched.info.rematch.is_none());
        watched.info.clone_from(info);

        let mine = info.players.iter().find(|seated| Some(seated.seat) == info.seat);
        let due = state.status == Status::Waiting && mine.is_some_and(|seated| seated.nonce_due);
        if !mem::replace(&mut watched.nonce_drawn, due) && due {
            let nonce = hex::encode(rand::random::<[u8; 16]>());
            let purpose = Purpose::Nonce(id, info.commitment.clone(), info.settings.deal);
            self.queue(Command::Nonce { at: id.into(), nonce }, purpose);
        }
        self.follow(rematch);
    }

    fn follow(&mut self, id: Option<MatchId>) {
        if let Some(id) = id {
            self.queue(Command::Watch { at: id.into(), since: Some(Seq(0)) }, Purpose::Follow);
        }
    }

    fn settle(&mut self, id: u64, result: Result<ServerMessage, Error>, now: Instant) {
        let Some(mut pending) = self.unanswered.remove(&id) else { return };
        if let Err(Error::Refused(problem)) = &result
            && let Some(pause) = pending.pause_after(problem)
        {
            pending.progress = Progress::RetryAt(now + pause);
            self.unanswered.insert(id, pending);
            return;
        }
        match (pending.purpose, pending.command, result) {
            (Purpose::Asked(ticket), command, result) => {
                match command {
                    Command::Unwatch { at } => self.watched.retain(|_, watched| !watched.is(&at)),
                    Command::UnwatchNotices => self.channel = None,
                    _ => {}
                }
                self.notices.push(Notice::Answer { ticket, result });
            }
            (Purpose::Resume(Some(_)) | Purpose::Follow, _, Ok(caught_up))
            | (Purpose::Resume(None), Command::WatchNotices { .. }, Ok(caught_up)) => {
                self.notices.push(Notice::News(caught_up));
            }
            (Purpose::Resume(Some(id)), _, Err(Error::Refused(problem))) => self.close(id, problem),
            (Purpose::Nonce(match_id, commitment, deal), Command::Nonce { nonce, .. }, Ok(_)) => {
                self.notices.push(Notice::NonceGiven { match_id, commitment, nonce, deal });
            }
            _ => {}
        }
        self.check_caught_up();
    }

    fn close(&mut self, match_id: MatchId, problem: Problem) {
        self.watched.remove(&match_id);
        self.notices.push(Notice::Closed { match_id, problem });
    }

    fn is_resuming(&self) -> bool {
        self.unanswered.values().any(|pending| matches!(pending.purpose, Purpose::Resume(_)))
    }

    fn check_caught_up(&mut self) {
        if self.reconnecting && !self.is_resuming() {
            self.reconnecting = false;
            self.notices.push(Notice::Reconnected);
        }
    }

    fn queue(&mut self, command: Command, purpose: Purpose) {
        let mut pending = Pending::new(command, purpose);
        pending.brief = self.brief;
        self.push(pending);
    }

    fn push(&mut self, pending: Pending) {
        self.last_id += 1;
        self.unanswered.insert(self.last_id, pending);
    }
}

impl Watched {
    /// Whether another person plays in it, and we are not one of a crowd.
    fn is_shared(&self) -> bool {
        let MatchInfo { players, seat, .. } = &self.info;
        self.status == Status::Playing
            && (seat.is_some() || !self.has_crowd)
            && players.iter().any(|other| other.player.is_some() && Some(other.seat) != *seat)
    }

    fn is(&self, at: &MatchRef) -> bool {
        match at {
            MatchRef::Id(id) => *id == self.info.id,
            MatchRef::Code(code) => *code == self.info.code,
        }
    }

    /// A private match is named by its code, which is the key for anyone without a seat.
    fn resumption(&self) -> (MatchId, Command) {
        let info = &self.info;
        let at = if info.settings.private { info.code.clone().into() } else { info.id.into() };
        (info.id, Command::Watch { at, since: Some(self.seq) })
    }
}
