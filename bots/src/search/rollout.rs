//! Playing any game on at random, and reading how it has turned out.

use lozenge_rules::{Game, Seat};
use rand::seq::IndexedRandom;

use crate::Luck;
use crate::budget::{Meter, Spent};
use crate::coaching::share_of_win;

/// After so many moves a game is judged as it stands.
const LONGEST: usize = 400;

/// Makes moves within a budget.
pub(super) struct Rollout<G: Game> {
    pub(super) meter: Meter,
    pub(super) luck: Luck,
    /// The moves made since this was last cleared.
    pub(super) line: Vec<G::Move>,
    moves: Vec<G::Move>,
}

impl<G: Game> Rollout<G> {
    pub(super) fn new(meter: Meter, luck: Luck) -> Self {
        Self { meter, luck, line: Vec::new(), moves: Vec::new() }
    }

    /// Makes `mv`, and says whether the rules took it.
    pub(super) fn play(&mut self, game: &mut G, mv: G::Move) -> Result<bool, Spent> {
        self.meter.step()?;
        self.line.push(mv);
        Ok(game.play(mv).is_ok())
    }

    /// Plays `game` to its end. A move that would end it in defeat, such as giving up, is drawn again.
    pub(super) fn finish(&mut self, game: &mut G) -> Result<(), Spent> {
        for _ in 0..LONGEST {
            let Some(seat) = game.to_move() else { break };
            self.moves.clear();
            game.legal(&mut self.moves);
            let Some(&mv) = self.moves.choose(&mut self.luck) else { break };
            let before = (self.moves.len() > 1).then(|| game.clone());
            if !self.play(game, mv)? {
                break;
            }
            if let Some(before) = before.filter(|_| is_lost(game, seat)) {
                self.line.pop();
                self.moves.retain(|&other| other != mv);
                let Some(&other) = self.moves.choose(&mut self.luck) else { break };
                *game = before;
                self.play(game, other)?;
            }
        }
        Ok(())
    }
}

fn is_lost(game: &impl Game, seat: Seat) -> bool {
    game.to_move().is_none() && !game.winners().contains(&seat)
}

/// Each seat's share of the win. While the game goes on, those who stand best among rivals have it.
pub(super) fn shares(game: &impl Game, standing: &[i32]) -> Vec<f64> {
    let seats = || Seat::all(standing.len() as u8);
    let best = standing.iter().min().filter(|_| standing.len() > 1);
    let winners = match game.to_move() {
        None => game.winners(),
        Some(_) => seats().filter(|seat| standing.get(seat.index()) == best).collect(),
    };
    seats().map(|seat| share_of_win(&winners, seat)).collect()
}
