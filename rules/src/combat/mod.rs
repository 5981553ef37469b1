//! Diamond Combat and classic Chinese Checkers: turns, revivals, and the ways that a game ends.
//!
//! ```
//! use lozenge_rules::{GameId, Options, Position, Start, Viewer};
//!
//! let options = Options::default();
//! let mut game = Position::start(&Start::new(GameId::Combat, 2, &options, "example"))?;
//! game.play("Q1 N4").unwrap_err();
//! game.play("O3 M5")?;
//! assert_eq!(game.event(Viewer::Spectator).unwrap().text, "Hops a peg from o3 to m5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod event;
mod field;
mod hole;
mod holes;
mod moves;
mod race;
mod refusal;
mod setup;
mod travel;
mod view;

use std::sync::Arc;

pub use board::{Board, Home};
use event::Deed;
pub use event::{CombatAction, CombatEvent, Played};
pub use field::{Field, Landing};
use field::{MAX_SEATS, PATIENT_TURN};
pub use hole::{Hole, UnknownHole};
pub use holes::{Holes, HolesIter};
pub use moves::Move;
pub use refusal::Refusal;
pub use setup::{CombatOptions, CombatSetup};
pub use travel::Peg;
pub use view::{CombatSeat, CombatView};

use crate::{Description, Game, Seat, StartError, Viewer};

/// A game of Diamond Combat, on either board.
#[derive(Clone, Debug)]
pub struct Combat {
    field: Field,
    phase: Phase,
    max_turns: u16,
    /// The turn of each seat's from which there are no captures.
    truce: Option<u16>,
    /// The turns that each seat has finished.
    turns: [u16; MAX_SEATS],
    /// For each seat that is out, how many were still in once it had gone.
    outlasted_by: [u8; MAX_SEATS],
    dice: Arc<[setup::Round]>,
}

crate::packed!(Combat { field, phase, max_turns, truce, turns, outlasted_by, dice });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Moving(Seat),
    Reviving(Seat),
    Won(Seat),
    OutOfTurns,
}

crate::packed!(
    enum Phase {
        Moving(seat),
        Reviving(seat),
        Won(seat),
        OutOfTurns,
    }
);

/// Whether captures have stopped for a seat that has finished `turns`.
fn is_truce(truce: Option<u16>, turns: u16) -> bool {
    truce.is_some_and(|truce| turns.saturating_add(1) >= truce)
}

impl Combat {
    /// Where every peg stands.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Whether the seat to move must take or decline a revival.
    pub fn is_reviving(&self) -> bool {
        matches!(self.phase, Phase::Reviving(_))
    }

    fn seats_in(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.field.seats()).filter(|&seat| !self.field.is_out(seat))
    }

    fn take_turn(&mut self, seat: Seat, mv: Move) -> Result<Deed, Refusal> {
        let (from, to) = match mv {
            Move::Peg { from, to } => (from, to),
            Move::Revive(_) => return Err(Refusal::NoRevival),
            Move::Pass if self.has_move(seat) => return Err(Refusal::HasMove),
            Move::Pass => {
                self.end_turn(seat);
                return Ok(Deed::Passed);
            }
        };
        let travel = self.field.check(seat, from, to)?;
        let mut landing = self.field.shift(seat, from, to);
        if let Some(rival) = landing.captured.filter(|&rival| self.field.is_out(rival)) {
            let left = self.seats_in().count();
            self.outlasted_by[rival.index()] = left as u8;
            // The last seat left wins at once, so it is not asked about a revival.
            landing.revival &= left > 1;
        }
        if landing.revival {
            self.phase = Phase::Reviving(seat);
        } else {
            self.end_turn(seat);
        }
        Ok(Deed::Moved { travel, to, landing })
    }

    fn decide_revival(&mut self, seat: Seat, mv: Move) -> Result<Deed, Refusal> {
        let deed = match mv {
            Move::Peg { .. } => return Err(Refusal::RevivalPending),
            Move::Pass => Deed::Declined,
            Move::Revive(hole) if self.field.vacancies(seat).contains(hole) => {
                self.field.revive(seat, hole);
                Deed::Revived(hole)
            }
            Move::Revive(hole) if self.field.board().home(self.field.home(seat)).contains(hole) => {
                return Err(Refusal::Taken(hole));
            }
            Move::Revive(hole) => return Err(Refusal::RevivesAway(hole)),
        };
        self.end_turn(seat);
        Ok(deed)
    }

    fn end_turn(&mut self, seat: Seat) {
        self.turns[seat.index()] += 1;
        let mut next = seat.next(self.field.seats());
        while self.field.is_out(next) {
            next = next.next(self.field.seats());
        }
        let has_won = next == seat || self.field.has_finished(seat, self.turns[seat.index()]);
        self.field.truce = is_truce(self.truce, self.turns[next.index()]);
        self.phase = if has_won {
            Phase::Won(seat)
        } else if self.turns[next.index()] >= self.max_turns || self.is_race_stuck() {
            Phase::OutOfTurns
        } else {
            Phase::Moving(next)
        };
    }

    fn is_race_stuck(&self) -> bool {
        self.field.race.is_some() && !self.seats_in().any(|seat| self.has_move(seat))
    }

    fn has_move(&self, seat: Seat) -> bool {
        let can_move = |peg| self.field.moves(seat, peg).any(|(_, reach)| !reach.is_empty());
        can_move(Peg::Super) || can_move(Peg::Common)
    }
}

impl Game for Combat {
    type Options = CombatOptions;
    type Setup = CombatSetup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = Played;
    type View = CombatView;
    type Event = CombatEvent;

    fn describe() -> Description {
        setup::description()
    }

    fn start(
        seats: u8,
        options: CombatOptions,
        seed: &str,
        setup: Option<CombatSetup>,
    ) -> Result<Self, StartError> {
        Self::start_under(1, seats, options, seed, setup)
    }

    fn start_under(
        rules: u32,
        seats: u8,
        CombatOptions { board, max_turns, race }: CombatOptions,
        seed: &str,
        setup: Option<CombatSetup>,
    ) -> Result<Self, StartError> {
        let has_supers = board.supers() > 0;
        let is_race = race && has_supers;
        let ((mut field, first), dice) = match setup {
            Some(setup) => (setup.check(board, seats).map_err(StartError::setup)?, Vec::new()),
            None => {
                let (first, dice) = setup::roll_for_start(seats, seed);
                let mut field = Field::opening(board, seats);
                if is_race {
                    field.line_up_for_race();
                }
                ((field, first), dice)
            }
        };
        field.race = is_race.then_some(race::RACERS);
        Ok(Self {
            field,
            truce: (rules >= 2 && has_supers).then_some(PATIENT_TURN),
            phase: Phase::Moving(first),
            max_turns,
            turns: [0; MAX_SEATS],
            outlasted_by: [0; MAX_SEATS],
            dice: dice.into(),
        })
    }

    fn to_move(&self) -> Option<Seat> {
        match self.phase {
            Phase::Moving(seat) | Phase::Reviving(seat) => Some(seat),
            Phase::Won(_) | Phase::OutOfTurns => None,
        }
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Moving(seat) => {
                let before = moves.len();
                for peg in [Peg::Super, Peg::Common] {
                    for (from, reach) in self.field.moves(seat, peg) {
                        // `extend` would count the holes first, which takes as long as this.
                        reach.into_iter().for_each(|to| moves.push(Move::Peg { from, to }));
                    }
                }
                if moves.len() == before {
                    moves.push(Move::Pass);
                }
            }
            Phase::Reviving(seat) => {
                moves.extend(self.field.vacancies(seat).into_iter().map(Move::Revive));
                moves.push(Move::Pass);
            }
            Phase::Won(_) | Phase::OutOfTurns => {}
        }
    }

    #[inline]
    fn spell(mv: Move, text: &mut Vec<u8>) {
        mv.spell(text);
    }

    fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        match self.phase {
            Phase::Moving(seat) => self.take_turn(seat, mv).map(Played),
            Phase::Reviving(seat) => self.decide_revival(seat, mv).map(Played),
            Phase::Won(_) | Phase::OutOfTurns => Err(Refusal::Over),
        }
    }

    fn obey(&self, id: &str) -> Option<Move> {
        let mut moves = Vec::new();
        self.legal(&mut moves);
        (id == "pass" && moves == [Move::Pass]).then_some(Move::Pass)
    }

    fn view(&self, _viewer: Viewer) -> CombatView {
        CombatView::of(self)
    }

    fn event(&self, Played(deed): &Played, _viewer: Viewer) -> CombatEvent {
        CombatEvent::of(deed, &self.field)
    }

    fn scores(&self) -> Vec<i32> {
        Seat::all(self.field.seats()).map(|seat| self.field.distance(seat)).collect()
    }

    fn winners(&self) -> Vec<Seat> {
        match self.phase {
            Phase::Moving(_) | Phase::Reviving(_) => Vec::new(),
            Phase::Won(seat) => vec![seat],
            Phase::OutOfTurns => {
                let least = self.seats_in().map(|seat| self.field.distance(seat)).min();
                self.seats_in().filter(|&seat| Some(self.field.distance(seat)) == least).collect()
            }
        }
    }

    fn standing(&self) -> Vec<i32> {
        // A seat that is out has the greatest distance that there is, so this puts it last.
        let standing =
            |seat: Seat| self.field.distance(seat) + i32::from(self.outlasted_by[seat.index()]);
        Seat::all(self.field.seats()).map(standing).collect()
    }

    fn is_out(&self, seat: Seat) -> bool {
        seat.0 < self.field.seats() && self.field.is_out(seat)
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(crate::pack::save(self))
    }

    fn restore(saved: &[u8]) -> Option<Self> {
        crate::pack::restore(saved)
    }
}
