//! What a table keeps of its own entries for those who come later.

use lozenge_protocol::Seq;
use lozenge_referee::Logged;

use crate::storage::states::StateRow;

const LONGEST: usize = 32;

#[derive(Debug, Default)]
pub struct Opening {
    /// A log that is still short and has no move, since everyone who arrives is sent it whole.
    log: Vec<Logged>,
    /// A state that waits until the log is far enough ahead of it to be stored.
    pub(super) unripe: Option<Box<StateRow>>,
}

impl Opening {
    /// Takes in an entry that is stored.
    pub fn note(&mut self, logged: &Logged) {
        let follows = logged.seq.0 as usize == self.log.len() + 1;
        if follows && !logged.entry.is_move() && self.log.len() < LONGEST {
            self.log.push(logged.clone());
        } else {
            self.close();
        }
    }

    /// Gives the log up.
    pub fn close(&mut self) {
        self.log = Vec::new();
    }

    /// The log that ends with the entry `last`, if it is all here.
    pub fn whole(&self, last: Seq) -> Option<Vec<Logged>> {
        (self.log.len() == last.0 as usize).then(|| self.log.clone())
    }
}
