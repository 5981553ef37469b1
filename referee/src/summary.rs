//! What is derived from a log and stored beside it, for queries.

use lozenge_protocol::{Ending, MatchId, MatchResult, PlayerId, Seq, Status, Time, TournamentId};
use lozenge_rules::GameId;

use crate::{Referee, Timing};

#[derive(Debug, serde::Serialize)]
pub struct Summary {
    pub id: MatchId,
    pub game: GameId,
    pub seq: Seq,
    pub status: Status,
    pub seats: u8,
    pub has_bots: bool,
    pub assisted: bool,
    /// One that is judged is not, or an organiser could end it when they lead.
    pub rated: bool,
    pub tournament: Option<TournamentId>,
    pub public_at: Option<Time>,
    pub due_at: Option<Time>,
    pub started_at: Option<Time>,
    pub ended_at: Option<Time>,
    /// The entry that ended the match.
    pub ended_by: Option<Seq>,
    pub placings: Vec<Placing>,
}

/// How one person stands in a match.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Placing {
    pub player: PlayerId,
    /// Since when they have been on its live clock, while they are.
    pub live_since: Option<Time>,
    /// Whether they had it aborted under other people.
    pub walked_out: bool,
    // The rest come when it finishes.
    /// A practice has none, and so counts in no tally.
    pub result: Option<MatchResult>,
    pub rank: Option<u8>,
    pub score: Option<i32>,
}

impl Referee {
    pub fn summary(&self, timing: &Timing) -> Summary {
        // One that has passed may not have been given yet.
        let warning = self.warning(timing).map(|warning| warning.at);
        Summary {
            id: self.terms.id,
            game: self.terms.game.id(),
            seq: self.seq,
            status: self.status(),
            seats: self.seat_count(),
            has_bots: self.has_bots(),
            assisted: self.is_assisted(),
            rated: self.terms.settings.rated
                && self.end.is_none_or(|end| end.ending != Ending::Judged),
            tournament: self.terms.fixture.map(|fixture| fixture.tournament),
            public_at: self.public_at(),
            due_at: self.due_at(timing, self.last_at).into_iter().chain(warning).min(),
            started_at: self.play.as_ref().map(|play| play.started_at),
            ended_at: self.end.map(|end| end.at),
            ended_by: self.end.map(|end| end.seq),
            placings: self.placings(),
        }
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.practice().is_some() || self.holders().any(|(_, holder)| holder.assisted)
    }

    fn placings(&self) -> Vec<Placing> {
        let (ranks, winners) = (self.ranks(), self.winners().filter(|_| self.practice().is_none()));
        let finished = self.play.as_ref().filter(|_| ranks.is_some());
        let scores = finished.map(|play| play.position.scores());
        let live = self.play.as_ref().filter(|_| self.is_live() && self.end.is_none());
        let spoilt = self.status() == Status::Aborted && self.people().count() > 1;
        let placings = self.people().map(|(seat, player, holder)| Placing {
            player,
            live_since: live.filter(|_| self.is_in(seat)).map(|play| play.started_at),
            walked_out: spoilt && self.end.map(|end| end.seq) == holder.forfeit.map(|(at, _)| at),
            result: winners.as_ref().map(|won| MatchResult::of(seat, self.seat_count(), won)),
            rank: ranks.as_ref().map(|ranks| ranks[seat.index()]),
            score: scores.as_ref().map(|scores| scores[seat.index()]),
        });
        placings.collect()
    }
}
