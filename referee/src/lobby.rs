//! Before play: taking and leaving seats, nonces, and the start.

use lozenge_protocol::{Deal, Ending, ErrorCode, PlayerId, Seating, Seq, Status, Time};
use lozenge_rules::{Proof, Seat};

use lozenge_words::say;

use crate::{
    Asking, Caller, Chance, Entrant, Entry, Error, Holder, Nonce, Occupant, Play, Referee, Result,
    Strength, allow,
};

/// How often one person may take a seat in a lobby, and how often all may, bots included. The first
/// keeps anyone from using up the second.
const MAX_OWN_JOINS: u32 = 20;
const MAX_JOINS: u32 = 1000;

impl Referee {
    /// The organiser, or else of the people who are seated the first to come. A tournament's table has none.
    pub(crate) fn host(&self) -> Option<PlayerId> {
        let first = || self.people().min_by_key(|(.., holder)| holder.joined).map(|(_, id, _)| id);
        self.organiser.or_else(first).filter(|_| self.terms.fixture.is_none())
    }

    pub(crate) fn is_full(&self) -> bool {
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

    pub(crate) fn join(
        &self,
        caller: Caller,
        nonce_follows: bool,
        chance: &dyn Chance,
    ) -> Result<Option<Entry>> {
        if self.reach(caller)?.is_some() {
            return Ok(None);
        }
        self.check_not_removed(caller)?;
        let player = caller
            .player
            .ok_or_else(|| Error::Refused(ErrorCode::Unauthorized, say!("error-no-token")))?;
        let entrant = Entrant { occupant: Occupant::Person(player), nonce_follows };
        match self.admit(entrant, chance) {
            Err(Error::Refused(ErrorCode::Full | ErrorCode::WrongState, _))
                if self.was_invited(caller.player) =>
            {
                Err(Error::invitation_gone())
            }
            joined => joined.map(Some),
        }
    }

    pub(crate) fn allow_join(&self, player: Option<PlayerId>) -> Result<()> {
        allow(self.joins, MAX_JOINS, |limit| say!("error-limit-joins", limit = limit))?;
        let own = self.visitor(player).map_or(0, |visitor| visitor.joins);
        allow(own, MAX_OWN_JOINS, |limit| say!("error-limit-own-joins", limit = limit))
    }

    pub(crate) fn admit(&self, entrant: Entrant, chance: &dyn Chance) -> Result<Entry> {
        let Entrant { occupant, nonce_follows } = entrant;
        let free: Vec<_> =
            Seat::all(self.seat_count()).filter(|&seat| self.holder(seat).is_none()).collect();
        let seat = match self.terms.settings.seating {
            _ if free.is_empty() => {
                return Err(Error::Refused(ErrorCode::Full, say!("error-full")));
            }
            Seating::InOrder => free[0],
            _ => free[chance.below(free.len())],
        };
        self.require(Status::Waiting)?;
        if !self.is_invited(occupant.person()) {
            if self.open_seats() == 0 {
                return Err(Error::Refused(ErrorCode::Full, say!("error-seats-kept")));
            }
            self.allow_join(occupant.person())?;
        }
        let nonce_follows = nonce_follows && self.terms.daily.is_none();
        Ok(Entry::Joined { seat, occupant, nonce_follows })
    }

    pub(crate) fn leave(&self, caller: Caller) -> Result<Entry> {
        if let Some(player) = self.ties().organiser.filter(|&host| Some(host) == caller.player) {
            return Ok(Entry::HostLeft { player });
        }
        let seat = self.seat_for(caller)?;
        if self.status() == Status::Playing {
            return Err(Error::wrong_state(say!("error-resign-instead")));
        }
        self.require(Status::Waiting)?;
        self.vacate(seat, false)
    }

    pub(crate) fn give_nonce(&self, seat: Seat, nonce: &str) -> Result<Option<Entry>> {
        // A nonce has no colon, which parts them when they are hashed.
        let fits = |b: u8| b.is_ascii_alphanumeric() || matches!(b, b'-' | b'_');
        if !(1..=64).contains(&nonce.len()) || !nonce.bytes().all(fits) {
            return Err(Error::invalid(say!("error-nonce-form")));
        }
        // A player's second device may have been first, and either nonce will do.
        if self.holder(seat).is_some_and(|holder| matches!(holder.nonce, Nonce::Given(_))) {
            return Ok(None);
        }
        if self.terms.daily.is_some() {
            return Err(Error::wrong_state(say!("error-daily-nonce")));
        }
        self.require(Status::Waiting)?;
        Ok(Some(Entry::NonceGiven { seat, nonce: nonce.to_owned() }))
    }

    pub(crate) fn add_bot(
        &self,
        caller: Caller,
        bot: Strength,
        chance: &dyn Chance,
    ) -> Result<Entry> {
        self.require_host(caller)?;
        if self.terms.settings.rated {
            return Err(Error::invalid(say!("error-rated-bots")));
        }
        if self.players().next().is_none() && self.holders().count() + 1 == self.seats.len() {
            return Err(Error::invalid(say!("error-only-bots")));
        }
        self.admit(Entrant::bot(bot), chance)
    }

    pub(crate) fn remove(&self, caller: Caller, seat: Seat) -> Result<Entry> {
        let own = self.require_host(caller)?;
        self.require(Status::Waiting)?;
        self.vacate(seat, Some(seat) != own)
    }

    pub(crate) fn start_early(&self, caller: Caller) -> Result<Option<Entry>> {
        self.require_host(caller)?;
        // Any other deal is a patience's, which starts by itself once it has been found.
        if self.status() == Status::Playing || self.terms.settings.deal != Deal::Random {
            return Ok(None);
        }
        self.require(Status::Waiting)?;
        let seated = self.holders().count();
        if seated < self.terms.game.description().min_seats.into()
            || self.players().next().is_none()
        {
            return Err(Error::wrong_state(say!("error-too-few")));
        }
        if seated == 1 && self.terms.settings.rated {
            return Err(Error::wrong_state(say!("error-rated-alone")));
        }
        Ok(Some(Entry::Started { redeals: 0 }))
    }

    /// The host's seat, if they have one.
    pub(crate) fn require_host(&self, caller: Caller) -> Result<Option<Seat>> {
        let own = self.reach(caller)?;
        if caller.player.is_none() || caller.player != self.host() {
            return Err(Error::Refused(ErrorCode::NotHost, say!("error-not-host")));
        }
        Ok(own)
    }

    pub(crate) fn vacate(&self, seat: Seat, removed: bool) -> Result<Entry> {
        let holder =
            self.holder(seat).ok_or_else(|| Error::wrong_state(say!("error-seat-empty")))?;
        Ok(Entry::Left { seat, occupant: holder.occupant, removed, busy: false })
    }

    pub(crate) fn seat(
        &mut self,
        seat: Seat,
        occupant: Occupant,
        nonce_follows: bool,
        joined: Seq,
        at: Time,
    ) -> Result<()> {
        let Some(place @ None) = self.seats.get_mut(seat.index()) else {
            return Err(Error::damaged(format!("seat {seat} is not free")));
        };
        let nonce = if nonce_follows { Nonce::Promised } else { Nonce::None };
        *place = Some(Holder {
            occupant,
            joined,
            asked_at: at,
            arrived: false,
            nonce,
            has_moved: false,
            moved_at: Seq(0),
            away_until: None,
            asking: Asking::default(),
            renames: 0,
            assisted: false,
            forfeit: None,
        });
        match occupant.person() {
            Some(id) => self.visit(id).unanswered = false,
            None => self.joins += 1,
        }
        self.invited.retain(|&invited| Some(invited) != occupant.person());
        Ok(())
    }

    pub(crate) fn unseat(&mut self, seat: Seat, removed: bool, at: Time) -> Result<()> {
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

    pub(crate) fn start(&mut self, redeals: u32, at: Time) -> Result<()> {
        self.play = Some(Play::new(&self.terms, self.proof(redeals), at)?);
        self.seats.retain(Option::is_some);
        self.invited.clear();
        Ok(())
    }

    /// The proof of the deal that those now seated would get.
    pub fn proof(&self, redeals: u32) -> Proof {
        let given = self.holders().map(|(_, holder)| match &holder.nonce {
            Nonce::Given(nonce) => nonce.clone(),
            Nonce::None | Nonce::Promised => String::new(),
        });
        let inherited = self.inheritance.as_ref().map(|it| it.nonces.clone());
        let nonces = inherited.unwrap_or_else(|| given.collect());
        Proof::new(self.terms.secret.expose().to_owned(), nonces, redeals)
    }
}
