//! The ids of games from outside. Each is kept for the life of the process, so that a
//! [`GameId`] stays `Copy`.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{GameId, Rulebook};

/// The most ids that are kept, which bounds what a server can make its client remember.
const MOST_IDS: usize = 4096;

/// The id of a game that is not built in. [`GameId::named`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OutsideId(pub(crate) &'static str);

struct Known {
    stand_in: &'static Rulebook,
    has_rules: bool,
}

fn known() -> MutexGuard<'static, BTreeMap<&'static str, Known>> {
    static KNOWN: Mutex<BTreeMap<&str, Known>> = Mutex::new(BTreeMap::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl OutsideId {
    /// The most characters in an id.
    pub(crate) const LONGEST: usize = 24;

    /// Whether `id` can stand as it is in a route, a file's name and a metric's label.
    pub(crate) fn is_well_formed(id: &str) -> bool {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        id.len() <= Self::LONGEST
            && id.starts_with(|c: char| c.is_ascii_lowercase())
            && id.chars().all(is_plain)
    }

    /// The id `typed`, if it has been kept.
    pub(crate) fn find(typed: &str) -> Option<Self> {
        known().get_key_value(&*typed.trim().to_ascii_lowercase()).map(|(&id, _)| Self(id))
    }

    /// The id `typed`, if it is well formed and there is room for it.
    pub(crate) fn keep(typed: &str) -> Option<Self> {
        let (mut known, id) = (known(), typed.trim().to_ascii_lowercase());
        if let Some((&id, _)) = known.get_key_value(&*id) {
            return Some(Self(id));
        }
        if !Self::is_well_formed(&id) || known.len() >= MOST_IDS {
            return None;
        }
        let id = Self(id.leak());
        let stand_in = Box::leak(Box::new(Rulebook::standing_in(GameId::Outside(id))));
        known.insert(id.0, Known { stand_in, has_rules: false });
        Some(id)
    }

    /// Notes that this process has the game's rules, so that it is among those an error suggests.
    pub(crate) fn note_rules(self) {
        known().entry(self.0).and_modify(|known| known.has_rules = true);
    }

    /// The ids of the games whose rules this process has.
    pub(crate) fn with_rules() -> Vec<&'static str> {
        known().iter().filter(|(_, known)| known.has_rules).map(|(&id, _)| id).collect()
    }

    pub(crate) fn stand_in(self) -> &'static Rulebook {
        known()[self.0].stand_in
    }
}
