//! A match whose rules are not here, told from what needs none: its lobby, and its stored result.

use lozenge_protocol::{Ending, Match, MatchState, PlayerId, Seq, Status, Time, Unavailable};
use lozenge_rules::{Ply, Seat};
use lozenge_words::Sentence;

use crate::outcome::ending_by;
use crate::{Caller, Entry, Logged, Person, Referee, Result, Terms};

/// What was stored beside a log when it could last be replayed.
#[derive(Clone, Debug)]
pub struct Remains {
    pub status: Status,
    pub started_at: Option<Time>,
    pub ended_at: Option<Time>,
    /// Each person's place, and whether they are among the winners.
    pub places: Vec<(PlayerId, u8, bool)>,
}

impl Remains {
    /// The match as a list shows it to `caller`, who is refused as if it could be replayed.
    pub fn show(
        &self,
        (terms, log, people): (Terms, &[Logged], &[Person]),
        caller: Caller,
        why: Sentence,
        now: Time,
    ) -> Result<Match> {
        let is_lobby = |logged: &&Logged| !matches!(logged.entry, Entry::Started { .. });
        let (lobby, play) = log.split_at(log.iter().take_while(is_lobby).count());
        let mut referee = Referee::new(terms);
        referee.replay_all(lobby, people, |_, _| ())?;
        if !play.is_empty() {
            referee.seats.retain(Option::is_some);
            referee.invited.clear();
        }
        referee.unsealed |= play.iter().any(|logged| logged.entry == Entry::Unsealed);
        let mut info = referee.info(referee.may_watch_while(self.status, caller, now)?, now);
        info.unavailable = Some(Unavailable { detail: why.to_string(), sentence: why });
        (info.started_at, info.ended_at) = (self.started_at, self.ended_at);
        info.ending = info.ending.or_else(|| self.ending(play));
        let mut winners = Vec::new();
        for &(player, rank, has_won) in &self.places {
            let Some(seat) = referee.seat_of(player) else { continue };
            info.players
                .iter_mut()
                .filter(|it| it.seat == seat)
                .for_each(|it| it.rank = Some(rank));
            winners.extend(has_won.then_some(seat));
        }
        let bots: Vec<Seat> =
            info.players.iter().filter(|it| it.bot.is_some()).map(|it| it.seat).collect();
        if winners.is_empty() && bots.len() == 1 && info.seats > 1 {
            winners = bots;
        }
        winners.sort();
        let state = MatchState {
            seq: log.last().map_or(Seq(0), |last| last.seq),
            status: self.status,
            ply: play.iter().fold(Ply(0), |ply, logged| match logged.entry {
                Entry::Moved { .. } => Ply(ply.0 + 1),
                Entry::TookBack { ply } | Entry::Rewound { ply } => ply,
                _ => ply,
            }),
            to_move: None,
            legal: Vec::new(),
            view: None,
            scores: Vec::new(),
            winners: (self.status == Status::Finished).then_some(winners),
            clocks: None,
            deadline_ms: None,
        };
        Ok(Match { info, state })
    }

    /// How it ended, going by the last entry that can end a match.
    fn ending(&self, play: &[Logged]) -> Option<Ending> {
        let ending = |logged: &Logged| match logged.entry {
            Entry::Moved { .. } => Some(Ending::PlayedOut),
            Entry::Forfeited { .. } if self.status == Status::Aborted => Some(Ending::NoFirstMove),
            Entry::Forfeited { how, .. } | Entry::Conceded { how, .. } => Some(ending_by(how)),
            Entry::WalkedOut { .. } => Some(Ending::Left),
            Entry::Drawn => Some(Ending::Agreement),
            Entry::Aborted { ending } => Some(ending),
            Entry::Judged => Some(Ending::Judged),
            Entry::Voided => Some(Ending::Operator),
            _ => None,
        };
        self.ended_at.and(play.iter().rev().find_map(ending))
    }
}
