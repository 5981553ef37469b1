//! Before play: taking and leaving seats, nonces, and the start.

use lozenge_protocol::{BotLevel, Deal, Ending, PlayerId, Seating, Seq, Status, Time};
use lozenge_rules::{Proof, Seat};
use rand::seq::IteratorRandom;

use super::{
    Asking, Caller, Entrant, Entry, Holder, Nonce, Occupant, Play, Referee, Visitor, allow,
};
use crate::error::{Error, Result};
use crate::text;

pub(super) const NO_RATED_BOTS: &str = "a rated match cannot seat bots";

/// How often one person may take a seat in a lobby, and how often all may, bots included. The first
/// keeps anyone from using up the second.
const MAX_OWN_JOINS: u32 = 20;
const MAX_JOINS: u32 = 1000;

impl Referee {
    /// Of the people who are seated, the first to come.
    pub(super) fn host(&self) -> Option<PlayerId> {
        self.people().min_by_key(|(.., holder)| holder.joined).map(|(_, id, _)| id)
    }

    pub(super) fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// The people for whom a full table waits.
    pub fn awaited(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        let waits = self.terms.settings.wait_for_all
            && self.status() == Status::Waiting
            && self.is_full()
            && self.people().count() > 1;
        let absent = self.people().filter(move |(.., holder)| waits && !holder.arrived);
        absent.map(|(seat, player, _)| (seat, player))
    }

    pub(super) fn join(&self, caller: Caller, nonce_follows: bool) -> Result<Option<Entry>> {
        if self.reach(caller)?.is_some() {
            return Ok(None);
        }
        self.check_not_removed(caller)?;
        let player = caller.player.ok_or(Error::NoToken)?;
        let joined = self.admit(Entrant { occupant: Occupant::Person(player), nonce_follows })?;
        let own = self.visitors.iter().find(|visitor| visitor.id == player).map_or(0, |v| v.joins);
        allow("joins to one lobby by one player", own, MAX_OWN_JOINS)?;
        Ok(Some(joined))
    }

    pub(super) fn admit(&self, Entrant { occupant, nonce_follows }: Entrant) -> Result<Entry> {
        let mut free = Seat::all(self.seat_count()).filter(|&seat| self.holder(seat).is_none());
        let seat = match self.terms.settings.seating {
            Seating::InOrder => free.next(),
            _ => free.choose(&mut rand::rng()),
        };
        let seat = seat.ok_or(Error::Full)?;
        self.require(Status::Waiting)?;
        allow("joins to one lobby", self.joins, MAX_JOINS)?;
        let nonce_follows = nonce_follows && self.terms.daily.is_none();
        Ok(Entry::Joined { seat, occupant, nonce_follows })
    }

    pub(super) fn leave(&self, seat: Seat) -> Result<Entry> {
        if self.status() == Status::Playing {
            return Err(Error::WrongState("the match has started, so resign instead"));
        }
        self.require(Status::Waiting)?;
        self.vacate(seat, false)
    }

    pub(super) fn give_nonce(&self, seat: Seat, nonce: &str) -> Result<Option<Entry>> {
        let nonce = text::nonce(nonce)?;
        // A player's second device may have been first, and either nonce will do.
        if self.holder(seat).is_some_and(|holder| matches!(holder.nonce, Nonce::Given(_))) {
            return Ok(None);
        }
        if self.terms.daily.is_some() {
            return Err(Error::WrongState("the daily deal takes no nonces"));
        }
        self.require(Status::Waiting)?;
        Ok(Some(Entry::NonceGiven { seat, nonce }))
    }

    pub(super) fn add_bot(&self, caller: Caller, level: BotLevel) -> Result<Entry> {
        self.require_host(caller)?;
        if self.terms.settings.rated {
            return Err(Error::invalid(NO_RATED_BOTS));
        }
        self.admit(Entrant::bot(level))
    }

    pub(super) fn remove(&self, caller: Caller, seat: Seat) -> Result<Entry> {
        let own = self.require_host(caller)?;
        self.require(Status::Waiting)?;
        self.vacate(seat, seat != own)
    }

    pub(super) fn start_early(&self, caller: Caller) -> Result<Option<Entry>> {
        self.require_host(caller)?;
        // Any other deal is a patience's, which starts by itself once it has been found.
        if self.status() == Status::Playing || self.terms.settings.deal != Deal::Random {
            return Ok(None);
        }
        self.require(Status::Waiting)?;
        let seated = self.holders().count();
        if seated < self.terms.game.description().min_seats.into() {
            return Err(Error::WrongState("too few are seated for this game"));
        }
        if seated == 1 && self.terms.settings.rated {
            return Err(Error::WrongState("a rated match needs a rival"));
        }
        Ok(Some(Entry::Started { redeals: 0 }))
    }

    fn require_host(&self, caller: Caller) -> Result<Seat> {
        self.reach(caller)?.filter(|_| caller.player == self.host()).ok_or(Error::NotHost)
    }

    fn vacate(&self, seat: Seat, removed: bool) -> Result<Entry> {
        let holder = self.holder(seat).ok_or(Error::WrongState("nobody has that seat"))?;
        Ok(Entry::Left { seat, occupant: holder.occupant, removed, busy: false })
    }

    pub(super) fn seat(
        &mut self,
        seat: Seat,
        occupant: Occupant,
        nonce_follows: bool,
        joined: Seq,
        at: Time,
    ) -> Result<()> {
        let Some(place @ None) = self.seats.get_mut(seat.index()) else {
            return Err(Error::internal(format!("seat {seat} is not free")));
        };
        let nonce = if nonce_follows { Nonce::Promised } else { Nonce::None };
        *place = Some(Holder {
            occupant,
            joined,
            asked_at: at,
            arrived: false,
            nonce,
            has_moved: false,
            asking: Asking::default(),
            renames: 0,
            assisted: false,
            forfeit: None,
        });
        self.joins += 1;
        if let Some(id) = occupant.person() {
            match self.visitors.iter_mut().find(|visitor| visitor.id == id) {
                Some(visitor) => visitor.joins += 1,
                None => self.visitors.push(Visitor { id, removed: false, joins: 1, person: None }),
            }
        }
        Ok(())
    }

    pub(super) fn unseat(&mut self, seat: Seat, removed: bool, at: Time) -> Result<()> {
        let leaver = self.holder_mut(seat)?.occupant.person();
        self.seats[seat.index()] = None;
        self.seats.iter_mut().flatten().for_each(|holder| holder.arrived = false);
        if let Some(visitor) = self.visitors.iter_mut().find(|v| Some(v.id) == leaver) {
            visitor.removed = removed;
        }
        if self.host().is_none() {
            self.close(Ending::Deserted, at);
        }
        Ok(())
    }

    pub(super) fn start(&mut self, redeals: u32, at: Time) -> Result<()> {
        self.play = Some(Play::new(&self.terms, self.proof(redeals), at)?);
        self.seats.retain(Option::is_some);
        Ok(())
    }

    /// The proof of the deal that those now seated would get.
    pub fn proof(&self, redeals: u32) -> Proof {
        let nonces = self.holders().map(|(_, holder)| match &holder.nonce {
            Nonce::Given(nonce) => nonce.clone(),
            Nonce::None | Nonce::Promised => String::new(),
        });
        Proof::new(self.terms.secret.expose().to_owned(), nonces.collect(), redeals)
    }
}
