//! The coach's review of the match that has ended at a table.

use anyhow::Result;
use lozenge_rules::Ply;

use super::Sitting;
use crate::catalogue::t;
use crate::played::Played;
use crate::review::{Report, Reviewing};

impl Sitting {
    /// Prints the whole review, or what it says of the move at `ply`.
    pub(super) async fn review(&self, ply: Option<Ply>) -> Result<()> {
        let (out, client, at) = (self.seat.out, &self.seat.client, self.table.at());
        let review = Reviewing::on_server(client.clone(), at.clone()).finish().await?;
        let played = Played::fetch(client, &at).await?;
        let report = Report { played: &played, review: &review, look: out.look };
        report.print(out, ply)?;
        Ok(out.lines(report.example(ply).map(|n| t!("term-review-orders", number = n)))?)
    }
}
