//! The node's open sockets, counted for each address and player.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use lozenge_protocol::{PlayerId, TokenId};
use parking_lot::Mutex;

use super::Outbox;
use crate::error::{Error, Result};
use crate::limits::{Address, Crowd, Share, allow_one_more};
use crate::node::Node;
use crate::storage::tokens::Identity;

#[derive(Debug, Default)]
pub struct Sockets {
    counts: Mutex<Counts>,
    by_address: Crowd,
}

#[derive(Debug, Default)]
struct Counts {
    all: usize,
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
        self.counts.lock().all
    }

    pub fn revoke(&self, player: PlayerId, token: TokenId) {
        let counts = self.counts.lock();
        let sockets = counts.by_player.get(&player).into_iter().flatten();
        sockets
            .filter(|known| known.token == token)
            .for_each(|known| known.outbox.dismiss(Error::BadToken));
    }

    pub fn shrink(&self) {
        let Counts { all, by_player } = &mut *self.counts.lock();
        by_player.shrink_to(2 * *all);
    }
}

/// A socket's place in the counts, given up when this is dropped.
#[derive(Debug)]
pub struct Admission {
    node: Arc<Node>,
    pub address: Address,
    _share: Share,
    player: Option<(PlayerId, Outbox)>,
}

impl Admission {
    pub fn new(node: &Arc<Node>, address: Address) -> Result<Self> {
        let mut counts = node.sockets.counts.lock();
        allow_one_more("sockets on this server", counts.all, node.limits.max_connections)?;
        let (what, limit) = ("sockets from one address", node.limits.address_sockets);
        let share = node.sockets.by_address.enter(address, limit);
        let _share = share.ok_or(Error::LimitReached { what, limit })?;
        counts.all += 1;
        Ok(Self { node: node.clone(), address, _share, player: None })
    }

    pub(super) fn identify(&mut self, identity: &Identity, outbox: &Outbox) -> Result<()> {
        let (mut counts, player) = (self.node.sockets.counts.lock(), identity.player.id);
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
        let mut counts = self.node.sockets.counts.lock();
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
        let mut counts = self.node.sockets.counts.lock();
        counts.all -= 1;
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
