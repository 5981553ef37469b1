//! A tournament, which is the same for everyone who may see it.

use lozenge_rules::{GameId, Options};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    BotLevel, Clock, ClubName, Code, MatchId, Player, PlayerId, Seq, Status, Time, TournamentId,
};

/// A tournament, with its standings and all its pairings so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Tournament {
    /// The part that a list shows.
    #[serde(flatten)]
    pub info: TournamentInfo,
    /// The last entry of its log that this reflects.
    pub seq: Seq,
    /// Those who may run it: its club's organisers, or with no club its own.
    pub organisers: Vec<PlayerId>,
    /// Whether an organiser has paused it. Matches go on, but no more are paired.
    pub paused: bool,
    /// Whether someone new can still enter.
    pub open: bool,
    /// How it ended.
    #[schema(required)]
    pub ending: Option<TournamentEnding>,
    /// The server's time, by which to count down to the next two.
    #[schema(value_type = String, format = DateTime)]
    pub now: Time,
    /// When the start or the next round is due, if that is known.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub next_at: Option<Time>,
    /// When the round that is being played, or the arena, is judged as it stands.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub ends_at: Option<Time>,
    /// What parts those with equal points, in order.
    pub tiebreaks: Vec<Tiebreak>,
    /// The players, best first.
    pub standings: Vec<StandingsRow>,
    /// Those whom an organiser has removed before they were paired, and who so have no standing.
    pub removed: Vec<Player>,
    /// Every table and bye so far, oldest first.
    pub pairings: Vec<Pairing>,
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct TournamentInfo {
    /// Its id.
    pub id: TournamentId,
    /// Its short code, which works wherever its id does.
    pub code: Code,
    /// Its name.
    pub name: String,
    /// What is played, and how.
    #[serde(flatten)]
    pub settings: TournamentSettings,
    /// Who set it up.
    pub organiser: Player,
    /// The club to whose members it is kept.
    #[schema(required)]
    pub club: Option<ClubName>,
    /// When it was set up.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// `waiting`, `playing` or `finished`.
    pub status: Status,
    /// The latest round, from 1; 0 before the start. An arena counts each time that it pairs.
    pub round: u32,
    /// How many players its standings have.
    pub entrants: u32,
}

/// What a tournament plays, and how.
// This is a stored format too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct TournamentSettings {
    /// The game.
    #[serde(deserialize_with = "GameId::any")]
    pub game: GameId,
    /// Its rules version.
    pub rules: u32,
    /// The seats at a full table.
    pub seats: u8,
    /// The game's options, with defaults filled in.
    pub options: Options,
    /// The id of the game's preset that has just these rules and options, if one has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// Each match's clock, if there is one.
    #[schema(required)]
    pub clock: Option<Clock>,
    /// Whether its matches change ratings.
    pub rated: bool,
    /// How players are paired.
    pub format: Format,
    /// Whether every table of a round has the same deal.
    pub duplicate: bool,
    /// The number of rounds; null in an arena, and while it depends on who enters.
    #[schema(required)]
    pub rounds: Option<u32>,
    /// The matches in a knockout's tie; otherwise 1.
    pub best_of: u32,
    /// How long a round may last, or how long an arena does.
    #[schema(required)]
    pub limit_seconds: Option<u32>,
    /// The pause between rounds, or between one player's matches.
    pub break_seconds: u32,
    /// When it starts by itself; null if an organiser must start it.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub starts_at: Option<Time>,
}

/// How a tournament pairs its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Format {
    /// A set number of rounds, each among those with like scores. With one seat, a race on shared deals.
    Swiss,
    /// Everyone meets everyone. It needs two seats.
    RoundRobin,
    /// The loser of a tie is out. It needs two seats.
    Knockout,
    /// Whoever is free is paired, until time is up.
    Arena,
    /// A format from a newer server.
    #[serde(other)]
    Unknown,
}

/// How a tournament ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum TournamentEnding {
    /// It was played to its end.
    PlayedOut,
    /// Those who were left could not be paired again.
    NoPairing,
    /// An organiser ended it early, or left it paused.
    Stopped,
    /// It never began.
    Cancelled,
    /// An ending from a newer server.
    #[serde(other)]
    Unknown,
}

/// What parts players with equal points. A bye or a missed round adds to none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Tiebreak {
    /// For each match, the opponents' mean points.
    Buchholz,
    /// The same, each times the points that the player took from that match.
    SonnebornBerger,
    /// The matches that the player won.
    Wins,
    /// The sum of the player's scores in the game.
    Score,
    /// A tie-break from a newer server.
    #[serde(other)]
    Unknown,
}

/// One player of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct StandingsRow {
    /// Their place, from 1. Those whom nothing parts share one.
    pub rank: u32,
    /// Who. One of the server's bots has an id that holds within this tournament alone.
    pub player: Player,
    /// The level of such a bot; null for anyone else.
    #[schema(required)]
    pub bot: Option<BotLevel>,
    /// Their number, from 1: by rating at the start, and then by when they entered.
    pub seed: u32,
    /// Whether they are still being paired.
    pub state: EntrantState,
    /// Their points: from 0 to 1 for each match, and 1 for a bye.
    pub points: f64,
    /// Their figure for each of the tournament's `tiebreaks`.
    pub tiebreaks: Vec<f64>,
    /// The matches of theirs that have been scored.
    pub played: u32,
    /// Those of them that they won.
    pub wins: u32,
}

/// Whether a player of a tournament is still being paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum EntrantState {
    /// They are.
    In,
    /// They have left, and can return by joining.
    Withdrawn,
    /// They did not come to a match, and can return by joining.
    Paused,
    /// An organiser has removed them.
    Removed,
    /// They have lost a knockout's tie.
    Out,
    /// A state from a newer server.
    #[serde(other)]
    Unknown,
}

/// A table of a tournament, or a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Pairing {
    /// Its number within the tournament, from 1.
    pub number: u32,
    /// Its round. In an arena for one seat, the number of its deal.
    pub round: u32,
    /// In a knockout, its tie's place in the round, from 0. Ties 0 and 1 lead to the next round's 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie: Option<u32>,
    /// The players, in the order of their seats.
    pub players: Vec<PlayerId>,
    /// The match; null for a bye.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// Whether the match is over.
    pub done: bool,
    /// Each player's points; null until then, and outside an arena while other tables play its deal.
    #[schema(required)]
    pub points: Option<Vec<f64>>,
    /// With `points`, each player's score in the game, if it was played.
    #[schema(required)]
    pub scores: Option<Vec<i32>>,
    /// What is unusual about its result.
    #[schema(required)]
    pub note: Option<PairingNote>,
}

/// What is unusual about a pairing's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum PairingNote {
    /// Someone never came.
    NoShow,
    /// The match was judged as it stood.
    Judged,
    /// The match was aborted or damaged, and counts as a draw.
    Void,
    /// An organiser has set the points.
    Corrected,
    /// A note from a newer server.
    #[serde(other)]
    Unknown,
}

/// A list of tournaments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Tournaments {
    /// Up to 50, newest first.
    pub tournaments: Vec<TournamentInfo>,
    /// The `cursor` of the next page, if there is one.
    #[schema(required)]
    pub next: Option<TournamentId>,
}
