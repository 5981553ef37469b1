//! The results of a contest, and how far they can be trusted.

use std::fmt;

use lozenge_rules::{Position, Seat};

use super::facts::Facts;

/// One player's results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    games: u32,
    /// A win that several seats share counts as that fraction of a win.
    wins: f64,
    score: f64,
    pub facts: Facts,
}

impl Tally {
    /// Counts a finished game, given as each of its positions, in which the player had `seat`.
    pub fn add(&mut self, game: &[Position], seat: Seat) {
        let Some(end) = game.last() else { return };
        let winners = end.winners().unwrap_or_default();
        self.games += 1;
        self.score += f64::from(end.scores()[seat.index()]);
        if winners.contains(&seat) {
            self.wins += 1.0 / winners.len() as f64;
        }
        self.facts.add(game);
    }

    /// Wilson's 95% interval for the share of games won.
    fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let games = f64::from(self.games);
        let centre = self.wins + Z * Z / 2.0;
        let spread = Z * (self.wins * (games - self.wins) / games + Z * Z / 4.0).sqrt();
        ((centre - spread).max(0.0) / (games + Z * Z), (centre + spread) / (games + Z * Z))
    }
}

/// The last five cells of a contest's row.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, (low, high)) = (f64::from(self.games), self.interval());
        let [won, low, high] = [self.wins / games, low, high].map(|share| 100.0 * share);
        write!(f, "{games} | {won:.1}% | {low:.1}–{high:.1}% | {:.1} | ", self.score / games)?;
        self.facts.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn the_interval_is_wilsons() {
        let row = |wins, games| Tally { games, wins, ..Tally::default() }.to_string();
        assert_eq!(row(50.0, 100), "100 | 50.0% | 40.4–59.6% | 0.0 | ");
        assert_eq!(row(10.0, 10), "10 | 100.0% | 72.2–100.0% | 0.0 | ");
        assert_eq!(row(0.0, 10), "10 | 0.0% | 0.0–27.8% | 0.0 | ");
    }
}
