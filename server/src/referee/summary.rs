//! What is derived from a log and stored beside it, for queries.

use lozenge_protocol::{MatchId, MatchResult, PlayerId, Seq, Status, Time};
use lozenge_rules::GameId;

use super::{Referee, Timing};

#[derive(Debug)]
pub struct Summary {
    pub id: MatchId,
    pub game: GameId,
    pub seq: Seq,
    pub status: Status,
    pub players: Vec<PlayerId>,
    pub has_bots: bool,
    pub assisted: bool,
    pub rated: bool,
    pub public_at: Option<Time>,
    pub due_at: Option<Time>,
    pub started_at: Option<Time>,
    pub ended_at: Option<Time>,
    /// The entry that ended the match.
    pub ended_by: Option<Seq>,
    /// How each person did, once the match has finished.
    pub placings: Vec<Placing>,
}

#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub player: PlayerId,
    pub result: MatchResult,
    pub rank: u8,
    pub score: i32,
}

impl Referee {
    pub fn summary(&self, timing: &Timing) -> Summary {
        Summary {
            id: self.terms.id,
            game: self.terms.game,
            seq: self.seq,
            status: self.status(),
            players: self.people().map(|(_, id, _)| id).collect(),
            has_bots: self.holders().any(|(_, holder)| holder.occupant.bot().is_some()),
            assisted: self.is_assisted(),
            rated: self.terms.settings.rated,
            public_at: self.public_at(),
            due_at: self.due_at(timing, self.last_at),
            started_at: self.play.as_ref().map(|play| play.started_at),
            ended_at: self.end.map(|end| end.at),
            ended_by: self.end.map(|end| end.seq),
            placings: self.placings().unwrap_or_default(),
        }
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.holders().any(|(_, holder)| holder.assisted)
    }

    fn placings(&self) -> Option<Vec<Placing>> {
        let (ranks, winners) = (self.ranks()?, self.winners()?);
        let scores = self.play.as_ref()?.position.scores();
        let placings = self.people().map(|(seat, player, _)| Placing {
            player,
            result: MatchResult::of(seat, self.seat_count(), &winners),
            rank: ranks[seat.index()],
            score: scores[seat.index()],
        });
        Some(placings.collect())
    }
}
