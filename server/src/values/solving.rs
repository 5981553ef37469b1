//! A player's record at puzzles: a Glicko rating, and the streak of daily ones.

use chrono::NaiveDate;
use lozenge_protocol::Solver;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

/// The uncertainty that each try adds back, since people change. An even puzzle comes to be worth
/// about 10 points, as an even match is.
const DRIFT: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub rating: f64,
    pub deviation: f64,
    pub tried: u32,
    pub solved: u32,
    /// The last day whose puzzle was solved on it, with which `streak` ends.
    pub solved_on: Option<NaiveDate>,
    pub streak: u32,
    pub best_streak: u32,
}

impl Default for Form {
    fn default() -> Self {
        let GlickoRating { rating, deviation } = GlickoRating::new();
        Self { rating, deviation, tried: 0, solved: 0, solved_on: None, streak: 0, best_streak: 0 }
    }
}

impl Form {
    /// Counts a first try at a puzzle of this rating, and returns what it did to the player's.
    pub fn rate(&mut self, puzzle: i32, solved: bool) -> i32 {
        let own = GlickoRating { rating: self.rating, deviation: self.deviation };
        let fixed = GlickoRating { rating: puzzle.into(), deviation: 0.0 };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (after, _) = glicko(&own, &fixed, &outcome, &GlickoConfig { c: DRIFT });
        let before = self.points();
        (self.rating, self.deviation) = (after.rating, after.deviation);
        self.tried += 1;
        self.solved += u32::from(solved);
        self.points() - before
    }

    /// Counts the solving of `today`'s puzzle, once.
    pub fn solve_daily(&mut self, today: NaiveDate) {
        if self.solved_on < Some(today) {
            self.streak = self.streak_on(today) + 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.solved_on = Some(today);
        }
    }

    pub fn points(&self) -> i32 {
        self.rating.round() as i32
    }

    pub fn show(&self, today: NaiveDate) -> Solver {
        Solver {
            rating: self.points(),
            tried: self.tried,
            solved: self.solved,
            streak: self.streak_on(today),
            best_streak: self.best_streak,
            solved_today: self.solved_on == Some(today),
        }
    }

    /// A streak lasts until a whole day has been missed.
    fn streak_on(&self, today: NaiveDate) -> u32 {
        if self.solved_on >= today.pred_opt() { self.streak } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_moves_far_at_first_and_then_by_about_ten_for_an_even_puzzle() {
        let mut form = Form::default();
        assert!(form.rate(form.points(), true) > 100);
        for n in 0..200 {
            form.rate(form.points(), n % 2 == 0);
        }
        let change = form.rate(form.points(), false);
        assert!((-12..=-8).contains(&change), "{change}");
    }

    #[test]
    fn a_streak_counts_each_day_once_and_ends_when_one_is_missed() {
        let day = |day| NaiveDate::from_ymd_opt(2026, 3, day).unwrap();
        let mut form = Form::default();
        [1, 2, 2, 3].into_iter().for_each(|solved| form.solve_daily(day(solved)));
        assert_eq!([3, 4, 5].map(|today| form.show(day(today)).streak), [3, 3, 0]);
        form.solve_daily(day(5));
        assert_eq!((form.streak, form.best_streak), (1, 3));
    }
}
