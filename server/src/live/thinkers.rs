//! Bots' thoughts and the searches of the solver and the coach, on threads of their own.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use lozenge_bots::{Budget, Step};
use lozenge_referee::{Strength, Terms, Turn};
use lozenge_rules::{Notation, Proof, Record};
use rand::seq::IndexedRandom;
use tokio::sync::Semaphore;

use super::readers::unpanicked;
use crate::runtime::backroom::Backroom;
use crate::values::error::{Error, Result};
use crate::values::games::Games;
use crate::values::ladder;

/// The least and the most that a bot thinks over one move.
const THOUGHT: std::ops::RangeInclusive<Duration> =
    Duration::from_millis(2)..=Duration::from_millis(250);
const MAX_REDEALS: u32 = 5000;
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// How long spare work stands back for bots that keep every thread busy, and how often it looks.
const LONGEST_YIELD: Duration = Duration::from_millis(500);
const GLANCE: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub struct Thinkers {
    games: Games,
    room: Backroom,
    /// Thoughts that wait or run, and a slowly falling peak of that number.
    busy: Arc<AtomicU32>,
    crowd: Arc<AtomicU32>,
    /// The threads that spare work may have: half of them.
    spare: Arc<Semaphore>,
}

impl Thinkers {
    pub fn start(games: Games, threads: Option<NonZeroUsize>) -> std::io::Result<Self> {
        let room = Backroom::start("thinker", threads)?;
        let spare = Semaphore::new(room.threads().div_ceil(2)).into();
        Ok(Self { games, room, busy: Arc::default(), crowd: Arc::default(), spare })
    }

    /// A bot's move, from nothing but its seat's view, thought over for a share of `pace` that
    /// shrinks as more bots wait. It returns no sooner for an easy choice than for a hard one.
    pub async fn choose(&self, turn: Turn, strength: Strength, pace: Duration) -> Result<Notation> {
        let (threads, crowd) = (self.room.threads() as u32, self.crowd.clone());
        let bot = self.games.bot(turn.game)?;
        let place = Place::take(&self.busy);
        let thought = self.room.run(move || {
            let waiting = place.count();
            let crowd = settle(&crowd, waiting);
            let time = (pace * threads / (2 * crowd)).clamp(*THOUGHT.start(), *THOUGHT.end());
            let ready = Instant::now() + time;
            let Turn { rules, view, legal, sight, .. } = &turn;
            let turn = lozenge_bots::Turn::new(*rules, view, legal).seeing(sight);
            // The seed is fresh, and so has nothing to do with the match's.
            let (budget, seed) = (Budget::time(time), rand::random());
            let mv = unpanicked(|| {
                Ok(match strength.step.and_then(Step::new) {
                    Some(step) => bot.choose_at(&turn, step, budget, seed),
                    None => bot.choose(&turn, ladder::level(strength.level), budget, seed),
                })
            });
            // A search can meet a fault that the match itself never would, so the match goes on.
            let mv = mv.ok().flatten().filter(|mv| legal.contains(mv));
            (mv.or_else(|| legal.choose(&mut rand::rng()).cloned()), ready)
        });
        let (mv, ready) = thought.await?;
        tokio::time::sleep_until(ready.into()).await;
        mv.ok_or_else(|| Error::internal("a bot found no move"))
    }

    /// Does a short search that someone waits for, in its turn among the bots' thoughts.
    pub async fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let place = Place::take(&self.busy);
        self.room.run(move || (work(), drop(place)).0).await
    }

    /// Does a short piece of work once a thread is free of thoughts. So a bot waits for one piece at
    /// most, however many are wanted.
    pub async fn in_spare_time<T: Send + 'static>(
        &self,
        piece: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.spare.clone().acquire_owned().await;
        let (began, threads) = (Instant::now(), self.room.threads() as u32);
        while self.busy.load(Ordering::Relaxed) >= threads && began.elapsed() < LONGEST_YIELD {
            tokio::time::sleep(GLANCE).await;
        }
        self.room.run(move || (piece(), drop(turn)).0).await
    }

    /// The next move of the solver's win, if `game` has kept to that so far.
    pub async fn way_to_win(&self, game: Record) -> Result<Option<Notation>> {
        let (bot, rulebook) = (self.games.bot(game.game)?, self.games.rulebook(game.game)?.clone());
        let next = move || {
            let win = bot.solve(&rulebook, &game.start())?;
            win.strip_prefix(game.moves.as_slice())?.first().cloned()
        };
        self.room.run(next).await
    }

    /// How many deals of `proof` must be passed over to reach one that the solver wins; none if
    /// the search gives up.
    pub async fn redeals(&self, terms: Terms, mut proof: Proof) -> Result<Option<u32>> {
        let bot = self.games.bot(terms.game.id())?;
        let (terms, began) = (Arc::new(terms), Instant::now());
        // One deal is one job, so that bots' thoughts get their turns in between.
        for redeals in (0..MAX_REDEALS).take_while(|_| began.elapsed() < LONGEST_SEARCH) {
            proof.redeals = redeals;
            let (bot, terms, seed) = (bot.clone(), terms.clone(), proof.seed());
            let solve = move || bot.solve(&terms.game, &terms.start(terms.seats, &seed)).is_some();
            if self.room.run(solve).await? {
                return Ok(Some(redeals));
            }
        }
        Ok(None)
    }
}

/// A queue drains between one round of bots' moves and the next, so its length at one instant
/// would grant long thoughts that the next round then waits for. Its recent peak does not.
fn settle(crowd: &AtomicU32, waiting: u32) -> u32 {
    let before = crowd.load(Ordering::Relaxed);
    let now = waiting.max(before - before.div_ceil(32)).max(1);
    crowd.store(now, Ordering::Relaxed);
    now
}

/// A place in the count of busy thoughts, given up however the thought ends.
struct Place(Arc<AtomicU32>);

impl Place {
    fn take(busy: &Arc<AtomicU32>) -> Self {
        busy.fetch_add(1, Ordering::Relaxed);
        Self(busy.clone())
    }

    fn count(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn spare_work_that_was_asked_for_first_still_goes_behind_what_someone_waits_for() {
        let thinkers = Thinkers::start(Games::default(), NonZeroUsize::new(1)).unwrap();
        let ((open, gate), (note, order)) = (mpsc::channel(), mpsc::channel());
        let (spare_note, urgent_note) = (note.clone(), note);
        let mut running = Box::pin(thinkers.search(move || gate.recv().unwrap()));
        let mut spare = Box::pin(thinkers.in_spare_time(move || spare_note.send("spare").unwrap()));
        let mut urgent = Box::pin(thinkers.search(move || urgent_note.send("urgent").unwrap()));
        assert!(running.as_mut().now_or_never().is_none());
        assert!(spare.as_mut().now_or_never().is_none());
        assert!(urgent.as_mut().now_or_never().is_none());
        open.send(()).unwrap();
        tokio::try_join!(running, spare, urgent).unwrap();
        assert_eq!(Vec::from_iter(order), ["urgent", "spare"]);
    }
}
