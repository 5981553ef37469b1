//! The form that sets a match up, built from the games' own descriptions.

use crossterm::event::KeyCode;
use lozenge_protocol::{BotLevel, Clock, Command, Deal, NewMatch, Seating, Seek, Spectators};
use lozenge_rules::{GameId, OptionSpec, OptionType, OptionValue, Options};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::Seeking;
use crate::catalogue::t;
use crate::screen::page::{Input, Key, Page, Step};
use crate::screen::widgets::{Field, Form};
use crate::terminal::Look;
use crate::{table, told, words};

const DEALS: [Deal; 3] = [Deal::Random, Deal::Winnable, Deal::Daily];
const LEVELS: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard];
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Play,
    Host,
    Quick,
}

/// What a field of the form settles.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Game,
    Seats,
    Deal,
    Bots,
    Option(&'static OptionSpec),
    Clock,
    Rated,
    Private,
    Spectators,
    Seating,
}

pub(super) struct Setup {
    purpose: Purpose,
    game: GameId,
    /// One for each of the form's fields.
    terms: Vec<Term>,
    form: Form,
}

impl Setup {
    pub(super) fn new(purpose: Purpose) -> Self {
        let button = match purpose {
            Purpose::Play => t!("term-setup-play"),
            Purpose::Host => t!("term-setup-host"),
            Purpose::Quick => t!("term-setup-quick"),
        };
        let form = Form::new(Vec::new(), button);
        let mut setup = Self { purpose, game: GameId::Combat, terms: Vec::new(), form };
        setup.lay_out();
        setup
    }

    fn games(&self) -> impl Iterator<Item = GameId> {
        let offered = |game: &GameId| self.purpose == Purpose::Play || !game.description().patience;
        GameId::ALL.iter().copied().filter(offered)
    }

    /// Gives the form the fields for the chosen game.
    fn lay_out(&mut self) {
        let (game, purpose) = (self.game.description(), self.purpose);
        let mut terms = vec![Term::Game];
        if purpose != Purpose::Quick && game.min_seats < game.max_seats {
            terms.push(Term::Seats);
        }
        if game.patience {
            terms.push(Term::Deal);
        } else if purpose == Purpose::Play {
            terms.push(Term::Bots);
        }
        if purpose != Purpose::Quick {
            terms.extend(game.options.iter().map(Term::Option));
        }
        terms.push(Term::Clock);
        if purpose != Purpose::Play {
            terms.push(Term::Rated);
        }
        if purpose == Purpose::Host {
            terms.extend([Term::Private, Term::Spectators, Term::Seating]);
        }
        self.form.fields = terms.iter().map(|&term| self.new_field(term)).collect();
        self.terms = terms;
    }

    /// The field for `term`. Those that do not depend on the game keep their values.
    fn new_field(&self, term: Term) -> Field {
        let (game, kept) = (self.game.description(), self.chosen(term));
        match term {
            Term::Game => Field::choice(
                t!("term-setup-game"),
                told::summary(self.game),
                self.games().map(told::game),
                self.games().position(|game| game == self.game).unwrap_or(0),
            ),
            Term::Seats => Field::choice(
                t!("term-setup-seats"),
                t!("term-setup-seats-meaning"),
                (game.min_seats..=game.max_seats).map(|seats| seats.to_string()),
                (game.usual_seats() - game.min_seats).into(),
            ),
            Term::Deal => Field::choice(
                t!("term-setup-deal"),
                t!("term-setup-deal-meaning"),
                [t!("term-setup-deal-random"), t!("term-winnable"), t!("term-daily")],
                kept,
            ),
            Term::Bots => Field::choice(
                t!("term-setup-bots"),
                t!("term-setup-bots-meaning"),
                LEVELS.map(words::level),
                self.field(term).map_or(1, Field::chosen),
            ),
            Term::Option(spec) => option_field(spec),
            Term::Clock => Field::choice(
                t!("term-setup-clock"),
                t!("term-setup-clock-meaning"),
                CLOCKS.map(words::clock),
                kept,
            ),
            Term::Rated => Field::switch(
                t!("term-setup-rated"),
                t!("term-setup-rated-meaning"),
                self.is_on(term),
            ),
            Term::Private => Field::switch(
                t!("term-setup-private"),
                t!("term-setup-private-meaning"),
                self.is_on(term),
            ),
            Term::Spectators => Field::choice(
                t!("term-setup-spectators"),
                t!("term-setup-spectators-meaning"),
                [t!("term-setup-spectators-anyone"), t!("term-setup-spectators-nobody")],
                kept,
            ),
            Term::Seating => Field::choice(
                t!("term-setup-seating"),
                t!("term-setup-seating-meaning"),
                [t!("term-setup-seating-random"), t!("term-setup-seating-in-order")],
                kept,
            ),
        }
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

    fn submit(&self) -> Result<Step, String> {
        let game = self.game.description();
        let (clock, rated) = (CLOCKS[self.chosen(Term::Clock)], self.is_on(Term::Rated));
        if self.purpose == Purpose::Quick {
            let mut seek = Seek::new(self.game);
            (seek.clock, seek.rated) = (clock, rated);
            return Ok(Step::Replace(Box::new(Seeking::new(seek, None))));
        }
        let given = game.options.iter().fold(Options::default(), |all, spec| {
            match self.field(Term::Option(spec)).and_then(|field| option_value(spec, field)) {
                Some(value) => all.with(&spec.name, value),
                None => all,
            }
        });
        let seats = game.min_seats + self.chosen(Term::Seats) as u8;

        let mut new = NewMatch::new(self.game);
        new.options = game.check_options(&given).map_err(|error| told::error(&error))?;
        (new.seats, new.clock, new.rated) = (Some(seats), clock, rated);
        new.private = self.is_on(Term::Private);
        new.spectators = [Spectators::Anyone, Spectators::Nobody][self.chosen(Term::Spectators)];
        new.seating = [Seating::Random, Seating::InOrder][self.chosen(Term::Seating)];
        new.deal = DEALS[self.chosen(Term::Deal)];
        if let Some(bots) = self.field(Term::Bots) {
            new.bots = (1..seats).map(|_| LEVELS[bots.chosen()]).collect();
        }
        new.wait_for_all = table::should_wait_for_all(&new);
        Ok(Step::Send(Command::Create(new)))
    }
}

fn option_field(spec: &OptionSpec) -> Field {
    let option = spec.name.as_str();
    let label = t!("term-setup-option", option = option);
    let meaning = t!("term-setup-option-meaning", meaning = told::meaning(spec));
    let default = spec.default.as_ref().map(ToString::to_string).unwrap_or_default();
    match &spec.accepts {
        OptionType::Boolean => Field::switch(label, meaning, spec.default == Some(true.into())),
        OptionType::Choice { values } => {
            let shown = |word: &String| t!("term-setup-option-word", word = word.as_str());
            let first = values.iter().position(|word| *word == default).unwrap_or(0);
            Field::choice(label, meaning, values.iter().map(shown), first)
        }
        OptionType::Integer { min, max } => {
            Field::number(label, meaning, *min..=*max).holding(&default)
        }
        _ => Field::text(label, meaning).holding(&default),
    }
}

/// What `field` gives its option, unless it was left empty.
fn option_value(spec: &OptionSpec, field: &Field) -> Option<OptionValue> {
    match &spec.accepts {
        OptionType::Boolean => Some(field.is_on().into()),
        OptionType::Choice { values } => Some(values.get(field.chosen())?.as_str().into()),
        _ => Some(field.value()).filter(|typed| !typed.is_empty()).map(OptionValue::Word),
    }
}

impl Page for Setup {
    fn title(&self) -> String {
        match self.purpose {
            Purpose::Play => t!("term-home-play"),
            Purpose::Host => t!("term-home-host"),
            Purpose::Quick => t!("term-home-quick"),
        }
    }

    fn keys(&self) -> Vec<Key> {
        self.form.keys()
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
        let game = self.games().nth(self.chosen(Term::Game));
        self.game = game.filter(|&game| game != self.game)?;
        self.lay_out();
        None
    }
}
