//! Computer players for Lozenge's games.
//!
//! A bot is given a seat's view and its legal moves, exactly as a person's client is, so it cannot
//! know a hidden card. Only the solver behind [`winnable`] sees a whole deal, and it plays no match.
//! [`Stock`] plays the built-in games, and [`Search`] any other.
//!
//! ```
//! use lozenge_bots::{Budget, Level, choose};
//! use lozenge_rules::{GameId, Options, Position, Start};
//!
//! let options = Options::default();
//! let mut game = Position::start(&Start::new(GameId::Combat, 2, &options, "example"))?;
//! let view = game.view(game.to_move().into());
//! let mv = choose(&view, &game.legal(), Level::Hard, Budget::steps(1000), 7).unwrap();
//! game.play(mv.as_str())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod baseball;
mod bot;
mod budget;
mod coaching;
mod combat;
mod cornerstones;
mod fantan;
#[doc(hidden)]
pub mod lab;
mod level;
mod playout;
mod sampling;
mod search;
mod solver;
mod step;
mod stock;
mod tomb;

use lozenge_rules::{Notation, Start, View};

pub use advice::Advice;
pub use bot::{Bot, Turn};
pub use budget::Budget;
pub use level::{Level, UnknownLevel};
pub use search::Search;
pub use step::Step;
pub use stock::Stock;

/// A bot's own randomness. It is a named generator so that a seed plays alike on every platform.
type Luck = rand::rngs::Xoshiro256PlusPlus;

/// The move of [`Stock`] under rules version 1: see [`Bot::choose`].
pub fn choose(
    view: &View,
    legal: &[Notation],
    level: Level,
    budget: Budget,
    seed: u64,
) -> Option<Notation> {
    Stock.choose(&Turn::new(1, view, legal), level, budget, seed)
}

/// Whether the solver, which sees the stock, finds a win in this deal of a patience.
///
/// Its search has a fixed bound, so the answer is always the same, and a deal that it gives up on
/// may still have a win. For any other game, or a start that is not valid, the answer is no.
pub fn winnable(start: &Start<'_>) -> bool {
    solve(start).is_some()
}

/// The winning game by which a deal is [`winnable`].
pub fn solve(start: &Start<'_>) -> Option<Vec<Notation>> {
    Stock.solve(&start.game.rulebook(), start)
}
