//! Judging a time-out by the outages that the test caused, whatever the server says it gave back.

use std::ops::Range;

use chrono::TimeDelta;
use lozenge_protocol::{Clock, Time};

use super::check::Finding;
use super::{Stored, What};

/// The server promises nothing for a stall this short.
const UNNOTICED: TimeDelta = TimeDelta::milliseconds(1500);

/// Checks that each seat that ran out of time had the whole of it while the database was up.
pub(super) fn were_fair(stored: &Stored, outages: &[Range<Time>]) -> Finding {
    let (base, increment) = match stored.settings.clock {
        Some(Clock::Live { base_secs, increment_secs }) => {
            (TimeDelta::seconds(base_secs.into()), TimeDelta::seconds(increment_secs.into()))
        }
        _ => (TimeDelta::days(1), TimeDelta::zero()),
    };
    let Some(mut turn_began) = stored.entries("started").next().map(|line| line.at) else {
        return Ok(());
    };
    let mut left = vec![base; stored.seats.into()];
    for line in &stored.log {
        let used = || line.at - turn_began - downtime(&(turn_began..line.at), outages);
        match line.what {
            What::Move(seat, _) => {
                left[seat.index()] += increment - used();
                turn_began = line.at;
            }
            What::TimedOut(seat) if used() < left[seat.index()] => {
                let owed = (left[seat.index()] - used()).num_milliseconds();
                return Err(format!("seat {seat} lost on time with {owed} ms left"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// How much of `span` the server must give back.
pub(super) fn downtime(span: &Range<Time>, outages: &[Range<Time>]) -> TimeDelta {
    let overlap = |outage: &Range<Time>| span.end.min(outage.end) - span.start.max(outage.start);
    outages.iter().map(|outage| (overlap(outage) - UNNOTICED).max(TimeDelta::zero())).sum()
}
