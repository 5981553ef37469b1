//! What a run leaves for the checker: all that clients were told, and all that the database holds.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use futures_util::TryStreamExt;
use lozenge_protocol::{MatchId, Pairing, Seq, Settings, Time, Tournament, TournamentId};
use lozenge_rules::{GameId, Notation, Options, Ply, Seat};
use serde::Deserialize;
use sqlx::types::Json;
use sqlx::{Connection, PgConnection, Row};
use uuid::Uuid;

use super::Fault;

/// Everything that is known of a run.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// One for each person in each match.
    pub witnesses: Vec<Witness>,
    /// Each tournament that was begun.
    pub galas: Vec<Gala>,
    /// Every match in the database.
    pub matches: BTreeMap<MatchId, Stored>,
    /// Every rating in the database, by player and game.
    pub ratings: BTreeMap<(Uuid, GameId), Rating>,
    /// When Postgres was certainly down, as the test saw it rather than the server.
    pub outages: Vec<Range<Time>>,
    /// Each fault, and when it began.
    pub faults: Vec<(Time, Fault)>,
    /// The panics in the nodes' logs, and any standstill that cut the run short.
    pub mishaps: Vec<String>,
    /// How long the run lasted.
    pub took: Duration,
}

/// What the organiser of a tournament was shown.
#[derive(Clone, Debug)]
pub struct Gala {
    /// Each pairing, as it was first shown.
    pub pairings: Vec<Pairing>,
    /// The tournament, as it was last shown.
    pub last: Tournament,
}

/// What one client did, and was told, in one match.
#[derive(Clone, Debug)]
pub struct Witness {
    /// The match.
    pub id: MatchId,
    /// The client's seat.
    pub seat: Option<Seat>,
    /// Each move that it sent, as often as it did.
    pub sent: Vec<Move>,
    /// How many of those were raced by a second request.
    pub races: usize,
    /// Those that it was told are stored.
    pub acknowledged: Vec<Move>,
    /// Every entry that it was sent, over all its sockets, in the order of arrival.
    pub seen: Vec<Line>,
    /// The last scores that it was shown.
    pub scores: Vec<i32>,
    /// Refusals that no fault explains.
    pub complaints: Vec<String>,
}

impl Witness {
    pub(super) fn new(id: MatchId) -> Self {
        Self {
            id,
            seat: None,
            sent: Vec::new(),
            races: 0,
            acknowledged: Vec::new(),
            seen: Vec::new(),
            scores: Vec::new(),
            complaints: Vec::new(),
        }
    }
}

/// A move as a client sends it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The number of moves before it.
    pub ply: Ply,
    /// The move.
    pub mv: Notation,
}

/// An entry of a log, as it is stored or as it was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its place.
    pub seq: Seq,
    /// Its time.
    pub at: Time,
    /// What it says.
    pub what: What,
}

/// What an entry says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    /// A seat moved. A client is not told a move that is the mover's secret.
    Move(Seat, Option<Notation>),
    /// A seat resigned.
    Resigned(Seat),
    /// A seat ran out of time.
    TimedOut(Seat),
    /// An entry of this other type.
    Other(String),
}

/// An entry that is no move. These fields are the same in the database and on the wire.
#[derive(Deserialize)]
pub(super) struct Aside {
    #[serde(rename = "type")]
    pub kind: String,
    pub seat: Option<Seat>,
    pub how: Option<String>,
}

impl From<Aside> for What {
    fn from(Aside { kind, seat, how }: Aside) -> Self {
        match (seat, how.as_deref()) {
            (Some(seat), Some("resigned")) => Self::Resigned(seat),
            // Stored under a kind of its own, and told as a resignation.
            (Some(seat), None) if kind == "walked_out" => Self::Resigned(seat),
            (Some(seat), Some("timed_out")) => Self::TimedOut(seat),
            _ => Self::Other(kind),
        }
    }
}

/// A match as the database has it.
#[derive(Clone, Debug)]
pub struct Stored {
    /// The game.
    pub game: GameId,
    /// The number of seats.
    pub seats: u8,
    /// The game's options.
    pub options: Options,
    /// How the match was run.
    pub settings: Settings,
    /// The secret of its deal.
    pub secret: String,
    /// The tournament that has paired it.
    pub tournament: Option<TournamentId>,
    /// The status in its row.
    pub status: String,
    /// Its people, and what the result did to the rating of each.
    pub rating_changes: Vec<(Uuid, Option<i32>)>,
    /// Its log.
    pub log: Vec<Line>,
}

impl Stored {
    /// The log's moves, in order.
    pub fn moves(&self) -> impl Iterator<Item = (Seat, &Notation)> {
        self.log.iter().filter_map(|line| match &line.what {
            What::Move(seat, mv) => Some((*seat, mv.as_ref()?)),
            _ => None,
        })
    }

    /// The entries of a type that has no variant of its own.
    pub fn entries(&self, kind: &str) -> impl Iterator<Item = &Line> {
        self.log.iter().filter(move |line| matches!(&line.what, What::Other(is) if is == kind))
    }

    /// Whether it has a result or was aborted.
    pub fn is_over(&self) -> bool {
        matches!(self.status.as_str(), "finished" | "aborted")
    }
}

/// A player's rating in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The rating.
    pub points: i32,
    /// The results that it counts.
    pub matches: i32,
}

impl Evidence {
    /// Reads the tables themselves, so that no code of the server's stands between.
    pub(super) async fn read_database(&mut self, url: &str) {
        let db = &mut PgConnection::connect(url).await.unwrap();
        // Matches that nobody attends may still be timing out.
        sqlx::query("BEGIN ISOLATION LEVEL REPEATABLE READ").execute(&mut *db).await.unwrap();
        for row in sqlx::query("SELECT * FROM matches").fetch_all(&mut *db).await.unwrap() {
            let stored = Stored {
                game: row.get::<&str, _>("game").parse().unwrap(),
                seats: row.get::<i16, _>("seats") as u8,
                options: row.get::<Json<_>, _>("options").0,
                settings: row.get::<Json<_>, _>("settings").0,
                secret: row.get("secret"),
                tournament: row.get::<Option<_>, _>("tournament_id").map(TournamentId),
                status: row.get("status"),
                rating_changes: Vec::new(),
                log: Vec::new(),
            };
            self.matches.insert(MatchId(row.get("id")), stored);
        }
        for row in sqlx::query("SELECT * FROM match_players").fetch_all(&mut *db).await.unwrap() {
            let stored = self.matches.get_mut(&MatchId(row.get("match_id"))).unwrap();
            stored.rating_changes.push((row.get("player_id"), row.get("rating_change")));
        }
        for row in sqlx::query("SELECT * FROM ratings").fetch_all(&mut *db).await.unwrap() {
            let whose = (row.get("player_id"), row.get::<&str, _>("game").parse().unwrap());
            let rating = Rating { points: row.get("rating"), matches: row.get("matches") };
            self.ratings.insert(whose, rating);
        }
        let mut log = sqlx::query("SELECT * FROM match_log ORDER BY match_id, seq").fetch(db);
        while let Some(row) = log.try_next().await.unwrap() {
            let what = match row.get::<Option<&str>, _>("move") {
                Some(mv) => What::Move(Seat(row.get::<i16, _>("seat") as u8), Some(mv.into())),
                None => row.get::<Json<Aside>, _>("other").0.into(),
            };
            let line = Line { seq: Seq(row.get::<i32, _>("seq") as u32), at: row.get("at"), what };
            self.matches.get_mut(&MatchId(row.get("match_id"))).unwrap().log.push(line);
        }
    }
}
