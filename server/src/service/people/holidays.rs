//! Holidays, and the allowance that they are taken from.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate, NaiveTime};
use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{Holiday, PlayerId, Time};
use lozenge_referee::Absence;
use lozenge_words::say;
use serde::{Deserialize, Serialize};

use crate::live::cluster::Heartbeat;
use crate::live::table::{Sitting, Tables};
use crate::storage::Db;
use crate::storage::players::{self, Account};
use crate::values::error::{Error, Result};

/// The days for a calendar year. A holiday counts against the year in which it begins.
const ALLOWANCE: u32 = 30;

/// A holiday is logged in its player's matches before they are answered. This job finishes what a
/// crash cuts short.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pause {
    player: PlayerId,
}

impl Job for Pause {
    const KIND: &str = "pause";
    const PRIORITY: Priority = Priority::High;

    fn key(&self) -> Option<String> {
        Some(self.player.to_string())
    }
}

/// A player's last holiday, and the days that they have taken in the year in which it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Leave {
    last: Option<Absence>,
    taken: u32,
}

impl Leave {
    fn of(account: &Account) -> Self {
        Self { last: account.absence, taken: account.away_days }
    }

    fn running(self, now: Time) -> Option<Absence> {
        self.last.filter(|last| last.until > now)
    }

    fn shown(self, now: Time) -> Holiday {
        let is_this_year = self.last.is_some_and(|last| last.from.year() == now.year());
        Holiday {
            back_on: self.running(now).map(|running| running.until.date_naive()),
            days_left: ALLOWANCE.saturating_sub(if is_this_year { self.taken } else { 0 }),
            allowance: ALLOWANCE,
        }
    }

    /// Gives back the days that have not begun.
    fn ended(self, now: Time) -> Self {
        let Some(Absence { from, until }) = self.running(now) else { return self };
        let unused = days(now, until) - 1;
        Self { last: Some(Absence { from, until: now }), taken: self.taken.saturating_sub(unused) }
    }

    fn until(self, back_on: NaiveDate, now: Time) -> Result<Self> {
        if self.shown(now).back_on == Some(back_on) {
            return Ok(self);
        }
        let until = back_on.and_time(NaiveTime::MIN).and_utc();
        if until <= now {
            return Err(Error::invalid(say!("error-holiday-past")));
        }
        // One who is away has spent today already.
        let wanted = days(now, until) - u32::from(self.running(now).is_some());
        let left = self.ended(now).shown(now).days_left;
        if wanted > left {
            return Err(Error::limit_reached(say!(
                "error-holiday-long",
                wanted = wanted,
                left = left
            )));
        }
        Ok(Self { last: Some(Absence { from: now, until }), taken: ALLOWANCE - left + wanted })
    }
}

/// The midnights from one time to a later one.
fn days(from: Time, until: Time) -> u32 {
    (until.date_naive() - from.date_naive()).num_days().try_into().unwrap_or(0)
}

#[derive(Debug)]
pub struct Holidays {
    db: Db,
    clock: Arc<Heartbeat>,
    tables: Arc<Tables>,
}

impl Holidays {
    pub fn new(db: Db, clock: Arc<Heartbeat>, tables: Arc<Tables>) -> Self {
        Self { db, clock, tables }
    }

    pub async fn of(&self, player: PlayerId) -> Result<Holiday> {
        let account = players::by_id(&self.db, player).await?.ok_or_else(Error::bad_token)?;
        Ok(Leave::of(&account).shown(self.clock.now()))
    }

    /// Has the player away from now until `back_on`, or with none back at once.
    pub async fn set(&self, player: PlayerId, back_on: Option<NaiveDate>) -> Result<Holiday> {
        let mut tx = self.db.begin().await?;
        let (before, now) = (Leave::of(&players::hold(&mut tx, player).await?), self.clock.now());
        let after = back_on.map_or(Ok(before.ended(now)), |day| before.until(day, now))?;
        if let Some(absence) = after.last.filter(|_| after != before) {
            players::set_absence(&mut tx, player, absence, after.taken).await?;
            enqueue(&mut tx, [Pause { player }]).await?;
            tx.commit().await?;
            // The holiday stands whatever happens now.
            self.pause(Pause { player }).await.unwrap_or_else(|error| error.log());
        }
        Ok(after.shown(now))
    }

    /// Has each of the player's open matches log what it lacks of their holiday.
    pub async fn pause(&self, Pause { player }: Pause) -> Result<()> {
        let settle = |mut sitting: Sitting| async move {
            sitting.reread().await?;
            sitting.settle().await
        };
        self.tables.everywhere(player, settle).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noon(day: &str) -> Time {
        format!("{day}T12:00:00Z").parse().unwrap()
    }

    fn away(leave: Leave, from: &str, back_on: &str) -> Result<Leave> {
        leave.until(back_on.parse().unwrap(), noon(from))
    }

    #[test]
    fn coming_back_early_gives_back_the_days_that_have_not_begun() {
        let leave = away(Leave::default(), "2027-03-01", "2027-03-11").unwrap();
        let left = |back| leave.ended(noon(back)).shown(noon(back)).days_left;
        assert_eq!(["2027-03-01", "2027-03-04", "2027-04-01"].map(left), [29, 26, 20]);
    }

    #[test]
    fn a_later_return_costs_only_the_further_days_and_the_same_one_nothing() {
        let leave = away(Leave::default(), "2027-03-01", "2027-03-11").unwrap();
        assert_eq!(away(leave, "2027-03-01", "2027-03-11").unwrap(), leave);
        assert_eq!(away(leave, "2027-03-05", "2027-03-31").unwrap().taken, 30);
        assert!(away(leave, "2027-03-05", "2027-04-01").is_err());
    }

    #[test]
    fn each_year_has_its_own_allowance() {
        let leave = away(Leave::default(), "2026-12-01", "2026-12-31").unwrap();
        assert!(away(leave, "2026-12-31", "2027-01-01").is_err());
        assert_eq!(away(leave, "2027-01-01", "2027-01-31").unwrap().taken, 30);
    }
}
