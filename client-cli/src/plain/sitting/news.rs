//! What a person at a table is told beside its own log: their inbox, and the orders that they left.

use super::Sitting;
use crate::catalogue::t;
use crate::inbox;

impl Sitting {
    /// Tells what has come to the inbox. What cannot be read now is read with the next notice.
    pub(super) async fn tell_news(&mut self) -> std::io::Result<()> {
        let Ok(all) = self.seat.client.notifications().await else { return Ok(()) };
        let here = Some(self.table.current.info.id);
        let news = self.arrivals.among(&all).into_iter().filter(|new| new.match_id != here);
        let unread = inbox::unread(&all).len();
        self.seat
            .out
            .lines(news.map(|new| t!("term-plain-news", news = inbox::text(new), unread = unread)))
    }

    /// Reminds a person of the orders that they left here on an earlier stay.
    pub(super) async fn recall_orders(&self) -> std::io::Result<()> {
        if !self.table.takes_orders() {
            return Ok(());
        }
        let orders = self.seat.client.orders(&self.table.at()).await.unwrap_or_default();
        self.seat.out.lines(self.table.orders_left(&orders))
    }
}
