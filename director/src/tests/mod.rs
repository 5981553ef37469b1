//! Whole tournaments, with the time and the results passed in. This module stands in for the server.

mod formats;
mod running;
mod scores;

use std::cell::RefCell;

use chrono::TimeDelta;
use lozenge_protocol::{Code, Format, NewTournament, PairingNote};
use lozenge_referee::{Chance, Showing};
use lozenge_rules::GameId;
use uuid::Uuid;

use super::*;
use crate::scoring::POINT;

struct Luck(RefCell<fastrand::Rng>);

impl Chance for Luck {
    fn below(&self, bound: usize) -> usize {
        self.0.borrow_mut().usize(..bound)
    }

    fn match_id(&self, _: Time) -> MatchId {
        MatchId(Uuid::from_u128(self.0.borrow_mut().u128(..)))
    }

    fn code(&self, _: bool) -> Code {
        "000000".parse().unwrap()
    }

    fn secret(&self) -> Secret {
        format!("{:064x}", self.0.borrow_mut().u128(..)).into()
    }
}

fn player(number: usize) -> PlayerId {
    PlayerId(Uuid::from_u128(number as u128))
}

fn request(game: GameId, seats: u8, format: Format) -> NewTournament {
    let mut request = NewTournament::new("Evening", game, format);
    (request.seats, request.break_seconds) = (Some(seats), Some(0));
    request
}

fn combat(format: Format) -> NewTournament {
    request(GameId::Combat, 2, format)
}

/// A verdict from each seat's score, of which the highest is the best.
fn scored(scores: &[i32]) -> Verdict {
    let standing = Vec::from_iter(scores.iter().map(|score| -score));
    let seat = |(&score, margin)| {
        let rank = 1 + scores.iter().filter(|&&other| other > score).count() as u8;
        Showing { rank, won: rank == 1 && scores.len() > 1, score, margin, ..Showing::default() }
    };
    let seats = scores.iter().zip(lozenge_referee::margins(&standing)).map(seat);
    Verdict { judged: false, seats: seats.collect() }
}

/// The lower number wins.
fn by_seed(players: &[usize]) -> Verdict {
    scored(&Vec::from_iter(players.iter().map(|&it| -(it as i32))))
}

struct Evening {
    director: Director,
    log: Vec<Logged>,
    now: Time,
    luck: Luck,
}

impl Evening {
    /// One that the players from 0 have entered.
    fn new(request: &NewTournament, players: usize) -> Result<Self> {
        let (now, luck) = (Time::UNIX_EPOCH, Luck(fastrand::Rng::with_seed(1).into()));
        let charter = Charter::new(&request.game.rulebook(), request, player(999), now, &luck)?;
        let mut evening = Self { director: Director::new(charter), log: Vec::new(), now, luck };
        (0..players).try_for_each(|number| evening.act(&Action::Join(player(number))))?;
        Ok(evening)
    }

    fn started(request: &NewTournament, players: usize) -> Self {
        let mut evening = Self::new(request, players).unwrap();
        evening.act(&Action::Start(HashMap::new())).unwrap();
        evening
    }

    fn log(&mut self, entry: Entry) {
        self.log.push(Logged { seq: self.director.seq.next(), at: self.now, entry });
        self.director.apply(self.log.last().unwrap().clone()).unwrap();
    }

    fn act(&mut self, action: &Action) -> Result<()> {
        self.director.decide(action, self.now, &self.luck)?.into_iter().for_each(|it| self.log(it));
        self.wait(0);
        Ok(())
    }

    /// Lets time pass, and does what is then due. A match that is judged is a draw.
    fn wait(&mut self, seconds: i64) {
        self.now += TimeDelta::seconds(seconds);
        while let Some(duty) = self.director.duty(self.now) {
            self.log(match duty {
                Duty::Start => self.director.start_with(&HashMap::new()),
                Duty::Pair => self.director.pair(self.now, &self.luck),
                Duty::Open(_) => Entry::Opened,
                Duty::Unseal(_) => Entry::Unsealed,
                Duty::Log(entry) => entry,
                Duty::Judge(ids) => {
                    let tables = self.director.open_tables().filter(|(_, id)| ids.contains(id));
                    let judged = |table: usize| {
                        let level = vec![0; self.director.tables[table].players.len()];
                        Verdict { judged: true, ..scored(&level) }
                    };
                    Entry::Ended { verdicts: tables.map(|(it, _)| (it, judged(it))).collect() }
                }
            });
        }
    }

    /// The players of each open table.
    fn tables(&self) -> Vec<(usize, Vec<usize>)> {
        self.director.open_tables().map(|(table, _)| (table, self.at(table))).collect()
    }

    fn at(&self, table: usize) -> Vec<usize> {
        self.director.tables[table].players.iter().map(|&it| self.name(it)).collect()
    }

    fn name(&self, number: usize) -> usize {
        self.director.entrants[number].id.0.as_u128() as usize
    }

    fn end(&mut self, table: usize, verdict: Verdict) {
        self.log(Entry::Ended { verdicts: vec![(table, verdict)] });
        self.wait(0);
    }

    fn play_round(&mut self, mut result: impl FnMut(&[usize]) -> Verdict) {
        for (table, players) in self.tables() {
            self.end(table, result(&players));
        }
    }

    fn play_out(&mut self, mut result: impl FnMut(&[usize]) -> Verdict) {
        while !self.tables().is_empty() {
            self.play_round(&mut result);
        }
    }

    /// Each player's rank and points, best first.
    fn standings(&self) -> Vec<(usize, u32, f64)> {
        let rows = self.director.standings(&self.director.points()).into_iter();
        rows.map(|row| (self.name(row.player), row.rank, f64::from(row.points) / f64::from(POINT)))
            .collect()
    }

    fn points_of(&self, who: usize) -> f64 {
        self.standings().into_iter().find(|row| row.0 == who).unwrap().2
    }

    fn is_playing(&self, who: usize) -> bool {
        self.tables().iter().any(|(_, players)| players.contains(&who))
    }
}
