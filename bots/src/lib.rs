//! Computer players for Lozenge's games.
//!
//! A bot is given a seat's view and its legal moves, exactly as a person's client is, so it cannot
//! know a hidden card. Only the solver behind [`winnable`] sees a whole deal, and it plays no match.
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

mod baseball;
mod budget;
mod combat;
mod cornerstones;
mod fantan;
mod level;
mod playout;
mod sampling;
mod solver;
mod tomb;

use lozenge_rules::{Notation, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

pub use budget::Budget;
pub use level::{Level, UnknownLevel};
pub use solver::{solve, winnable};

/// A bot's own randomness. It is a named generator so that a seed plays alike on every platform.
type Luck = rand::rngs::Xoshiro256PlusPlus;

/// A bot's move, which is one of `legal`; `None` only if there are none.
///
/// `view` is that of the seat to move. `seed` is the bot's own randomness: it must have nothing to
/// do with the match's seed, and should differ from move to move.
pub fn choose(
    view: &View,
    legal: &[Notation],
    level: Level,
    budget: Budget,
    seed: u64,
) -> Option<Notation> {
    if legal.len() <= 1 {
        return legal.first().cloned();
    }
    let luck = &mut Luck::seed_from_u64(seed);
    let chosen = match view {
        View::Combat(view) => written(combat::choose(view, level, budget, luck)),
        View::Fantan(view) => written(fantan::choose(view, level, budget, luck)),
        View::Cornerstones(view) => written(cornerstones::choose(view, level, budget, luck)),
        View::Baseball(view) => written(baseball::choose(view, level, budget, luck)),
        View::Tomb(view) => written(tomb::choose(view, level, budget, luck)),
        _ => None,
    };
    // A view that does not fit its moves must still not stall a match.
    chosen.filter(|mv| legal.contains(mv)).or_else(|| legal.choose(luck).cloned())
}

fn written(mv: Option<impl std::fmt::Display>) -> Option<Notation> {
    mv.as_ref().map(Notation::of)
}
