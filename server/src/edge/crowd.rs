//! Counting what each address has open.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::values::address::Address;

/// How many of something each address has open.
#[derive(Clone, Debug, Default)]
pub struct Crowd(Arc<Mutex<BTreeMap<Address, usize>>>);

/// One of an address's count, given up when this is dropped.
#[derive(Debug)]
pub struct Share(Crowd, Address);

impl Crowd {
    /// Counts one more for `address`, unless it has `limit` already.
    pub fn enter(&self, address: Address, limit: usize) -> Option<Share> {
        let mut counts = self.0.lock();
        let count = counts.get(&address).copied().unwrap_or(0);
        (count < limit).then(|| {
            counts.insert(address, count + 1);
            Share(self.clone(), address)
        })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let Self(Crowd(counts), address) = self;
        if let Entry::Occupied(mut count) = counts.lock().entry(*address) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
