//! The node's open sockets, counted for each address and player.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use lozenge_protocol::{PlayerId, TokenId};
use lozenge_words::say;
use parking_lot::Mutex;

use super::crowd::{Crowd, Share};
use super::settings::Quotas;
use crate::service::{Identity, Outbox};
use crate::values::address::Address;
use crate::values::error::{Error, Result, allow_one_more};

#[derive(Debug)]
pub struct Sockets {
    counts: Mutex<Counts>,
    by_address: Crowd,
    quotas: Quotas,
    most: usize,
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
    pub fn new(quotas: Quotas, most: usize) -> Self {
        Self { counts: Mutex::default(), by_address: Crowd::default(), quotas, most }
    }

    pub fn count(&self) -> usize {
        self.counts.lock().all
    }

    pub fn revoke(&self, player: PlayerId, token: TokenId) {
        let counts = self.counts.lock();
        let sockets = counts.by_player.get(&player).into_iter().flatten();
        sockets
            .filter(|known| known.token == token)
            .for_each(|known| known.outbox.dismiss(Error::bad_token()));
    }

    pub fn shrink(&self) {
        let Counts { all, by_player } = &mut *self.counts.lock();
        by_player.shrink_to(2 * *all);
    }
}

/// A socket's place in the counts, given up when this is dropped.
#[derive(Debug)]
pub struct Admission {
    sockets: Arc<Sockets>,
    pub address: Address,
    _share: Share,
    player: Option<(PlayerId, Outbox)>,
}

impl Admission {
    pub fn new(sockets: &Arc<Sockets>, address: Address) -> Result<Self> {
        let mut counts = sockets.counts.lock();
        allow_one_more(counts.all, sockets.most, |limit| {
            say!("error-limit-sockets", limit = limit)
        })?;
        let limit = sockets.quotas.address_sockets;
        let share = sockets.by_address.enter(address, limit);
        let _share = share.ok_or_else(|| {
            Error::limit_reached(say!("error-limit-address-sockets", limit = limit))
        })?;
        counts.all += 1;
        Ok(Self { sockets: sockets.clone(), address, _share, player: None })
    }

    pub fn identify(&mut self, identity: &Identity, outbox: &Outbox) -> Result<()> {
        let (mut counts, player) = (self.sockets.counts.lock(), identity.player.id);
        let open = counts.by_player.get(&player).map_or(0, Vec::len);
        allow_one_more(open, self.sockets.quotas.player_sockets, |limit| {
            say!("error-limit-player-sockets", limit = limit)
        })?;
        let known = Known { token: identity.token, outbox: outbox.clone(), subscriptions: 0 };
        counts.by_player.entry(player).or_default().push(known);
        self.player = Some((player, outbox.clone()));
        Ok(())
    }

    /// Notes that this socket has `own` subscriptions, and returns how many its player has in all.
    pub fn count_subscriptions(&self, own: usize) -> usize {
        let Some((player, outbox)) = &self.player else { return own };
        let mut counts = self.sockets.counts.lock();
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
        let mut counts = self.sockets.counts.lock();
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
