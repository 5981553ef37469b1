//! What a match's people are told on their own channels, by comparing it before and after an entry.

use lozenge_protocol::{MatchResult, PlayerId, PlayerNews, Status};

use crate::{Entry, Referee, Ties};

/// As much of a match as its news is about.
#[derive(Clone, Debug)]
pub struct Glance {
    pub status: Status,
    /// The person who must decide.
    pub mover: Option<PlayerId>,
    pub ties: Ties,
    /// Whether a full table waits for someone to come.
    awaits: bool,
}

/// One piece of news for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tidings {
    pub player: PlayerId,
    pub news: PlayerNews,
    /// Whether it calls for the attention of one who does not know it already.
    pub calls: bool,
}

impl Referee {
    pub fn glance(&self) -> Glance {
        let awaits = self.awaited().next().is_some();
        Glance { status: self.status(), mover: self.mover(), ties: self.ties(), awaits }
    }

    /// The person who must decide, at a table where turns pass.
    pub fn mover(&self) -> Option<PlayerId> {
        let holder = self.holder(self.to_move().filter(|_| self.seats.len() > 1)?)?;
        holder.occupant.person().filter(|_| holder.forfeit.is_none())
    }

    /// The challenges of a lobby that has just opened.
    pub(crate) fn challenges(&self) -> Vec<Tidings> {
        self.challenges_since(&Ties::default()).collect()
    }

    /// What follows from `entry`, the last applied, besides whose turn it is.
    pub fn news(&self, before: &Glance, entry: &Entry) -> Vec<Tidings> {
        let match_id = self.terms.id;
        let mut news: Vec<_> = self.challenges_since(&before.ties).collect();
        let mut tell = |player, told, calls| news.push(Tidings { player, news: told, calls });
        for &player in before.ties.invited.iter().filter(|&player| !self.invited.contains(player)) {
            tell(player, PlayerNews::ChallengeGone { match_id }, false);
        }
        if let (&Entry::Uninvited { player: from, declined: true }, Some(host)) =
            (entry, self.host())
        {
            tell(host, PlayerNews::ChallengeDeclined { match_id, from }, true);
        }
        for (_, player) in self.awaited().filter(|_| !before.awaits) {
            tell(player, PlayerNews::YourTurn { match_id }, true);
        }
        if self.status() != before.status {
            let (winners, calls) = (self.winners(), self.play.is_some() && self.seats.len() > 1);
            let seated = self.people().map(|(seat, player, _)| (player, Some(seat)));
            let standing_by = before.ties.organiser.filter(|&host| self.seat_of(host).is_none());
            for (player, seat) in seated.chain(standing_by.map(|host| (host, None))) {
                let result = seat.zip(winners.as_ref());
                let result =
                    result.map(|(seat, won)| MatchResult::of(seat, self.seat_count(), won));
                let news = match self.end {
                    Some(_) => PlayerNews::MatchEnded { match_id, result },
                    None => self.began(),
                };
                tell(player, news, calls);
            }
        }
        news
    }

    pub(crate) fn began(&self) -> PlayerNews {
        let tournament = self.terms.fixture.map(|fixture| fixture.tournament);
        PlayerNews::MatchBegan { match_id: self.terms.id, tournament }
    }

    fn challenges_since(&self, before: &Ties) -> impl Iterator<Item = Tidings> {
        let new = self.invited.iter().filter(|player| !before.invited.contains(player));
        new.filter_map(|&player| {
            let news = PlayerNews::Challenge { match_id: self.terms.id, from: self.host()? };
            Some(Tidings { player, news, calls: true })
        })
    }
}
