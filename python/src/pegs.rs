//! Lists the moves of Combat's pegs, as `Combat::legal` does but in another order, and sooner.
//!
//! The rules shift whole boards for each peg. Most pegs are commons that only step, so here each
//! looks at the holes around it, and no branch depends on what it finds. Every move is still
//! checked by the rules when it is played, and the tests hold this list to theirs.

use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Board, Field, Hole, Move, Peg};

/// How far apart two rows are in [`Hole::index`].
const ROW: i32 = Hole::INDICES as i32 / 17;
const STEPS: [i32; 6] = [-ROW, 1 - ROW, -1, 1, ROW - 1, ROW];
/// Room for a hop off either end of the board.
const MARGIN: usize = 2 * ROW as usize;

/// What is at each hole's index, after a margin. Where there is no hole it is 0.
type Cells = [u16; Hole::INDICES + 2 * MARGIN];
const PEG: u16 = 1 << 15;
/// An empty hole has a bit for each common that has yet to hop to it.
const EMPTY: u16 = PEG - 1;

/// A move: which of the seat's commons makes it, where from and where to, in 12, 10 and 10 bits.
#[derive(Clone, Copy)]
pub(crate) struct PegMove(u32);

impl PegMove {
    fn new(common: usize, from: Hole, to: Hole) -> Self {
        Self((common << 20 | from.index() << 10 | to.index()) as u32)
    }

    fn common(self) -> u32 {
        self.0 >> 20
    }

    fn to(self) -> usize {
        self.0 as usize % 1024
    }

    pub(crate) fn typed(self) -> Option<Move> {
        static HOLES: LazyLock<[Option<Hole>; Hole::INDICES]> = LazyLock::new(|| {
            let mut holes = [None; Hole::INDICES];
            Board::Diamond.holes().into_iter().for_each(|hole| holes[hole.index()] = Some(hole));
            holes
        });
        Some(Move::Peg { from: HOLES[(self.0 >> 10) as usize % 1024]?, to: HOLES[self.to()]? })
    }
}

/// The moves of `seat`, in a game that is not a race.
pub(crate) fn list(field: &Field, seat: Seat) -> Vec<PegMove> {
    let mut cells = *empty(field.board());
    field.occupied().into_iter().for_each(|hole| cells[MARGIN + hole.index()] = PEG);
    let mut moves = Vec::with_capacity(128);

    // The commons that can hop, each with its directions.
    let (mut hoppers, mut count) = ([(PegMove(0), 0); EMPTY.count_ones() as usize], 0);
    for (common, from) in field.pegs(seat, Peg::Common).into_iter().enumerate() {
        let (start, at) = (PegMove::new(common, from, from), from.index());
        let beside = ring(&cells, at, 1, PEG | 1);
        let hops = beside >> PEG.ilog2() & ring(&cells, at, 2, 1);
        push(&mut moves, start, beside % 64, 1);
        hoppers[count] = (start, hops);
        count += usize::from(hops != 0);
    }

    // The rest of the list is also the queue of hops to go on from. One that comes down where its
    // common has been already is written over.
    let (mut next, mut kept) = (moves.len(), moves.len());
    hoppers[..count].iter().for_each(|&(start, hops)| push(&mut moves, start, hops, 2));
    while let Some(&hop) = moves.get(next) {
        let cell = &mut cells[MARGIN + hop.to()];
        let is_new = usize::from(*cell >> hop.common() & 1);
        *cell &= !(1 << hop.common());
        push(&mut moves, hop, hops(&cells, hop.to(), hop.common()) * is_new, 2);
        moves[kept] = hop;
        (next, kept) = (next + 1, kept + is_new);
    }
    moves.truncate(kept);

    if !field.pegs(seat, Peg::Super).is_empty() {
        for (from, reach) in field.moves(seat, Peg::Super) {
            reach.into_iter().for_each(|to| moves.push(PegMove::new(0, from, to)));
        }
    }
    moves
}

fn empty(board: Board) -> &'static Cells {
    static BOARDS: LazyLock<[Cells; 2]> = LazyLock::new(|| {
        [Board::Diamond, Board::Classic].map(|board| {
            let mut cells = [0; _];
            board.holes().into_iter().for_each(|hole| cells[MARGIN + hole.index()] = EMPTY);
            cells
        })
    });
    &BOARDS[usize::from(board == Board::Classic)]
}

/// The directions in which a common can hop on. It goes two holes each time, so it can never hop
/// over the one that it left, which may as well stay filled.
#[inline(always)]
fn hops(cells: &Cells, at: usize, common: u32) -> usize {
    ring(cells, at, 1, PEG) >> PEG.ilog2() & ring(cells, at, 2, 1 << common) >> common
}

/// The `bits` of the six cells that are `steps` from `centre`, each shifted by its direction.
#[inline(always)]
fn ring(cells: &Cells, centre: usize, steps: i32, bits: u16) -> usize {
    let around = &cells[centre..=centre + 2 * MARGIN];
    let cell = |way: usize| around[(MARGIN as i32 + steps * STEPS[way]) as usize];
    (0..6).rfold(0, |ways, way| 2 * ways + usize::from(cell(way) & bits))
}

/// Adds the moves that go `steps` further than `so_far`, in each of the directions `ways`.
#[inline(always)]
fn push(moves: &mut Vec<PegMove>, so_far: PegMove, ways: usize, steps: i32) {
    /// For each set of directions, its steps and how many they are.
    static CHOSEN: [([i32; 6], usize); 64] = {
        let (mut chosen, mut at) = ([([0; 6], 0); 64], 0);
        while at < 64 * 6 {
            let (ways, way) = (at / 6, at % 6);
            let (steps, count) = &mut chosen[ways];
            steps[*count] = STEPS[way];
            *count += ways >> way & 1;
            at += 1;
        }
        chosen
    };
    let (chosen, count) = CHOSEN[ways % 64];
    let end = moves.len() + count.min(chosen.len());
    moves.extend(chosen.map(|step| PegMove(so_far.0.wrapping_add_signed(steps * step))));
    moves.truncate(end);
}
