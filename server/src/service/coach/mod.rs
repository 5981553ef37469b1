//! Getting better: the ladder of bots, reviews, practice and puzzles.

mod ladder;
mod practice;
mod puzzles;
mod reviews;

pub use self::ladder::Climbing;
pub use self::practice::Practising;
pub use self::puzzles::Puzzles;
pub use self::reviews::Reviews;
