//! Who is told what on their own channel. What they see at the table is no notification.

use lozenge_protocol::{Clock, PlayerId, PlayerNews, Status};
use lozenge_referee::{Entry, Glance, Referee, Tidings};

use super::Sitting;
use crate::storage::commits::Sequel;
use crate::storage::notices::{self, Call, Telling};
use crate::storage::{Connection, notifications, orders, presence};
use crate::values::error::Result;

/// Turns against bots alone follow nobody who has left, unless the match is over days, and a mail
/// is too slow for a live clock.
pub fn telling(referee: &Referee, Tidings { player, news, calls }: Tidings) -> Telling {
    let clock = referee.terms().settings.clock;
    let push = referee.visitors().count() > 1 || matches!(clock, Some(Clock::Days { .. }));
    let can_wait =
        matches!(news, PlayerNews::Challenge { .. }) || !matches!(clock, Some(Clock::Live { .. }));
    let call = calls.then_some(Call { entry: referee.seq(), push, mail: push && can_wait });
    Telling { player, news, call }
}

impl Sitting {
    /// The person to whom the last entry has given a new turn, unless they are known to be here.
    /// A turn begins `anew` for the same person when their orders run out, and on a takeback.
    pub(super) fn absent_mover(&self, before: &Glance, anew: bool) -> Option<PlayerId> {
        let mover = self.referee().mover().filter(|&mover| anew || Some(mover) != before.mover);
        mover.filter(|&mover| !self.is_at_table(mover))
    }

    /// What is stored with `entry`, the last applied. `within` is the transaction that it is in.
    pub(super) async fn sequel(
        &self,
        before: &Glance,
        entry: &Entry,
        absent_mover: Option<PlayerId>,
        mut within: Option<&mut Connection>,
    ) -> Result<Sequel> {
        let (referee, match_id) = (self.referee(), self.table.id);
        let mut news = referee.news(before, entry);
        for tidings in &mut news {
            // Whoever has brought it about knows of it.
            tidings.calls &=
                Some(tidings.player) != self.caller.player && !self.is_at_table(tidings.player);
        }
        let mut orders_apply = false;
        if let Some(player) = absent_mover {
            // Orders may have been left on another node just now.
            if before.status == Status::Playing
                && (referee.mover_has_orders() || self.tables.heartbeat().has_peers())
            {
                let given = match within.as_deref_mut() {
                    Some(tx) => orders::of(tx, match_id, player).await?,
                    None => orders::of(&self.tables.parts.db, match_id, player).await?,
                };
                orders_apply = referee.obey(given).is_some();
            }
            if !orders_apply {
                news.push(Tidings { player, news: PlayerNews::YourTurn { match_id }, calls: true });
            }
        }
        if news.iter().any(|tidings| tidings.calls) {
            let elsewhere = self.at_other_nodes(within).await?;
            news.iter_mut().for_each(|it| it.calls &= !elsewhere.contains(&it.player));
        }
        news.retain(|it| it.calls || !matches!(it.news, PlayerNews::YourTurn { .. }));
        Ok(Sequel {
            tellings: news.into_iter().map(|tidings| telling(referee, tidings)).collect(),
            ties: Some(referee.ties()).filter(|ties| *ties != before.ties),
            orders_apply,
        })
    }

    /// Tells the person to move that their time is running low, if it is, and once.
    pub(super) async fn warn(&self) -> Result<()> {
        let (parts, match_id, now) =
            (&self.tables.parts, self.table.id, self.tables.heartbeat().now());
        let warning = self.referee().warning(&parts.timing);
        let Some(warning) = warning.filter(|it| it.at <= now && !self.is_at_table(it.player))
        else {
            return Ok(());
        };
        let (player, deadline) = (warning.player, warning.deadline);
        if !self.at_other_nodes(None).await?.contains(&player)
            && !notifications::is_warned(&parts.db, player, match_id, warning.since).await?
        {
            let tidings =
                Tidings { player, news: PlayerNews::TimeLow { match_id, deadline }, calls: true };
            notices::store(&parts.db, &[telling(self.referee(), tidings)]).await?;
            parts.channels.ring([player]);
        }
        Ok(())
    }

    /// Counts the caller as here, since they subscribe within this sitting.
    pub fn expect_caller(&mut self) {
        self.subscribes = true;
    }

    /// Whether `player` is the caller, and their asking shows them to be here.
    pub(super) fn is_from(&self, player: PlayerId) -> bool {
        self.caller.present && self.caller.player == Some(player)
    }

    fn is_at_table(&self, player: PlayerId) -> bool {
        (self.subscribes && self.is_from(player)) || self.table.audience.lock().has(player)
    }

    /// A table that has no watchers here is not kept up to date on those elsewhere.
    async fn at_other_nodes(&self, within: Option<&mut Connection>) -> Result<Vec<PlayerId>> {
        let (peers, ids) = (self.tables.heartbeat().peers(), [self.table.id.0]);
        let found = match within {
            _ if peers.is_empty() => Vec::new(),
            Some(tx) => presence::read(tx, &ids, &peers).await?,
            None => presence::read(&self.tables.parts.db, &ids, &peers).await?,
        };
        Ok(found.into_iter().flat_map(|(_, presence)| presence.online).collect())
    }
}
