//! What is fixed when a lobby opens, and the checking of a request to open one.

use chrono::{Days, NaiveDate, NaiveTime};
use lozenge_protocol::{
    BotLevel, Clock, Code, Deal, MatchId, NewMatch, Secret, Series, Settings, Time,
};
use lozenge_rules::{GameId, Options};

use super::{Entry, Logged, Occupant, Referee, lobby};
use crate::error::{Error, Result};
use crate::random;

/// The part of a match that its log does not hold.
#[derive(Clone, Debug)]
pub struct Terms {
    pub id: MatchId,
    pub code: Code,
    pub game: GameId,
    pub rules: u32,
    pub seats: u8,
    pub options: Options,
    pub settings: Settings,
    pub secret: Secret,
    /// The tally before this match, if it is a rematch.
    pub series: Option<Series>,
    pub daily: Option<Daily>,
    pub created_at: Time,
}

/// Which daily deal a match has. Its secret is the match's.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub day: NaiveDate,
    pub redeals: u32,
}

impl Daily {
    /// When the day is over, and the deal may be shown.
    pub fn opens_at(self) -> Time {
        (self.day + Days::new(1)).and_time(NaiveTime::MIN).and_utc()
    }
}

/// Someone who is seated as a lobby opens.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub occupant: Occupant,
    pub nonce_follows: bool,
}

impl Entrant {
    pub fn bot(level: BotLevel) -> Self {
        Self { occupant: Occupant::Bot(level), nonce_follows: false }
    }
}

/// A new match with its first entries, which are stored together.
#[derive(Debug)]
pub struct Founding {
    pub referee: Referee,
    pub log: Vec<Logged>,
}

impl Terms {
    /// Checks a request, and draws the new match's id, code and secret.
    pub fn new(request: &NewMatch, now: Time) -> Result<Self> {
        let &NewMatch { game, private, spectators, seating, clock, rated, deal, .. } = request;
        let wait_for_all = request.wait_for_all;
        let description = game.description();
        let seats = request.seats.unwrap_or(description.usual_seats());
        description.check_seats(seats)?;
        let options = description.check_options(&request.options)?;
        check_clock(clock)?;

        let refusal = if request.bots.len() >= usize::from(seats) {
            Some("there are more bots than seats beside the host's")
        } else if rated && seats == 1 {
            Some("a match for one seat cannot be rated")
        } else if rated && !request.bots.is_empty() {
            Some(lobby::NO_RATED_BOTS)
        } else if deal != Deal::Random && !description.patience {
            Some("only a patience has winnable and daily deals")
        } else if deal == Deal::Daily && options != description.check_options(&Options::default())?
        {
            Some("the daily deal is played with the default options")
        } else {
            None
        };
        if let Some(refusal) = refusal {
            return Err(Error::invalid(refusal));
        }
        Ok(Self {
            id: random::match_id(now),
            code: random::code(private)?,
            game,
            rules: description.rules,
            seats,
            options,
            settings: Settings { private, spectators, seating, clock, rated, deal, wait_for_all },
            secret: random::secret()?,
            series: None,
            daily: None,
            created_at: now,
        })
    }
}

fn check_clock(clock: Option<Clock>) -> Result<()> {
    let refusal = match clock {
        None
        | Some(Clock::Live { base_secs: 1..=10_800, increment_secs: 0..=180 })
        | Some(Clock::Days { days: 1..=14 }) => return Ok(()),
        Some(Clock::Days { .. }) => "a clock gives 1 to 14 days for each move",
        Some(_) => "a clock has a base of 1 second to 3 hours, and an increment of up to 3 minutes",
    };
    Err(Error::invalid(refusal))
}

impl Founding {
    /// A lobby with nobody in it yet.
    pub(super) fn empty(terms: Terms) -> Self {
        Self { referee: Referee::new(terms), log: Vec::new() }
    }

    /// A lobby with `entrants` seated as its terms say. The first is the host.
    pub fn new(terms: Terms, entrants: impl IntoIterator<Item = Entrant>) -> Result<Self> {
        let mut founding = Self::empty(terms);
        for entrant in entrants {
            founding.record(founding.referee.admit(entrant)?)?;
        }
        Ok(founding)
    }

    pub(super) fn record(&mut self, entry: Entry) -> Result<()> {
        let logged = self.referee.stamp(entry, self.referee.terms.created_at);
        self.referee.apply(&logged)?;
        self.log.push(logged);
        Ok(())
    }
}
