//! A game as a value.

use std::fmt;
use std::sync::Arc;

use lozenge_words::Say;

use crate::{
    Description, Detail, Game, GameId, Notation, ParseMoveError, Position, Record, RecordError,
    Start, StartError, UnknownGame, View,
};

/// One game with all its rules versions. It is cheap to clone.
///
/// [`GameId::rulebook`] gives a built-in one, through which [`Position::start`] and the methods
/// of [`Record`] also go.
#[derive(Clone)]
pub struct Rulebook(Arc<Book>);

struct Book {
    id: GameId,
    description: Description,
    start: fn(&Description, &Start<'_>) -> Result<Position, StartError>,
    notation: fn(&str) -> Result<Notation, ParseMoveError>,
}

impl Rulebook {
    /// The game `G`, with the id, versions, seats and options of `description`.
    ///
    /// The id must be that of a [`GameId`], which is what records and the wire carry.
    pub fn new<G>(description: Description) -> Result<Self, UnknownGame>
    where
        G: Game<View: Into<View>, Event: Into<Detail> + Say, Refusal: Say>,
    {
        Ok(Self::of::<G>(description.id.parse()?, description))
    }

    pub(crate) fn of<G>(id: GameId, description: Description) -> Self
    where
        G: Game<View: Into<View>, Event: Into<Detail> + Say, Refusal: Say>,
    {
        Self(Arc::new(Book {
            id,
            description,
            start: |description, start| {
                Ok(Position::new(start, start.described::<G>(description)?))
            },
            notation: |text| Ok(Notation::of(&text.parse::<G::Move>()?)),
        }))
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
        (self.0.start)(self.description(), start)
    }

    /// Reads a move as a person typed it, and returns its exact form.
    pub fn notation(&self, text: &str) -> Result<Notation, ParseMoveError> {
        (self.0.notation)(text)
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
