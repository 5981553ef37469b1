//! What players and organisers can ask of a tournament. Who is an organiser is the server's to check.

use std::cmp::Reverse;
use std::collections::HashMap;

use lozenge_protocol::{
    BotLevel, EntrantState, ErrorCode, Format, PlayerId, Time, TournamentEnding,
};
use lozenge_referee::{Chance, Error, Result, allow};
use lozenge_words::say;

use crate::charter::MAX_ROUNDS;
use crate::scoring::POINT;
use crate::{Director, Entry};

const MAX_FIELD: u32 = 2000;
const MAX_ROUND_ROBIN: u32 = 40;
const MAX_BOTS: u32 = 32;
/// These three keep a log short.
const MAX_EVER: u32 = 10_000;
const MAX_COMINGS: u32 = 30;
const MAX_ACTS: u32 = 2000;

#[derive(Clone, Debug)]
pub enum Action {
    Join(PlayerId),
    Leave(PlayerId),

    // The rest are an organiser's.
    /// With the ratings of those who have one.
    Start(HashMap<PlayerId, i32>),
    EnterBots(BotLevel, Option<u32>),
    Remove(PlayerId),
    Readmit(PlayerId),
    /// Sets the points of the pairing with this number.
    Correct(u32, Vec<f64>),
    Pause,
    Resume,
    Stop,
}

impl Director {
    /// The entry that `action` calls for, or `None` if it is done already.
    pub fn decide(&self, action: &Action, now: Time, chance: &dyn Chance) -> Result<Option<Entry>> {
        let is_over = self.stopped || self.ending.is_some();
        let entry = match *action {
            Action::Correct(number, ref points) => self.correct(number, points)?,
            Action::Stop if is_over => None,
            _ if is_over => return Err(Error::wrong_state(say!("error-tournament-over"))),
            Action::Join(player) => self.join(player)?,
            Action::Leave(player) => {
                let state = self.state_of(player).ok_or_else(not_entered)?;
                let stays = matches!(state, EntrantState::In | EntrantState::Paused);
                stays.then(|| Entry::Left { players: vec![player] })
            }
            Action::Start(_) if self.started_at.is_some() => None,
            Action::Start(ref ratings) => Some(self.start_by_hand(ratings)?),
            Action::EnterBots(level, count) => Some(self.enter_bots(level, count, now, chance)?),
            Action::Remove(player) => {
                let state = self.state_of(player).ok_or_else(not_entered)?;
                (state != EntrantState::Removed).then_some(Entry::Removed { player })
            }
            Action::Readmit(player) => {
                let state = self.state_of(player).ok_or_else(not_entered)?;
                (state == EntrantState::Removed).then_some(Entry::Readmitted { player })
            }
            Action::Pause => self.paused_at.is_none().then_some(Entry::Paused),
            Action::Resume => self.paused_at.map(|_| Entry::Resumed),
            Action::Stop => Some(Entry::Stopped),
        };
        if entry.as_ref().is_some_and(Entry::is_organisers) {
            allow(self.acts, MAX_ACTS, |limit| say!("error-limit-organising", limit = limit))?;
        }
        Ok(entry)
    }

    /// The start with those who have entered, and no more rounds than they allow. If they are too few,
    /// the end.
    pub fn start_with(&self, ratings: &HashMap<PlayerId, i32>) -> Entry {
        if self.is_too_small() {
            return Entry::Finished { ending: TournamentEnding::Cancelled };
        }
        let mut seeds = Vec::from_iter(self.active().map(|number| self.entrants[number].id));
        seeds.sort_by_key(|id| Reverse(ratings.get(id)));
        let halvings = seeds.len().next_power_of_two().ilog2();
        let rounds = match self.settings().format {
            Format::Swiss => Some(self.rounds.unwrap_or(halvings + 1).min(self.most_rounds())),
            Format::RoundRobin => Some(self.most_rounds()),
            Format::Knockout => Some(halvings),
            Format::Arena | Format::Unknown => None,
        };
        Entry::Started { seeds, rounds }
    }

    /// Whether someone new would still be paired.
    pub(crate) fn is_open(&self) -> bool {
        let paired = self.tables.last().map_or(0, |table| table.round);
        match self.settings().format {
            _ if self.stopped || self.ending.is_some() => false,
            Format::Swiss => self.rounds.is_none_or(|rounds| paired < rounds),
            Format::Arena => true,
            _ => self.started_at.is_none(),
        }
    }

    pub(crate) fn is_too_small(&self) -> bool {
        let least = self.charter.game.description().min_seats.max(2);
        self.active().count() < least.into() || self.active_people().next().is_none()
    }

    fn most_rounds(&self) -> u32 {
        if self.settings().seats == 2 { (self.active().count() as u32 - 1) | 1 } else { MAX_ROUNDS }
    }

    fn start_by_hand(&self, ratings: &HashMap<PlayerId, i32>) -> Result<Entry> {
        if self.is_too_small() {
            return Err(Error::wrong_state(say!("error-too-few-entrants")));
        }
        let (players, most) = (self.active().count(), self.most_rounds());
        if let Some(rounds) = self.rounds.filter(|&rounds| rounds > most) {
            let why = say!("error-rounds-field", rounds = rounds, players = players, most = most);
            return Err(Error::invalid(why));
        }
        Ok(self.start_with(ratings))
    }

    fn join(&self, player: PlayerId) -> Result<Option<Entry>> {
        let known = self.numbers.get(&player).copied();
        match self.state_of(player) {
            Some(EntrantState::In) => return Ok(None),
            Some(EntrantState::Removed) => {
                return Err(Error::forbidden(say!("error-entrant-removed")));
            }
            _ if known
                .is_some_and(|it| it < self.seeded || !self.entrants[it].tables.is_empty()) => {}
            _ => self.make_room(1)?,
        }
        let comings = self.comings.get(&player).copied().unwrap_or(0);
        allow(comings, MAX_COMINGS, |limit| say!("error-limit-returns", limit = limit))?;
        Ok(Some(Entry::Joined { player }))
    }

    fn make_room(&self, count: u32) -> Result<()> {
        if !self.is_open() {
            return Err(Error::wrong_state(say!("error-entry-closed")));
        }
        let is_round_robin = self.settings().format == Format::RoundRobin;
        let most = if is_round_robin { MAX_ROUND_ROBIN } else { MAX_FIELD };
        if self.field() as u32 + count > most || self.entrants.len() as u32 >= MAX_EVER {
            return Err(Error::Refused(ErrorCode::Full, say!("error-field-full", limit = most)));
        }
        Ok(())
    }

    fn enter_bots(
        &self,
        level: BotLevel,
        count: Option<u32>,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Entry> {
        if self.settings().rated {
            return Err(Error::invalid(say!("error-rated-bots")));
        }
        let seats = u32::from(self.settings().seats);
        let count = count.unwrap_or_else(|| (seats - self.active().count() as u32 % seats) % seats);
        let count = count.max(1);
        allow((self.bots() as u32).saturating_add(count - 1), MAX_BOTS, |limit| {
            say!("error-limit-entered-bots", limit = limit)
        })?;
        self.make_room(count)?;
        let ids = (0..count).map(|_| PlayerId(chance.match_id(now).0)).collect();
        Ok(Entry::BotsEntered { level, ids })
    }

    fn correct(&self, number: u32, points: &[f64]) -> Result<Option<Entry>> {
        let place = (number as usize).checked_sub(1).filter(|&place| place < self.opened);
        let place =
            place.ok_or_else(|| Error::Refused(ErrorCode::NotFound, say!("error-no-pairing")))?;
        let table = &self.tables[place];
        if points.len() != table.players.len() || !points.iter().all(|it| (0.0..=1.0).contains(it))
        {
            return Err(Error::invalid(say!("error-points", players = table.players.len())));
        }
        let is_past = self.tables.last().is_some_and(|last| last.round > table.round);
        if table.tie.is_some() && (is_past || table.match_id.is_none()) {
            return Err(Error::wrong_state(say!("error-tie-settled")));
        }
        let points = Vec::from_iter(points.iter().map(|it| (it * f64::from(POINT)).round() as u32));
        if table.tie.is_some() && self.ending == Some(TournamentEnding::PlayedOut) {
            let mut after = self.clone();
            after.tables[place].correction = Some(points.clone());
            if !after.has_champion() {
                return Err(Error::wrong_state(say!("error-tie-undecided")));
            }
        }
        let is_new = table.correction.as_ref() != Some(&points);
        Ok(is_new.then_some(Entry::Corrected { table: place, points }))
    }
}

fn not_entered() -> Error {
    Error::wrong_state(say!("error-not-entered"))
}
