//! A puzzle as this client follows a try at it, whichever mode shows it. The server judges each move.

use std::str::FromStr;

use lozenge_client::{Client, Error};
use lozenge_protocol::{Attempt, NewAttempt, Puzzle, PuzzleOutcome, PuzzlePosition, Solver};
use lozenge_rules::{GameId, Notation, Seat, View};

use crate::args::values::name_of;
use crate::catalogue::{sent, t};
use crate::spread::Spread;
use crate::{told, words};

/// Which puzzle is wanted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Which {
    Daily,
    /// An untried one near the solver's rating, of this game or of any.
    Next(Option<GameId>),
    Id(String),
}

impl FromStr for Which {
    type Err = String;

    /// Reads a word, a game, an id, or the link to a puzzle's page.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let last = text.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let word = last.trim_start_matches('#');
        let is_id =
            !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        Ok(match (word.to_lowercase().as_str(), word.parse()) {
            ("daily" | "today", _) => Self::Daily,
            ("next", _) => Self::Next(None),
            (_, Ok(game)) => Self::Next(Some(game)),
            _ if is_id => Self::Id(word.to_owned()),
            _ => return Err(t!("term-bad-puzzle")),
        })
    }
}

/// How far a try has come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Progress {
    /// A move is awaited.
    Open,
    /// This move gave the aim up. It was not made, and another may be tried.
    Missed(Notation),
    Solved,
    /// The solver has asked for the solution, which starts with any of `answers` in the position
    /// with the number `from`.
    Shown {
        from: usize,
        answers: Vec<Notation>,
    },
}

pub(crate) struct Solving {
    client: Client,
    pub(crate) puzzle: Puzzle,
    pub(crate) progress: Progress,
    /// Each position so far. Those of a solution that is shown follow them.
    positions: Vec<PuzzlePosition>,
    /// The game that the next puzzle is kept to.
    game: Option<GameId>,
    moves: Vec<Notation>,
    solver: Solver,
    rating_change: Option<i32>,
}

/// What the server made of a try, and the solver's moves in it.
pub(crate) struct Judged(NewAttempt, Attempt);

impl Solving {
    pub(crate) async fn fetch(client: Client, which: Which) -> Result<Self, Error> {
        let (puzzle, game) = match which {
            Which::Daily => (client.daily_puzzle().await?, None),
            Which::Next(game) => (client.next_puzzle(game).await?, game),
            Which::Id(id) => (client.puzzle(&id).await?, None),
        };
        let solver = client.solver().await?;
        Ok(Self { game, ..Self::new(client, puzzle, solver) })
    }

    pub(crate) fn new(client: Client, puzzle: Puzzle, solver: Solver) -> Self {
        Self {
            client,
            positions: vec![puzzle.position.clone()],
            puzzle,
            progress: Progress::Open,
            game: None,
            moves: Vec::new(),
            solver,
            rating_change: None,
        }
    }

    pub(crate) fn next(&self) -> impl Future<Output = Result<Self, Error>> + use<> {
        Self::fetch(self.client.clone(), Which::Next(self.game))
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Solved | Progress::Shown { .. })
    }

    /// The position with this number. Moves can be made only in the last of a try that goes on.
    pub(crate) fn spread(&self, number: usize) -> Spread {
        let position = self.positions.get(number).unwrap_or(&self.puzzle.position);
        let is_open = number == self.last() && !self.is_over();
        let seats =
            if let View::Combat(view) = &position.view { view.seats.len() as u8 } else { 1 };
        Spread {
            game: self.puzzle.game,
            view: position.view.clone(),
            event: position.event.clone(),
            seat: self.puzzle.seat,
            legal: if is_open { position.legal.clone() } else { Vec::new() },
            names: Seat::all(seats).map(|seat| self.name(seat)).collect(),
        }
    }

    pub(crate) fn last(&self) -> usize {
        self.positions.len().saturating_sub(1)
    }

    /// Has the server judge `mv` as the next move; without one, gives up.
    pub(crate) fn attempt(
        &self,
        mv: Option<Notation>,
    ) -> impl Future<Output = Result<Judged, Error>> + use<> {
        let (client, id, mut new) =
            (self.client.clone(), self.puzzle.id.clone(), NewAttempt::default());
        new.give_up = mv.is_none();
        new.moves = self.moves.iter().cloned().chain(mv).collect();
        async move { client.attempt(&id, &new).await.map(|attempt| Judged(new, attempt)) }
    }

    pub(crate) fn take(&mut self, Judged(mut new, attempt): Judged) {
        self.solver = attempt.solver;
        self.rating_change = attempt.rating_change.or(self.rating_change);
        if attempt.outcome != PuzzleOutcome::Failed {
            let is_solved = attempt.outcome == PuzzleOutcome::Solved;
            self.progress = if is_solved { Progress::Solved } else { Progress::Open };
            (self.moves, self.positions) = (new.moves, attempt.positions);
        } else if let Some(wrong) = new.moves.pop().filter(|_| !new.give_up) {
            self.progress = Progress::Missed(wrong);
        } else {
            self.progress = Progress::Shown { from: self.last(), answers: attempt.answers };
            self.positions.extend(attempt.solution);
        }
    }

    pub(crate) fn restart(&mut self) {
        self.positions = vec![self.puzzle.position.clone()];
        (self.progress, self.moves) = (Progress::Open, Vec::new());
    }

    pub(crate) fn title(&self) -> String {
        let (id, game) = (self.puzzle.id.as_str(), told::game(self.puzzle.game));
        let (daily, rating) = (self.puzzle.daily.is_some(), self.puzzle.rating.to_string());
        t!("term-puzzle-title", daily = daily, id = id, game = game, rating = rating)
    }

    pub(crate) fn aim(&self) -> String {
        sent(Some(&self.puzzle.sentence), &self.puzzle.aim)
    }

    /// That this try will not be rated, if it will not.
    pub(crate) fn caution(&self) -> Option<String> {
        self.puzzle.tried.map(|outcome| t!("term-puzzle-tried", outcome = name_of(&outcome)))
    }

    /// What the last move or request came to; nothing before the first.
    pub(crate) fn verdict(&self) -> Option<String> {
        Some(match &self.progress {
            Progress::Open if self.moves.is_empty() => return None,
            Progress::Open => t!("term-puzzle-right"),
            Progress::Missed(mv) => t!("term-puzzle-wrong", notation = mv.as_str()),
            Progress::Solved => t!("term-puzzle-solved"),
            Progress::Shown { answers, .. } => {
                let moves = answers.iter().map(Notation::as_str).collect::<Vec<_>>().join("; ");
                t!("term-puzzle-answers", count = answers.len(), moves = moves)
            }
        })
    }

    /// The move that led to the position with this number, in words, unless that is the start.
    pub(crate) fn moved(&self, number: usize) -> Option<String> {
        let event = self.positions.get(number)?.event.as_ref()?;
        Some(t!("term-moved", name = self.name(event.seat), event = told::event(event)))
    }

    /// The move that was made in the position with this number, unless that is the last.
    pub(crate) fn move_from(&self, number: usize) -> Option<Notation> {
        self.positions.get(number + 1)?.event.as_ref()?.mv.clone()
    }

    fn name(&self, seat: Seat) -> String {
        if seat == self.puzzle.seat { t!("term-practice-you") } else { t!("term-puzzle-rival") }
    }

    /// The solver's rating, with what this puzzle did to it, and their streak.
    pub(crate) fn record(&self) -> String {
        record(&self.solver, self.rating_change)
    }
}

impl Judged {
    pub(crate) fn attempt(&self) -> &Attempt {
        &self.1
    }
}

pub(crate) fn record(solver: &Solver, change: Option<i32>) -> String {
    let change = change.map(|change| format!(" ({change:+})")).unwrap_or_default();
    words::commas([
        t!("term-puzzle-rating", rating = format!("{}{change}", solver.rating)),
        t!("term-puzzle-streak", days = solver.streak),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_named_by_a_word_a_game_an_id_or_a_link_and_never_by_a_path() {
        for (typed, which) in [
            (" Daily ", Which::Daily),
            ("NEXT", Which::Next(None)),
            ("Tomb", Which::Next(Some(GameId::Tomb))),
            ("#c0a1", Which::Id("c0a1".into())),
            ("https://club.example/puzzles/c0a1/", Which::Id("c0a1".into())),
        ] {
            assert_eq!(typed.parse(), Ok(which), "{typed}");
        }
        for typed in ["", " ", "..", "a?b"] {
            assert!(typed.parse::<Which>().is_err(), "{typed}");
        }
    }
}
