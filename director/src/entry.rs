//! The entries of a tournament's log, as they are stored. This is a stored format: it only grows.

use lozenge_protocol::{BotLevel, MatchId, PlayerId, Secret, Seq, Time, TournamentEnding};
use lozenge_referee::Verdict;
use serde::{Deserialize, Serialize};

/// An entry in its place.
#[derive(Clone, Debug)]
pub struct Logged {
    pub seq: Seq,
    pub at: Time,
    pub entry: Entry,
}

/// One thing that happened. Tables are numbered from 0 in the order in which they were paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Entry {
    /// A person enters, or returns.
    Joined {
        player: PlayerId,
    },
    BotsEntered {
        level: BotLevel,
        ids: Vec<PlayerId>,
    },
    /// They withdraw, or are banned, deleted or no longer in the club.
    Left {
        players: Vec<PlayerId>,
    },
    Removed {
        player: PlayerId,
    },
    /// One who was removed may return.
    Readmitted {
        player: PlayerId,
    },
    Started {
        seeds: Vec<PlayerId>,
        rounds: Option<u32>,
    },
    /// Each match has its id from here on, so it can be stored only once.
    Paired {
        tables: Vec<Seating>,
        /// The secrets of the shared deals that begin with these.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        deals: Vec<Secret>,
    },
    /// Every table so far has its match.
    Opened,
    Ended {
        verdicts: Vec<(usize, Verdict)>,
    },
    Corrected {
        table: usize,
        points: Vec<u32>,
    },
    /// Every match so far may show its deal.
    Unsealed,
    Paused,
    Resumed,
    /// It is to end, once its matches have been judged.
    Stopped,
    Finished {
        ending: TournamentEnding,
    },
}

impl Entry {
    /// Whether it is one that an organiser could repeat without end.
    pub(crate) fn is_organisers(&self) -> bool {
        matches!(
            self,
            Self::BotsEntered { .. }
                | Self::Readmitted { .. }
                | Self::Corrected { .. }
                | Self::Paused
        )
    }
}

/// A table as it is paired, or with no match a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub round: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie: Option<u32>,
    pub players: Vec<PlayerId>,
    #[serde(rename = "match")]
    pub match_id: Option<MatchId>,
}
