//! Keeping level with other nodes: telling them of an entry, and taking in theirs.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use lozenge_protocol::MatchId;
use lozenge_referee::{Entry, Logged};
use uuid::Uuid;

use super::{Sitting, Table, Tables};
use crate::live::cluster::{Heard, PassedMove, Signal};
use crate::values::error::Result;

impl Sitting {
    /// Tells the other nodes that `logged` is stored. A move goes only to those that hold the match.
    pub(super) fn signal(&self, logged: &Logged) {
        let (cluster, id, referee) = (&self.tables.parts.cluster, self.table.id, self.referee());
        let &Logged { seq, at, entry: Entry::Moved { seat, ref mv } } = logged else {
            return cluster.signal(Signal::Log(id));
        };
        let audience = self.table.audience.lock();
        if !audience.holders.is_empty() {
            let here = referee.players().filter(|&player| audience.seats(player));
            let here = here.filter_map(|player| referee.seat_of(player)).collect();
            let passed = PassedMove { seq, at, seat, mv: mv.clone(), here };
            cluster.pass_on(id, &passed, audience.holders.clone());
        }
    }

    async fn take_move(
        &mut self,
        PassedMove { seq, at, seat, mv, here }: PassedMove,
    ) -> Result<()> {
        let referee = self.referee();
        let is_here =
            |&player: &_| referee.seat_of(player).is_some_and(|seat| here.contains(&seat));
        self.table.audience.lock().vouched = referee.players().filter(is_here).collect();
        if seq == referee.seq().next() {
            self.take_in(&Logged { seq, at, entry: Entry::Moved { seat, mv } }).await?;
        } else if seq > referee.seq() {
            return Box::pin(self.catch_up()).await;
        }
        self.heed_orders();
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<()> {
        self.read_tail().await?;
        // Those for whom the table waits may be watching on this node.
        if self.referee().awaited().next().is_some() {
            self.settle().await?;
        }
        // And so may the one whose orders it is the turn of.
        self.heed_orders();
        Ok(())
    }
}

impl Tables {
    /// Another node has added to a log. If its move came too, the log need not be read.
    pub fn hear(self: &Arc<Self>, id: MatchId, heard: &Heard) {
        let Some(table) = self.followed(id) else { return };
        match self.parts.cluster.open(id, heard) {
            Some(passed) => self.follow(table, |mut it| async move { it.take_move(passed).await }),
            None => self.nudge(id, false),
        }
    }

    /// Another `node` has this match in memory, and perhaps `asks` who else has.
    pub fn meet_holder(&self, id: MatchId, node: Uuid, asks: bool) {
        let Some(table) = self.cache.get(id) else { return };
        let (bus, holders) = (&self.parts.cluster.bus, &mut table.audience.lock().holders);
        if !holders.contains(&node) {
            holders.push(node);
            // It has not been sent the moves that were made here until now.
            bus.send(Signal::Log(id));
        }
        if asks {
            bus.send(Signal::Holds(id));
        }
    }

    /// Has a followed table catch up with what another node has written.
    pub fn nudge(self: &Arc<Self>, id: MatchId, with_chat: bool) {
        let Some(table) = self.followed(id) else { return };
        if !table.nudged.swap(true, Ordering::AcqRel) || with_chat {
            self.follow(table, move |mut sitting| async move {
                sitting.table.nudged.store(false, Ordering::Release);
                sitting.catch_up().await?;
                if with_chat { sitting.read_chat().await } else { Ok(()) }
            });
        }
    }

    fn followed(&self, id: MatchId) -> Option<Arc<Table>> {
        self.cache.get(id).filter(|table| table.is_followed())
    }

    /// Does `work` in the background. If it fails, the heads are checked.
    fn follow<F: Future<Output = Result<()>> + Send>(
        self: &Arc<Self>,
        table: Arc<Table>,
        work: impl FnOnce(Sitting) -> F + Send + 'static,
    ) {
        let tables = self.clone();
        // Holding a match has a time limit, so a shutdown need not cut it short.
        self.parts.tasks.tracker.spawn(async move {
            if let Err(error) = tables.hold(table.id, work).await {
                table.nudged.store(false, Ordering::Release);
                tables.doubt();
                error.log();
            }
        });
    }
}
