//! Shuffles and dice, drawn from a match's seed by SHA-256 so that any language can repeat them.

use std::sync::Arc;

use sha2::{Digest, Sha256};

/// The chance of one match. Shuffles and rolls are each numbered from 0 through the match.
///
/// ```
/// let mut chance = lozenge_rules::chance::Chance::new("example");
/// assert_eq!([chance.roll(), chance.roll(), chance.roll()], [5, 3, 1]);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Chance {
    seed: Arc<str>,
    shuffles: u32,
    rolls: u32,
}

crate::packed!(Chance { seed, shuffles, rolls });

impl Chance {
    /// Chance that has made no shuffle and no roll yet.
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.into(), shuffles: 0, rolls: 0 }
    }

    /// Makes the next shuffle of `cards`, which must be in deck order. The first card is the top.
    pub fn shuffle<T: Copy>(&mut self, cards: &[T]) -> Vec<T> {
        let prefix = Sha256::new_with_prefix(format!("{}:{}:", self.seed, self.shuffles));
        self.shuffles += 1;
        let key = |index: usize| -> [u8; 32] {
            prefix.clone().chain_update(index.to_string()).finalize().into()
        };
        let mut keyed: Vec<_> = cards.iter().enumerate().map(|(i, &card)| (key(i), card)).collect();
        keyed.sort_unstable_by_key(|&(key, _)| key);
        keyed.into_iter().map(|(_, card)| card).collect()
    }

    /// Makes the next roll of a die, from 1 to 6.
    pub fn roll(&mut self) -> u8 {
        let hash = Sha256::digest(format!("{}:die:{}", self.seed, self.rolls));
        self.rolls += 1;
        let number = hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        1 + (number % 6) as u8
    }
}

/// Leaves the seed out, so that no log line or panic message can show it.
impl std::fmt::Debug for Chance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Chance")
            .field("shuffles", &self.shuffles)
            .field("rolls", &self.rolls)
            .finish_non_exhaustive()
    }
}
