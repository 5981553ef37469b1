//! A log that is still short and has no move, kept because everyone who arrives is sent it whole.

use lozenge_protocol::Seq;
use lozenge_referee::Logged;

const LONGEST: usize = 32;

#[derive(Debug, Default)]
pub struct Opening(Vec<Logged>);

impl Opening {
    /// Takes in an entry that is stored.
    pub fn note(&mut self, logged: &Logged) {
        let follows = logged.seq.0 as usize == self.0.len() + 1;
        if follows && !logged.entry.is_move() && self.0.len() < LONGEST {
            self.0.push(logged.clone());
        } else {
            self.0 = Vec::new();
        }
    }

    /// The log that ends with the entry `last`, if it is all here.
    pub fn whole(&self, last: Seq) -> Option<Vec<Logged>> {
        (self.0.len() == last.0 as usize).then(|| self.0.clone())
    }
}
