//! A match's review: asking for it, reading it, and making it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lozenge_coach::Reviewer;
use lozenge_protocol::{ErrorCode, MatchId, PlayerId, Review, ReviewStatus};
use lozenge_referee::{Caller, Referee};
use lozenge_words::{Say, say};

use crate::live::readers::unpanicked;
use crate::live::thinkers::Thinkers;
use crate::runtime::rate::Rate;
use crate::service::history::History;
use crate::service::matches::Visit;
use crate::storage::reviews::{self, MakeReview, State};
use crate::storage::{Db, attempt};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

/// How often progress is stored, for every node to show.
const REPORT_EVERY: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Reviews {
    db: Db,
    games: Games,
    history: Arc<History>,
    thinkers: Arc<Thinkers>,
    /// Spent only by an ask that sets work going.
    rate: Rate<PlayerId>,
}

impl Reviews {
    pub fn new(
        db: Db,
        games: Games,
        history: Arc<History>,
        thinkers: Arc<Thinkers>,
        rate: Rate<PlayerId>,
    ) -> Self {
        Self { db, games, history, thinkers, rate }
    }

    /// Has the review made unless it is done or under way. One that has failed is tried again.
    pub async fn ask(&self, visit: Visit) -> Result<Review> {
        let player = visit.caller.player.ok_or_else(Error::no_token)?;
        match self.state(visit).await? {
            State::Done(review) => Ok(review),
            State::Working(progress) => Ok(working(progress)),
            State::Unasked | State::Failed(_) | State::Abandoned => {
                let opening = self.opening(visit).await?;
                self.rate.spend(&player)?;
                // What the job would refuse is refused now.
                self.thinkers.search(opening).await??;
                reviews::ask(&self.db, visit.id).await?;
                Ok(working(0.0))
            }
        }
    }

    pub async fn read(&self, visit: Visit) -> Result<Review> {
        match self.state(visit).await? {
            State::Done(review) => Ok(review),
            State::Working(progress) => Ok(working(progress)),
            State::Failed(why) => Err(Error::wrong_state(say!("error-review-failed", why = why))),
            State::Abandoned => Err(Error::wrong_state(say!("error-review-abandoned"))),
            State::Unasked => {
                self.history.study(visit, |referee, now| Ok(referee.study(now)?)).await?;
                Err(Error::not_found(say!("error-no-review")))
            }
        }
    }

    /// A failure that may pass is left to the queue, which tries again. Any other is stored.
    pub async fn make(&self, MakeReview { id }: MakeReview) -> Result<()> {
        if !matches!(reviews::state(&self.db, id).await?, State::Working(_)) {
            return Ok(());
        }
        let outcome = match self.work(id).await {
            Ok(review) => Ok(review),
            Err(error) if matches!(error.code(), ErrorCode::WrongState | ErrorCode::Internal) => {
                error.log();
                Err(error.sentence())
            }
            Err(error) => return Err(error),
        };
        reviews::finish(&self.db, id, outcome).await
    }

    async fn work(&self, id: MatchId) -> Result<Review> {
        let caller = Caller { has_code: true, ..Caller::default() };
        let opening = self.opening(Visit { id, caller }).await?;
        let mut reviewer = self.thinkers.in_spare_time(opening).await??;
        let mut reported = Instant::now();
        loop {
            let bite = move || unpanicked(|| Ok((reviewer.advance(), reviewer)));
            reviewer = match self.thinkers.in_spare_time(bite).await?? {
                (Some(review), _) => return Ok(review),
                (None, unfinished) => unfinished,
            };
            if reported.elapsed() >= REPORT_EVERY {
                attempt(reviews::advance(&self.db, id, reviewer.progress())).await;
                reported = Instant::now();
            }
        }
    }

    /// A match has a row only once its deal has been opened, and no deal closes again.
    async fn state(&self, visit: Visit) -> Result<State> {
        self.history.admit(visit).await?;
        reviews::state(&self.db, visit.id).await
    }

    /// Reads the match, and returns the first piece of work on it, which checks the record.
    async fn opening(&self, visit: Visit) -> Result<impl FnOnce() -> Result<Reviewer> + use<>> {
        let read = |referee: &Referee, now| Ok((referee.terms().game.clone(), referee.study(now)?));
        let (game, record) = self.history.study(visit, read).await?;
        let bot = self.games.bot(game.id())?;
        let begin = move || Reviewer::new(&game, bot, record);
        Ok(move || unpanicked(|| begin().map_err(|why| Error::wrong_state(why.sentence()))))
    }
}

fn working(progress: f64) -> Review {
    let (start, moves, key_plies, seats) = Default::default();
    Review { status: ReviewStatus::Working, progress, start, moves, key_plies, seats }
}
