//! Which entries give people a seat or set their clocks going, and so must pass the door.

use lozenge_protocol::{Clock, ClubId, Deal, MatchId, Offer, PlayerId, Time};

use crate::{Entry, Error, Occupant, Referee, Result};

/// People on their way into a match.
#[derive(Clone, Debug)]
pub struct Passage {
    /// The match, which does not count against their limits if they sit in it already.
    pub id: MatchId,
    /// Each of them, and when they asked for it.
    pub asks: Vec<(PlayerId, Time)>,
    /// Those at the table, or coming to it, from whom no block may part them.
    pub company: Vec<PlayerId>,
    /// Those for whom the first of them keeps a seat.
    pub invited: Vec<PlayerId>,
    /// The club of which they and those invited must be members.
    pub club: Option<ClubId>,
    pub with_bots: bool,
    /// Whether it puts them on a live clock.
    pub live: bool,
    /// Whether the solver must find a deal for it.
    pub searches: bool,
}

impl Passage {
    /// Whether it may start someone's live clock at a moment that they did not choose. One who plays
    /// alone, or against bots, chooses it.
    pub fn may_surprise(&self) -> bool {
        self.live && self.asks.len() > 1
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let players: Vec<_> = self.asks.iter().map(|&(player, _)| player).collect();
        players.into_iter()
    }
}

impl Referee {
    /// The passage of all who are seated, into a match like this one.
    pub fn passage_of_all(&self) -> Passage {
        Passage {
            id: self.terms.id,
            asks: self.people().map(|(_, id, holder)| (id, holder.asked_at)).collect(),
            company: self.players().collect(),
            invited: Vec::new(),
            club: self.terms.club.map(|club| club.id),
            with_bots: self.has_bots(),
            live: self.is_live() && self.is_full(),
            searches: self.terms.settings.deal == Deal::Winnable,
        }
    }

    /// The passage of the host of a lobby that has just opened.
    pub fn passage_of_host(&self) -> Passage {
        let asks = Vec::from_iter(self.host().map(|host| (host, self.terms.created_at)));
        Passage { asks, invited: self.invited.clone(), ..self.passage_of_all() }
    }

    /// What must pass the door before `entry` is applied, which `caller` asks for `now`.
    pub fn passage(&self, entry: &Entry, caller: Option<PlayerId>, now: Time) -> Option<Passage> {
        let all = || {
            let mut all = self.passage_of_all();
            all.asks.iter_mut().filter(|ask| Some(ask.0) == caller).for_each(|ask| ask.1 = now);
            all
        };
        let quiet = || Passage { live: false, searches: false, ..all() };
        let alone = || Some(Passage { asks: vec![(caller?, now)], company: Vec::new(), ..quiet() });
        Some(match *entry {
            Entry::Joined { occupant: Occupant::Person(player), .. } => {
                let company = self.players().chain(self.organiser).collect();
                Passage { asks: vec![(player, now)], company, ..quiet() }
            }
            Entry::Joined { .. } => Passage { with_bots: true, ..alone()? },
            Entry::Invited { player } => {
                Passage { invited: vec![player], company: self.players().collect(), ..alone()? }
            }
            Entry::Started { .. } if self.is_live() => {
                Passage { live: true, with_bots: false, company: Vec::new(), ..quiet() }
            }
            // An offer that could not be taken up is refused at once.
            Entry::Offered { offer: Offer::Rematch, .. } => quiet(),
            Entry::Rematched { .. } => all(),
            _ => return None,
        })
    }

    /// The entry by which someone who is kept from the start gives up their seat.
    pub fn turn_away(&self, player: PlayerId, busy: bool) -> Result<Entry> {
        let seat = self.seat_of(player).ok_or_else(Error::no_seat)?;
        Ok(Entry::Left { seat, occupant: Occupant::Person(player), removed: false, busy })
    }

    pub fn is_live(&self) -> bool {
        matches!(self.terms.settings.clock, Some(Clock::Live { .. }))
    }
}
