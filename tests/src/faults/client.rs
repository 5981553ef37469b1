//! One player in one match: it plays at random, retries on any node, and notes all that it is told.

use std::time::Duration;

use lozenge_protocol::{Command, ErrorCode, MatchId, PlayMove, Seq, VERSION};
use lozenge_rules::Ply;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use reqwest::Method;
use tokio::time::sleep;

use super::floor::{Floor, Manner};
use super::link::{Broken, Link, State};
use super::{Move, Witness};
use crate::User;

/// How long a node may be silent. The wait doubles each time, so a slow machine is not a fault.
const PATIENCE: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(8));
/// The first and the longest pause before trying again.
const PAUSE: (Duration, Duration) = (Duration::from_millis(100), Duration::from_secs(2));
/// One move in so many is raced by another request to any node, and one is a resignation instead.
const RACES: u32 = 25;
const RESIGNATIONS: u32 = 500;
/// The ply from which a dozing table makes no move, and by which a hasty one is over.
const BEDTIME: Ply = Ply(2);

#[derive(Clone, Debug)]
enum Decision {
    Move(Move),
    Resign,
}

/// What an answer means for the command that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Done,
    /// The match has moved on: a rival request was first, or time ran out.
    Overtaken,
    TryAgain,
}

#[derive(Debug)]
pub(super) struct Client<'a> {
    floor: &'a Floor,
    manner: Manner,
    /// The player, on each node.
    player: &'a [User],
    rng: StdRng,
    patience: Duration,
    pause: Duration,
    state: Option<State>,
    /// The last ply for which a decision was made.
    decided: Option<Ply>,
    /// It is sent again and again until it has an answer, even once its update has been seen.
    unanswered: Option<Decision>,
    witness: Witness,
}

impl<'a> Client<'a> {
    pub fn new(
        floor: &'a Floor,
        manner: Manner,
        player: &'a [User],
        id: MatchId,
        rng: StdRng,
    ) -> Self {
        let (patience, witness) = (PATIENCE.0, Witness::new(id));
        Self {
            floor,
            manner,
            player,
            rng,
            patience,
            pause: PAUSE.0,
            state: None,
            decided: None,
            unanswered: None,
            witness,
        }
    }

    /// Takes a seat and stays to the end.
    pub async fn attend(mut self) -> Witness {
        let floor = self.floor;
        let visits = async {
            while let Err(broken) = self.visit().await
                && self.witness.complaints.is_empty()
            {
                if broken == Broken::Silent {
                    self.patience = PATIENCE.1.min(self.patience * 2);
                }
                self.back_off().await;
            }
        };
        floor.closed.run_until_cancelled(visits).await;
        self.witness.scores = self.state.map(|state| state.scores).unwrap_or_default();
        self.witness
    }

    /// Plays on one node for as long as it serves. The client never asks for news on a socket that
    /// works, so an update that the server fails to send leaves it behind for good.
    async fn visit(&mut self) -> Result<(), Broken> {
        let turn = self.floor.turns.acquire().await;
        let user = self.player.choose(&mut self.rng).unwrap();
        let link = &mut Link::open(&user.host, self.patience).await?;
        let at = self.witness.id.into();
        let hello = Command::Hello { version: VERSION, token: user.token.clone().map(Into::into) };
        let watch = match self.witness.seen.last() {
            Some(last) => Command::Watch { at, since: Some(last.seq) },
            None if self.manner == Manner::Hasty => Command::Watch { at, since: Some(Seq(0)) },
            None => Command::Join { at, nonce_follows: false },
        };
        for command in [hello, watch] {
            if self.ask(link, command).await? != Verdict::Done {
                return Err(Broken::Closed);
            }
        }
        drop(turn);
        while self.witness.complaints.is_empty() {
            if let Some(decision) = self.unanswered.clone() {
                self.submit(link, decision).await?;
            } else if self.state.as_ref().is_some_and(|state| state.status.is_over()) {
                break;
            } else if let Some(decision) = self.decide() {
                self.unanswered = Some(decision);
                if !self.floor.think.is_zero() && !self.floor.closing.is_cancelled() {
                    sleep(self.floor.think.mul_f64(self.rng.random())).await;
                }
            } else {
                match self.hear(link).await {
                    Err(Broken::Silent) => drop(self.ask(link, Command::Ping).await?),
                    heard => drop(heard?),
                }
            }
        }
        Ok(())
    }

    fn decide(&mut self) -> Option<Decision> {
        let mv = self.random_move()?;
        if (self.manner == Manner::Dozing && mv.ply >= BEDTIME)
            || self.decided.replace(mv.ply) == Some(mv.ply)
        {
            return None;
        }
        let has_had_enough =
            self.manner == Manner::Hasty && (mv.ply >= BEDTIME || self.rng.random());
        let resigns = has_had_enough
            || self.floor.closing.is_cancelled()
            || self.rng.random_ratio(1, RESIGNATIONS);
        Some(if resigns { Decision::Resign } else { Decision::Move(mv) })
    }

    fn random_move(&mut self) -> Option<Move> {
        let State { ply, legal, .. } = self.state.as_ref()?;
        let playing_on = legal.iter().filter(|mv| **mv != "stop").choose(&mut self.rng);
        Some(Move { ply: *ply, mv: playing_on.or(legal.first())?.clone() })
    }

    async fn submit(&mut self, link: &mut Link, decision: Decision) -> Result<(), Broken> {
        let turn = self.floor.turns.acquire().await;
        let verdict = match decision {
            Decision::Move(mv) => self.play(link, mv).await?,
            Decision::Resign => {
                self.ask(link, Command::Resign { at: self.witness.id.into() }).await?
            }
        };
        drop(turn);
        match verdict {
            Verdict::Done | Verdict::Overtaken => (self.unanswered, self.pause) = (None, PAUSE.0),
            Verdict::TryAgain if self.rng.random() => return Err(Broken::Closed),
            Verdict::TryAgain => self.back_off().await,
        }
        Ok(())
    }

    async fn back_off(&mut self) {
        sleep(self.pause.mul_f64(self.rng.random_range(0.5..1.0))).await;
        self.pause = PAUSE.1.min(self.pause * 2);
    }

    /// Sends a move, and now and then races it over HTTP: with itself, or with another move.
    async fn play(&mut self, link: &mut Link, mv: Move) -> Result<Verdict, Broken> {
        let rival = self.rng.random_ratio(1, RACES).then(|| {
            let other = self.random_move().filter(|other| other.ply == mv.ply && self.rng.random());
            (self.player.choose(&mut self.rng).unwrap(), other.unwrap_or_else(|| mv.clone()))
        });
        self.witness.sent.push(mv.clone());
        self.witness.sent.extend(rival.iter().map(|(_, mv)| mv.clone()));
        self.witness.races += usize::from(rival.is_some());

        let (id, patience) = (self.witness.id, self.patience);
        let race = async {
            let (user, mv) = rival?;
            let request = user.request(Method::POST, &format!("/api/v1/matches/{id}/moves"));
            let request = request.json(&PlayMove::new(mv.ply, mv.mv.clone(), None));
            let answer = request.timeout(patience).send().await.ok()?;
            answer.status().is_success().then_some(mv)
        };
        let command = Command::Move { at: id.into(), ply: mv.ply, mv: mv.mv.clone(), seq: None };
        let (verdict, raced) = tokio::join!(self.ask(link, command), race);
        for mv in raced.into_iter().chain((verdict == Ok(Verdict::Done)).then_some(mv)) {
            if self.witness.acknowledged.last() != Some(&mv) {
                self.witness.acknowledged.push(mv);
                self.floor.count_move();
            }
        }
        verdict
    }

    async fn ask(&mut self, link: &mut Link, command: Command) -> Result<Verdict, Broken> {
        let id = link.send(command).await?;
        loop {
            if let Some((_, verdict)) = self.hear(link).await?.filter(|answer| answer.0 == id) {
                return Ok(verdict);
            }
        }
    }

    /// Takes in one message, and returns the command that it answers, if any.
    async fn hear(&mut self, link: &mut Link) -> Result<Option<(u64, Verdict)>, Broken> {
        let heard = link.next(self.patience).await?;
        self.witness.seen.extend(heard.lines);
        if let Some(state) = heard.state {
            self.witness.seat = state.seat.or(self.witness.seat);
            self.floor.note_status(self.witness.id, state.status);
            self.state = Some(state);
        }
        let verdict = match heard.problem.map(|problem| (problem.code, problem.detail)) {
            None => Verdict::Done,
            Some((ErrorCode::Stale | ErrorCode::WrongState, _)) => Verdict::Overtaken,
            Some((ErrorCode::Unavailable | ErrorCode::TooSlow, _)) => Verdict::TryAgain,
            Some((_, detail)) => {
                self.witness.complaints.push(detail);
                Verdict::Overtaken
            }
        };
        Ok(heard.id.map(|id| (id, verdict)))
    }
}
