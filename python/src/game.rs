//! `Game`: a position with the start and the moves that led to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use lozenge_rules::{GameId, Notation, Position, Record, Start, Viewer};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::arguments::{self, Skill, number, wrong_type};
use crate::errors::{guarded, illegal, invalid};
use crate::json;
use crate::moves::Moves;
use crate::sight::Sight;

type Any<'py> = Bound<'py, PyAny>;

/// Each game's description by its id: its name, seats, options and presets.
#[pyfunction]
pub(crate) fn games(py: Python<'_>) -> PyResult<Any<'_>> {
    let games: BTreeMap<_, _> =
        GameId::ALL.iter().map(|game| (game.text(), game.description())).collect();
    json::to_python(py, &games)
}

/// A game from its start. Options are keywords, and take the place of the preset's.
///
/// Without `seats` there are 2, or the usual number if the game cannot have 2. Without `rules` or
/// `preset` it is played under rules version 1, and without `seed` the deal is random.
#[pyclass(module = "lozenge")]
#[derive(Clone)]
pub(crate) struct Game {
    /// The record at ply 0.
    start: Arc<Record>,
    moves: Vec<Notation>,
    position: Position,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, seats=None, *, seed=None, preset=None, rules=None, setup=None, **options))]
    fn new(
        game: &str,
        seats: Option<&Any<'_>>,
        seed: Option<&Any<'_>>,
        preset: Option<&str>,
        rules: Option<&Any<'_>>,
        setup: Option<&Any<'_>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let game: GameId = game.parse().map_err(invalid)?;
        let about = game.description();
        let seats = match seats {
            Some(seats) => {
                number(seats, &format!("{game}'s seats"), about.min_seats..=about.max_seats)?
            }
            None => about.check_seats(2).map_or(about.usual_seats(), |()| 2),
        };
        let preset = preset.map(|id| about.preset(id)).transpose().map_err(invalid)?;
        let rules = match (rules, preset) {
            (Some(_), Some(_)) => return Err(invalid("give rules or a preset, not both")),
            (Some(rules), None) => number(rules, &format!("{game}'s rules"), 1..=about.rules)?,
            (None, preset) => preset.map_or(1, |preset| preset.rules),
        };
        let given = arguments::options(options)?;
        let options = preset.map(|preset| preset.options_with(&given)).unwrap_or(given);
        let options = about.check_options(&options).map_err(invalid)?;
        let seed = arguments::seed(seed)?;
        let setup = setup.map(|setup| json::from_python(setup, "setup")).transpose()?;

        let mut start = Start::new(game, seats, &options, &seed);
        (start.rules, start.setup) = (rules, setup.as_ref());
        guarded(|| Self::replay(Record::new(&start, Vec::new())))
    }

    /// Replays a record, given as a dict or as a file's text or bytes.
    ///
    /// With `ply` it stops after that many moves. With `verify` it first checks the whole record
    /// against the proof of its deal.
    #[staticmethod]
    #[pyo3(signature = (record, *, ply=None, verify=false))]
    fn from_record(record: &Any<'_>, ply: Option<&Any<'_>>, verify: bool) -> PyResult<Self> {
        guarded(|| {
            let read = if let Ok(bytes) = record.cast::<PyBytes>() {
                Record::read(bytes.as_bytes())
            } else if let Ok(text) = record.cast::<PyString>() {
                Record::read(text.to_str()?.as_bytes())
            } else if record.is_instance_of::<PyDict>() {
                Record::read(json::text_of(record)?.as_bytes())
            } else {
                return Err(wrong_type(record, "a record", "a dict, a string or bytes"));
            };
            let mut record = read.map_err(invalid)?;
            if verify {
                record.verify().map_err(invalid)?;
            }
            if let Some(ply) = ply {
                record.moves.truncate(number(ply, "ply", 0..=record.moves.len())?);
            }
            Self::replay(record)
        })
    }

    /// The game's id, such as "combat".
    #[getter]
    fn id(&self) -> &'static str {
        self.start.game.text()
    }

    /// How many play.
    #[getter]
    fn seats(&self) -> u8 {
        self.start.seats
    }

    /// The number of moves made.
    #[getter]
    fn ply(&self) -> usize {
        self.moves.len()
    }

    /// The seat that must decide next, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<u8> {
        self.position.to_move().map(|seat| seat.0)
    }

    /// Each seat's score. In Combat it is the distance left, so less is better.
    #[getter]
    fn scores(&self) -> PyResult<Vec<i32>> {
        guarded(|| Ok(self.position.scores()))
    }

    /// The seats that won, or None until the game is over. A lost patience has none.
    #[getter]
    fn winners(&self) -> PyResult<Option<Vec<usize>>> {
        guarded(|| Ok(self.position.winners().map(|won| won.iter().map(|s| s.index()).collect())))
    }

    /// The legal moves. Within a release, their order depends only on the position.
    fn legal(&self) -> PyResult<Moves> {
        guarded(|| Ok(Moves::of(&self.position)))
    }

    /// Makes a move for the seat to move, or raises IllegalMove and changes nothing.
    #[pyo3(signature = (mv, /))]
    fn play(&mut self, mv: &str) -> PyResult<()> {
        self.moves.push(guarded(|| self.position.attempt(mv).map_err(illegal))?);
        Ok(())
    }

    /// The position as `seat` may see it, or else as a spectator may.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        guarded(|| json::to_python(py, &self.position.view(self.viewer(seat)?)))
    }

    /// What `seat`, or else a spectator, may know of the last move. None before the first.
    #[pyo3(signature = (seat=None))]
    fn event<'py>(&self, py: Python<'py>, seat: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        guarded(|| json::to_python(py, &self.position.event(self.viewer(seat)?)))
    }

    /// The move that the built-in bot would make, seeing only what the seat to move may.
    ///
    /// `level` is "easy", "normal", "hard" or a step of the ladder. It tries at most `effort` moves,
    /// and the same `seed` always gives the same answer.
    #[pyo3(signature = (level=None, *, seed=None, effort=None))]
    fn bot_move(
        &self,
        py: Python<'_>,
        level: Option<Skill>,
        seed: Option<&Any<'_>>,
        effort: Option<&Any<'_>>,
    ) -> PyResult<String> {
        let seat = self.position.to_move().ok_or_else(|| invalid("the game is over"))?;
        guarded(|| Ok(Sight::of(&self.position, seat)))?.bot_move(py, level, seed, effort)
    }

    /// The record of the game so far, ready for `json.dump`.
    fn record<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let mut record = Record::clone(&self.start);
        record.moves.clone_from(&self.moves);
        json::to_python(py, &record)
    }

    /// A game that goes on from here by itself.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn _sight(&self, seat: &Any<'_>) -> PyResult<Sight> {
        guarded(|| Ok(Sight::of(&self.position, arguments::seat(seat, self.seats())?)))
    }

    fn _is_out(&self, seat: &Any<'_>) -> PyResult<bool> {
        Ok(self.position.is_out(arguments::seat(seat, self.seats())?))
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Any<'_>) -> Self {
        self.clone()
    }

    /// A pickle holds the record, so it opens in every later release.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (Any<'py>,))> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.record(py)?,)))
    }

    fn __repr__(&self) -> String {
        let state = self.to_move().map_or("over".into(), |seat| format!("seat {seat} to move"));
        format!("<lozenge.Game {}, ply {}, {state}>", self.id(), self.ply())
    }
}

impl Game {
    fn replay(mut record: Record) -> PyResult<Self> {
        let position = record.replay(|_| {}).map_err(invalid)?;
        let moves = std::mem::take(&mut record.moves);
        Ok(Self { start: Arc::new(record), moves, position })
    }

    fn viewer(&self, seat: Option<&Any<'_>>) -> PyResult<Viewer> {
        Ok(seat.map(|seat| arguments::seat(seat, self.seats())).transpose()?.into())
    }
}
