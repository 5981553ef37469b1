//! Keeping a seat's orders, and playing the moves that they call for.
//!
//! The orders in Postgres are the only ones. A table knows just who has any, which spares all other
//! turns a query.

use std::sync::Arc;

use lozenge_protocol::{MatchId, NewOrders, Orders};
use lozenge_referee::Error as Refusal;

use super::commit::Within;
use super::{Sitting, Tables};
use crate::live::cluster::Signal;
use crate::storage::{orders, players};
use crate::values::error::{Error, Result};

impl Sitting {
    /// What still stands of the caller's orders.
    pub async fn orders(&mut self) -> Result<Orders> {
        self.admit().await?;
        let (seat, player) = self.seat().zip(self.caller.player).ok_or_else(Refusal::no_seat)?;
        let given = orders::of(&self.tables.parts.db, self.table.id, player).await?;
        Ok(self.referee().orders_of(seat, given))
    }

    /// Replaces the caller's orders, and carries them out if they apply already.
    pub async fn leave_orders(&mut self, request: &NewOrders) -> Result<Orders> {
        self.admit().await?;
        let player = self.caller.player.ok_or_else(Error::no_token)?;
        let given = self.referee().take_orders(self.caller, request)?;
        let mut tx = self.tables.parts.db.begin().await?;
        players::hold(&mut tx, player).await?;
        orders::set(&mut tx, self.table.id, player, &given).await?;
        tx.commit().await?;
        self.tables.parts.cluster.signal(Signal::Orders(self.table.id));
        self.reread().await?;
        self.obey().await?;
        self.orders().await
    }

    /// Plays for as long as the orders of whoever is to move call for it.
    pub(super) async fn obey(&mut self) -> Result<()> {
        loop {
            let now = self.keep_time().await?;
            let Some(player) = self.referee().mover() else { break };
            let mut tx = self.tables.parts.db.begin().await?;
            let given = orders::hold(&mut tx, self.table.id, player).await?;
            let Some((entry, left)) = self.referee().obey(given) else { break };
            orders::set(&mut tx, self.table.id, player, &left).await?;
            // It is not the caller's doing, so they too are told what comes of it.
            let caller = std::mem::take(&mut self.caller);
            let stored = self.store(entry, Within::Order(tx), now).await;
            self.caller = caller;
            stored?;
        }
        self.set_clock_alarms();
        Ok(())
    }
}

impl Tables {
    /// Someone has left orders on another node.
    pub fn reread_orders(self: &Arc<Self>, id: MatchId) {
        if self.cache.get(id).is_some() {
            let tables = self.clone();
            self.errand(Box::pin(async move {
                let heed = |mut sitting: Sitting| async move {
                    sitting.reread().await?;
                    sitting.obey().await
                };
                tables.hold(id, heed).await
            }));
        }
    }
}
