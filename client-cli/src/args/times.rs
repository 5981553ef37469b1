//! Lengths of time and moments, as an organiser types them.

use chrono::{DateTime, Local, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use lozenge_protocol::Time;

use crate::catalogue::t;

/// So many seconds, minutes, hours or days. A number alone is minutes.
pub(crate) fn seconds(text: &str) -> Result<u32, String> {
    let text = text.trim().to_lowercase();
    let (count, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let each = match unit {
        "s" | "sec" | "second" | "seconds" => Some(1),
        "" | "m" | "min" | "minute" | "minutes" => Some(60),
        "h" | "hour" | "hours" => Some(3600),
        "d" | "day" | "days" => Some(86_400),
        _ => None,
    };
    each.and_then(|each| count.trim().parse::<u32>().ok()?.checked_mul(each))
        .ok_or_else(|| t!("term-bad-length"))
}

/// A time today or on a given day, in this machine's zone; an RFC 3339 time; or a length from now.
pub(crate) fn moment(text: &str) -> Result<Time, String> {
    let text = text.trim();
    let today = || Some(Local::now().date_naive().and_time(text.parse::<NaiveTime>().ok()?));
    let local = NaiveDateTime::parse_from_str(&text.replace('T', " "), "%Y-%m-%d %H:%M").ok();
    let local = local.or_else(today).and_then(|time| time.and_local_timezone(Local).earliest());
    // A number alone could as well be an hour of the day.
    let length = seconds(text).ok().filter(|_| text.ends_with(char::is_alphabetic));
    let exact = || DateTime::parse_from_rfc3339(text).ok().map(|time| time.to_utc());
    let from_now = || length.map(|length| Utc::now() + TimeDelta::seconds(length.into()));
    local
        .map(|time| time.to_utc())
        .or_else(exact)
        .or_else(from_now)
        .ok_or_else(|| t!("term-bad-start"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words;

    #[test]
    fn a_length_has_its_unit_or_else_is_minutes() {
        for (typed, length) in [("45s", 45), ("20", 1200), (" 2 Hours", 7200), ("3d", 259_200)] {
            assert_eq!(seconds(typed), Ok(length), "{typed}");
        }
        for typed in ["", "m", "-5m", "1h30m", "99999d"] {
            assert!(seconds(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_start_is_read_as_it_is_shown_or_from_now() {
        assert_eq!(words::moment(moment("2031-03-01 19:30").unwrap()), "2031-03-01 19:30");
        assert!(words::moment(moment("19:30").unwrap()).ends_with(" 19:30"));
        assert_eq!(moment("2031-03-01T19:30:00+01:00"), moment("2031-03-01T18:30:00Z"));
        assert!((590..=600).contains(&(moment("10m").unwrap() - Utc::now()).num_seconds()));
        for typed in ["", "19", "25:00", "2031-03-01", "soon"] {
            assert!(moment(typed).is_err(), "{typed}");
        }
    }
}
