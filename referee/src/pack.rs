//! How a saved state writes the types that it shares with the log and the protocol.

use chrono::TimeDelta;
use lozenge_protocol::{
    BotLevel, Ending, Forfeit, MatchId, Offer, OpenOffer, PlayerId, Practice, Seq, Talk, Time,
};
use lozenge_rules::{Ply, Seat, packed, packed_as};
use uuid::Uuid;

use crate::Occupant;

/// Keeps this crate's implementations of `Pack` to itself.
pub(crate) struct Own;

packed_as!([] Own, Uuid => u128, Uuid::as_u128, |number| Some(Uuid::from_u128(number)));
packed_as!([] Own, Time => (i64, u32), |at| (at.timestamp(), at.timestamp_subsec_nanos()), |at| {
    Time::from_timestamp(at.0, at.1)
});
packed_as!([] Own, TimeDelta => (i64, i32), |it| (it.num_seconds(), it.subsec_nanos()), |it| {
    TimeDelta::try_seconds(it.0)?.checked_add(&TimeDelta::nanoseconds(it.1.into()))
});

packed!(MatchId(id));
packed!(PlayerId(id));
packed!(Ply(number));
packed!(Seat(index));
packed!(Seq(number));
packed!(OpenOffer { offer, seats });
packed!(Practice { match_id, ply });
packed!(
    enum BotLevel {
        Easy,
        Normal,
        Hard,
    }
);
packed!(
    enum Forfeit {
        Resigned,
        TimedOut,
    }
);
packed!(enum Occupant { Person(id), Bot(level), LadderBot { step, level } });
packed!(
    enum Offer {
        Draw,
        Takeback,
        Rematch,
    }
);
packed!(
    enum Talk {
        Anyone,
        Seats,
        Off,
        Unknown,
    }
);
packed!(
    enum Ending {
        PlayedOut,
        Resignation,
        TimeOut,
        Agreement,
        OnlyBotsLeft,
        NoFirstMove,
        Expired,
        Deserted,
        Operator,
        Left,
        NoDeal,
        Declined,
        Judged,
        Unknown,
    }
);
