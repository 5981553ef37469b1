//! A game as a value.

use std::any::TypeId;
use std::fmt;
use std::sync::Arc;

use lozenge_words::Say;
use serde::Serialize;

use crate::outside::{self, AsTable};
use crate::running::{AnyGame, AsVariant, Running};
use crate::vetting::vet;
use crate::watched::{self, Warden, Watched};
use crate::{
    BadGame, Description, Detail, Game, GameId, Notation, ParseMoveError, Position, Record,
    RecordError, Start, StartError, UnknownGame, View,
};

/// One game with all its rules versions. It is cheap to clone.
///
/// [`GameId::rulebook`] gives a built-in one, through which [`Position::start`] and the methods
/// of [`Record`] also go.
#[derive(Clone)]
pub struct Rulebook(Arc<Book>);

#[derive(Clone)]
struct Book {
    id: GameId,
    description: Description,
    start: Starter,
    notation: fn(&str) -> Result<Notation, ParseMoveError>,
    warden: Option<Warden>,
}

pub(crate) type Starter = fn(&Description, &Start<'_>) -> Result<Box<dyn AnyGame>, StartError>;

pub(crate) fn start_as_variant<G>(
    description: &Description,
    start: &Start<'_>,
) -> Result<Box<dyn AnyGame>, StartError>
where
    G: Game<View: Into<View>, Event: Into<Detail> + Say, Refusal: Say>,
{
    Ok(Box::new(Running::new(start.described::<G>(description)?, AsVariant)))
}

fn start_as_table<G: Game<View: Serialize, Event: Serialize>>(
    description: &Description,
    start: &Start<'_>,
) -> Result<Box<dyn AnyGame>, StartError> {
    let telling = AsTable { id: start.game, has_secrets: description.secrets };
    Ok(Box::new(Running::new(start.described::<G>(description)?, telling)))
}

impl Rulebook {
    /// The game `G`, as it describes itself. One from outside is started once at each table that
    /// it offers, and refused if that or its description shows a fault.
    pub fn of<G: Game<View: Serialize, Event: Serialize>>() -> Result<Self, BadGame> {
        let description = G::describe();
        if let Some((id, start)) = GameId::of_type(TypeId::of::<G>()) {
            return Ok(Self::bind::<G>(id, description, start));
        }
        let id = vet::<G>(&description).map_err(|fault| BadGame::new(&description, fault))?;
        outside::id::note_rules(id);
        Ok(Self::bind::<G>(id, description, start_as_table::<G>))
    }

    /// A revision `G` of a built-in game, with the id, versions, seats and options of `description`.
    /// It keeps that game's views and events, and so its drawings.
    pub fn new<G>(description: Description) -> Result<Self, UnknownGame>
    where
        G: Game<View: Into<View>, Event: Into<Detail> + Say, Refusal: Say>,
    {
        Ok(Self::bind::<G>(description.id.parse()?, description, start_as_variant::<G>))
    }

    fn bind<G: Game>(id: GameId, description: Description, start: Starter) -> Self {
        let notation = |text: &str| Ok(Notation::of(&text.parse::<G::Move>()?));
        Self(Arc::new(Book { id, description, start, notation, warden: None }))
    }

    /// What stands for a game whose rules are not here. It takes any text for a move.
    pub(crate) fn standing_in(id: GameId, text: &str) -> Self {
        let description = Description::new(text, text, "", []);
        Self(Arc::new(Book {
            id,
            description: Description { max_seats: u8::MAX, secrets: true, ..description },
            start: |_, start| Err(StartError::Absent(start.game)),
            notation: |text| Ok(text.trim().into()),
            warden: None,
        }))
    }

    /// This game with every call into its code made through `warden`. It is for a server, and
    /// carries no promise.
    #[doc(hidden)]
    #[must_use]
    pub fn watched_by(&self, warden: Warden) -> Self {
        Self(Arc::new(Book { warden: Some(warden), ..Book::clone(&self.0) }))
    }

    /// The game's id.
    pub fn id(&self) -> GameId {
        self.0.id
    }

    /// The game's name, seats and options, and its newest rules version.
    pub fn description(&self) -> &Description {
        &self.0.description
    }

    /// The first position, under the rules version that `start` names.
    pub fn start(&self, start: &Start<'_>) -> Result<Position, StartError> {
        if start.game != self.id() {
            return Err(StartError::OtherGame { expected: self.id(), given: start.game });
        }
        let state = match &self.0.warden {
            None => (self.0.start)(self.description(), start)?,
            Some(warden) => {
                let book = self.0.clone();
                let begin = move |start: &Start<'_>| (book.start)(&book.description, start);
                Box::new(Watched::start(warden, start, begin)?)
            }
        };
        Ok(Position::new(start, self.description().secrets, state))
    }

    /// Reads a move as a person typed it, and returns its exact form.
    pub fn notation(&self, text: &str) -> Result<Notation, ParseMoveError> {
        let Some(warden) = &self.0.warden else { return (self.0.notation)(text) };
        let (read, typed) = (self.0.notation, text.to_owned());
        watched::ask(warden, watched::fingerprint(text), (), move || read(&typed))
    }

    /// As [`Record::read`], for a record of this game.
    pub fn read(&self, bytes: &[u8]) -> Result<Record, RecordError> {
        self.tidy(Record::parse(bytes)?)
    }

    /// Checks that the record's game can start, and brings its moves to their exact form.
    pub(crate) fn tidy(&self, mut record: Record) -> Result<Record, RecordError> {
        self.start(&record.start())?;
        for mv in &mut record.moves {
            let Ok(exact) = self.notation(mv.as_str()) else { break };
            *mv = exact;
        }
        Ok(record)
    }

    /// Makes every move of `record`, shows `visit` each position from ply 0, and returns the last.
    pub fn replay(
        &self,
        record: &Record,
        mut visit: impl FnMut(&Position),
    ) -> Result<Position, RecordError> {
        let mut position = self.start(&record.start())?;
        visit(&position);
        for mv in &record.moves {
            if let Err(refused) = position.attempt(mv.as_str()) {
                let (ply, why) = (position.ply(), Box::new(refused.sentence()));
                return Err(RecordError::Move { ply, mv: mv.clone(), error: refused.into(), why });
            }
            visit(&position);
        }
        Ok(position)
    }

    /// Checks the commitment, the seed and every move of `record`, and returns the last position.
    pub fn verify(&self, record: &Record) -> Result<Position, RecordError> {
        record.check_proof()?;
        self.replay(record, |_| {})
    }
}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rulebook")
            .field("id", &self.id())
            .field("rules", &self.description().rules)
            .finish_non_exhaustive()
    }
}
