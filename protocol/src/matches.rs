//! A match, as one viewer may see it.

use chrono::NaiveDate;
use lozenge_rules::{Description, GameId, Notation, Options, Ply, Proof, Seat, View};
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    BotLevel, ClubId, Code, MatchId, Player, PlayerId, Practice, Seq, Settings, Time, TournamentId,
    Update,
};

/// A match, as the caller may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Match {
    /// The part that an ordinary move leaves alone.
    #[serde(flatten)]
    pub info: MatchInfo,
    /// The part that every entry of the log changes.
    #[serde(flatten)]
    pub state: MatchState,
}

impl Match {
    /// Brings this match up to date. An update that it has already passed changes nothing.
    pub fn apply(&mut self, update: &Update) {
        if update.state.seq > self.state.seq {
            self.state.clone_from(&update.state);
            if let Some(info) = &update.info {
                self.info.clone_from(info);
            }
        }
    }

    /// Whoever has `seat`.
    pub fn seated(&self, seat: Seat) -> Option<&Seated> {
        self.info.players.iter().find(|seated| seated.seat == seat)
    }
}

/// The part of a match that an ordinary move leaves alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct MatchInfo {
    /// The match's id.
    pub id: MatchId,
    /// Its invite code, which works wherever its id does.
    pub code: Code,
    /// The game.
    #[serde(deserialize_with = "GameId::any")]
    pub game: GameId,
    /// The rules version that it is played with.
    pub rules: u32,
    /// The number of seats. An early start lowers it.
    pub seats: u8,
    /// The game's options, with defaults filled in.
    pub options: Options,
    /// The id of the game's preset that has just these rules and options, if one has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// How the match is run.
    #[serde(flatten)]
    pub settings: Settings,
    /// The caller's seat.
    #[schema(required)]
    pub seat: Option<Seat>,
    /// The player who runs the table: its `organiser`, or else of those seated the first to come.
    #[schema(required)]
    pub host: Option<PlayerId>,
    /// The host, if they opened the table without sitting at it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub organiser: Option<Player>,
    /// Those for whom a seat is kept, and who have yet to answer.
    #[serde(default)]
    pub invited: Vec<Player>,
    /// The club whose members alone may sit here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    /// The tournament that has paired it. It then has no host, hints, takebacks or rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Whether other tables are still playing its deal, which is hidden until they have ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sealed: bool,
    /// In a list: why it cannot be opened, if the server lacks its game or its rules version, or the
    /// game fails. It then has no view or scores, and only its people have a `rank`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unavailable: Option<Unavailable>,
    /// Where it began, if it is a practice: one that plays on from a position of another match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// The seats that are taken, in order.
    pub players: Vec<Seated>,
    /// Offers that await someone's consent.
    pub offers: Vec<OpenOffer>,
    /// Whether anyone has had a hint or undone a move of a patience, or it is a practice.
    pub assisted: bool,
    /// The SHA-256 of the server's secret, in hex.
    pub commitment: String,
    /// What the seed was made from, once the match has ended and is not `sealed` (for a daily
    /// deal, once its day has).
    #[schema(required)]
    pub proof: Option<Proof>,
    /// How it ended.
    #[schema(required)]
    pub ending: Option<Ending>,
    /// The tally of the series, this match included once it has finished; null before a rematch.
    #[schema(required)]
    pub series: Option<Series>,
    /// The match that follows this one. Those who played here are seated there.
    #[schema(required)]
    pub rematch: Option<MatchId>,
    /// When the lobby opened.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// When play began.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub started_at: Option<Time>,
    /// When it finished or was aborted.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub ended_at: Option<Time>,
}

/// Why a match that is listed cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Unavailable {
    /// The cause, in words.
    pub detail: String,
    /// `detail` as data.
    pub sentence: Sentence,
}

/// The part of a match that every entry of its log changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct MatchState {
    /// The last entry of the log that this reflects.
    pub seq: Seq,
    /// How far the match has come.
    pub status: Status,
    /// The number of moves that stand.
    pub ply: Ply,
    /// The seat that must decide next.
    #[schema(required)]
    pub to_move: Option<Seat>,
    /// The caller's legal moves; empty unless the caller is to move.
    pub legal: Vec<Notation>,
    /// The position, once play has begun. When the match has ended it shows everything.
    #[schema(required)]
    pub view: Option<View>,
    /// Each seat's score, once play has begun.
    pub scores: Vec<i32>,
    /// The seats that won, once the match has finished: all in a draw, none for a lost patience.
    #[schema(required)]
    pub winners: Option<Vec<Seat>>,
    /// With a clock: each seat's milliseconds left as this was sent. That of `to_move` is running.
    #[schema(required)]
    pub clocks: Option<Vec<u64>>,
    /// Milliseconds until the seat to move forfeits, or the lobby expires. For a first move it can
    /// be less than the seat's clock.
    #[schema(required)]
    pub deadline_ms: Option<u64>,
}

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The lobby is open.
    Waiting,
    /// Play has begun.
    Playing,
    /// It ended with a result.
    Finished,
    /// It ended without one.
    Aborted,
}

impl Status {
    /// Whether the match has finished or was aborted.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Aborted)
    }

    /// The status as the protocol writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Aborted => "aborted",
        }
    }
}

/// A seat that is taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Seated {
    /// The seat.
    pub seat: Seat,
    /// The person in it; null for a bot.
    #[schema(required)]
    pub player: Option<Player>,
    /// The bot in it; null for a person.
    #[schema(required)]
    pub bot: Option<BotLevel>,
    /// The bot's step of the ladder, if it was given one. `bot` is then the nearest level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<u8>,
    /// The bot's number among those of its level, which a rematch keeps; null if it is the only one.
    #[serde(default)]
    #[schema(required)]
    pub bot_number: Option<u8>,
    /// How the person gave the seat up. If the match goes on, a bot plays it and it ranks last.
    #[schema(required)]
    pub forfeit: Option<Forfeit>,
    /// Whether the start waits for a nonce that this seat has promised.
    pub nonce_due: bool,
    /// Whether the start waits for this person to come back to the table.
    #[serde(default)]
    pub awaited: bool,
    /// The day, in UTC, at whose start the person's holiday ends. Until then no clock runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_on: Option<NaiveDate>,
    /// The person's rating in this game before the match, if they had one.
    #[schema(required)]
    pub rating: Option<i32>,
    /// What a rated result did to that rating.
    #[schema(required)]
    pub rating_change: Option<i32>,
    /// The seat's place, from 1, once the match has finished.
    #[schema(required)]
    pub rank: Option<u8>,
}

/// How a person gave up a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Forfeit {
    /// By resigning.
    Resigned,
    /// By running out of time, or abandoning a match with no clock.
    TimedOut,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Ending {
    /// Finished by the game's rules.
    PlayedOut,
    /// Finished by a resignation.
    Resignation,
    /// Finished because a seat ran out of time.
    TimeOut,
    /// Finished in a draw by agreement.
    Agreement,
    /// Finished as it stood, because the rules had put the last person out and only bots were left.
    OnlyBotsLeft,
    /// Aborted, because someone never made a first move.
    NoFirstMove,
    /// Aborted, because the lobby went unused.
    Expired,
    /// Aborted, because the last person left the lobby.
    Deserted,
    /// Aborted by the operator.
    Operator,
    /// Aborted, because someone left before everyone had moved.
    Left = 10,
    /// Aborted, because no winnable deal was found.
    NoDeal,
    /// Aborted, because every invitation was declined or withdrawn.
    Declined,
    /// Finished as it stood, and unrated, because its tournament could wait no longer.
    Judged,
    /// An ending from a newer server.
    #[serde(other)]
    Unknown = 9,
}

/// Something that takes effect when every person at the table has offered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Offer {
    /// A draw, between two people.
    Draw,
    /// Taking back the asker's last turn, in an unrated game without secrets. In a patience: undo.
    Takeback,
    /// Another match with the seats rotated, once this one has ended.
    Rematch,
}

impl Offer {
    /// The offer as the protocol writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        }
    }
}

/// An offer that awaits someone's consent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct OpenOffer {
    /// What is offered.
    pub offer: Offer,
    /// The seats that have consented, the asker first.
    pub seats: Vec<Seat>,
}

/// The running tally of a run of rematches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Series {
    /// This match's number in the series, from 1.
    pub number: u32,
    /// The wins of whoever now has each seat.
    pub wins: Vec<u32>,
    /// The matches that were drawn.
    pub draws: u32,
}

/// A list of matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Matches {
    /// The matches.
    pub matches: Vec<Match>,
}

/// The games that a server offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Games {
    /// The games.
    pub games: Vec<Description>,
}
