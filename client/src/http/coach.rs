//! The routes for getting better: the ladder, reviews, practice and puzzles.

use lozenge_protocol::{
    Attempt, Ladder, Match, MatchRef, NewAttempt, NewPractice, Puzzle, Review, Solver,
};
use lozenge_rules::GameId;
use reqwest::Method;

use super::Client;
use crate::Error;

impl Client {
    /// The steps that a bot can play at, and the one for the caller to try next in each game.
    pub async fn ladder(&self) -> Result<Ladder, Error> {
        self.list(&["ladder"]).read().await
    }

    /// Asks for a finished match's review, and returns it as far as it has come. Asking again is safe.
    pub async fn ask_review(&self, at: &MatchRef) -> Result<Review, Error> {
        self.on_match(Method::POST, at, &["review"]).read().await
    }

    /// A review that someone has asked for, as far as it has come.
    pub async fn review(&self, at: &MatchRef) -> Result<Review, Error> {
        self.on_match(Method::GET, at, &["review"]).read().await
    }

    /// Begins a private match against bots from a position of a finished one.
    pub async fn practise(&self, at: &MatchRef, new: &NewPractice) -> Result<Match, Error> {
        self.on_match(Method::POST, at, &["practice"]).body(new).read().await
    }

    /// Today's puzzle.
    pub async fn daily_puzzle(&self) -> Result<Puzzle, Error> {
        self.call(Method::GET, &["puzzles", "daily"]).read().await
    }

    /// A puzzle near the caller's rating that they have not tried, of one game or of any.
    pub async fn next_puzzle(&self, game: Option<GameId>) -> Result<Puzzle, Error> {
        self.call(Method::GET, &["puzzles", "next"]).query(&[("game", game)]).read().await
    }

    /// The puzzle with this id.
    pub async fn puzzle(&self, id: &str) -> Result<Puzzle, Error> {
        self.call(Method::GET, &["puzzles", id]).read().await
    }

    /// Tries a puzzle. Sending the same try again is safe, since only the first that ends is rated.
    pub async fn attempt(&self, id: &str, attempt: &NewAttempt) -> Result<Attempt, Error> {
        self.call(Method::POST, &["puzzles", id, "attempts"]).body(attempt).read().await
    }

    /// The caller's record at puzzles.
    pub async fn solver(&self) -> Result<Solver, Error> {
        self.call(Method::GET, &["me", "puzzles"]).read().await
    }
}
