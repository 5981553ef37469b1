//! Carrying out one socket's commands, and answering each.

use std::sync::Arc;
use std::time::Duration;

use lozenge_languages::Language;
use lozenge_protocol::{
    ClientMessage, Command, ErrorCode, MatchId, MatchRef, PlayMove, Player, Secret, Seq,
    ServerMessage, VERSION,
};
use lozenge_referee::Action;
use lozenge_words::say;
use tokio::time::timeout;
use tracing::{Instrument, Span};

use super::reading;
use crate::edge::gateway::Gateway;
use crate::edge::registry::Admission;
use crate::edge::{json, problem};
use crate::service::matches::{Arrival, Visit};
use crate::service::{Attending, Outbox, Post, Subscription};
use crate::values::error::{Error, Result, allow_one_more};

/// The longest that any command takes to be answered.
const LONGEST: Duration = Duration::from_secs(16);

/// What a socket remembers between commands.
pub struct Session {
    gateway: Arc<Gateway>,
    outbox: Outbox,
    admission: Admission,
    language: Language,
    /// Entered for whatever may log, and not for a move that succeeds.
    span: Span,
    welcome: bool,
    player: Option<Player>,
    attending: Option<Attending>,
    subscriptions: Vec<(MatchId, Subscription)>,
    watches_lobbies: bool,
    watches_notices: bool,
}

/// A command's answer, unless it has been sent already, as `watching` is to keep its place among
/// the match's updates.
type Answer = Result<Option<ServerMessage>>;

impl Session {
    pub fn new(
        gateway: Arc<Gateway>,
        outbox: Outbox,
        admission: Admission,
        language: Language,
        span: Span,
    ) -> Self {
        let subscriptions = Vec::new();
        Self {
            gateway,
            outbox,
            admission,
            language,
            span,
            welcome: false,
            player: None,
            attending: None,
            subscriptions,
            watches_lobbies: false,
            watches_notices: false,
        }
    }

    pub fn is_welcome(&self) -> bool {
        self.welcome
    }

    pub async fn handle(&mut self, bytes: &[u8]) {
        let (id, answer) = match (self.spend(), reading::read(bytes)) {
            (Ok(()), Ok(message)) => (Some(message.id), self.run(message).await),
            (Err(error), _) | (_, Err(error)) => (json::id_of(bytes), Err(error)),
        };
        if answer.as_ref().is_err_and(Error::is_disk_full) {
            self.gateway.services.health.disk_is_full();
        }
        let answer = answer.unwrap_or_else(|error| {
            Some(ServerMessage::Error {
                id,
                problem: self.span.in_scope(|| problem::report(&error, self.language)),
            })
        });
        if let Some(answer) = answer {
            self.outbox.push(Post::of(&answer));
        }
    }

    fn spend(&self) -> Result<()> {
        // The player's goes first, so that one who floods does not use up a classroom's share.
        self.player.iter().try_for_each(|player| self.gateway.requests.player.spend(&player.id))?;
        self.gateway.requests.address.spend(&self.admission.address)
    }

    async fn run(&mut self, message: ClientMessage) -> Answer {
        match message.command {
            // Nearly every command is a move, so it is spared the large future of all the others.
            Command::Move { at, ply, mv, seq } if self.welcome => {
                self.act(message.id, &at, Action::Move(PlayMove::new(ply, mv, seq))).await
            }
            _ => {
                let span = self.span.clone();
                let work = timeout(LONGEST, self.dispatch(message)).instrument(span);
                let answer = Box::pin(work).await;
                self.admission.count_subscriptions(self.subscriptions.len());
                answer?
            }
        }
    }

    async fn dispatch(&mut self, message: ClientMessage) -> Answer {
        let ClientMessage { id, command, since, brief, away, games, idempotency_key, .. } = message;
        let services = &self.gateway.clone().services;
        let ok = Ok(Some(ServerMessage::Ok { id, seq: None }));
        let (at, action) = match command {
            Command::Hello { version, token } => return self.hello(id, version, token).await,
            _ if !self.welcome => {
                return Err(Error::malformed(say!("error-hello-first")));
            }
            Command::Ping => return ok,
            Command::Create(request) => {
                let (host, key) = (self.player()?.id, idempotency_key.as_deref());
                self.make_room(None)?;
                let made = services.hosting.found(host, &request, key).await?;
                let visit = self.visit(&made.id.into()).await?;
                return self.watch(id, visit, Some(Seq(0)), Arrival::Hosting(made.founded)).await;
            }
            Command::Join { at, nonce_follows } => {
                self.player()?;
                let (visit, since) = (self.visit(&at).await?, since.unwrap_or_default());
                self.make_room(Some(visit.id))?;
                return self
                    .watch(id, visit, Some(since), Arrival::Joining { nonce_follows, brief })
                    .await;
            }
            Command::Watch { at, since } => {
                let visit = self.visit(&at).await?.away(away);
                self.make_room(Some(visit.id))?;
                return self.watch(id, visit, since, Arrival::Looking { brief }).await;
            }
            Command::Unwatch { at } => {
                let gone = self.visit(&at).await?.id;
                self.subscriptions.retain(|(watched, _)| *watched != gone);
                return ok;
            }
            Command::Hint { at } => {
                let hint = services.play.hint(self.visit(&at).await?).await?;
                return Ok(Some(ServerMessage::Hint { id, hint }));
            }
            Command::Say { at, text } => {
                return services
                    .talking
                    .say(self.visit(&at).await?.away(true), &text)
                    .await
                    .and(ok);
            }
            Command::WatchLobbies => {
                self.watches_lobbies = true;
                services.lobby_list.watch(&self.outbox, games.unwrap_or_default());
                return ok;
            }
            Command::UnwatchLobbies => {
                services.lobby_list.unwatch(&self.outbox);
                return ok;
            }
            Command::WatchNotices { since } => {
                services.inbox.watch(self.player()?.id, id, since, &self.outbox).await?;
                self.watches_notices = true;
                self.attending.iter_mut().for_each(|attending| attending.look(!away));
                return Ok(None);
            }
            Command::UnwatchNotices => {
                self.unwatch_notices();
                return ok;
            }
            Command::Seek(request) => {
                let seek = services.quick_match.seek(self.player()?.id, &request).await?;
                return Ok(Some(ServerMessage::Seek { id, seek }));
            }
            Command::CancelSeek => {
                let seek = services.quick_match.cancel(self.player()?.id).await?;
                return Ok(Some(ServerMessage::Seek { id, seek }));
            }
            Command::DeclineChallenge { at } => (at, Action::DeclineInvitation),
            Command::Leave { at } => (at, Action::Leave),
            Command::Nonce { at, nonce } => (at, Action::Nonce(nonce)),
            Command::AddBot { at, level } => (at, Action::AddBot(level.into())),
            Command::Remove { at, seat } => (at, Action::Remove(seat)),
            Command::Start { at } => (at, Action::Start),
            Command::Move { at, ply, mv, seq } => (at, Action::Move(PlayMove::new(ply, mv, seq))),
            Command::Resign { at } => (at, Action::Resign),
            Command::Offer { at, offer } => (at, Action::Offer(offer)),
            Command::Accept { at, offer } => (at, Action::Accept(offer)),
            Command::Decline { at, offer } => (at, Action::Decline(offer)),
        };
        self.act(id, &at, action).await
    }

    async fn hello(&mut self, id: u64, version: u32, token: Option<Secret>) -> Answer {
        if self.welcome {
            return Err(Error::wrong_state(say!("error-hello-twice")));
        }
        if version != VERSION {
            let why = say!("error-version", ours = VERSION, theirs = version);
            return Err(Error::Refused(ErrorCode::UnsupportedVersion, why));
        }
        if let Some(token) = token {
            let identity = self.gateway.services.sessions.identify(&token).await?;
            self.admission.identify(&identity, &self.outbox)?;
            self.attending = Some(self.gateway.services.inbox.attend(identity.player.id));
            self.player = Some(identity.player);
        }
        self.welcome = true;
        let (player, heartbeat_ms) =
            (self.player.clone(), self.gateway.bounds.heartbeat_ms.as_millis() as u64);
        Ok(Some(ServerMessage::Welcome { id, version, player, heartbeat_ms }))
    }

    async fn act(&self, id: u64, at: &MatchRef, action: Action) -> Answer {
        self.player()?;
        // Whether a socket is at the table is for its subscription to say.
        let visit = self.visit(at).await?.away(true);
        let seq = self.gateway.services.play.act_briefly(visit, action).await?;
        Ok(Some(ServerMessage::Ok { id, seq: Some(seq) }))
    }

    async fn watch(&mut self, id: u64, visit: Visit, since: Option<Seq>, how: Arrival) -> Answer {
        let outbox = self.outbox.clone();
        let subscription = self.gateway.services.play.watch(visit, how, id, since, outbox).await?;
        self.subscriptions.retain(|(watched, _)| *watched != visit.id);
        self.subscriptions.push((visit.id, subscription));
        Ok(None)
    }

    fn unwatch_notices(&mut self) {
        if std::mem::take(&mut self.watches_notices)
            && let Some(player) = &self.player
        {
            self.gateway.services.inbox.unwatch(player.id, &self.outbox);
        }
    }

    /// Counts one more watched match, unless `this` one is watched already. It is counted before
    /// it is had, so that the player's other sockets cannot take the same room.
    fn make_room(&self, this: Option<MatchId>) -> Result<()> {
        if self.subscriptions.iter().any(|(watched, _)| Some(*watched) == this) {
            return Ok(());
        }
        let count = self.admission.count_subscriptions(self.subscriptions.len() + 1) - 1;
        allow_one_more(count, self.gateway.quotas.player_subscriptions, |limit| {
            say!("error-limit-watched", limit = limit)
        })
    }

    async fn visit(&self, at: &MatchRef) -> Result<Visit> {
        self.gateway.services.play.visit(at, self.player.as_ref().map(|player| player.id)).await
    }

    fn player(&self) -> Result<&Player> {
        self.player.as_ref().ok_or_else(Error::no_token)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.unwatch_notices();
        if self.watches_lobbies {
            self.gateway.services.lobby_list.unwatch(&self.outbox);
        }
    }
}
