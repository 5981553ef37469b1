//! The chance that the referee is handed, having none of its own.

use lozenge_protocol::{Code, MatchId, Secret, Time};

/// Draws what a decision leaves open. What is drawn is stored, so no replay draws anything.
pub trait Chance {
    /// A number below `bound`, which is at least 1.
    fn below(&self, bound: usize) -> usize;

    /// The id of a match created `at`.
    fn match_id(&self, at: Time) -> MatchId;

    /// An invite code, which for a private match is its key.
    fn code(&self, private: bool) -> Code;

    /// The server's share in a deal.
    fn secret(&self) -> Secret;
}
