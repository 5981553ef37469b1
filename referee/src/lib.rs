//! The state of one match, as a pure function of its log.
//!
//! [`Referee::decide`] turns a request into an entry or a refusal, and [`Referee::apply`] takes an
//! entry in. Time, chance and the game are passed in. Stored logs replay through `apply`, so
//! what it makes of an existing kind of entry must never change.
//!
//! This crate serves `lozenge-server` alone, and its items carry no promise.

#![expect(missing_docs, reason = "it is the inside of the server, kept apart to keep it pure")]

mod access;
mod action;
mod chance;
mod clock;
mod duty;
mod entry;
mod error;
mod fixture;
mod holiday;
mod invitations;
mod lobby;
mod moves;
mod news;
mod offers;
mod orders;
mod outcome;
mod pack;
mod passage;
mod practice;
mod remains;
mod rematch;
mod saving;
mod show;
mod skill;
mod summary;
mod takeback;
mod talk;
mod terms;
#[cfg(test)]
mod tests;
mod visitors;
mod words;

use lozenge_protocol::{Ending, Forfeit, MatchId, OpenOffer, PlayerId, Seq, Status, Time};
use lozenge_rules::Seat;

pub use self::access::Caller;
pub use self::action::Action;
pub use self::chance::Chance;
pub use self::clock::{Outage, Timing};
pub use self::duty::{Duty, Warning};
pub use self::entry::{Entry, Logged, Occupant, Strength};
pub use self::error::{Error, Result, allow};
pub use self::fixture::{Fixture, Showing, Verdict, margins};
pub use self::holiday::Absence;
pub use self::invitations::Ties;
use self::moves::Play;
pub use self::news::{Glance, Tidings};
use self::offers::Asking;
pub use self::orders::Given;
pub use self::passage::Passage;
use self::practice::Inheritance;
pub use self::practice::require_finished;
pub use self::remains::Remains;
pub use self::saving::Saved;
pub use self::show::Turn;
pub use self::skill::Skill;
pub use self::summary::{Placing, Summary};
pub use self::terms::{Clubhouse, Daily, Entrant, Founding, Terms};
pub use self::visitors::Person;
use self::visitors::Visitor;
pub use self::words::marked;

/// One match.
#[derive(Clone, Debug)]
pub struct Referee {
    terms: Terms,
    seq: Seq,
    /// The time of the last entry.
    last_at: Time,
    /// How often a seat has been taken or kept, which is bounded.
    joins: u32,
    seats: Vec<Option<Holder>>,
    /// All whom the log names.
    visitors: Vec<Visitor>,
    /// The host, if they opened the table without sitting at it.
    organiser: Option<PlayerId>,
    /// Those for whom a seat is kept.
    invited: Vec<PlayerId>,
    /// Whether every seat has been taken or kept at once.
    is_challenge: bool,
    chat_changes: u32,
    play: Option<Play>,
    offers: Vec<OpenOffer>,
    /// Whether the last offer to be turned down was so by one who had made it.
    withdrawn: bool,
    end: Option<End>,
    rematch: Option<MatchId>,
    /// Whether the last table with a shared deal has ended.
    unsealed: bool,
    /// Who had long kept the table waiting when it was judged.
    late: Option<Seat>,
    inheritance: Option<Box<Inheritance>>,
}

#[derive(Clone, Copy, Debug)]
struct End {
    /// The entry that ended the match.
    seq: Seq,
    at: Time,
    ending: Ending,
    voided: bool,
}

lozenge_rules::packed!(End { seq, at, ending, voided });

/// Whoever has a seat.
#[derive(Clone, Debug)]
struct Holder {
    occupant: Occupant,
    joined: Seq,
    /// When they asked to play: by taking the seat, or by offering a rematch.
    asked_at: Time,
    /// Whether they have been at the table since it filled.
    arrived: bool,
    nonce: Nonce,
    has_moved: bool,
    /// The entry of their last move, taken back or not.
    moved_at: Seq,
    away_until: Option<Time>,
    asking: Asking,
    renames: u32,
    assisted: bool,
    forfeit: Option<(Seq, Forfeit)>,
}

lozenge_rules::packed!(Holder {
    occupant,
    joined,
    asked_at,
    arrived,
    nonce,
    has_moved,
    moved_at,
    away_until,
    asking,
    renames,
    assisted,
    forfeit
});

#[derive(Clone, Debug)]
enum Nonce {
    None,
    Promised,
    Given(String),
}

lozenge_rules::packed!(
    enum Nonce {
        None,
        Promised,
        Given(text),
    }
);

impl Referee {
    /// A match whose log is still empty.
    pub fn new(terms: Terms) -> Self {
        Self {
            seq: Seq(0),
            last_at: terms.created_at,
            joins: 0,
            seats: Seat::all(terms.seats).map(|_| None).collect(),
            visitors: Vec::new(),
            organiser: None,
            invited: Vec::new(),
            is_challenge: false,
            chat_changes: 0,
            play: None,
            offers: Vec::new(),
            withdrawn: false,
            end: None,
            rematch: None,
            unsealed: false,
            late: None,
            inheritance: None,
            terms,
        }
    }

    /// Stamps `entry` as the next of the log. Time never runs backward within a log.
    pub fn stamp(&self, entry: Entry, now: Time) -> Logged {
        Logged { seq: self.seq.next(), at: now.max(self.last_at), entry }
    }

    /// Takes in the next entry. An error, such as an illegal move, changes nothing.
    pub fn apply(&mut self, logged: &Logged) -> Result<()> {
        let &Logged { seq, at, ref entry } = logged;
        if seq != self.seq.next() && *entry != Entry::Voided {
            return Err(Error::damaged(format!("entry {seq} follows entry {}", self.seq)));
        }
        match *entry {
            Entry::Joined { seat, occupant, nonce_follows } => {
                self.seat(seat, occupant, nonce_follows, seq, at)?;
            }
            Entry::Left { seat, removed, .. } => self.unseat(seat, removed, at)?,
            Entry::Arrived { seat } => self.holder_mut(seat)?.arrived = true,
            Entry::Renamed { seat } => self.holder_mut(seat)?.renames += 1,
            Entry::NonceGiven { seat, ref nonce } => {
                self.holder_mut(seat)?.nonce = Nonce::Given(nonce.clone());
            }
            Entry::Started { redeals } => self.start(redeals, at)?,
            Entry::Moved { seat, ref mv } => self.make_move(seat, mv, at)?,
            Entry::Forfeited { seat, how } => {
                let abort = (!self.everyone_has_moved()).then_some(Ending::NoFirstMove);
                self.forfeit(seat, how, abort, seq, at)?;
            }
            Entry::Conceded { seat, how } => self.forfeit(seat, how, None, seq, at)?,
            Entry::WalkedOut { seat } => {
                self.forfeit(seat, Forfeit::Resigned, Some(Ending::Left), seq, at)?;
            }
            Entry::Offered { seat, offer } => self.consent(seat, offer, at)?,
            Entry::Declined { seat, offer } => self.turn_down(seat, offer),
            Entry::TookBack { ply } => self.take_back(ply, seq, at)?,
            Entry::Rewound { ply } => self.rewind(ply, seq, at)?,
            Entry::Drawn => self.close(Ending::Agreement, at),
            Entry::Assisted { seat } => self.holder_mut(seat)?.assisted = true,
            Entry::Credited { ms } => self.play_mut()?.clocks.credit(ms),
            Entry::Aborted { ending } => self.close(ending, at),
            Entry::Rematched { id } => {
                self.rematch = Some(id);
                self.offers.clear();
            }
            Entry::Hosted { player } => self.organiser = Some(self.visit(player).id),
            Entry::HostLeft { .. } => self.stand_down(at),
            Entry::Invited { player } => self.keep_seat(player),
            Entry::Uninvited { player, declined } => self.free_seat(player, declined, at),
            Entry::ChatSet { chat } => {
                self.terms.settings.chat = chat;
                self.chat_changes += 1;
            }
            Entry::Paused { seat, from, until } => {
                self.set_absence(seat, Some(Absence { from, until }), at)?;
            }
            Entry::Resumed { seat } => self.set_absence(seat, None, at)?,
            Entry::Judged => self.judge(at),
            Entry::Unsealed => self.unsealed = true,
            Entry::Inherited { source, ply, ref nonces } => self.inherit(source, ply, nonces)?,
            Entry::Voided => {
                self.close(Ending::Operator, self.last_at);
                self.end = Some(End { seq, at, ending: Ending::Operator, voided: true });
            }
            Entry::Illegible => return Err(Error::damaged("its row cannot be read")),
        }
        self.seq = seq;
        self.last_at = at;
        Ok(())
    }

    /// Takes in an entry that was read from storage, where any error is the server's fault.
    pub fn replay(&mut self, logged: &Logged) -> Result<()> {
        self.apply(logged).map_err(|error| {
            let cause = if let Error::Damaged(cause) = &error { cause } else { "it is illegal" };
            let (id, seq) = (self.terms.id, logged.seq);
            Error::damaged(format!("entry {seq} of match {id} does not replay: {cause}"))
        })
    }

    /// Takes in stored entries, giving `people` their names as they come, and calls `visit` after each.
    pub fn replay_all(
        &mut self,
        log: &[Logged],
        people: &[Person],
        mut visit: impl FnMut(&Self, &Logged),
    ) -> Result<()> {
        for logged in log {
            self.replay(logged)?;
            if !logged.entry.is_move() {
                people.iter().cloned().for_each(|person| self.introduce(person));
            }
            visit(self, logged);
        }
        Ok(())
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn seq(&self) -> Seq {
        self.seq
    }

    pub fn status(&self) -> Status {
        match (self.end, &self.play) {
            (Some(end), _) => outcome::status_of(end.ending),
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Waiting,
        }
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.people().find(|&(_, id, _)| id == player).map(|(seat, ..)| seat)
    }

    /// The people who have seats, in their order.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.people().map(|(_, id, _)| id)
    }

    fn holders(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        (0..).zip(&self.seats).filter_map(|(seat, holder)| Some((Seat(seat), holder.as_ref()?)))
    }

    /// The seats that people have, forfeited or not.
    fn people(&self) -> impl Iterator<Item = (Seat, PlayerId, &Holder)> {
        self.holders().filter_map(|(seat, holder)| Some((seat, holder.occupant.person()?, holder)))
    }

    fn has_bots(&self) -> bool {
        self.holders().any(|(_, holder)| holder.occupant.bot().is_some())
    }

    fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats.get(seat.index())?.as_ref()
    }

    fn holder_mut(&mut self, seat: Seat) -> Result<&mut Holder> {
        let holder = self.seats.get_mut(seat.index()).and_then(Option::as_mut);
        holder.ok_or_else(|| Error::damaged(format!("seat {seat} is empty")))
    }

    fn play_mut(&mut self) -> Result<&mut Play> {
        self.play.as_mut().ok_or_else(|| Error::damaged("play has not begun"))
    }

    fn seat_count(&self) -> u8 {
        self.seats.len() as u8
    }
}
