//! One player's games against a table of one other kind of player.

use std::fmt;

use anyhow::Context;
use lozenge_bots::Budget;
use lozenge_rules::{GameId, Options, Position, Seat, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::player::Player;
use super::tally::Tally;

/// One row of the arena's table.
#[derive(Clone, Debug)]
pub struct Contest {
    pub game: GameId,
    pub seats: u8,
    pub options: Options,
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
            let start = Position::start(&Start::new(self.game, self.seats, &self.options, &deal))?;
            for seat in Seat::all(self.seats) {
                let mut position = start.clone();
                while let Some(mover) = position.to_move() {
                    let player = if mover == seat { self.player } else { self.against };
                    let (view, legal) = (position.view(Some(mover).into()), position.legal());
                    let mv = player.choose(&view, &legal, budget, luck.random());
                    let mv = mv.with_context(|| format!("{player} found no move in {deal:?}"))?;
                    position.play(mv.as_str()).with_context(|| format!("{player} played {mv}"))?;
                }
                tally.add(&position, seat);
            }
        }
        Ok(tally)
    }
}

/// The first three cells of the contest's row.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        if self.seats > 2 {
            write!(f, ", {} seats", self.seats)?;
        }
        for (name, value) in self.options.iter() {
            write!(f, ", {name}={value}")?;
        }
        write!(f, " | {} | ", self.player)?;
        if self.seats > 1 { self.against.fmt(f) } else { Ok(()) }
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
            let first = programme::contests().into_iter().find(|contest| contest.game == game);
            let contest = Contest { deals: 4, ..first.unwrap() };
            let play = |seed| contest.play(Budget::steps(100), seed).unwrap();
            assert_eq!(play(1), play(1), "{contest}");
            assert_ne!(play(1), play(2), "{contest}");
            assert!(play(1).to_string().starts_with(&format!("{} |", 4 * contest.seats)));
        }
    }
}
