//! The form that sets a tournament up. It offers only what the chosen game and format can have.

use std::mem;

use crossterm::event::KeyCode;
use lozenge_protocol::{ClubId, Format, NewTournament};
use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::variant::{Part, Variant};
use super::{CLOCKS, count_field, renewed};
use crate::args::times;
use crate::args::values::name_of;
use crate::catalogue::t;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::pages::TournamentPage;
use crate::screen::widgets::{Field, Form};
use crate::terminal::Look;
use crate::{games, told, tournament, words};

const MAX_ROUNDS: u32 = 50;
const BEST_OF: [u32; 5] = [1, 3, 5, 7, 9];

/// What a field of the form settles.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Name,
    Game,
    Format,
    Seats,
    Rounds,
    BestOf,
    Duplicate,
    Variant(Part),
    Clock,
    Rated,
    Limit,
    Starts,
}

pub(in crate::screen::pages) struct Organise {
    session: Session,
    club: Option<ClubId>,
    games: Vec<GameId>,
    game: GameId,
    format: Format,
    variant: Variant,
    /// One for each of the form's fields.
    terms: Vec<Term>,
    form: Form,
}

impl Organise {
    pub(in crate::screen::pages) fn new(session: &Session, club: Option<ClubId>) -> Self {
        let (session, form) = (session.clone(), Form::new(Vec::new(), t!("term-organise-create")));
        let (game, format) = (GameId::Combat, Format::Swiss);
        let (games, variant) = (games::all(), Variant::best(game));
        let mut page =
            Self { session, club, games, game, format, variant, terms: Vec::new(), form };
        page.lay_out(|_| false);
        page
    }

    fn formats(&self) -> impl Iterator<Item = Format> + use<> {
        let has_two = games::describe(self.game).check_seats(2).is_ok();
        tournament::FORMATS
            .into_iter()
            .filter(move |&it| has_two || !tournament::needs_two_seats(it))
    }

    /// Gives the form its fields. Those that were there keep their values, unless `is_stale`.
    fn lay_out(&mut self, is_stale: impl Fn(Term) -> bool) {
        self.format = self.formats().find(|&it| it == self.format).unwrap_or(Format::Swiss);
        let (game, format) = (games::describe(self.game), self.format);
        let has_rounds = matches!(format, Format::Swiss | Format::RoundRobin);
        let some = [
            (game.min_seats < game.max_seats && !tournament::needs_two_seats(format), Term::Seats),
            (format == Format::Swiss, Term::Rounds),
            (format == Format::Knockout, Term::BestOf),
            (game.secrets && game.max_seats > 1 && has_rounds, Term::Duplicate),
        ];
        let mut terms = vec![Term::Name, Term::Game];
        terms.extend(self.variant.preset().map(|_| Term::Variant(Part::Preset)));
        terms.push(Term::Format);
        terms.extend(some.into_iter().filter_map(|(applies, term)| applies.then_some(term)));
        terms.extend(self.variant.options().into_iter().map(Term::Variant));
        terms.push(Term::Clock);
        terms.extend((game.max_seats > 1).then_some(Term::Rated));
        terms.extend([Term::Limit, Term::Starts]);

        let fresh = terms.iter().map(|&term| self.new_field(term)).collect();
        self.form.fields =
            renewed(&self.terms, mem::take(&mut self.form.fields), &terms, fresh, is_stale);
        self.terms = terms;
    }

    fn new_field(&self, term: Term) -> Field {
        let game = games::describe(self.game);
        match term {
            Term::Name => Field::text(t!("term-field-name"), t!("term-organise-name-meaning")),
            Term::Game => Field::choice(
                t!("term-setup-game"),
                told::summary(self.game),
                self.games.iter().copied().map(told::game),
                self.games.iter().position(|&game| game == self.game).unwrap_or(0),
            ),
            Term::Format => Field::choice(
                t!("term-organise-format"),
                t!("term-format-meaning", format = name_of(&self.format)),
                self.formats().map(tournament::format),
                self.formats().position(|format| format == self.format).unwrap_or(0),
            ),
            Term::Seats => Field::choice(
                t!("term-setup-seats"),
                t!("term-organise-seats-meaning"),
                (game.min_seats..=game.max_seats).map(|seats| seats.to_string()),
                (game.usual_seats() - game.min_seats).into(),
            ),
            Term::Rounds => count_field(
                t!("term-organise-rounds"),
                t!("term-organise-rounds-meaning"),
                MAX_ROUNDS,
            ),
            Term::BestOf => Field::choice(
                t!("term-organise-best-of"),
                t!("term-organise-best-of-meaning"),
                BEST_OF.map(|matches| matches.to_string()),
                0,
            ),
            Term::Duplicate => Field::switch(
                t!("term-organise-duplicate"),
                t!("term-organise-duplicate-meaning"),
                false,
            ),
            Term::Variant(part) => self.variant.field(part),
            Term::Clock => Field::choice(
                t!("term-setup-clock"),
                t!("term-setup-clock-meaning"),
                CLOCKS.map(words::clock),
                CLOCKS.iter().position(|&it| words::clock(it) == tournament::CLOCK).unwrap_or(0),
            ),
            Term::Rated => {
                Field::switch(t!("term-setup-rated"), t!("term-setup-rated-meaning"), false)
            }
            Term::Limit => {
                Field::text(t!("term-organise-limit"), t!("term-organise-limit-meaning"))
            }
            Term::Starts => {
                Field::text(t!("term-organise-starts"), t!("term-organise-starts-meaning"))
            }
        }
    }

    fn field(&self, term: Term) -> Option<&Field> {
        self.form.fields.get(self.terms.iter().position(|&at| at == term)?)
    }

    fn chosen(&self, term: Term) -> usize {
        self.field(term).map_or(0, Field::chosen)
    }

    /// What was typed for `term`, if anything.
    fn typed(&self, term: Term) -> Option<String> {
        self.field(term).map(Field::value).filter(|typed| !typed.trim().is_empty())
    }

    fn submit(&self) -> Result<Step, String> {
        let name = self.typed(Term::Name).unwrap_or_else(|| told::game(self.game));
        let mut new = NewTournament::new(name, self.game, self.format);
        let seats = self.typed(Term::Seats).and_then(|seats| seats.parse().ok());
        new.seats = Some(seats.unwrap_or(tournament::usual_seats(self.game, self.format)));
        (new.preset, new.options) = self.variant.request(|part| self.field(Term::Variant(part)))?;
        new.clock = CLOCKS[self.chosen(Term::Clock)];
        [new.rated, new.duplicate] =
            [Term::Rated, Term::Duplicate].map(|term| self.field(term).is_some_and(Field::is_on));
        new.rounds = self.typed(Term::Rounds).and_then(|rounds| rounds.parse().ok());
        new.best_of = self.field(Term::BestOf).map(|field| BEST_OF[field.chosen()]);
        new.limit_seconds = self.typed(Term::Limit).as_deref().map(times::seconds).transpose()?;
        new.starts_at = self.typed(Term::Starts).as_deref().map(times::moment).transpose()?;
        new.club = self.club.map(|club| club.to_string());
        let session = self.session.clone();
        Ok(Step::work(async move {
            let made = session.me.client.create_tournament(&new).await?;
            Ok(Step::Replace(Box::new(TournamentPage::new(&session, made.info.id, None))))
        }))
    }
}

impl Page for Organise {
    fn title(&self) -> String {
        t!("term-organise-new")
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
        if self.form.input(input) {
            return Some(self.submit().unwrap_or_else(Step::Toast));
        }
        let chosen =
            (self.games[self.chosen(Term::Game)], self.formats().nth(self.chosen(Term::Format))?);
        let variant = self.variant.chosen(|part| self.field(Term::Variant(part)));
        if chosen.0 != self.game {
            (self.game, self.variant) = (chosen.0, Variant::best(chosen.0));
            self.lay_out(|it| {
                matches!(it, Term::Game | Term::Format | Term::Seats | Term::Variant(_))
            });
        } else if chosen.1 != self.format {
            self.format = chosen.1;
            self.lay_out(|it| matches!(it, Term::Format | Term::Seats));
        } else if variant != self.variant {
            self.variant = variant;
            self.lay_out(|it| matches!(it, Term::Variant(_)));
        }
        None
    }
}
