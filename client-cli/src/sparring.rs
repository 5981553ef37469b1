//! Playing on from a position of a record against bots that think on this machine.

use std::time::Duration;

use anyhow::{Result, ensure};
use lozenge_rules::{Event, GameId, Notation, Ply, Position, Seat, Viewer};

use crate::catalogue::t;
use crate::exit::Usage;
use crate::played::Played;
use crate::spread::Spread;
use crate::strength::Strength;
use crate::{told, words};

/// The longest that a bot thinks about a move.
const THOUGHT: Duration = Duration::from_millis(500);

pub(crate) struct Sparring {
    pub(crate) title: String,
    /// Each move since the start, in words.
    pub(crate) log: Vec<String>,
    seat: Seat,
    position: Position,
    seats: u8,
    strength: Strength,
    /// The position before each of the player's moves, and how long the log then was.
    turns: Vec<(Position, usize)>,
}

impl Sparring {
    /// Begins after the first `ply` moves, in `seat` or else in the one that is to move.
    pub(crate) fn new(
        played: &Played,
        ply: Ply,
        seat: Option<Seat>,
        strength: Strength,
    ) -> Result<Self> {
        let (mover, seats) = (played.mover(ply)?, played.record.seats);
        let position = played.position(ply)?;
        let seat = seat.unwrap_or(mover);
        ensure!(seat.0 < seats, Usage(t!("term-practice-no-seat", last = seats - 1)));
        let title = words::commas([played.title(), t!("term-practice")]);
        Ok(Self { title, seat, position, log: Vec::new(), seats, strength, turns: Vec::new() })
    }

    pub(crate) fn game(&self) -> GameId {
        self.position.game()
    }

    fn name(&self, seat: Seat) -> String {
        let level = self.strength.name();
        match self.seats {
            _ if seat == self.seat => t!("term-practice-you"),
            2 => t!("term-bot", level = level),
            _ => {
                t!("term-bot-numbered", number = seat.0 + u8::from(seat < self.seat), level = level)
            }
        }
    }

    pub(crate) fn spread(&self) -> Spread {
        let (position, seat) = (&self.position, self.seat);
        Spread {
            game: self.game(),
            view: position.view(Viewer::Seat(seat)),
            event: position.event(Viewer::Seat(seat)),
            seat,
            legal: if position.to_move() == Some(seat) { position.legal() } else { Vec::new() },
            names: Seat::all(self.seats).map(|seat| self.name(seat)).collect(),
        }
    }

    /// Makes the move of whoever is to move, or says which rule it breaks.
    pub(crate) fn play(&mut self, mv: &Notation) -> Result<(), String> {
        let before = self.position.clone();
        self.position.play(mv.as_str()).map_err(|error| told::error(&error))?;
        if before.to_move() == Some(self.seat) {
            self.turns.push((before, self.log.len()));
        }
        let told =
            |it: Event| t!("term-moved", name = self.name(it.seat), event = told::event(&it));
        self.log.extend(self.position.event(Viewer::Seat(self.seat)).map(told));
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Takes back the player's last move, and all that followed it.
    pub(crate) fn undo(&mut self) -> Result<(), String> {
        let (position, told) = self.turns.pop().ok_or_else(|| t!("term-practice-no-undo"))?;
        self.position = position;
        self.log.truncate(told);
        Ok(())
    }

    /// The work of finding a bot's move, if one is to move. It blocks while the bot thinks.
    pub(crate) fn reply(&self) -> Option<impl FnOnce() -> Option<Notation> + Send + use<>> {
        self.position.to_move().filter(|&mover| mover != self.seat)?;
        let (strength, position) = (self.strength, self.position.clone());
        Some(move || strength.choose(&position, THOUGHT))
    }

    /// How it ended, if it has.
    pub(crate) fn result(&self) -> Option<String> {
        let winners = self.position.winners()?;
        let names = words::together(winners.iter().map(|&winner| self.name(winner)));
        // not-words: the words that the catalogue selects on.
        let kind = match &winners[..] {
            [only] if *only == self.seat => return Some(t!("term-practice-won")),
            [] => "not-won",
            [_] => "winner",
            all if all.len() == usize::from(self.seats) => "draw",
            _ => "winners",
        };
        Some(t!("term-outcome", kind = kind, names = names))
    }
}
