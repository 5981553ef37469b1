//! A review that is being made, on this machine or by a server. Dropping it ends the wait.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lozenge_bots::Stock;
use lozenge_client::Client;
use lozenge_coach::Reviewer;
use lozenge_protocol::{MatchRef, Review, ReviewStatus};
use lozenge_rules::Record;
use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::{oneshot, watch};

use super::percent;
use crate::catalogue::t;

/// How often a server is asked how far it has come.
const POLL: Duration = Duration::from_millis(300);

pub(crate) struct Reviewing {
    progress: watch::Receiver<f64>,
    made: oneshot::Receiver<Result<Review>>,
}

impl Reviewing {
    pub(crate) fn here(record: Record) -> Result<Self> {
        let mut reviewer = Reviewer::new(&record.game.rulebook(), Arc::new(Stock), record)?;
        let ((tell, progress), (give, made)) = (watch::channel(0.0), oneshot::channel());
        std::thread::spawn(move || {
            while tell.send(reviewer.progress()).is_ok() {
                if let Some(review) = reviewer.advance() {
                    return drop(give.send(Ok(review)));
                }
            }
        });
        Ok(Self { progress, made })
    }

    pub(crate) fn on_server(client: Client, at: MatchRef) -> Self {
        let ((tell, progress), (give, made)) = (watch::channel(0.0), oneshot::channel());
        let wait = async move {
            let mut review = client.ask_review(&at).await?;
            while review.status == ReviewStatus::Working && tell.send(review.progress).is_ok() {
                tokio::time::sleep(POLL).await;
                review = client.review(&at).await?;
            }
            Ok(review)
        };
        tokio::spawn(async move { drop(give.send(wait.await)) });
        Self { progress, made }
    }

    /// How much is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        self.progress.borrow().clamp(0.0, 1.0)
    }

    /// The review, or why there will be none, as soon as that is known.
    pub(crate) fn take(&mut self) -> Option<Result<Review>> {
        match self.made.try_recv() {
            Ok(made) => Some(made),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Closed) => Some(Err(anyhow!(t!("term-review-stopped")))),
        }
    }

    /// Waits for the review, with a bar on standard error if that is a terminal.
    pub(crate) async fn finish(mut self) -> Result<Review> {
        // The bar fills in the braces.
        let template = t!("term-review-progress", bar = "{wide_bar}", percent = "{percent}");
        let bar = ProgressBar::new(100)
            .with_style(ProgressStyle::with_template(&template)?.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        while self.progress.changed().await.is_ok() {
            bar.set_position(percent(self.progress()).unsigned_abs().into());
        }
        self.made.await.map_err(|_| anyhow!(t!("term-review-stopped")))?
    }
}
