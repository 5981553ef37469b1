//! A match that a tournament has paired: its start, its sealed deal, and its verdict.

use chrono::TimeDelta;
use lozenge_protocol::{Ending, Forfeit, PlayerNews, Status, Time, TournamentId};
use lozenge_rules::Seat;
use lozenge_words::say;
use serde::{Deserialize, Serialize};

use crate::{Chance, Entry, Error, Founding, Occupant, Referee, Result, Terms, Tidings};

/// How long a first move must have been awaited, when a match is judged, for its player to be absent.
const LATE: TimeDelta = TimeDelta::seconds(30);

#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub tournament: TournamentId,
    /// Whether other tables have its deal.
    pub shared: bool,
}

/// How a match came out, as far as a tournament cares. This is a stored format: it only grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub judged: bool,
    /// Empty if it was aborted, or is damaged.
    pub seats: Vec<Showing>,
}

/// How one seat did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub rank: u8,
    pub won: bool,
    pub score: i32,
    /// How far it stood ahead of the other seats, added up; alone, how well it stood.
    pub margin: i32,
    /// How long the match took.
    pub millis: u64,
    pub forfeited: bool,
    /// Whether its time ran out, or the match was judged, while its first move was long awaited.
    pub absent: bool,
}

/// Each seat's [margin](Showing::margin), from standings of which the lowest is the best.
pub fn margins(standing: &[i32]) -> Vec<i32> {
    let (all, count) = (standing.iter().sum::<i32>(), standing.len() as i32);
    standing.iter().map(|own| if count == 1 { -all } else { all - count * own }).collect()
}

impl Founding {
    /// A match that has begun, with `occupants` in the order of their seats.
    pub fn fixed(
        mut terms: Terms,
        occupants: impl IntoIterator<Item = Occupant>,
        chance: &dyn Chance,
    ) -> Result<Self> {
        terms.give_first_move(Seat(0), chance)?;
        let mut founding = Self::empty(terms);
        for (seat, occupant) in (0..).map(Seat).zip(occupants) {
            founding.record(Entry::Joined { seat, occupant, nonce_follows: false })?;
        }
        founding.record(Entry::Started { redeals: 0 })?;
        Ok(founding)
    }
}

impl Referee {
    /// What the people of a new match are told: that they are challenged, or that it has begun.
    pub fn first_news(&self) -> Vec<Tidings> {
        if self.status() != Status::Playing {
            return self.challenges();
        }
        let began = self.players().map(|player| (player, self.began()));
        let turn = self.mover().map(|it| (it, PlayerNews::YourTurn { match_id: self.terms.id }));
        // One who has just asked for a practice need not be called to it.
        let calls = self.practice().is_none();
        let turn = turn.filter(|_| calls);
        began.chain(turn).map(|(player, news)| Tidings { player, news, calls }).collect()
    }

    /// None until it has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        let end = self.end?;
        let (Some(play), Some(ranks), Some(winners)) = (&self.play, self.ranks(), self.winners())
        else {
            return Some(Verdict::default());
        };
        let (scores, margins) = (play.position.scores(), margins(&play.position.standing()));
        let seats = self.holders().map(|(seat, holder)| Showing {
            rank: ranks[seat.index()],
            won: winners.contains(&seat),
            score: scores[seat.index()],
            margin: margins[seat.index()],
            millis: crate::clock::millis(end.at - play.started_at),
            forfeited: holder.forfeit.is_some(),
            absent: !holder.has_moved
                && (matches!(holder.forfeit, Some((_, Forfeit::TimedOut)))
                    || self.late == Some(seat)),
        });
        Some(Verdict { judged: end.ending == Ending::Judged, seats: seats.collect() })
    }

    /// Whether other tables may still be playing its deal.
    pub(crate) fn is_sealed(&self) -> bool {
        self.terms.fixture.is_some_and(|fixture| fixture.shared) && !self.unsealed
    }

    /// Ends the match as it stands `at`.
    pub(crate) fn judge(&mut self, at: Time) {
        let is_late = self.play.as_ref().is_some_and(|play| play.clocks.turn_began + LATE <= at);
        self.late = self.to_move().filter(|_| is_late && self.person_is_to_move());
        self.close(Ending::Judged, at);
    }

    /// Refuses what would not be fair in a tournament.
    pub(crate) fn require_friendly(&self) -> Result<()> {
        self.terms.fixture.map_or(Ok(()), |_| Err(Error::forbidden(say!("error-in-tournament"))))
    }
}
