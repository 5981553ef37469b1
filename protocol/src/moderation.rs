//! Reports, and what moderators see and do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ActId, ChatLine, MatchId, MatchRef, Player, ReportId, Standing, Time};

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Subject {
    /// A line of chat.
    Chat,
    /// A player's name.
    Name,
    /// What a player does.
    Player,
    /// A subject from a newer server.
    #[serde(other)]
    Unknown,
}

/// A request to bring something before the moderators.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewReport {
    /// What it is about.
    pub subject: Subject,
    /// For a name or a player: an id, or a registered name.
    #[serde(default)]
    pub player: Option<String>,
    /// The match in which it happened, which a line of chat needs.
    #[serde(default, rename = "match")]
    pub at: Option<MatchRef>,
    /// For a line of chat: its number.
    #[serde(default)]
    pub line: Option<u32>,
    /// What is wrong, in up to 500 characters. A report of a player needs it.
    #[serde(default)]
    pub reason: String,
}

impl NewReport {
    /// A report about `subject` that names nobody yet.
    pub fn new(subject: Subject, reason: impl Into<String>) -> Self {
        Self { subject, player: None, at: None, line: None, reason: reason.into() }
    }
}

/// A report, as the one who made it is shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Filed {
    /// Its id.
    pub id: ReportId,
    /// When it was made.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// When it is forgotten, with its evidence.
    #[schema(value_type = String, format = DateTime)]
    pub kept_until: Time,
    /// What it is about.
    pub subject: Subject,
    /// The match in which it happened.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// The number of the line of chat.
    #[schema(required)]
    pub line: Option<u32>,
    /// What the reporter wrote.
    pub reason: String,
}

/// A report, as a moderator sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Report {
    /// What was reported.
    #[serde(flatten)]
    pub filed: Filed,
    /// Who reported it; null if they have deleted their account.
    #[schema(required)]
    pub reporter: Option<Player>,
    /// The player whom it is about, as they then were.
    pub player: Player,
    /// The chat as it then was: around the line, or else the player's latest lines.
    pub evidence: Vec<Said>,
    /// The act that closed it; null while it is open.
    #[schema(required)]
    pub closed_by: Option<ActId>,
}

/// A page of reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Reports {
    /// The open ones oldest first, or the closed ones newest first.
    pub reports: Vec<Report>,
    /// The cursor of the next page; null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// A line of chat, as a moderator sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Said {
    /// Where it was said.
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// The line, with its speaker's own name.
    #[serde(flatten)]
    pub line: ChatLine,
    /// Whether a moderator has removed it.
    pub removed: bool,
}

/// A page of what one player has said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Sayings {
    /// The lines, those of the newest match first.
    pub lines: Vec<Said>,
    /// The cursor of the next page; null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// A player, as a moderator sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Dossier {
    /// The player, with their own name even under a ban.
    pub player: Player,
    /// When they first came.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// What is in force.
    #[serde(flatten)]
    pub standing: Standing,
    /// How many reports about them are kept.
    pub reports: u32,
}

/// The players whom a moderator's search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Dossiers {
    /// Up to 50, by name, and the newest first among namesakes.
    pub players: Vec<Dossier>,
}

/// What a moderator can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum ActKind {
    /// Take a line of chat out of view.
    RemoveLine,
    /// Keep a player from chatting.
    Silence,
    /// Give a player another name, which they must keep.
    Rename,
    /// Shut a player out, resign their matches, and take their name and lines out of view.
    Ban,
    /// Close a report, and do nothing.
    Dismiss,
    /// A kind from a newer server.
    #[serde(other)]
    Unknown,
}

/// A moderator's request to act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewAct {
    /// What to do.
    pub kind: ActKind,
    /// Why, in 1 to 500 characters. The player is told it, unless a report is dismissed.
    pub reason: String,
    /// The report that this closes. It supplies the player, the match and the line.
    #[serde(default)]
    pub report: Option<ReportId>,
    /// The player: an id, or a registered name.
    #[serde(default)]
    pub player: Option<String>,
    /// The match whose line is removed.
    #[serde(default, rename = "match")]
    pub match_id: Option<MatchId>,
    /// That line's number.
    #[serde(default)]
    pub line: Option<u32>,
    /// The new name; by default one that says nothing.
    #[serde(default)]
    pub name: Option<String>,
    /// How long a silence or a ban lasts, or a name must be kept; by default for good.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 87600)]
    pub hours: Option<u32>,
}

impl NewAct {
    /// A request to do `kind` for good, which names nobody yet.
    pub fn new(kind: ActKind, reason: impl Into<String>) -> Self {
        let (report, player, match_id, line, name, hours) = Default::default();
        Self { kind, reason: reason.into(), report, player, match_id, line, name, hours }
    }
}

/// A moderator's request to undo an act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Undo {
    /// Why, in 1 to 500 characters.
    pub reason: String,
}

impl Undo {
    /// A request to undo for `reason`.
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into() }
    }
}

/// Who did something, when and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Deed {
    /// The moderator; null for the operator.
    #[schema(required)]
    pub by: Option<Player>,
    /// When.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// Why.
    pub reason: String,
}

/// One entry of the moderators' log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Act {
    /// Its id.
    pub id: ActId,
    /// What was done.
    pub kind: ActKind,
    /// Who did it, when and why.
    #[serde(flatten)]
    pub deed: Deed,
    /// To whom; null if nothing is left of them.
    #[schema(required)]
    pub player: Option<Player>,
    /// When it ends by itself; null for never.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub until: Option<Time>,
    /// The match of a removed line.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// That line's number.
    #[schema(required)]
    pub line: Option<u32>,
    /// The removed line's text, or the name that was replaced, unless the account is deleted.
    #[schema(required)]
    pub former: Option<String>,
    /// The report that it closed.
    #[schema(required)]
    pub report: Option<ReportId>,
    /// Its undoing.
    #[schema(required)]
    pub undone: Option<Deed>,
}

/// A page of the moderators' log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Acts {
    /// The acts, newest first.
    pub acts: Vec<Act>,
    /// The cursor of the next page; null on the last.
    #[schema(required)]
    pub next: Option<String>,
}
