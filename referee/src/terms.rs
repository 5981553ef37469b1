//! What is fixed when a lobby opens, and the checking of a request to open one.

use chrono::{Days, NaiveDate, NaiveTime};
use lozenge_protocol::{
    Clock, ClubId, Code, Deal, MatchId, NewMatch, PlayerId, Secret, Series, Settings, Time,
};
use lozenge_rules::{Description, Options, Proof, Rulebook, Seat, StartError};
use lozenge_words::{Say, say};

use crate::{Chance, Entry, Error, Fixture, Logged, Occupant, Referee, Result, Strength};

/// What a request that names no version is played under, as it was before there were others.
const FIRST_RULES: u32 = 1;
/// Enough for any seat that a die can pick.
const MAX_DRAWS: u32 = 200;

/// The part of a match that its log does not hold.
#[derive(Clone, Debug)]
pub struct Terms {
    pub id: MatchId,
    pub code: Code,
    pub game: Rulebook,
    /// The version of the game's rules, which the match and its rematches keep.
    pub rules: u32,
    pub seats: u8,
    pub options: Options,
    pub settings: Settings,
    pub secret: Secret,
    /// The tally before this match, if it is a rematch.
    pub series: Option<Series>,
    pub daily: Option<Daily>,
    pub club: Option<Clubhouse>,
    pub fixture: Option<Fixture>,
    pub created_at: Time,
}

/// The club whose members alone may sit in a match.
#[derive(Clone, Copy, Debug)]
pub struct Clubhouse {
    pub id: ClubId,
    /// False if the host has made it private, as against the club's being closed.
    pub members_see: bool,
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
    pub fn bot(strength: Strength) -> Self {
        Self { occupant: strength.into(), nonce_follows: false }
    }
}

/// A new match with its first entries, which are stored together.
#[derive(Debug)]
pub struct Founding {
    pub referee: Referee,
    pub log: Vec<Logged>,
}

impl Terms {
    /// Checks a request for a match of `game`, and draws the match's id, code and secret.
    pub fn new(
        game: &Rulebook,
        request: &NewMatch,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Self> {
        let &NewMatch { private, spectators, seating, clock, rated, deal, wait_for_all, .. } =
            request;
        let description = game.description();
        let (rules, options) = rules_and_options(description, request)?;
        if !(FIRST_RULES..=description.rules).contains(&rules) {
            return Err(invalid(StartError::Rules(rules)));
        }
        let seats = request.seats.unwrap_or(description.usual_seats());
        description.check_seats(seats).map_err(invalid)?;
        let options = description.check_options(&options).map_err(invalid)?;
        check_clock(clock)?;
        let chat = crate::talk::check(request.chat)?;

        let is_plain = || {
            rules == FIRST_RULES
                && description
                    .check_options(&Options::default())
                    .is_ok_and(|defaults| options == defaults)
        };
        let filled = request.bots.len() + request.invite.len() + usize::from(!request.host_only);
        let refusal = if request.bots.len() >= usize::from(seats) {
            Some(say!("error-too-many-bots"))
        } else if filled > usize::from(seats) {
            Some(say!("error-too-many-invited", seats = seats))
        } else if request.host_only && seats == 1 {
            Some(say!("error-host-only-alone"))
        } else if rated && seats == 1 {
            Some(say!("error-rated-one-seat"))
        } else if rated && !request.bots.is_empty() {
            Some(say!("error-rated-bots"))
        } else if deal != Deal::Random && !description.patience {
            Some(say!("error-deal-not-patience"))
        } else if deal == Deal::Daily && !is_plain() {
            Some(say!("error-daily-options"))
        } else {
            None
        };
        if let Some(refusal) = refusal {
            return Err(Error::invalid(refusal));
        }
        Ok(Self {
            id: chance.match_id(now),
            code: chance.code(private),
            game: game.clone(),
            rules,
            seats,
            options,
            settings: Settings {
                private,
                spectators,
                seating,
                clock,
                rated,
                deal,
                wait_for_all,
                chat,
            },
            secret: chance.secret(),
            series: None,
            daily: None,
            club: None,
            fixture: None,
            created_at: now,
        })
    }

    /// The id of the preset that these terms play, whether or not it was asked for by name.
    pub fn preset(&self) -> Option<String> {
        self.game.description().preset_of(self.rules, &self.options).map(|it| it.id.clone())
    }

    /// Draws secrets until one that no nonce is added to has `seat` move first. Returns false for a game
    /// with a deal, which nobody may choose.
    pub(crate) fn give_first_move(&mut self, seat: Seat, chance: &dyn Chance) -> Result<bool> {
        if self.game.description().secrets {
            return Ok(false);
        }
        for _ in 0..MAX_DRAWS {
            let nonces = vec![String::new(); self.seats.into()];
            let seed = Proof::new(self.secret.expose().to_owned(), nonces, 0).seed();
            let start = self.game.start(&self.start(self.seats, &seed)).map_err(Error::damaged)?;
            if start.to_move() == Some(seat) {
                return Ok(true);
            }
            self.secret = chance.secret();
        }
        Ok(false)
    }
}

/// What a request asks for, once any preset has been looked up.
fn rules_and_options(game: &Description, request: &NewMatch) -> Result<(u32, Options)> {
    let Some(named) = &request.preset else {
        return Ok((request.rules.unwrap_or(FIRST_RULES), request.options.clone()));
    };
    let preset = game.preset(named).map_err(invalid)?;
    match request.rules.filter(|&asked| asked != preset.rules) {
        Some(asked) => Err(Error::invalid(say!(
            "error-preset-rules",
            preset = &preset.id,
            own = preset.rules,
            asked = asked
        ))),
        None => Ok((preset.rules, preset.options_with(&request.options))),
    }
}

fn invalid(error: impl Say) -> Error {
    Error::invalid(error.sentence())
}

fn check_clock(clock: Option<Clock>) -> Result<()> {
    let refusal = match clock {
        None
        | Some(Clock::Live { base_secs: 1..=10_800, increment_secs: 0..=180 })
        | Some(Clock::Days { days: 1..=14 }) => return Ok(()),
        Some(Clock::Days { .. }) => say!("error-clock-days"),
        Some(_) => say!("error-clock-live"),
    };
    Err(Error::invalid(refusal))
}

impl Founding {
    /// A lobby with nobody in it yet.
    pub(crate) fn empty(terms: Terms) -> Self {
        Self { referee: Referee::new(terms), log: Vec::new() }
    }

    /// A lobby with `entrants` seated as its terms say. The first is the host.
    pub fn new(
        terms: Terms,
        entrants: impl IntoIterator<Item = Entrant>,
        chance: &dyn Chance,
    ) -> Result<Self> {
        let mut founding = Self::empty(terms);
        for entrant in entrants {
            founding.record(founding.referee.admit(entrant, chance)?)?;
        }
        Ok(founding)
    }

    /// The lobby that `host` asks for, with `bots` seated and seats kept for `invited`.
    pub fn hosted(
        terms: Terms,
        request: &NewMatch,
        host: PlayerId,
        bots: &[Strength],
        invited: &[PlayerId],
        chance: &dyn Chance,
    ) -> Result<Self> {
        let mut founding = Self::empty(terms);
        let own =
            Entrant { occupant: Occupant::Person(host), nonce_follows: request.nonce_follows };
        founding.record(match request.host_only {
            true => Entry::Hosted { player: host },
            false => founding.referee.admit(own, chance)?,
        })?;
        for &bot in bots {
            founding.record(founding.referee.admit(Entrant::bot(bot), chance)?)?;
        }
        for &player in invited {
            founding.referee.invite(player)?.map_or(Ok(()), |entry| founding.record(entry))?;
        }
        Ok(founding)
    }

    /// Has `player`, who may no longer play, give up their seat.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<()> {
        self.referee.withdraw(Some(player).into()).map_or(Ok(()), |entry| self.record(entry))
    }

    pub(crate) fn record(&mut self, entry: Entry) -> Result<()> {
        let logged = self.referee.stamp(entry, self.referee.terms.created_at);
        self.referee.apply(&logged)?;
        self.log.push(logged);
        Ok(())
    }
}
