//! A whole game as a file: how it is read, replayed and verified.

use std::borrow::Cow;

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::notation::quote;
use crate::trim::Trimmed;
use crate::{
    GameId, MoveError, Notation, Options, Ply, Position, Proof, ProofError, Start, StartError,
    encoding,
};

/// A game from its start: all that is needed to replay it.
///
/// ```
/// use lozenge_rules::Record;
///
/// let error = Record::read(br#"{"format": 2}"#).unwrap_err();
/// assert!(error.to_string().starts_with("record format 2 is unknown"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Record {
    /// The version of this format: 1.
    pub format: u32,
    /// The game.
    #[serde(deserialize_with = "GameId::any")]
    pub game: GameId,
    /// The rules version that it was played with.
    pub rules: u32,
    /// How many played.
    pub seats: u8,
    /// The options; those left out have their defaults.
    #[serde(default, deserialize_with = "null_as_default")]
    pub options: Options,
    /// The source of all chance.
    pub seed: String,
    /// A position or a deal that stands in for the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    pub setup: Option<Value>,
    /// The moves, from ply 0.
    pub moves: Vec<Notation>,
    /// What the seed was made from, if a server dealt the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
}

/// Why a record cannot be read, replayed or verified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Record::MAX_BYTES`].
    TooLarge,
    /// It is not a record, for this reason.
    Malformed(String),
    /// Its `format` is not one that this build knows.
    Format(u32),
    /// Its game cannot start.
    #[error(transparent)]
    Start(#[from] StartError),
    /// One of its moves cannot be made.
    #[non_exhaustive]
    Move {
        /// The number of moves before it.
        ply: Ply,
        /// The move, as the record has it.
        mv: Notation,
        /// The rule that it breaks.
        error: MoveError,
        /// `error` as data.
        why: Box<Sentence>,
    },
    /// It was to be verified, and has no proof.
    NoProof,
    /// Its proof does not lead to its seed.
    #[error(transparent)]
    Proof(#[from] ProofError),
    /// It has a `setup`, so the proven seed did not make the deal.
    SetupWithProof,
    /// Its proof does not have one nonce for each seat.
    #[non_exhaustive]
    Nonces {
        /// How many played.
        seats: u8,
        /// How many nonces the proof has.
        nonces: usize,
    },
}

impl Say for RecordError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::TooLarge => say!("rules-record-too-large", mib = Record::MAX_BYTES >> 20),
            Self::Malformed(cause) => say!("rules-record-malformed", cause = cause),
            Self::Format(format) => say!("rules-record-format", format = *format),
            Self::Start(error) => error.sentence(),
            Self::Move { ply, mv, why, .. } => {
                say!("rules-record-move", ply = ply.0, text = quote(mv.as_str()), why = &**why)
            }
            Self::NoProof => say!("rules-record-no-proof"),
            Self::Proof(error) => error.sentence(),
            Self::SetupWithProof => say!("rules-record-setup-with-proof"),
            Self::Nonces { seats, nonces } => {
                say!("rules-record-nonces", seats = *seats, nonces = *nonces)
            }
        }
    }
}

impl Record {
    /// The format that is written.
    pub const FORMAT: u32 = 1;

    /// The most bytes that [`read`](Self::read) takes. The longest game, a Fantan tournament of
    /// under 80,000 moves, fits even when it is indented and saved as UTF-16.
    pub const MAX_BYTES: usize = 8 << 20;

    /// The most bytes in a seed, which is hashed again for every shuffle and roll.
    pub const MAX_SEED_BYTES: usize = 1024;

    /// The most moves that are read.
    pub(crate) const MAX_MOVES: usize = 100_000;

    /// The record, without a proof, of `moves` made from `start`.
    pub fn new(start: &Start<'_>, moves: Vec<Notation>) -> Self {
        Self {
            format: Self::FORMAT,
            game: start.game,
            rules: start.rules,
            seats: start.seats,
            options: start.options.clone(),
            seed: start.seed.to_owned(),
            setup: start.setup.cloned(),
            moves,
            proof: None,
        }
    }

    /// Reads a file in UTF-8 or UTF-16, and checks that its game can start.
    ///
    /// Moves are brought to their exact form. Whether they are legal is for
    /// [`replay`](Self::replay) to say.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        let record = Self::parse(bytes)?;
        record.game.built_in().tidy(record)
    }

    /// Reads a file, and asks nothing of its game.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        /// Read alone and first, because a later format may change every other field.
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        /// A file, unlike a server, can name only a game that is known here.
        #[derive(Deserialize)]
        struct Known {
            #[serde(rename = "game")]
            _game: Option<GameId>,
        }

        let text = text_of(bytes)?;
        let Version { format } = from_json(&text)?;
        if format != Self::FORMAT {
            return Err(RecordError::Format(format));
        }
        // The file itself is read after this check, so that an error has its line and column.
        from_json::<Trimmed>(&text)?;
        from_json::<Known>(&text)?;
        let record: Self = from_json(&text)?;
        if record.seed.len() > Self::MAX_SEED_BYTES {
            return Err(malformed(say!("rules-record-long-seed", bytes = Self::MAX_SEED_BYTES)));
        }
        Ok(record)
    }

    /// A record's file as JSON that takes little memory to parse, for reading the fields that a
    /// server adds to it. Of those, any beyond 64 KiB in all are left out.
    pub fn trim(bytes: &[u8]) -> Result<String, RecordError> {
        from_json(&text_of(bytes)?).map(|Trimmed(json)| json)
    }

    /// All that fixes the first position.
    pub fn start(&self) -> Start<'_> {
        Start {
            game: self.game,
            rules: self.rules,
            seats: self.seats,
            options: &self.options,
            seed: &self.seed,
            setup: self.setup.as_ref(),
        }
    }

    /// Makes every move, shows `visit` each position from ply 0, and returns the last.
    pub fn replay(&self, visit: impl FnMut(&Position)) -> Result<Position, RecordError> {
        self.game.built_in().replay(self, visit)
    }

    /// Checks the commitment, the seed and every move, and returns the last position.
    pub fn verify(&self) -> Result<Position, RecordError> {
        self.game.built_in().verify(self)
    }

    /// Checks that the deal comes from the proof.
    pub(crate) fn check_proof(&self) -> Result<(), RecordError> {
        let proof = self.proof.as_ref().ok_or(RecordError::NoProof)?;
        if self.setup.is_some() {
            return Err(RecordError::SetupWithProof);
        }
        if proof.nonces.len() != usize::from(self.seats) {
            return Err(RecordError::Nonces { seats: self.seats, nonces: proof.nonces.len() });
        }
        Ok(proof.check(&self.seed)?)
    }
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = encoding::decode(bytes).ok_or_else(|| malformed(say!("rules-record-not-text")))?;
    match text.trim_start().chars().next() {
        Some('{') => Ok(text),
        Some(_) => Err(malformed(say!("rules-record-not-object"))),
        None => Err(malformed(say!("rules-record-empty"))),
    }
}

/// Parses JSON, with an error that names the field at fault.
fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecordError> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(malformed)?;
    json.end().map_err(malformed)?;
    Ok(value)
}

fn malformed(reason: impl ToString) -> RecordError {
    RecordError::Malformed(crate::notation::abridge(&reason.to_string()))
}

fn null_as_default<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}
