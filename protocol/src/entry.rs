//! The entries of a match's log, as one viewer may know them.

use chrono::NaiveDate;
use lozenge_rules::{Event, Ply, Seat};
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BotLevel, Ending, Forfeit, MatchId, Offer, Player, PlayerId, Seq, Talk, Time};

/// One thing that happened in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Entry {
    /// Its place in the log.
    pub seq: Seq,
    /// When it happened.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// It in words, with players' names. A move has its words in its event instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// `text` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening,
}

/// What an entry of the log says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Happening {
    /// A person or a bot took a seat.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Joined {
        /// The seat.
        seat: Seat,
        /// The person.
        #[schema(required)]
        player: Option<Player>,
        /// The bot.
        #[schema(required)]
        bot: Option<BotLevel>,
        /// The bot's step of the ladder, if it was given one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        step: Option<u8>,
    },
    /// A seat of the lobby was given up.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Left {
        /// The seat.
        seat: Seat,
        /// Whether the host removed its holder, who cannot then come back.
        removed: bool,
    },
    /// A seat gave its nonce, which stays hidden until the end.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    NonceGiven {
        /// The seat.
        seat: Seat,
    },
    /// Play began. After an early start the seats close up, keeping their order.
    Started,
    /// A move was made.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Moved {
        /// The move, as the viewer may know it.
        event: Box<Event>,
    },
    /// A person gave up a seat during play.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Forfeited {
        /// The seat.
        seat: Seat,
        /// How.
        how: Forfeit,
    },
    /// A seat made an offer, or consented to one that still needs others.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Offered {
        /// The seat.
        seat: Seat,
        /// What it offers.
        offer: Offer,
    },
    /// A seat declined an offer, or withdrew its own.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Declined {
        /// The seat.
        seat: Seat,
        /// What was offered.
        offer: Offer,
        /// Whether the offer was the seat's own.
        #[serde(default)]
        withdrawn: bool,
    },
    /// Moves were taken back. From now on a move must name its `seq`.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    TookBack {
        /// The number of moves that still stand.
        ply: Ply,
    },
    /// A draw was agreed.
    Drawn,
    /// A seat had its first hint.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Assisted {
        /// The seat.
        seat: Seat,
    },
    /// Time in which no server could take a move was given back to the seat to move.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Credited {
        /// How much, in milliseconds.
        ms: u64,
    },
    /// The match was aborted.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Aborted {
        /// Why.
        ending: Ending,
    },
    /// A rematch was agreed.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Rematched {
        /// The new match.
        #[serde(rename = "match")]
        match_id: MatchId,
    },
    /// A person for whom a full table was waiting is there.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Arrived {
        /// The seat.
        seat: Seat,
    },
    /// The person in a seat has a new name, or has registered.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Renamed {
        /// The seat.
        seat: Seat,
    },
    /// The table was opened by someone who does not sit at it.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Hosted {
        /// The host.
        player: PlayerId,
    },
    /// A seat is kept for someone.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Invited {
        /// For whom.
        player: PlayerId,
    },
    /// A seat is no longer kept for someone.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Uninvited {
        /// For whom.
        player: PlayerId,
        /// Whether they declined, or else the host withdrew the invitation.
        declined: bool,
    },
    /// The host who did not sit at the table has left it.
    HostLeft,
    /// The host changed who may chat.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    ChatSet {
        /// Who may now.
        chat: Talk,
    },
    /// The person in a seat has gone on holiday, or has come back early.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Holiday {
        /// The seat.
        seat: Seat,
        /// The day of return; null if they are back.
        #[schema(required)]
        back_on: Option<NaiveDate>,
    },
    /// Its tournament could wait no longer, so it ends as it stands.
    Judged,
    /// The last table with its deal has ended, so all of it is shown.
    Unsealed,
    /// The match is a practice. It has another's deal, and its first moves are that one's.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Inherited {
        /// The other match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// The number of moves that are taken from it.
        ply: Ply,
    },
    /// An entry from a newer server.
    #[serde(other)]
    Unknown,
}

/// A stretch of a match's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Entries {
    /// The entries, in order.
    pub entries: Vec<Entry>,
}
