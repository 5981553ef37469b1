//! Quick match. Each ask tries to make a table, so no node has to run a matchmaker.

use std::sync::Arc;

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, NewMatch, PlayerId, Seek, SeekStatus, Status, Time};

use super::hosting;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::{Entrant, Founding, Occupant, Terms};
use crate::skill::Skill;
use crate::storage::seeks::{self, Pool, Seeker};
use crate::storage::{commits, ratings};
use crate::telemetry;

const OFFER_BOTS_AFTER: TimeDelta = TimeDelta::seconds(10);

/// How far apart two ratings may be, when the more patient of the two has waited this long.
fn reach(waited: TimeDelta) -> i64 {
    match waited.num_seconds() {
        seconds @ ..30 => 150 + 25 * seconds,
        _ => i64::MAX,
    }
}

pub async fn seek(node: &Arc<Node>, player: PlayerId, request: &Seek) -> Result<SeekStatus> {
    let Seek { game, clock, rated, bots, nonce_follows, .. } = *request;
    let (pool, now) = (Pool { game, clock, rated }, node.heartbeat.now());
    let terms = terms(request, now)?;
    let rivals = usize::from(terms.seats) - 1;
    let room = hosting::check_room(node, player, None, bots.is_some()).await;
    let own = ratings::of(&node.db, player).await?.into_iter().find(|(rated, _)| *rated == game);
    let rating = own.map_or(Skill::default().points(), |(_, rating)| rating.rating);

    let mut tx = node.db.begin().await?;
    seeks::lock(&mut tx, player, game).await?;
    if let Some((id, since)) = seeks::matched(&mut tx, player, pool).await? {
        tx.commit().await?;
        return Ok(status(Some(id), now - since, 0));
    }
    room?;
    let seeker = seeks::enter(&mut tx, player, pool, rating, nonce_follows).await?;
    let others = seeks::others(&mut tx, &seeker, pool).await?;
    let near = |other: &&Seeker| {
        i64::from(other.rating - rating).abs() <= reach(now - other.since.min(seeker.since))
    };
    // The others have not asked for bots, so whoever does plays them alone.
    let people = if bots.is_some() { 0 } else { rivals };
    let table: Vec<_> =
        [&seeker].into_iter().chain(others.iter().filter(near).take(people)).copied().collect();
    if table.len() <= people {
        tx.commit().await?;
        return Ok(status(None, now - seeker.since, others.len()));
    }

    let id = terms.id;
    let entrants = table.iter().map(|seeker| Entrant {
        occupant: Occupant::Person(PlayerId(seeker.player_id)),
        nonce_follows: seeker.nonce_follows,
    });
    let bots = bots.into_iter().flat_map(|level| std::iter::repeat_n(Entrant::bot(level), rivals));
    commits::found(&mut tx, &Founding::new(terms, entrants.chain(bots))?, &node.timing).await?;
    seeks::settle(&mut tx, id, player, &table).await?;
    tx.commit().await?;
    telemetry::count_match(game, Status::Waiting);
    node.at_table(id, |mut sitting| async move { sitting.settle().await }).await?;
    Ok(status(Some(id), now - seeker.since, 0))
}

pub async fn cancel(node: &Node, player: PlayerId) -> Result<SeekStatus> {
    Ok(status(seeks::cancel(&node.db, player).await?, TimeDelta::zero(), 0))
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

fn status(match_id: Option<MatchId>, waited: TimeDelta, others: usize) -> SeekStatus {
    SeekStatus {
        match_id,
        waited_ms: waited.num_milliseconds().try_into().unwrap_or(0),
        others: others as u32,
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
}
