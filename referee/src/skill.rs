//! Weng-Lin ratings, and the scale on which players see them.

use std::cmp::Ordering;

use lozenge_protocol::Rating;
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

/// Points for each unit of Weng-Lin's scale. With it a gap in points means the odds that it does in Elo.
const POINTS: f64 = 30.0;
const NEWCOMER_POINTS: f64 = 1500.0;
/// People change, so the uncertainty never falls below this. An even match is then worth 10 points.
const LEAST_SIGMA: f64 = 2.2;
/// A rating with fewer matches is provisional. The leaderboard's index holds the same number.
const ESTABLISHED: i32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub mu: f64,
    pub sigma: f64,
}

impl Default for Skill {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

impl From<WengLinRating> for Skill {
    fn from(rating: WengLinRating) -> Self {
        Self { mu: rating.rating, sigma: rating.uncertainty }
    }
}

impl Skill {
    /// Everyone's skill after a match, from their skills before it and their ranks in it. Each moves
    /// by the mean of their results against the others, so a larger table moves nobody further.
    pub fn after(before: &[(Self, u8)]) -> Vec<Self> {
        let after = |(own, &(skill, rank)): (usize, &(Self, u8))| {
            let rivals = before.iter().enumerate().filter(|&(other, _)| other != own);
            let duels: Vec<_> =
                rivals.map(|(_, &(rival, theirs))| skill.duel(rival, rank.cmp(&theirs))).collect();
            let mean =
                |of: fn(&Self) -> f64| duels.iter().map(of).sum::<f64>() / duels.len() as f64;
            Self { mu: mean(|duel| duel.mu), sigma: mean(|duel| duel.sigma).max(LEAST_SIGMA) }
        };
        before.iter().enumerate().map(after).collect()
    }

    fn duel(self, rival: Self, place: Ordering) -> Self {
        let rating = |skill: Self| WengLinRating {
            rating: skill.mu,
            uncertainty: skill.sigma.max(LEAST_SIGMA),
        };
        let outcome = match place {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        weng_lin(&rating(self), &rating(rival), &outcome, &WengLinConfig::new()).0.into()
    }

    pub fn points(self) -> i32 {
        (NEWCOMER_POINTS + (self.mu - Self::default().mu) * POINTS).round() as i32
    }

    pub fn shown(self, matches: i32) -> Rating {
        Rating {
            rating: self.points(),
            deviation: (self.sigma * POINTS).round() as i32,
            matches: matches as u32,
            provisional: matches < ESTABLISHED,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points_after(ranks: &[u8]) -> Vec<i32> {
        let before: Vec<_> = ranks.iter().map(|&rank| (Skill::default(), rank)).collect();
        Skill::after(&before).into_iter().map(Skill::points).collect()
    }

    #[test]
    fn a_first_win_moves_newcomers_equally_far_apart() {
        assert_eq!(points_after(&[2, 1]), [1421, 1579]);
    }

    #[test]
    fn a_draw_between_equals_changes_nothing() {
        assert_eq!(points_after(&[1, 1]), [1500, 1500]);
    }

    #[test]
    fn a_win_is_worth_as_much_at_any_table() {
        let points = points_after(&[1, 2, 3, 4, 5, 6, 7, 8]);
        assert_eq!((points[0], points[7]), (1579, 1421));
    }

    #[test]
    fn a_rating_follows_a_veteran_who_improves() {
        let rival = Skill { sigma: 1.0, ..Skill::default() };
        let play = |skill, wins| Skill::after(&[(skill, if wins { 1 } else { 3 }), (rival, 2)])[0];
        let veteran = (0..500).fold(Skill::default(), |skill, n| play(skill, n % 2 == 0));
        assert!((veteran.points() - 1500).abs() < 15);
        // Winning nine in ten is being about 400 points better.
        let improved = (0..50).fold(veteran, |skill, n| play(skill, n % 10 != 0));
        assert!(improved.points() > 1700, "{}", improved.points());
    }

    #[test]
    fn at_a_larger_table_ratings_follow_the_ranks() {
        let points = points_after(&[3, 1, 4, 2]);
        assert!(points[1] > points[3] && points[3] > points[0] && points[0] > points[2]);
    }
}
