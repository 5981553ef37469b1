//! A try at a puzzle, from the solver's moves to what they are shown.

use lozenge_protocol::{NewAttempt, PuzzleOutcome, PuzzlePosition};
use lozenge_rules::{Notation, Position, RecordError, Refused, Rulebook, Viewer};
use lozenge_words::{Say, Sentence, say};

use super::Puzzle;
use super::quest::Quest;

/// What came of a try. The fields are those of [`Attempt`](lozenge_protocol::Attempt).
#[derive(Clone, Debug, PartialEq)]
pub struct Tried {
    /// How it stands.
    pub outcome: PuzzleOutcome,
    /// Each position from the start.
    pub positions: Vec<PuzzlePosition>,
    /// Once it has failed, every right move.
    pub answers: Vec<Notation>,
    /// Once it has failed, the rest of one solution.
    pub solution: Vec<PuzzlePosition>,
}

/// Why some moves are no try at a puzzle. They do not fail it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct AttemptError(Sentence);

impl Say for AttemptError {
    fn sentence(&self) -> Sentence {
        self.0.clone()
    }
}

impl From<RecordError> for AttemptError {
    fn from(error: RecordError) -> Self {
        Self(error.sentence())
    }
}

impl From<Refused> for AttemptError {
    fn from(refused: Refused) -> Self {
        Self(refused.sentence())
    }
}

/// A puzzle in play: the rulebook's position, which is shown, beside the search's.
struct Board {
    position: Position,
    quest: Box<dyn Quest>,
}

impl Puzzle {
    /// Where it begins.
    pub fn start(&self, game: &Rulebook) -> Result<PuzzlePosition, AttemptError> {
        let position = game.replay(&self.record, |_| {})?;
        Ok(PuzzlePosition { event: None, legal: position.legal(), ..shown(&position) })
    }

    /// Plays the solver's moves, each with the best reply, for as long as they are right.
    pub fn attempt(&self, game: &Rulebook, attempt: &NewAttempt) -> Result<Tried, AttemptError> {
        // Only a rulebook that differs from the one that the puzzle was proved under can cause this.
        let misfit = || AttemptError(say!("coach-absent", game = self.game().text()));
        let position = game.replay(&self.record, |_| {})?;
        let mut positions = vec![PuzzlePosition { event: None, ..shown(&position) }];
        let mut board = Board { position, quest: self.quest(u64::MAX).ok_or_else(misfit)? };
        let mut is_wrong = false;
        for typed in &attempt.moves {
            if board.quest.is_reached() {
                let text =
                    game.notation(typed.as_str()).map_or_else(|_| "?".into(), |mv| mv.to_string());
                return Err(AttemptError(say!("coach-puzzle-over", text = text)));
            }
            let mv = board.position.clone().attempt(typed.as_str())?;
            is_wrong = !board.quest.is_right(&mv).ok_or_else(misfit)?;
            // What follows a wrong move is not read, or an error in it would let the move be tried free.
            if is_wrong {
                break;
            }
            board.play(&mv, &mut positions).ok_or_else(misfit)?;
        }

        let (mut answers, mut solution) = (Vec::new(), Vec::new());
        let outcome = if board.quest.is_reached() {
            PuzzleOutcome::Solved
        } else if is_wrong || attempt.give_up {
            answers = board.quest.answers().ok_or_else(misfit)?;
            solution = board.solution(answers.first().cloned()).ok_or_else(misfit)?;
            PuzzleOutcome::Failed
        } else {
            if let Some(last) = positions.last_mut() {
                last.legal = board.position.legal();
            }
            PuzzleOutcome::Open
        };
        Ok(Tried { outcome, positions, answers, solution })
    }
}

impl Board {
    fn play(&mut self, mv: &Notation, positions: &mut Vec<PuzzlePosition>) -> Option<()> {
        let replies = self.quest.play(mv)?;
        for mv in [mv].into_iter().chain(&replies) {
            self.position.attempt(mv.as_str()).ok()?;
            positions.push(shown(&self.position));
        }
        Some(())
    }

    fn solution(&mut self, first: Option<Notation>) -> Option<Vec<PuzzlePosition>> {
        let mut positions = Vec::new();
        self.play(&first?, &mut positions)?;
        while !self.quest.is_reached() {
            let mv = self.quest.answers()?.into_iter().next()?;
            self.play(&mv, &mut positions)?;
        }
        Some(positions)
    }
}

/// A puzzle hides nothing.
fn shown(position: &Position) -> PuzzlePosition {
    let (view, event) = (position.view(Viewer::Replay), position.event(Viewer::Replay));
    PuzzlePosition { view, event, legal: Vec::new() }
}
