//! Quick match. Each ask tries to make a table, so no node has to run a matchmaker.
//!
//! An ask holds only the players whom it seats, so the tables of one pool are made side by side.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, NewMatch, PlayerId, Seek, SeekStatus, Status, Time};
use lozenge_referee::{Entrant, Founding, Occupant, Terms};
use lozenge_words::say;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::company::{Claim, Company};
use crate::live::cluster::Heartbeat;
use crate::live::door::Door;
use crate::live::table::Tables;
use crate::runtime::metrics;
use crate::runtime::random::Dice;
use crate::storage::seekers::Seeker;
use crate::storage::seeks::{self, Ask, Entered, Fate, Pool};
use crate::storage::{Db, PATIENCE, Transaction, players};
use crate::values::error::{Error, Result, allow_one_more};
use crate::values::games::Games;
use crate::values::ladder;

const OFFER_BOTS_AFTER: TimeDelta = TimeDelta::seconds(10);
const MAX_SEEKS: usize = 20;
/// The asks that a node works on at once: no more than it usually has connections. The rest of a rush
/// waits here, where it keeps neither other requests nor a table that is half made from one.
const AT_ONCE: usize = 12;
/// The longest pause before each further look at a pool, in milliseconds.
const PAUSES: [u64; 6] = [0, 8, 16, 32, 64, 128];

/// How long someone waits before they can be matched, who has had this many matches aborted under
/// other people in a day. Anyone can be called away once or twice.
fn hold(walkouts: i64) -> TimeDelta {
    TimeDelta::seconds(30 * (walkouts - 2).clamp(0, 20))
}

#[derive(Debug)]
pub struct QuickMatch {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    door: Door,
    tables: Arc<Tables>,
    turns: Semaphore,
}

impl QuickMatch {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        door: Door,
        tables: Arc<Tables>,
    ) -> Self {
        Self { db, games, clock, door, tables, turns: Semaphore::new(AT_ONCE) }
    }

    pub async fn seek(&self, player: PlayerId, request: &Seek) -> Result<SeekStatus> {
        let Seek { game, clock, rated, bots, nonce_follows, programs, .. } = *request;
        ladder::step(request.bot_step)?;
        let usual = self.terms(request, None, self.clock.now())?;
        let terms = self.terms(request, request.preset.clone(), self.clock.now())?;
        let variant = Some((terms.rules, terms.options));
        let variant = variant.filter(|asked| *asked != (usual.rules, usual.options));
        let pool = &Pool { game, clock, rated, variant };
        // The others have not asked for bots, so whoever does plays them alone.
        let people = if bots.is_some() { 1 } else { usize::from(terms.seats) };

        let _turn = timeout(PATIENCE / 2, self.turns.acquire()).await?.map_err(Error::internal)?;
        let (mut tx, now) = (self.db.begin().await?, self.clock.now());
        let account = players::hold(&mut tx, player).await?;
        let standing = seeks::standing(&mut tx, player, pool, now).await?;
        let answered = match standing.fate {
            Some(Fate::Matched(id, since)) => Some(status(Some(id), now - since)),
            // To ask for bots is to ask anew.
            Some(Fate::Ended(id)) if bots.is_none() => {
                Some(SeekStatus { playing: Some(id), ..status(None, TimeDelta::zero()) })
            }
            _ => None,
        };
        if let Some(answered) = answered {
            tx.commit().await?;
            return Ok(answered);
        }
        let too_many = |limit: usize| say!("error-limit-seeks", limit = limit);
        allow_one_more(standing.elsewhere, MAX_SEEKS, too_many)?;
        let (rating, hold) = (standing.skill.points(), hold(standing.walkouts));
        let ask = Ask { player, rating, nonce_follows, programs, hold };
        let Entered { since, held_ms, is_new } = seeks::enter(&mut tx, pool, ask).await?;
        let (player_id, bot, in_blocks) = (player.0, account.player.bot, account.in_blocks);
        let seeker = Seeker { player_id, rating, nonce_follows, bot, programs, in_blocks, since };

        let (others, claim) = if people == 1 {
            (0, Claim::Table(vec![seeker]))
        } else {
            let company = Company::around(&mut tx, pool, seeker).await?;
            let claim = match held_ms {
                0 => company.claim(&mut tx, pool, people, now).await?,
                _ => Claim::TooFew,
            };
            (company.count() as u32, claim)
        };
        // Two first asks at once cannot see each other, but whichever looks later can.
        let may_have_missed = held_ms == 0 && (is_new || matches!(claim, Claim::Busy));
        let mut id = match claim {
            Claim::Table(table) => self.seat(tx, request, pool, &table, now).await?,
            Claim::TooFew | Claim::Busy => {
                // Even one who only waits is told at once if they have no room.
                let passage = self.founding(request, &[seeker], now)?.referee.passage_of_all();
                if let Some(own) = self.door.pass(&mut tx, &passage).await? {
                    return Err(own.tell(Some(player)));
                }
                tx.commit().await?;
                None
            }
        };
        if id.is_none() && may_have_missed {
            id = self.look_again(request, pool, seeker, people).await?;
        }
        let waiting = SeekStatus { others, held_ms: held_ms as u64, ..status(None, now - since) };
        Ok(id.map_or(waiting, |id| status(Some(id), now - since)))
    }

    /// Tries to make a table for one whose seek has been committed, for as long as only other asks
    /// stand in the way. Between tries it holds nobody, so any of those can seat this seeker instead.
    async fn look_again(
        &self,
        request: &Seek,
        pool: &Pool,
        seeker: Seeker,
        people: usize,
    ) -> Result<Option<MatchId>> {
        for longest in PAUSES {
            if longest > 0 {
                sleep(Duration::from_millis(rand::random_range(longest / 2..=longest))).await;
            }
            let (mut tx, now) = (self.db.begin().await?, self.clock.now());
            let company = Company::around(&mut tx, pool, seeker).await?;
            match company.claim(&mut tx, pool, people, now).await? {
                Claim::Table(table) => return self.seat(tx, request, pool, &table, now).await,
                // Unlike a commit, this lets go of whoever is held without waiting for the disk.
                Claim::Busy => drop(tx),
                Claim::TooFew => break,
            }
        }
        Ok(None)
    }

    /// Commits a match for `table`, which `tx` holds and whose first asks. If another of them may not
    /// pass the door, that one leaves quick match instead.
    async fn seat(
        &self,
        mut tx: Transaction,
        request: &Seek,
        pool: &Pool,
        table: &[Seeker],
        now: Time,
    ) -> Result<Option<MatchId>> {
        let founding = self.founding(request, table, now)?;
        let passage = founding.referee.passage_of_all();
        let (id, ids) = (passage.id, Vec::from_iter(table.iter().map(|seeker| seeker.player_id)));
        if let Some(barred) = self.door.pass(&mut tx, &passage).await? {
            let player = barred.player.id;
            if ids.first() == Some(&player.0) {
                return Err(barred.tell(Some(player)));
            }
            seeks::cancel(&mut tx, player).await?;
            tx.commit().await?;
            return Ok(None);
        }
        self.tables.found(&mut tx, &founding).await?;
        seeks::settle(&mut tx, id, pool, &ids).await?;
        if passage.live {
            // It may wait for nonces before it starts, and another seek must not be matched meanwhile.
            seeks::end_live(&mut tx, passage.players(), id).await?;
        }
        tx.commit().await?;
        metrics::count_match(pool.game, Status::Waiting);
        self.tables.hold(id, |mut sitting| async move { sitting.settle().await }).await?;
        Ok(Some(id))
    }

    pub async fn cancel(&self, player: PlayerId) -> Result<SeekStatus> {
        let mut tx = self.db.begin().await?;
        players::hold_all(&mut tx, [player]).await?;
        let untold = seeks::cancel(&mut tx, player).await?;
        tx.commit().await?;
        Ok(status(untold, TimeDelta::zero()))
    }

    /// The match that this seek would lead to, with these people and any bots that it asks for.
    fn founding(&self, seek: &Seek, people: &[Seeker], now: Time) -> Result<Founding> {
        let terms = self.terms(seek, seek.preset.clone(), now)?;
        let (step, rivals) = (ladder::step(seek.bot_step)?, usize::from(terms.seats) - 1);
        let people = people.iter().map(|seeker| Entrant {
            occupant: Occupant::Person(PlayerId(seeker.player_id)),
            nonce_follows: seeker.nonce_follows,
        });
        let bot = seek.bots.map(|level| Entrant::bot(ladder::strength(level, step)));
        let bots = bot.into_iter().flat_map(|bot| std::iter::repeat_n(bot, rivals));
        Ok(Founding::new(terms, people.chain(bots), &Dice)?)
    }

    /// The terms of the match that this seek would lead to, with this preset.
    fn terms(&self, seek: &Seek, preset: Option<String>, now: Time) -> Result<Terms> {
        let game = self.games.rulebook(seek.game)?;
        let alone =
            || Error::invalid(say!("error-no-quick-match", game = self.games.name(seek.game)));
        let pool = game.description().pool.as_ref().ok_or_else(alone)?;
        let mut request = NewMatch::new(seek.game);
        request.seats = Some(pool.seats);
        if preset.is_none() {
            request.options = pool.options.clone();
        }
        request.preset = preset;
        request.clock = seek.clock;
        request.rated = seek.rated && seek.bots.is_none();
        Ok(Terms::new(game, &request, now, &Dice)?)
    }
}

fn status(match_id: Option<MatchId>, waited: TimeDelta) -> SeekStatus {
    SeekStatus {
        match_id,
        waited_ms: waited.num_milliseconds().try_into().unwrap_or(0),
        others: 0,
        held_ms: 0,
        playing: None,
        offer_bots: match_id.is_none() && waited >= OFFER_BOTS_AFTER,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hold_begins_with_the_third_walkout_and_stops_at_ten_minutes() {
        assert_eq!([0, 2, 3, 4, 99].map(|count| hold(count).num_seconds()), [0, 0, 30, 60, 600]);
    }
}
