//! What is fixed when a tournament is set up, and the checking of a request for one.

use chrono::TimeDelta;
use lozenge_protocol::{
    ClubId, Code, Format, NewMatch, NewTournament, PlayerId, Time, TournamentId, TournamentInfo,
    TournamentSettings,
};
use lozenge_referee::{Chance, Error, Result, Terms};
use lozenge_rules::Rulebook;
use lozenge_words::{Sentence, say};

pub(crate) const MAX_ROUNDS: u32 = 50;
const MAX_BEST_OF: u32 = 9;
const DAY: u32 = 86_400;
const MAX_LIMIT_DAYS: u32 = 90;
const MAX_BREAK_DAYS: u32 = 7;
const FURTHEST_START: TimeDelta = TimeDelta::days(366);

/// The part of a tournament that its log does not hold.
#[derive(Clone, Debug)]
pub struct Charter {
    pub id: TournamentId,
    pub code: Code,
    pub name: String,
    pub organiser: PlayerId,
    pub club: Option<ClubId>,
    pub game: Rulebook,
    pub settings: TournamentSettings,
    pub created_at: Time,
}

impl Charter {
    /// Checks a request whose name has been checked, and draws an id and a code. It has no club yet.
    pub fn new(
        game: &Rulebook,
        request: &NewTournament,
        organiser: PlayerId,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Self> {
        let &NewTournament { format, clock, rated, rounds, starts_at, .. } = request;
        let mut table = NewMatch::new(request.game);
        (table.rules, table.seats, table.clock, table.rated) =
            (request.rules, request.seats, clock, rated);
        (table.options, table.preset) = (request.options.clone(), request.preset.clone());
        let Terms { id, code, rules, seats, options, .. } = Terms::new(game, &table, now, chance)?;
        if let Some(refusal) = refusal(request, seats, game.description().secrets, now) {
            return Err(Error::invalid(refusal));
        }
        let is_arena = format == Format::Arena;
        let settings = TournamentSettings {
            game: game.id(),
            rules,
            seats,
            options,
            preset: None,
            clock,
            rated,
            format,
            duplicate: request.duplicate || seats == 1,
            rounds,
            best_of: request.best_of.unwrap_or(1),
            limit_seconds: request.limit_seconds.or(is_arena.then_some(1800)),
            break_seconds: request.break_seconds.unwrap_or(if is_arena { 5 } else { 20 }),
            starts_at,
        };
        let (id, name, game) = (TournamentId(id.0), request.name.clone(), game.clone());
        Ok(Self { id, code, name, organiser, club: None, game, settings, created_at: now })
    }

    /// That of a tournament which is stored.
    pub fn of(info: &TournamentInfo, game: Rulebook) -> Self {
        let TournamentInfo { id, code, name, settings, organiser, club, created_at, .. } =
            info.clone();
        let (organiser, club) = (organiser.id, club.map(|club| club.id));
        Self { id, code, name, organiser, club, game, settings, created_at }
    }

    /// The request that each of its matches answers.
    pub(crate) fn table(&self, seats: u8) -> NewMatch {
        let mut table = NewMatch::new(self.settings.game);
        (table.rules, table.seats) = (Some(self.settings.rules), Some(seats));
        (table.clock, table.rated) = (self.settings.clock, self.settings.rated);
        table.options = self.settings.options.clone();
        table
    }
}

fn refusal(request: &NewTournament, seats: u8, has_secrets: bool, now: Time) -> Option<Sentence> {
    let (format, duplicate) = (request.format, request.duplicate);
    let has_rounds = matches!(format, Format::Swiss | Format::RoundRobin);
    Some(if format == Format::Unknown {
        say!("error-format")
    } else if seats != 2 && matches!(format, Format::RoundRobin | Format::Knockout) {
        say!("error-format-seats", seats = seats)
    } else if duplicate && !has_secrets {
        say!("error-duplicate-no-deal")
    } else if duplicate && !has_rounds && seats > 1 {
        say!("error-duplicate-format")
    } else if request.rounds.is_some() && format != Format::Swiss {
        say!("error-rounds-format")
    } else if request.rounds.is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds)) {
        say!("error-rounds", most = MAX_ROUNDS)
    } else if request.best_of.is_some_and(|of| of != 1 && format != Format::Knockout) {
        say!("error-best-of-format")
    } else if request.best_of.is_some_and(|of| of % 2 == 0 || of > MAX_BEST_OF) {
        say!("error-best-of", most = MAX_BEST_OF)
    } else if request.limit_seconds.is_some_and(|it| !(1..=MAX_LIMIT_DAYS * DAY).contains(&it)) {
        say!("error-round-limit", days = MAX_LIMIT_DAYS)
    } else if request.break_seconds.is_some_and(|it| it > MAX_BREAK_DAYS * DAY) {
        say!("error-break", days = MAX_BREAK_DAYS)
    } else if request.starts_at.is_some_and(|at| at <= now) {
        say!("error-start-past")
    } else if request.starts_at.is_some_and(|at| at > now + FURTHEST_START) {
        say!("error-start-far")
    } else {
        return None;
    })
}
