//! Weng-Lin ratings, and the scale on which players see them.

use lozenge_protocol::Rating;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// Points for each unit of Weng-Lin's scale. With it a gap in points means the odds that it does in Elo.
const POINTS: f64 = 30.0;
const NEWCOMER_POINTS: f64 = 1500.0;
/// A rating with fewer matches is provisional. The leaderboard's index holds the same number.
const ESTABLISHED: i32 = 5;

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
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
    /// Everyone's skill after a match, from their skills before it and their ranks in it.
    pub fn after(before: &[(Self, u8)]) -> Vec<Self> {
        let alone = |skill: &Self| [WengLinRating { rating: skill.mu, uncertainty: skill.sigma }];
        let teams: Vec<_> = before.iter().map(|(skill, _)| alone(skill)).collect();
        let ranks = before.iter().map(|&(_, rank)| MultiTeamOutcome::new(rank.into()));
        let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(ranks).collect();
        let after = weng_lin_multi_team(&ranked, &WengLinConfig::new());
        after.into_iter().flatten().map(Self::from).collect()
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
    fn at_a_larger_table_ratings_follow_the_ranks() {
        let points = points_after(&[3, 1, 4, 2]);
        assert!(points[1] > points[3] && points[3] > points[0] && points[0] > points[2]);
    }
}
