//! Whom a seeker may sit with in quick match.

use chrono::TimeDelta;
use lozenge_protocol::{PlayerId, Time};

use crate::storage::Connection;
use crate::storage::relations::Blocks;
use crate::storage::seekers::{self, Seeker};
use crate::storage::seeks::Pool;
use crate::values::error::Result;

/// How far apart two ratings may be, when the more patient of the two has waited this long.
fn reach(waited: TimeDelta) -> i64 {
    match waited.num_seconds() {
        seconds @ ..30 => 150 + 25 * seconds,
        _ => i64::MAX,
    }
}

/// How an attempt to hold a table has gone.
pub(super) enum Claim {
    /// These are held, and the seeker is the first.
    Table(Vec<Seeker>),
    TooFew,
    /// Enough were waiting, but someone else holds or has just taken some of them.
    Busy,
}

/// A seeker, and those near them whom they may meet.
pub(super) struct Company {
    seeker: Seeker,
    others: Vec<Seeker>,
    blocks: Blocks,
}

impl Company {
    pub async fn around(tx: &mut Connection, pool: &Pool, seeker: Seeker) -> Result<Self> {
        let others = seekers::near(tx, pool, &seeker).await?;
        Self::of(tx, seeker, others).await
    }

    async fn of(tx: &mut Connection, seeker: Seeker, mut others: Vec<Seeker>) -> Result<Self> {
        let in_blocks = others.iter().chain([&seeker]).filter(|it| it.in_blocks);
        let blocks = match Vec::from_iter(in_blocks.map(|it| PlayerId(it.player_id))) {
            players if players.len() > 1 => Blocks::among(tx, players).await?,
            _ => Blocks::default(),
        };
        others.retain(|other| may_meet(&seeker, other, &blocks));
        Ok(Self { seeker, others, blocks })
    }

    /// How many others there are, whatever their ratings.
    pub fn count(&self) -> usize {
        self.others.len()
    }

    /// Holds a table of so many `people` until `tx` ends: the seeker, and the nearest who are free.
    pub async fn claim(
        &self,
        tx: &mut Connection,
        pool: &Pool,
        people: usize,
        now: Time,
    ) -> Result<Claim> {
        let circle = self.circle(now);
        if circle.len() < people {
            return Ok(Claim::TooFew);
        }
        let held = seekers::claim(tx, pool, &circle, people).await?;
        let is_seeker = |(first, _): &(&Seeker, _)| first.player_id == self.seeker.player_id;
        let Some((&seeker, others)) = held.split_first().filter(is_seeker) else {
            return Ok(Claim::Busy);
        };
        // Until they were held, any of them could block another, or ask for something else.
        let table = Self::of(tx, seeker, others.to_vec()).await?.circle(now);
        Ok(if table.len() == people { Claim::Table(table) } else { Claim::Busy })
    }

    /// The seeker, and then those in reach who may all meet each other, the nearest first.
    fn circle(&self, now: Time) -> Vec<Seeker> {
        let mut circle = vec![self.seeker];
        for other in &self.others {
            let apart = i64::from(other.rating - self.seeker.rating).abs();
            if apart <= reach(now - other.since.min(self.seeker.since))
                && circle.iter().all(|seated| may_meet(seated, other, &self.blocks))
            {
                circle.push(*other);
            }
        }
        circle
    }
}

/// Programs meet each other, and the people who have asked for them.
fn may_meet(one: &Seeker, other: &Seeker, blocks: &Blocks) -> bool {
    let takes = |one: &Seeker, other: &Seeker| !other.bot || one.bot || one.programs;
    takes(one, other)
        && takes(other, one)
        && !blocks.part(PlayerId(one.player_id), PlayerId(other.player_id))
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
