//! The entries of a match's log, as they are stored. This is a stored format: it only grows.

use lozenge_protocol::{BotLevel, Ending, Forfeit, MatchId, Offer, PlayerId, Seq, Talk, Time};
use lozenge_rules::{Notation, Ply, Seat};
use serde::{Deserialize, Serialize};

/// An entry in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logged {
    pub seq: Seq,
    pub at: Time,
    pub entry: Entry,
}

/// One thing that happened, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    Joined {
        seat: Seat,
        occupant: Occupant,
        nonce_follows: bool,
    },
    Left {
        seat: Seat,
        occupant: Occupant,
        removed: bool,
        /// Whether the seat was lost to another live match.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        busy: bool,
    },
    Arrived {
        seat: Seat,
    },
    Renamed {
        seat: Seat,
    },
    NonceGiven {
        seat: Seat,
        nonce: String,
    },
    Started {
        redeals: u32,
    },
    /// Stored in columns of its own, because nearly every entry is one.
    #[serde(skip)]
    Moved {
        seat: Seat,
        mv: Notation,
    },
    /// Aborts the match, unless every person has moved.
    Forfeited {
        seat: Seat,
        how: Forfeit,
    },
    /// A forfeit that counts although someone has yet to move.
    Conceded {
        seat: Seat,
        how: Forfeit,
    },
    /// A resignation that aborts the match.
    WalkedOut {
        seat: Seat,
    },
    Offered {
        seat: Seat,
        offer: Offer,
    },
    Declined {
        seat: Seat,
        offer: Offer,
    },
    /// A takeback that leaves the clocks as they are. Only older logs have it.
    TookBack {
        ply: Ply,
    },
    /// A takeback that restores everything.
    Rewound {
        ply: Ply,
    },
    Drawn,
    Assisted {
        seat: Seat,
    },
    Credited {
        ms: u64,
    },
    Aborted {
        ending: Ending,
    },
    Rematched {
        id: MatchId,
    },
    /// The table is opened by someone who takes no seat.
    Hosted {
        player: PlayerId,
    },
    HostLeft {
        player: PlayerId,
    },
    Invited {
        player: PlayerId,
    },
    Uninvited {
        player: PlayerId,
        declined: bool,
    },
    ChatSet {
        chat: Talk,
    },
    /// The seat's holiday, in place of any that it had. It may have begun before this entry.
    Paused {
        seat: Seat,
        from: Time,
        until: Time,
    },
    Resumed {
        seat: Seat,
    },
    /// Its tournament ends it as it stands.
    Judged,
    /// Every table with its deal has ended.
    Unsealed,
    /// The match is a practice. With the secret in its terms, `nonces` give it the deal of `source`,
    /// whose first `ply` moves follow its start.
    Inherited {
        source: MatchId,
        ply: Ply,
        nonces: Vec<String>,
    },
    /// The operator's abort of a damaged match. It follows the last entry that replays.
    Voided,
    /// Stands for a row that cannot be read. It is never stored, and never replays.
    #[serde(skip)]
    Illegible,
}

impl Entry {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Moved { .. })
    }

    /// The person whom this entry brings to the table.
    pub fn newcomer(&self) -> Option<PlayerId> {
        match *self {
            Self::Joined { occupant, .. } => occupant.person(),
            Self::Hosted { player } | Self::Invited { player } => Some(player),
            _ => None,
        }
    }
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person(PlayerId),
    Bot(BotLevel),
    /// A bot at a step of the ladder, with the level that was nearest to it when it sat down.
    LadderBot {
        step: u8,
        level: BotLevel,
    },
}

/// How well a bot plays: at its step if it has one, and otherwise at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub level: BotLevel,
    pub step: Option<u8>,
}

impl From<BotLevel> for Strength {
    fn from(level: BotLevel) -> Self {
        Self { level, step: None }
    }
}

impl From<Strength> for Occupant {
    fn from(Strength { level, step }: Strength) -> Self {
        step.map_or(Self::Bot(level), |step| Self::LadderBot { step, level })
    }
}

impl Occupant {
    pub fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(id) => Some(id),
            Self::Bot(_) | Self::LadderBot { .. } => None,
        }
    }

    pub fn bot(self) -> Option<Strength> {
        match self {
            Self::Person(_) => None,
            Self::Bot(level) => Some(level.into()),
            Self::LadderBot { step, level } => Some(Strength { level, step: Some(step) }),
        }
    }
}
