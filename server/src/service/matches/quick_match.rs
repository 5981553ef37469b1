//! Quick match. Each ask tries to make a table, so no node has to run a matchmaker.

use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, NewMatch, PlayerId, Seek, SeekStatus, Status, Time};
use lozenge_referee::{Entrant, Founding, Occupant, Skill, Terms};
use lozenge_words::say;

use crate::live::cluster::Heartbeat;
use crate::live::door::Door;
use crate::live::table::Tables;
use crate::runtime::metrics;
use crate::runtime::random::Dice;
use crate::storage::relations::Blocks;
use crate::storage::seeks::{self, Fate, Pool, Seeker};
use crate::storage::{Connection, Db, history, players, ratings};
use crate::values::error::{Error, Result, allow_one_more};
use crate::values::games::Games;
use crate::values::ladder;

const OFFER_BOTS_AFTER: TimeDelta = TimeDelta::seconds(10);
const MAX_SEEKS: usize = 20;

/// How long someone waits before they can be matched, who has had this many matches aborted under
/// other people in a day. Anyone can be called away once or twice.
fn hold(walkouts: i64) -> TimeDelta {
    TimeDelta::seconds(30 * (walkouts - 2).clamp(0, 20))
}

/// How far apart two ratings may be, when the more patient of the two has waited this long.
fn reach(waited: TimeDelta) -> i64 {
    match waited.num_seconds() {
        seconds @ ..30 => 150 + 25 * seconds,
        _ => i64::MAX,
    }
}

#[derive(Debug)]
pub struct QuickMatch {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    door: Door,
    tables: Arc<Tables>,
}

impl QuickMatch {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        door: Door,
        tables: Arc<Tables>,
    ) -> Self {
        Self { db, games, clock, door, tables }
    }

    pub async fn seek(&self, player: PlayerId, request: &Seek) -> Result<SeekStatus> {
        let Seek { game, clock, rated, bots, .. } = *request;
        let (step, now) = (ladder::step(request.bot_step)?, self.clock.now());
        let usual = self.terms(request, None, now)?;
        let terms = self.terms(request, request.preset.clone(), now)?;
        let variant = Some((terms.rules, terms.options.clone()));
        let variant = variant.filter(|asked| *asked != (usual.rules, usual.options));
        let pool = &Pool { game, clock, rated, variant };
        let seeker = self.seeker(player, request, now).await?;

        let mut tx = self.db.begin().await?;
        seeks::lock(&mut tx, game).await?;
        let seeker = Seeker { bot: players::hold(&mut tx, player).await?.player.bot, ..seeker };
        let answered = match seeks::fate(&mut tx, player, pool).await? {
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
        let elsewhere = seeks::elsewhere(&mut tx, player, pool).await?;
        allow_one_more(elsewhere, MAX_SEEKS, |limit| say!("error-limit-seeks", limit = limit))?;
        let seeker = seeks::enter(&mut tx, pool, seeker).await?;
        let (others, blocks) = company(&mut tx, &seeker, pool).await?;

        // The others have not asked for bots, so whoever does plays them alone.
        let rivals = usize::from(terms.seats) - 1;
        let people = if bots.is_some() { 0 } else { rivals };
        let near = |other: &&Seeker| {
            let apart = i64::from(other.rating - seeker.rating).abs();
            seeker.held_ms == 0 && apart <= reach(now - other.since.min(seeker.since))
        };
        let mut table = vec![seeker];
        for other in others.iter().filter(near) {
            if table.len() <= people && table.iter().all(|seated| may_meet(seated, other, &blocks))
            {
                table.push(*other);
            }
        }
        if table.len() <= people || !seeks::take(&mut tx, pool, &table).await? {
            // Even one who only waits is told at once if they have no room.
            table.truncate(1);
        }
        let entrants = table.iter().map(|seeker| Entrant {
            occupant: Occupant::Person(PlayerId(seeker.player_id)),
            nonce_follows: seeker.nonce_follows,
        });
        let bot = bots.map(|level| Entrant::bot(ladder::strength(level, step)));
        let bots = bot.into_iter().flat_map(|bot| std::iter::repeat_n(bot, rivals));
        let founding = Founding::new(terms, entrants.chain(bots), &Dice)?;
        let passage = founding.referee.passage_of_all();
        let barred = self.door.pass(&mut tx, &passage).await?;
        if barred.is_some() || table.len() <= people {
            match barred {
                Some(own) if own.player.id == player => return Err(own.tell(Some(player))),
                Some(other) => drop(seeks::cancel(&mut tx, other.player.id).await?),
                None => {}
            }
            tx.commit().await?;
            let (others, held_ms) = (others.len() as u32, seeker.held_ms as u64);
            return Ok(SeekStatus { others, held_ms, ..status(None, now - seeker.since) });
        }

        let id = passage.id;
        self.tables.found(&mut tx, &founding).await?;
        seeks::settle(&mut tx, id, pool, &table).await?;
        if passage.live {
            // It may wait for nonces before it starts, and another seek must not be matched meanwhile.
            seeks::end_live(&mut tx, passage.players(), id).await?;
        }
        tx.commit().await?;
        metrics::count_match(game, Status::Waiting);
        self.tables.hold(id, |mut sitting| async move { sitting.settle().await }).await?;
        Ok(status(Some(id), now - seeker.since))
    }

    pub async fn cancel(&self, player: PlayerId) -> Result<SeekStatus> {
        let mut tx = self.db.begin().await?;
        players::hold_all(&mut tx, [player]).await?;
        let untold = seeks::cancel(&mut tx, player).await?;
        tx.commit().await?;
        Ok(status(untold, TimeDelta::zero()))
    }

    /// The player, as they would enter the pool now.
    async fn seeker(&self, player: PlayerId, seek: &Seek, now: Time) -> Result<Seeker> {
        let own =
            ratings::of(&self.db, player).await?.into_iter().find(|(game, _)| *game == seek.game);
        let yesterday = history::first_id(now - TimeDelta::days(1));
        Ok(Seeker {
            player_id: player.0,
            rating: own.map_or(Skill::default().points(), |(_, rating)| rating.rating),
            nonce_follows: seek.nonce_follows,
            bot: false,
            programs: seek.programs,
            since: now,
            held_ms: hold(history::walkouts(&self.db, player, yesterday).await?).num_milliseconds(),
        })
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

/// Programs meet each other, and the people who have asked for them.
fn may_meet(one: &Seeker, other: &Seeker, blocks: &Blocks) -> bool {
    let takes = |one: &Seeker, other: &Seeker| !other.bot || one.bot || one.programs;
    takes(one, other)
        && takes(other, one)
        && !blocks.part(PlayerId(one.player_id), PlayerId(other.player_id))
}

/// Those in the pool whom `seeker` may meet, and the blocks among them all.
async fn company(
    tx: &mut Connection,
    seeker: &Seeker,
    pool: &Pool,
) -> Result<(Vec<Seeker>, Blocks)> {
    let mut others = seeks::others(tx, seeker, pool).await?;
    if others.is_empty() {
        return Ok(Default::default());
    }
    let all = Vec::from_iter(others.iter().chain([seeker]).map(|it| PlayerId(it.player_id)));
    let blocks = Blocks::among(tx, all).await?;
    others.retain(|other| may_meet(seeker, other, &blocks));
    Ok((others, blocks))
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
    fn the_reach_widens_with_the_wait_until_anyone_will_do() {
        let reaches = [0, 10, 29, 30].map(|seconds| reach(TimeDelta::seconds(seconds)));
        assert_eq!(reaches, [150, 400, 875, i64::MAX]);
    }

    #[test]
    fn the_hold_begins_with_the_third_walkout_and_stops_at_ten_minutes() {
        assert_eq!([0, 2, 3, 4, 99].map(|count| hold(count).num_seconds()), [0, 0, 30, 60, 600]);
    }
}
