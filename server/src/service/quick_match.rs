//! Quick match. Each ask tries to make a table, so no node has to run a matchmaker.

use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, NewMatch, PlayerId, Seek, SeekStatus, Status, Time};

use crate::door;
use crate::error::{Error, Result};
use crate::limits::allow_one_more;
use crate::node::Node;
use crate::referee::{Entrant, Founding, Occupant, Terms};
use crate::skill::Skill;
use crate::storage::seeks::{self, Fate, Pool, Seeker};
use crate::storage::{commits, history, players, ratings};
use crate::telemetry;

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

pub async fn seek(node: &Arc<Node>, player: PlayerId, request: &Seek) -> Result<SeekStatus> {
    let Seek { game, clock, rated, bots, .. } = *request;
    let (pool, now) = (Pool { game, clock, rated }, node.heartbeat.now());
    let terms = terms(request, now)?;
    let seeker = seeker(node, player, request, now).await?;

    let mut tx = node.db.begin().await?;
    seeks::lock(&mut tx, game).await?;
    players::hold(&mut tx, player).await?;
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
    allow_one_more("seeks at once for one player", elsewhere, MAX_SEEKS)?;
    let seeker = seeks::enter(&mut tx, pool, seeker).await?;
    let others = seeks::others(&mut tx, &seeker, pool).await?;

    // The others have not asked for bots, so whoever does plays them alone.
    let rivals = usize::from(terms.seats) - 1;
    let people = if bots.is_some() { 0 } else { rivals };
    let near = |other: &&Seeker| {
        let apart = i64::from(other.rating - seeker.rating).abs();
        seeker.held_ms == 0 && apart <= reach(now - other.since.min(seeker.since))
    };
    let mut table: Vec<_> =
        [&seeker].into_iter().chain(others.iter().filter(near).take(people)).copied().collect();
    if table.len() <= people || !seeks::take(&mut tx, pool, &table).await? {
        // Even one who only waits is told at once if they have no room.
        table.truncate(1);
    }
    let entrants = table.iter().map(|seeker| Entrant {
        occupant: Occupant::Person(PlayerId(seeker.player_id)),
        nonce_follows: seeker.nonce_follows,
    });
    let bots = bots.into_iter().flat_map(|level| std::iter::repeat_n(Entrant::bot(level), rivals));
    let founding = Founding::new(terms, entrants.chain(bots))?;
    let passage = founding.referee.passage_of_all();
    let barred = door::pass(node, &mut tx, &passage).await?;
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
    commits::found(&mut tx, &founding, &node.timing).await?;
    seeks::settle(&mut tx, id, pool, &table).await?;
    if passage.live {
        // It may wait for nonces before it starts, and another seek must not be matched meanwhile.
        seeks::end_live(&mut tx, passage.players(), id).await?;
    }
    tx.commit().await?;
    telemetry::count_match(game, Status::Waiting);
    node.at_table(id, |mut sitting| async move { sitting.settle().await }).await?;
    Ok(status(Some(id), now - seeker.since))
}

pub async fn cancel(node: &Node, player: PlayerId) -> Result<SeekStatus> {
    let mut tx = node.db.begin().await?;
    players::hold_all(&mut tx, [player]).await?;
    let untold = seeks::cancel(&mut tx, player).await?;
    tx.commit().await?;
    Ok(status(untold, TimeDelta::zero()))
}

/// The player, as they would enter the pool now.
async fn seeker(node: &Node, player: PlayerId, seek: &Seek, now: Time) -> Result<Seeker> {
    let own = ratings::of(&node.db, player).await?.into_iter().find(|(game, _)| *game == seek.game);
    let yesterday = history::first_id(now - TimeDelta::days(1));
    Ok(Seeker {
        player_id: player.0,
        rating: own.map_or(Skill::default().points(), |(_, rating)| rating.rating),
        nonce_follows: seek.nonce_follows,
        since: now,
        held_ms: hold(history::walkouts(&node.db, player, yesterday).await?).num_milliseconds(),
    })
}

/// The terms of the match that this seek would lead to.
fn terms(seek: &Seek, now: Time) -> Result<Terms> {
    let description = seek.game.description();
    let pool = description.pool.as_ref().ok_or_else(|| {
        Error::Invalid(format!("{} is played alone, so it has no quick match", description.name))
    })?;
    let mut request = NewMatch::new(seek.game);
    request.seats = Some(pool.seats);
    request.options = pool.options.clone();
    request.clock = seek.clock;
    request.rated = seek.rated && seek.bots.is_none();
    Terms::new(&request, now)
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
