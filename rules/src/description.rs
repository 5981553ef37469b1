//! What a game says about itself, so that neither the server nor a client's forms need name it.

use std::ops::RangeInclusive;

use lozenge_words::{Arg, Sentence, say};
use serde::{Deserialize, Serialize};

use crate::{OptionValue, Options, Preset, StartError};

/// A game's name, seats and options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Description {
    /// The game's id, such as `combat`.
    pub id: String,
    /// Its name, such as "Diamond Combat".
    pub name: String,
    /// Its aim, in one sentence.
    pub summary: String,
    /// Its newest rules version. Every earlier one can be played too.
    pub rules: u32,
    /// The fewest seats.
    pub min_seats: u8,
    /// The most seats.
    pub max_seats: u8,
    /// Whether anything is hidden from a player or a spectator. If not, moves can be taken back.
    pub secrets: bool,
    /// Whether it is a patience, which has undo, winnable deals and a daily deal.
    pub patience: bool,
    /// Its options.
    pub options: Vec<OptionSpec>,
    /// Its named ways to play, the best first.
    #[serde(default)]
    pub presets: Vec<Preset>,
    /// How moves are written: one example and its meaning to a line.
    pub move_help: Vec<String>,
    /// Its rules, in paragraphs of plain text. The built-in games have pages instead.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub how_to_play: Vec<String>,
    /// The table that quick match sets for a seek without a preset. Its size is the usual one. A
    /// patience has none.
    pub pool: Option<Pool>,
    /// The standing orders that a player can leave, one at a time.
    #[serde(default)]
    pub orders: Vec<OrderSpec>,
    /// Its texts as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentences: Option<DescriptionSentences>,
}

/// The texts of a game's description as data, each under its field's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct DescriptionSentences {
    /// Its name.
    pub name: Sentence,
    /// Its aim.
    pub summary: Sentence,
    /// How moves are written. Each has the arguments `example`, a move, and `meaning`.
    pub move_help: Vec<Sentence>,
}

/// One option of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OptionSpec {
    /// The option's key in `options`.
    pub name: String,
    /// What it does, in one line.
    pub meaning: String,
    /// `meaning` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
    /// The values that it takes.
    pub accepts: OptionType,
    /// Its value when it is not given; null if it is then simply absent.
    #[cfg_attr(feature = "schema", schema(required, value_type = OptionValue))]
    pub default: Option<OptionValue>,
}

/// The values that an option takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum OptionType {
    /// `true` or `false`.
    Boolean,
    /// A whole number in a range.
    Integer {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// One of a few words.
    Choice {
        /// The words.
        values: Vec<String>,
    },
}

/// A standing order of a game, which [`Game::obey`](crate::Game::obey) carries out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OrderSpec {
    /// Its name, such as `pass`.
    pub id: String,
    /// What it does, in one line.
    pub meaning: String,
    /// `meaning` as data.
    pub sentence: Sentence,
}

/// The table that quick match sets for a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Pool {
    /// How many play.
    pub seats: u8,
    /// The options that differ from the defaults.
    pub options: Options,
}

impl Description {
    /// A game for one, with one rules version, no options and nothing hidden, for a game to amend.
    /// `move_help` pairs each example with its meaning.
    pub fn new<S: Into<Sentence>>(
        id: &str,
        name: S,
        summary: S,
        move_help: impl IntoIterator<Item = (&'static str, S)>,
    ) -> Self {
        let (name, summary) = (name.into(), summary.into());
        let line = |(example, meaning): (&str, S)| {
            say!("rules-move-help", example = example, meaning = meaning.into())
        };
        let move_help: Vec<_> = move_help.into_iter().map(line).collect();
        Self {
            id: id.into(),
            name: name.to_string(),
            summary: summary.to_string(),
            rules: 1,
            min_seats: 1,
            max_seats: 1,
            secrets: false,
            patience: false,
            options: Vec::new(),
            presets: Vec::new(),
            move_help: move_help.iter().map(Sentence::to_string).collect(),
            how_to_play: Vec::new(),
            pool: None,
            orders: Vec::new(),
            sentences: Some(DescriptionSentences { name, summary, move_help }),
        }
    }

    /// This game for so many seats. Quick match sets the smallest table that has a rival.
    #[must_use]
    pub fn with_seats(self, seats: RangeInclusive<u8>) -> Self {
        let (min_seats, max_seats) = seats.into_inner();
        let pool = Pool { seats: min_seats.max(2), options: Options::default() };
        Self { min_seats, max_seats, pool: (max_seats > 1).then_some(pool), ..self }
    }

    /// This game as one that hides something: a hand, a stock, or dice that are yet to be rolled.
    #[must_use]
    pub fn with_secrets(self) -> Self {
        Self { secrets: true, ..self }
    }

    /// This game with one more option.
    #[must_use]
    pub fn with_option(mut self, option: OptionSpec) -> Self {
        self.options.push(option);
        self
    }

    /// This game with one more preset. Clients offer the first before the others.
    #[must_use]
    pub fn with_preset(mut self, preset: Preset) -> Self {
        self.presets.push(preset);
        self
    }

    /// This game with `text` for its rules, in which an empty line parts the paragraphs.
    #[must_use]
    pub fn with_how_to_play(self, text: &str) -> Self {
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        Self { how_to_play: paragraphs.map(|lines| lines.join(" ")).collect(), ..self }
    }

    /// Its name, for a sentence.
    pub(crate) fn said_name(&self) -> Arg {
        self.sentences.as_ref().map_or_else(|| (&self.name).into(), |said| (&said.name).into())
    }

    /// The number of seats at the usual table.
    pub fn usual_seats(&self) -> u8 {
        self.pool.as_ref().map_or(self.min_seats, |pool| pool.seats)
    }

    /// Checks that `seats` can play this game.
    pub fn check_seats(&self, seats: u8) -> Result<(), StartError> {
        let (min, max) = (self.min_seats, self.max_seats);
        if (min..=max).contains(&seats) {
            return Ok(());
        }
        Err(StartError::Seats { game: self.name.clone(), min, max, seats })
    }
}

impl OrderSpec {
    /// The order `id`, which does what `meaning` says.
    pub fn new(id: &str, meaning: impl Into<Sentence>) -> Self {
        let meaning = meaning.into();
        Self { id: id.into(), meaning: meaning.to_string(), sentence: meaning }
    }
}

impl OptionSpec {
    /// An option that is off by default.
    pub fn boolean(name: &str, meaning: impl Into<Sentence>) -> Self {
        Self::new(name, meaning, OptionType::Boolean, Some(false.into()))
    }

    /// An option that is absent unless it is asked for, so that a match without it reads as it did
    /// before there was one.
    pub fn switch(name: &str, meaning: impl Into<Sentence>) -> Self {
        Self::new(name, meaning, OptionType::Boolean, None)
    }

    /// A whole number. Without a default it is absent unless it is asked for.
    pub fn integer(
        name: &str,
        meaning: impl Into<Sentence>,
        range: RangeInclusive<i64>,
        default: Option<i64>,
    ) -> Self {
        let accepts = OptionType::Integer { min: *range.start(), max: *range.end() };
        Self::new(name, meaning, accepts, default.map(Into::into))
    }

    /// An option whose default is the first of `values`.
    pub fn choice(name: &str, meaning: impl Into<Sentence>, values: &[&str]) -> Self {
        let accepts = OptionType::Choice { values: values.iter().map(|&v| v.into()).collect() };
        Self::new(name, meaning, accepts, values.first().map(|&first| first.into()))
    }

    fn new(
        name: &str,
        meaning: impl Into<Sentence>,
        accepts: OptionType,
        default: Option<OptionValue>,
    ) -> Self {
        let meaning = meaning.into();
        Self {
            name: name.into(),
            meaning: meaning.to_string(),
            sentence: Some(meaning),
            accepts,
            default,
        }
    }
}
