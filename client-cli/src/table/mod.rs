//! A match as this client follows it, whichever mode shows it.

mod company;
mod errand;
mod journal;
mod notes;
mod order;
mod phrase;
mod verbs;

use std::time::{Duration, Instant};

use anyhow::Result;
use chrono::{NaiveTime, Utc};
use lozenge_client::{Address, Client, Notice};
use lozenge_protocol::{
    Clock, Command, Deal, Entry, ErrorCode, Happening, Match, MatchRef, NewMatch, NewPractice,
    OpenOffer, PlayerId, Presence, Seated, Seek, Seq, ServerMessage, Status, Watching,
};
use lozenge_rules::{Event, GameId, Preset, Seat};

pub(crate) use self::errand::{Errand, Outcome};
pub(crate) use self::journal::{Journal, Remark, Voice};
pub(crate) use self::order::{Deed, INVITE, Order, PLAN, SAY, orders, read_move};
use self::verbs::Verbs;
use crate::catalogue::t;
use crate::played::Played;
use crate::{games, words};

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) current: Match,
    /// Whoever is looking, if they have a name.
    pub(crate) me: Option<PlayerId>,
    /// The move that led to the position.
    pub(crate) last_event: Option<Event>,
    /// The entry that last changed the position. A takeback and a move can leave `ply` as it was.
    pub(crate) last_change: Seq,
    pub(crate) presence: Presence,
    pub(crate) journal: Journal,
    /// When `current` came, from which its running clock is reckoned.
    received: Instant,
    verbs: Verbs,
}

impl Table {
    pub(crate) fn new(watching: &Watching, me: Option<PlayerId>) -> Self {
        let mut table = Self {
            current: watching.snapshot.clone(),
            me,
            last_event: None,
            last_change: Seq(0),
            presence: Presence::default(),
            journal: Journal::default(),
            received: Instant::now(),
            verbs: Verbs::default(),
        };
        table.journal.recall_forfeits(&watching.entries, &watching.snapshot.info);
        table.catch_up(watching, &watching.entries);
        for note in [table.preset_note(), table.caution()].into_iter().flatten() {
            table.journal.note(note);
        }
        table
    }

    /// Takes in whatever `notice` says of this match, or moves on to its rematch.
    pub(crate) fn hear(&mut self, notice: &Notice) {
        let Notice::News(news) = notice else { return };
        let (id, seq) = (self.current.info.id, self.current.state.seq);
        match news {
            ServerMessage::Watching(watching) if watching.snapshot.info.id == id => {
                let seen = watching.entries.partition_point(|entry| entry.seq <= seq);
                self.catch_up(watching, &watching.entries[seen..]);
            }
            ServerMessage::Watching(watching)
                if Some(watching.snapshot.info.id) == self.current.info.rematch =>
            {
                *self = Self::new(watching, self.me);
            }
            ServerMessage::Update(update) if update.match_id == id && update.state.seq > seq => {
                self.current.apply(update);
                self.received = Instant::now();
                self.verbs.note(&self.current.state.legal);
                self.note(&update.entry);
            }
            ServerMessage::Chat { match_id, lines, removed, .. } if *match_id == id => {
                self.journal.keep_chat(|number| !removed.contains(&number));
                lines.iter().for_each(|line| self.journal.note_chat(line, &self.current.info));
            }
            ServerMessage::Presence { match_id, presence, .. } if *match_id == id => {
                self.presence = presence.clone();
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, watching: &Watching, entries: &[Entry]) {
        self.current = watching.snapshot.clone();
        self.presence = watching.presence.clone();
        self.received = Instant::now();
        self.verbs.note(&self.current.state.legal);
        self.journal.keep_chat(|number| watching.chat.iter().any(|line| line.number == number));
        let mut chat = watching.chat.iter().peekable();
        for entry in entries {
            while let Some(line) = chat.next_if(|line| line.at < entry.at) {
                self.journal.note_chat(line, &self.current.info);
            }
            self.note(entry);
        }
        chat.for_each(|line| self.journal.note_chat(line, &self.current.info));
    }

    fn note(&mut self, entry: &Entry) {
        self.journal.note_entry(entry, &self.current.info);
        match &entry.what {
            Happening::Moved { event, .. } => {
                self.verbs.note(&event.mv);
                self.last_event = Some(Event::clone(event));
            }
            Happening::TookBack { .. } => self.last_event = None,
            _ => return,
        }
        self.last_change = entry.seq;
    }

    pub(crate) fn game(&self) -> GameId {
        self.current.info.game
    }

    pub(crate) fn status(&self) -> Status {
        self.current.state.status
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        words::seat(&self.current.info.players, seat)
    }

    /// Whoever makes the moves of `seat`, which may be a bot that plays it on.
    pub(crate) fn mover(&self, seat: Seat) -> String {
        words::mover(&self.current.info.players, seat)
    }

    pub(crate) fn mine(&self) -> Option<&Seated> {
        self.current.seated(self.current.info.seat?)
    }

    /// Whether this client's player has a seat that no bot has taken over.
    pub(crate) fn is_playing(&self) -> bool {
        self.mine().is_some_and(|mine| mine.forfeit.is_none())
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        !self.current.state.legal.is_empty()
    }

    pub(crate) fn is_host(&self) -> bool {
        self.me.is_some() && self.me == self.current.info.host
    }

    /// A daily deal has no rematch, and no replay until its day is over.
    pub(crate) fn is_daily(&self) -> bool {
        self.current.info.settings.deal == Deal::Daily
    }

    /// A tournament's match has no hints, takebacks or rematch.
    pub(crate) fn is_in_tournament(&self) -> bool {
        self.current.info.tournament.is_some()
    }

    /// Whether the match has a replay and a review yet.
    pub(crate) fn can_be_studied(&self) -> bool {
        self.status() == Status::Finished && !self.is_daily() && !self.current.info.sealed
    }

    /// Whether this player can ask for a rematch: play had begun, and has ended.
    pub(crate) fn can_play_again(&self) -> bool {
        let had_begun = self.status() == Status::Finished || self.current.info.started_at.is_some();
        let may_repeat = !self.is_daily() && !self.is_in_tournament();
        self.status().is_over() && had_begun && self.mine().is_some() && may_repeat
    }

    /// Whether this player loses time while the connection is down.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.status() == Status::Playing
            && self.is_playing()
            && is_live(self.current.info.settings.clock)
    }

    pub(crate) fn empty_seats(&self) -> usize {
        usize::from(self.current.info.seats).saturating_sub(self.current.info.players.len())
    }

    pub(crate) fn is_away(&self, seated: &Seated) -> bool {
        seated.player.as_ref().is_some_and(|player| !self.presence.online.contains(&player.id))
    }

    /// The offer that waits for this player's answer.
    pub(crate) fn offer_to_me(&self) -> Option<&OpenOffer> {
        let seat = self.current.info.seat?;
        self.current.info.offers.iter().find(|open| !open.seats.contains(&seat))
    }

    /// What `seat` has left on its clock.
    pub(crate) fn clock(&self, seat: Seat) -> Option<Duration> {
        let state = &self.current.state;
        let left = Duration::from_millis(*state.clocks.as_ref()?.get(seat.index())?);
        let is_running = state.status == Status::Playing && state.to_move == Some(seat);
        Some(if is_running { left.saturating_sub(self.time_run()) } else { left })
    }

    /// How long a clock has run since `current` came. None runs during a holiday.
    fn time_run(&self) -> Duration {
        let since = |day: chrono::NaiveDate| Utc::now() - day.and_time(NaiveTime::MIN).and_utc();
        let most = words::paused_until(&self.current.info)
            .map(|day| since(day).to_std().unwrap_or_default());
        self.received.elapsed().min(most.unwrap_or(Duration::MAX))
    }

    /// How long until the seat to move forfeits, or the lobby expires.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let left = Duration::from_millis(self.current.state.deadline_ms?);
        Some(left.saturating_sub(self.received.elapsed()))
    }

    /// How to come back to this match, for someone who is going.
    pub(crate) fn farewell(&self, server: &Address) -> Option<String> {
        let at = words::invitation(server, &self.current.info.code);
        match self.status() {
            Status::Finished if self.is_daily() => {
                Some(t!("term-farewell-daily", game = self.game().text()))
            }
            Status::Finished if self.current.info.sealed => {
                Some(t!("term-farewell-sealed", invite = at))
            }
            Status::Finished => Some(t!("term-farewell-replay", invite = at)),
            Status::Waiting | Status::Playing if self.is_playing() => {
                Some(t!("term-farewell-resume", invite = at))
            }
            Status::Waiting | Status::Playing if self.is_host() => {
                Some(t!("term-farewell-host", invite = at))
            }
            _ => None,
        }
    }

    /// How to name this match to the server. Only its code opens a private one to a spectator.
    pub(crate) fn at(&self) -> MatchRef {
        reference(&self.current)
    }
}

pub(crate) fn reference(Match { info, .. }: &Match) -> MatchRef {
    if info.settings.private { info.code.clone().into() } else { info.id.into() }
}

pub(crate) fn watch(at: MatchRef) -> Command {
    Command::Watch { at, since: Some(Seq(0)) }
}

pub(crate) fn join(at: MatchRef) -> Command {
    Command::Join { at, nonce_follows: true }
}

/// Opens a match against bots from a position of the match `at`, and gives the way to its table.
pub(crate) async fn practise(client: &Client, at: &MatchRef, new: &NewPractice) -> Result<Command> {
    let refusal = match client.practise(at, new).await {
        Ok(practice) => return Ok(watch(reference(&practice))),
        Err(refusal) => refusal,
    };
    // The server counts plies from 0, where people count moves from 1.
    if refusal.code() == Some(ErrorCode::Invalid) {
        Played::fetch(client, at).await?.mover(new.ply)?;
    }
    Err(refusal.into())
}

/// The preset that is offered in place of `seek`, if that names none: the game's best.
pub(crate) fn better_preset(seek: &Seek) -> Option<&'static Preset> {
    games::describe(seek.game).presets.first().filter(|_| seek.preset.is_none())
}

/// Whether a match should not start, and its clocks run, while a person is away sending its link.
pub(crate) fn should_wait_for_all(new: &NewMatch) -> bool {
    is_live(new.clock) && usize::from(new.seats.unwrap_or(1)) > 1 + new.bots.len()
}

/// The fewest seats that have room for the host, the bots and those invited, if the game has so many.
pub(crate) fn seats_needed(new: &NewMatch) -> u8 {
    let (game, people) =
        (games::describe(new.game), new.invite.len() + usize::from(!new.host_only));
    u8::try_from(people + new.bots.len()).unwrap_or(u8::MAX).clamp(game.min_seats, game.max_seats)
}

fn is_live(clock: Option<Clock>) -> bool {
    matches!(clock, Some(Clock::Live { .. }))
}

/// What to tell someone whose join changed nothing, as when two terminals share a profile.
pub(crate) fn own_lobby_advice(joined: &Match) -> Option<String> {
    let people = joined.info.players.iter().filter(|seated| seated.player.is_some()).count();
    let is_alone = people == 1 && joined.info.organiser.is_none();
    (joined.state.status == Status::Waiting && is_alone).then(|| t!("term-own-lobby"))
}
