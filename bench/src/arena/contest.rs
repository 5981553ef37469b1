//! One player's games against a table of one other kind of player.

use std::fmt;

use lozenge_bots::Budget;
use lozenge_rules::{Position, Seat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::player::Player;
use super::table::Table;
use super::tally::Tally;

/// One row of the arena's table.
#[derive(Clone, Debug)]
pub struct Contest {
    pub table: Table,
    pub player: Player,
    /// Who sits in every other seat.
    pub against: Player,
    /// Each deal is played once from every seat, so neither the seat nor the cards favour anyone.
    pub deals: u32,
}

impl Contest {
    /// Plays every game. All contests with the same `seed` get the same deals.
    pub fn play(&self, budget: Budget, seed: u64) -> anyhow::Result<Tally> {
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tally = Tally::default();
        for deal in 0..self.deals {
            let deal = format!("arena {seed} {deal}");
            let mut winners = Vec::new();
            for seat in Seat::all(self.table.seats) {
                let seating = |mover| if mover == seat { self.player } else { self.against };
                let game = self.table.play(&deal, seating, budget, &mut luck)?.positions;
                tally.add(&game, seat);
                winners.extend(game.last().and_then(Position::winners));
            }
            if self.player == self.against && self.table.game.description().secrets {
                tally.facts.add_replays(&winners);
            }
        }
        Ok(tally)
    }
}

/// The first three cells of the contest's row.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | ", self.table, self.player)?;
        if self.table.seats > 1 { self.against.fmt(f) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use lozenge_bots::Budget;
    use lozenge_rules::GameId;

    use super::super::programme;
    use super::Contest;

    #[test]
    fn the_programme_covers_every_game_and_a_seed_repeats_its_results() {
        for &game in GameId::ALL {
            let first =
                programme::contests().into_iter().find(|contest| contest.table.game == game);
            let contest = Contest { deals: 4, ..first.unwrap() };
            let play = |seed| contest.play(Budget::steps(100), seed).unwrap();
            assert_eq!(play(1), play(1), "{contest}");
            assert_ne!(play(1), play(2), "{contest}");
            assert!(play(1).to_string().starts_with(&format!("{} |", 4 * contest.table.seats)));
        }
    }
}
