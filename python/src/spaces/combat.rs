//! Combat in numbers. The board is turned so that every seat plays from home 0.

use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Board, CombatSeat, CombatView, Hole, Home, Move};

use super::{Sheet, Space, clockwise};

/// The holes' numbers for the seat at one home.
struct Numbering {
    holes: Vec<Hole>,
    /// By a hole's index.
    numbers: Vec<Option<usize>>,
}

impl Numbering {
    fn new(board: Board, home: Home) -> Self {
        let sixth = |hole: Hole, _| Hole::new(-hole.r(), hole.q() + hole.r());
        let turned = |hole| (0..home.index()).try_fold(hole, sixth);
        let holes: Vec<_> = board.holes().into_iter().filter_map(turned).collect();
        let mut numbers = vec![None; Hole::INDICES];
        (0..).zip(&holes).for_each(|(number, hole)| numbers[hole.index()] = Some(number));
        Self { holes, numbers }
    }
}

pub(super) struct Combat<'a> {
    view: &'a CombatView,
    seat: Seat,
    home: Home,
    numbering: &'static Numbering,
}

impl<'a> Combat<'a> {
    pub(super) fn new(view: &'a CombatView, seat: Seat) -> Self {
        static ALL: LazyLock<[[Numbering; 6]; 2]> = LazyLock::new(|| {
            [Board::Diamond, Board::Classic]
                .map(|board| Home::ALL.map(|home| Numbering::new(board, home)))
        });
        let home = view.seats[seat.index()].home;
        let numbering = &ALL[usize::from(view.board == Board::Classic)][home.index()];
        Self { view, seat, home, numbering }
    }

    fn holes(&self) -> usize {
        self.numbering.holes.len()
    }

    fn number(&self, hole: Hole) -> Option<usize> {
        self.numbering.numbers[hole.index()]
    }

    fn pegs(&self, sheet: &mut Sheet, name: &'static str, pegs: fn(&CombatSeat) -> &[Hole]) {
        let rows = sheet.part(name, &[self.view.seats.len(), self.holes()], 0..=1);
        let seats = clockwise(&self.view.seats, self.seat);
        for (row, (_, seat)) in rows.chunks_mut(self.holes()).zip(seats) {
            pegs(seat).iter().filter_map(|&peg| self.number(peg)).for_each(|at| row[at] = 1.0);
        }
    }
}

impl Space for Combat<'_> {
    fn actions(&self) -> usize {
        self.holes() * self.holes() + 1
    }

    fn action_of(&self, mv: &str) -> Option<usize> {
        let (from, to) = match mv.parse().ok()? {
            Move::Peg { from, to } => (from, to),
            Move::Revive(hole) => (hole, hole),
            Move::Pass => return Some(self.actions() - 1),
            _ => return None,
        };
        Some(self.number(from)? * self.holes() + self.number(to)?)
    }

    fn move_of(&self, action: usize) -> Result<String, String> {
        let holes = &self.numbering.holes;
        let mv = match (holes.get(action / holes.len()), holes[action % holes.len()]) {
            (None, _) => Move::Pass,
            (Some(&from), to) if from == to => Move::Revive(to),
            (Some(&from), to) => Move::Peg { from, to },
        };
        Ok(mv.to_string())
    }

    fn observe(&self, sheet: &mut Sheet) {
        let view = self.view;
        let seats = || clockwise(&view.seats, self.seat);
        let turned = |home: Home| ((home.index() + 6 - self.home.index()) % 6) as u8;
        self.pegs(sheet, "commons", |seat| &seat.commons);
        self.pegs(sheet, "supers", |seat| &seat.supers);
        sheet.list("home", 0..=5, seats().map(|(_, seat)| turned(seat.home)));
        sheet.list("captured", 0..=4, seats().map(|(_, seat)| seat.captured));
        sheet.list("turns", 0..=view.max_turns as i16, seats().map(|(_, seat)| seat.turns));
        sheet.list("to_move", 0..=1, seats().map(|(seat, _)| Some(seat) == view.to_move));
        sheet.number("reviving", 1, view.reviving);
    }
}
