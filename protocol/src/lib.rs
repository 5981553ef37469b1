//! Every type that a Lozenge server sends or accepts, over HTTP and the WebSocket.
//!
//! The OpenAPI document is generated from these types, and their comments are its text.
//!
//! The protocol only grows. A reader ignores fields that it does not know, and reads an unknown
//! message, entry or code as that type's `Unknown`. The server refuses unknown fields in a
//! request, because there one is most likely a misspelling.

mod account;
mod chat;
mod club;
mod entry;
mod history;
mod ids;
mod invite;
mod ladder;
mod matches;
mod moderation;
mod notice;
mod notification;
mod orders;
mod organising;
mod people;
mod problem;
mod puzzle;
mod rating;
mod recovery;
mod request;
mod review;
mod settings;
mod socket;
mod tournament;

pub use account::{
    AccountDatum, Credentials, DeleteAccount, NewName, NewPassword, NewToken, NewTokenCreated,
    Player, PlayerKind, Players, Register, Secret, Session, TokenInfo, TokenKind, Tokens,
};
pub use chat::{Chat, ChatLine, NewTalk, Presence, Say};
pub use club::{
    Club, ClubChange, ClubName, ClubRow, ClubStandings, Clubs, Member, MemberChange, Members,
    NewAccounts, NewClub, Role, Slip, Slips,
};
pub use entry::{Entries, Entry, Happening};
pub use history::{
    Export, ExportFormat, Filter, MatchPage, MatchResult, Outcome, Replay, ReplayPosition, Shelf,
};
pub use ids::{ActId, ClubId, MatchId, PlayerId, ReportId, Seq, TokenId, TournamentId};
pub use invite::{Code, MatchRef, ParseMatchRefError};
pub use ladder::{Ladder, LadderPlace, LadderStep};
pub use matches::{
    Ending, Forfeit, Games, Match, MatchInfo, MatchState, Matches, Offer, OpenOffer, Seated,
    Series, Status, Unavailable,
};
pub use moderation::{
    Act, ActKind, Acts, Deed, Dossier, Dossiers, Filed, NewAct, NewReport, Report, Reports, Said,
    Sayings, Subject, Undo,
};
pub use notice::{Notices, PlayerNews, PlayerNotice};
pub use notification::{
    Delivery, Email, EmailState, MarkRead, NewEmail, Notification, NotificationKind, Notifications,
    PushKeys, PushSubscription,
};
pub use orders::{NewOrders, Orders};
pub use organising::{Correction, EnterBots, NewTournament, TournamentFilter};
pub use people::{
    Challengers, Friend, Friends, Holiday, NewHoliday, NewPreferences, Preferences, Relation,
    Standing, Term,
};
pub use problem::{ErrorCode, Problem};
pub use puzzle::{Attempt, NewAttempt, Puzzle, PuzzleOutcome, PuzzlePosition, Solver};
pub use rating::{
    DailyBoard, DailyRow, GameResults, HeadToHead, Leaderboard, LeaderboardRow, Profile, Rating,
    RatingHistory, RatingPoint, Tally,
};
pub use recovery::{
    DeviceLink, NewRecoveryCode, NewResetLink, Recovered, Recovery, RecoveryCode, Registered,
    Reset, UseLink,
};
pub use request::{AddBot, GiveNonce, Hint, Join, NewMatch, PlayMove, Seek, SeekStatus};
pub use review::{
    Judgement, NewPractice, Practice, Review, ReviewStatus, ReviewedMove, ReviewedSeat,
};
pub use settings::{BotLevel, Clock, Deal, Seating, Settings, Spectators, Talk};
pub use socket::{ClientMessage, Command, ServerMessage, Update, Watching};
pub use tournament::{
    EntrantState, Format, Pairing, PairingNote, StandingsRow, Tiebreak, Tournament,
    TournamentEnding, TournamentInfo, TournamentSettings, Tournaments,
};

/// The version of the WebSocket protocol, which a client names in its `hello`.
pub const VERSION: u32 = 1;

/// A moment, by the database's clock.
pub type Time = chrono::DateTime<chrono::Utc>;
