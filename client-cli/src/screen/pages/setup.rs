//! The form that sets a match up, built from the games' own descriptions.

use std::iter::once;

use crossterm::event::KeyCode;
use lozenge_protocol::{BotLevel, Command, Deal, NewMatch, Seating, Seek, Spectators};
use lozenge_rules::{Description, GameId, OptionSpec, OptionType, Options};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::Seeking;
use crate::args::values::{self, Pace};
use crate::screen::page::{Input, Key, Page, Step};
use crate::screen::widgets::{Field, Form};
use crate::table;
use crate::terminal::Look;

const CLOCKS: [&str; 9] =
    ["no clock", "3+2", "5+3", "10+5", "15+10", "30+20", "1 day", "3 days", "7 days"];
const NO_YES: [&str; 2] = ["no", "yes"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Play,
    Host,
    Quick,
}

pub(super) struct Setup {
    purpose: Purpose,
    game: GameId,
    form: Form,
}

impl Setup {
    pub(super) fn new(purpose: Purpose) -> Self {
        let button = match purpose {
            Purpose::Play => "Play",
            Purpose::Host => "Open the lobby",
            Purpose::Quick => "Find a match",
        };
        let mut setup = Self { purpose, game: GameId::Combat, form: Form::new(Vec::new(), button) };
        setup.form.fields = setup.fields();
        setup
    }

    /// The fields for the chosen game. Those that all games have keep their values.
    fn fields(&self) -> Vec<Field> {
        let (game, purpose) = (self.game.description(), self.purpose);
        let kept = |label: &str, meaning, values: &[&str]| {
            Field::choice(label, meaning, values).holding(&self.form.get(label))
        };
        let offered = |game: &&Description| purpose == Purpose::Play || !game.patience;
        let games = GameId::ALL.iter().map(|game| game.description()).filter(offered);
        let mut fields =
            vec![Field::choice("Game", &game.summary, games.map(|g| &g.name)).holding(&game.name)];
        if purpose != Purpose::Quick && game.min_seats < game.max_seats {
            let seats = Field::choice("Seats", "How many play.", game.min_seats..=game.max_seats);
            fields.push(seats.holding(&game.usual_seats().to_string()));
        }
        if game.patience {
            let meaning =
                "A winnable deal is one that a solver has won. The daily deal is the same for all.";
            fields.push(kept("Deal", meaning, &["random", "winnable", "daily"]));
        } else if purpose == Purpose::Play {
            let levels =
                Field::choice("Bots", "How well the bots play.", ["easy", "normal", "hard"]);
            fields.push(levels.holding("normal").holding(&self.form.get("Bots")));
        }
        if purpose != Purpose::Quick {
            fields.extend(game.options.iter().map(option_field));
        }
        let clock = "Minutes for each seat + seconds added for each move, or days for each move.";
        fields.push(kept("Clock", clock, &CLOCKS));
        if purpose != Purpose::Play {
            fields.push(kept("Rated", "A rated match has no bots, hints or takebacks.", &NO_YES));
        }
        if purpose == Purpose::Host {
            let meaning = "Closed to all who lack its code. If it is rated, the ratings still show who played.";
            fields.push(kept("Private", meaning, &NO_YES));
            fields.push(kept("Spectators", "Who may watch.", &["anyone", "nobody"]));
            fields.push(kept("Seating", "How seats are given out.", &["random", "in order"]));
        }
        fields
    }

    fn submit(&self) -> Result<Step, String> {
        let (form, game) = (&self.form, self.game.description());
        let (Pace(clock), rated) = (form.get("Clock").parse()?, form.get("Rated") == "yes");
        if self.purpose == Purpose::Quick {
            let mut seek = Seek::new(self.game);
            (seek.clock, seek.rated) = (clock, rated);
            return Ok(Step::Replace(Box::new(Seeking::new(seek, None))));
        }
        let given = game.options.iter().map(|spec| (spec, form.get(&label(spec))));
        let given = given.filter(|(_, value)| !value.is_empty());
        let given =
            given.fold(Options::default(), |all, (spec, value)| all.with(&spec.name, &*value));
        let seats = form.get("Seats").parse().unwrap_or(game.min_seats);

        let mut new = NewMatch::new(self.game);
        new.options = game.check_options(&given).map_err(|error| error.to_string())?;
        (new.seats, new.clock, new.rated) = (Some(seats), clock, rated);
        new.private = form.get("Private") == "yes";
        new.spectators = values::word::<Spectators>(&form.get("Spectators")).unwrap_or_default();
        new.seating =
            if form.get("Seating") == "in order" { Seating::InOrder } else { Seating::Random };
        new.deal = values::word::<Deal>(&form.get("Deal")).unwrap_or_default();
        if let Ok(level) = values::word::<BotLevel>(&form.get("Bots")) {
            new.bots = (1..seats).map(|_| level).collect();
        }
        new.wait_for_all = table::should_wait_for_all(&new);
        Ok(Step::Send(Command::Create(new)))
    }
}

fn label(spec: &OptionSpec) -> String {
    let mut letters = spec.name.chars().map(|c| if c == '_' { ' ' } else { c });
    once(letters.next().unwrap_or(' ').to_ascii_uppercase()).chain(letters).collect()
}

fn option_field(spec: &OptionSpec) -> Field {
    let (label, meaning) = (&label(spec), &format!("{}.", spec.meaning.trim_end_matches('.')));
    let default = spec.default.as_ref().map(ToString::to_string).unwrap_or_default();
    match &spec.accepts {
        OptionType::Boolean => {
            Field::choice(label, meaning, NO_YES).holding(NO_YES[usize::from(default == "true")])
        }
        OptionType::Choice { values } => Field::choice(label, meaning, values).holding(&default),
        OptionType::Integer { min, max } => {
            Field::number(label, meaning, *min..=*max).holding(&default)
        }
        _ => Field::text(label, meaning).holding(&default),
    }
}

impl Page for Setup {
    fn title(&self) -> String {
        match self.purpose {
            Purpose::Play => "Play now",
            Purpose::Host => "Open a lobby",
            Purpose::Quick => "Quick match",
        }
        .to_owned()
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
        self.game = self.form.get("Game").parse().ok().filter(|&game| game != self.game)?;
        self.form.fields = self.fields();
        None
    }
}
