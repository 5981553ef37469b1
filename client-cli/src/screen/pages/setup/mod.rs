//! The form that sets a match up, built from the games' own descriptions.

mod fields;
mod organise;
mod variant;

use std::mem;

use crossterm::event::KeyCode;
use lozenge_protocol::{
    Clock, ClubId, Command, Deal, Ladder, NewMatch, Player, Seating, Seek, Spectators,
};
use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::Rect;

pub(super) use self::organise::Organise;
use self::variant::{Part, Variant};
use super::Seeking;
use crate::args::values::TALKS;
use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{Field, Form};
use crate::strength::Strength;
use crate::terminal::Look;
use crate::{games, players, table, words};

const DEALS: [Deal; 3] = [Deal::Random, Deal::Winnable, Deal::Daily];
const CLOCKS: [Option<Clock>; 9] = [
    None,
    live(3, 2),
    live(5, 3),
    live(10, 5),
    live(15, 10),
    live(30, 20),
    days(1),
    days(3),
    days(7),
];

const fn live(minutes: u32, increment_secs: u32) -> Option<Clock> {
    Some(Clock::Live { base_secs: 60 * minutes, increment_secs })
}

const fn days(days: u32) -> Option<Clock> {
    Some(Clock::Days { days })
}

/// A field for a number from 1 to `most`, which at first is left to the server.
pub(super) fn count_field(label: String, meaning: String, most: u32) -> Field {
    let counts = (1..=most).map(|count| count.to_string());
    Field::choice(label, meaning, [t!("term-automatic")].into_iter().chain(counts), 0)
}

/// The `fresh` fields for `terms`, but with any of the `old` ones that is not stale in its place.
fn renewed<Term: Copy + PartialEq>(
    old_terms: &[Term],
    old: Vec<Field>,
    terms: &[Term],
    mut fresh: Vec<Field>,
    is_stale: impl Fn(Term) -> bool,
) -> Vec<Field> {
    for (&term, field) in old_terms.iter().zip(old).filter(|&(&term, _)| !is_stale(term)) {
        if let Some(at) = terms.iter().position(|&it| it == term) {
            fresh[at] = field;
        }
    }
    fresh
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Play,
    Host,
    Quick,
}

impl Purpose {
    fn suits(self, game: GameId) -> bool {
        let game = games::describe(game);
        match self {
            Self::Play => true,
            Self::Host => game.max_seats > 1,
            Self::Quick => game.pool.is_some(),
        }
    }
}

/// What a field of the form settles.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Game,
    Invite,
    Seats,
    Deal,
    Bots,
    Variant(Part),
    Clock,
    Rated,
    Private,
    Spectators,
    Seating,
    Chat,
    Sits,
    Programs,
}

pub(super) struct Setup {
    session: Session,
    purpose: Purpose,
    /// Those that are offered.
    games: Vec<GameId>,
    game: GameId,
    variant: Variant,
    ladder: Option<Ladder>,
    /// The bots that the player has chosen over those suggested.
    bots: Option<Strength>,
    club: Option<ClubId>,
    /// Those whom the form was opened to challenge. A search might not find a guest again.
    challenged: Vec<Player>,
    /// One for each of the form's fields.
    terms: Vec<Term>,
    form: Form,
}

impl Setup {
    pub(super) fn new(session: &Session, purpose: Purpose) -> Self {
        Self::of(session, purpose, None, Vec::new())
    }

    pub(super) fn challenge(session: &Session, game: Option<GameId>, players: Vec<Player>) -> Self {
        Self::of(session, Purpose::Host, game, players)
    }

    /// The same, for a match whose seats are kept to a club's members.
    pub(super) fn in_club(self, club: ClubId) -> Self {
        Self { club: Some(club), ..self }
    }

    fn of(
        session: &Session,
        purpose: Purpose,
        game: Option<GameId>,
        challenged: Vec<Player>,
    ) -> Self {
        let button = match purpose {
            _ if !challenged.is_empty() => t!("term-challenge"),
            Purpose::Play => t!("term-setup-play"),
            Purpose::Host => t!("term-setup-host"),
            Purpose::Quick => t!("term-setup-quick"),
        };
        let form = Form::new(Vec::new(), button);
        let games: Vec<_> = games::all().into_iter().filter(|&it| purpose.suits(it)).collect();
        let game = game.filter(|game| games.contains(game)).unwrap_or(GameId::Combat);
        let mut setup = Self {
            session: session.clone(),
            purpose,
            games,
            game,
            variant: Variant::best(game),
            ladder: None,
            bots: None,
            club: None,
            challenged,
            terms: Vec::new(),
            form,
        };
        setup.lay_out(|_| false);
        setup
    }

    fn games(&self) -> impl Iterator<Item = GameId> {
        self.games.iter().copied()
    }

    /// Gives the form its fields. Those that were there keep their values, unless `is_stale`.
    fn lay_out(&mut self, is_stale: impl Fn(Term) -> bool) {
        let (game, purpose) = (games::describe(self.game), self.purpose);
        let mut terms = vec![Term::Game];
        terms.extend(game.patience.then_some(Term::Deal));
        let varies = !self.is_daily();
        terms.extend(self.variant.preset().filter(|_| varies).map(|_| Term::Variant(Part::Preset)));
        if purpose != Purpose::Quick && game.min_seats < game.max_seats {
            terms.push(Term::Seats);
        }
        if purpose == Purpose::Play && game.max_seats > 1 {
            terms.push(Term::Bots);
        }
        if purpose != Purpose::Quick && varies {
            terms.extend(self.variant.options().into_iter().map(Term::Variant));
        }
        terms.push(Term::Clock);
        if purpose != Purpose::Play {
            terms.push(Term::Rated);
        }
        if purpose == Purpose::Host {
            terms.insert(1, Term::Invite);
            terms.extend([Term::Private, Term::Spectators, Term::Seating, Term::Chat, Term::Sits]);
        }
        if purpose == Purpose::Quick {
            terms.push(Term::Programs);
        }
        let fresh = terms.iter().map(|&term| self.new_field(term)).collect();
        self.form.fields =
            renewed(&self.terms, mem::take(&mut self.form.fields), &terms, fresh, is_stale);
        self.terms = terms;
    }

    fn field(&self, term: Term) -> Option<&Field> {
        self.form.fields.get(self.terms.iter().position(|&at| at == term)?)
    }

    /// The place of the value chosen for `term`; the first, if the form does not ask for it.
    fn chosen(&self, term: Term) -> usize {
        self.field(term).map_or(0, Field::chosen)
    }

    fn is_on(&self, term: Term) -> bool {
        self.field(term).is_some_and(Field::is_on)
    }

    /// The daily deal is played one way by all.
    fn is_daily(&self) -> bool {
        games::describe(self.game).patience && DEALS[self.chosen(Term::Deal)] == Deal::Daily
    }

    fn suggested(&self) -> Option<Strength> {
        Strength::suggested(self.ladder.as_ref()?, self.game)
    }

    fn bots(&self) -> Strength {
        self.bots.or(self.suggested()).unwrap_or_default()
    }

    /// The names in the field of those to invite, or that it begins with.
    fn invited(&self) -> String {
        let challenged = || words::commas(self.challenged.iter().map(words::player));
        self.field(Term::Invite).map_or_else(challenged, Field::value)
    }

    fn sits(&self) -> bool {
        self.field(Term::Sits).is_none_or(Field::is_on)
    }

    /// The seats that the host and those invited fill, if any are.
    fn seats_needed(&self) -> Option<u8> {
        let mut new = NewMatch::new(self.game);
        new.invite = players::names(&self.invited()).map(str::to_owned).collect();
        new.host_only = !self.sits();
        (!new.invite.is_empty()).then(|| table::seats_needed(&new))
    }

    fn submit(&self) -> Result<Step, String> {
        let game = games::describe(self.game);
        let (clock, rated) = (CLOCKS[self.chosen(Term::Clock)], self.is_on(Term::Rated));
        if self.purpose == Purpose::Quick {
            let mut seek = Seek::new(self.game);
            (seek.clock, seek.rated, seek.programs) = (clock, rated, self.is_on(Term::Programs));
            seek.preset = self.variant.preset().map(|preset| preset.id.clone());
            return Ok(Step::Replace(Box::new(Seeking::new(&self.session, seek, None))));
        }
        let seats = game.min_seats + self.chosen(Term::Seats) as u8;

        let mut new = NewMatch::new(self.game);
        if !self.is_daily() {
            (new.preset, new.options) =
                self.variant.request(|part| self.field(Term::Variant(part)))?;
        }
        new.club = self.club.map(|club| club.to_string());
        (new.seats, new.clock, new.rated) = (Some(seats), clock, rated);
        new.private = self.is_on(Term::Private);
        new.spectators = [Spectators::Anyone, Spectators::Nobody][self.chosen(Term::Spectators)];
        new.seating = [Seating::Random, Seating::InOrder][self.chosen(Term::Seating)];
        new.deal = DEALS[self.chosen(Term::Deal)];
        if self.field(Term::Bots).is_some() {
            (1..seats).for_each(|_| self.bots().seat_in(&mut new));
        }
        new.wait_for_all = table::should_wait_for_all(&new);
        (new.chat, new.host_only) = (TALKS[self.chosen(Term::Chat)], !self.sits());
        if self.seats_needed().is_none() {
            return Ok(Step::Send(Command::Create(new)));
        }
        let (client, known, list) =
            (self.session.me.client.clone(), self.challenged.clone(), self.invited());
        Ok(Step::work(async move {
            new.invite = players::find_all(&client, &known, &list).await?;
            Ok(Step::Send(Command::Create(new)))
        }))
    }
}

impl Page for Setup {
    fn title(&self) -> String {
        match self.purpose {
            _ if !self.challenged.is_empty() => t!("term-challenge"),
            Purpose::Play => t!("term-home-play"),
            Purpose::Host => t!("term-home-host"),
            Purpose::Quick => t!("term-home-quick"),
        }
    }

    fn keys(&self) -> Vec<Key> {
        self.form.keys()
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        self.form.draw(frame, area, &self.title());
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        if *input == Input::Key(KeyCode::Esc) {
            return Some(Step::Back);
        }
        let (needed, bots, was_daily) =
            (self.seats_needed(), self.chosen(Term::Bots), self.is_daily());
        if self.form.input(input) {
            return Some(self.submit().unwrap_or_else(Step::Toast));
        }
        let game = self.games().nth(self.chosen(Term::Game))?;
        let variant = self.variant.chosen(|part| self.field(Term::Variant(part)));
        if game != self.game {
            (self.game, self.variant) = (game, Variant::best(game));
            self.lay_out(|it| {
                matches!(it, Term::Game | Term::Seats | Term::Bots | Term::Variant(_))
            });
        } else if variant != self.variant || was_daily != self.is_daily() {
            self.variant = variant;
            self.lay_out(|it| matches!(it, Term::Variant(_)));
        } else if needed != self.seats_needed() {
            // The seats follow those who are invited, and can then be changed.
            self.lay_out(|it| it == Term::Seats);
        } else if bots != self.chosen(Term::Bots) {
            self.bots = Strength::all().nth(self.chosen(Term::Bots));
        }
        None
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        (just_shown && self.purpose == Purpose::Play).then(|| self.session.ladder())
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Ladder(ladder) = fetched {
            self.ladder = ladder;
            self.lay_out(|it| it == Term::Bots);
        }
    }
}
