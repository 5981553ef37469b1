//! The node's open sockets, counted for each address and player.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use lozenge_protocol::{PlayerId, TokenId};
use parking_lot::Mutex;

use super::Outbox;
use crate::error::{Error, Result};
use crate::limits::{Address, allow_one_more};
use crate::node::Node;
use crate::storage::tokens::Identity;

#[derive(Debug, Default)]
pub struct Sockets(Mutex<Counts>);

#[derive(Debug, Default)]
struct Counts {
    all: usize,
    by_address: HashMap<Address, usize>,
    by_player: HashMap<PlayerId, Vec<Known>>,
}

#[derive(Debug)]
struct Known {
    token: TokenId,
    outbox: Outbox,
    subscriptions: usize,
}

impl Sockets {
    pub fn count(&self) -> usize {
        self.0.lock().all
    }

    pub fn revoke(&self, player: PlayerId, token: TokenId) {
        let counts = self.0.lock();
        let sockets = counts.by_player.get(&player).into_iter().flatten();
        sockets
            .filter(|known| known.token == token)
            .for_each(|known| known.outbox.dismiss(Error::BadToken));
    }

    pub fn shrink(&self) {
        let Counts { all, by_address, by_player } = &mut *self.0.lock();
        by_address.shrink_to(2 * *all);
        by_player.shrink_to(2 * *all);
    }
}

/// A socket's place in the counts, given up when this is dropped.
#[derive(Debug)]
pub struct Admission {
    node: Arc<Node>,
    pub address: Address,
    player: Option<(PlayerId, Outbox)>,
}

impl Admission {
    pub fn new(node: &Arc<Node>, address: Address) -> Result<Self> {
        let mut counts = node.sockets.0.lock();
        allow_one_more("sockets on this server", counts.all, node.limits.max_connections)?;
        let here = counts.by_address.get(&address).copied().unwrap_or(0);
        allow_one_more("sockets from one address", here, node.limits.address_sockets)?;
        counts.by_address.insert(address, here + 1);
        counts.all += 1;
        Ok(Self { node: node.clone(), address, player: None })
    }

    pub(super) fn identify(&mut self, identity: &Identity, outbox: &Outbox) -> Result<()> {
        let (mut counts, player) = (self.node.sockets.0.lock(), identity.player.id);
        let open = counts.by_player.get(&player).map_or(0, Vec::len);
        allow_one_more("sockets for one player", open, self.node.limits.player_sockets)?;
        let known = Known { token: identity.token, outbox: outbox.clone(), subscriptions: 0 };
        counts.by_player.entry(player).or_default().push(known);
        self.player = Some((player, outbox.clone()));
        Ok(())
    }

    /// Notes that this socket has `own` subscriptions, and returns how many its player has in all.
    pub(super) fn count_subscriptions(&self, own: usize) -> usize {
        let Some((player, outbox)) = &self.player else { return own };
        let mut counts = self.node.sockets.0.lock();
        let sockets = counts.by_player.get_mut(player).into_iter().flatten();
        let counted = sockets.map(|known| {
            if known.outbox.is(outbox) {
                known.subscriptions = own;
            }
            known.subscriptions
        });
        counted.sum()
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.node.sockets.0.lock();
        counts.all -= 1;
        if let Entry::Occupied(mut here) = counts.by_address.entry(self.address) {
            *here.get_mut() -= 1;
            if *here.get() == 0 {
                here.remove();
            }
        }
        if let Some((player, outbox)) = &self.player
            && let Entry::Occupied(mut own) = counts.by_player.entry(*player)
        {
            own.get_mut().retain(|known| !known.outbox.is(outbox));
            if own.get().is_empty() {
                own.remove();
            }
        }
    }
}
