//! For those who make a game: [`check`] finds its faults, and [`balance`] measures how it plays.
//! Both are seeded, so they say the same each time.
//!
//! ```
//! lozenge_workshop::check::<lozenge_rules::tomb::Tomb>()?;
//! # Ok::<(), lozenge_workshop::Flaw>(())
//! ```

mod balance;
mod check;

pub use balance::{Balance, balance};
pub use check::{Flaw, check};
