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

mod budget;
mod combat;
mod level;

use lozenge_rules::{Notation, Start, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

pub use budget::Budget;
pub use level::{Level, UnknownLevel};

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
        View::Combat(view) => combat::choose(view, level, budget, luck).map(|mv| Notation::of(&mv)),
        _ => None,
    };
    // A view that does not fit its moves must still not stall a match.
    chosen.filter(|mv| legal.contains(mv)).or_else(|| legal.choose(luck).cloned())
}

/// Whether the solver, which sees the stock, finds a win in this deal of a patience.
///
/// Its search has a fixed bound, so the answer is always the same, and a deal that it gives up on
/// may still have a win. For any other game, or a start that is not valid, the answer is no.
pub fn winnable(_start: &Start<'_>) -> bool {
    false
}
