//! An evaluation, made ready for one kind of game: what each seat's pegs have left to do.

use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Board, Field, Hole, Holes, Home, Peg};

use super::course::{Course, STEP, along};
use super::learned;
use super::weights::Weights;

/// What it costs to be out.
const OUT: i32 = 400 * STEP;

/// The six directions, in the order of [`Holes::step`].
const WAYS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// A game of Combat that has an evaluation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The whole game, on the diamond board.
    Diamond,
    /// Chinese Checkers.
    Classic,
    /// A race of the supers.
    Race,
}

impl Kind {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Diamond, Self::Classic, Self::Race];

    /// The kind that is played on `field`.
    pub fn of(field: &Field) -> Self {
        match field.board() {
            Board::Classic => Self::Classic,
            _ if field.race().is_some() => Self::Race,
            _ => Self::Diamond,
        }
    }

    /// The weights that self-play has found.
    pub fn learned(self) -> Weights {
        [learned::DIAMOND, learned::CLASSIC, learned::RACE][self as usize]
    }
}

/// Weights, and the tables that follow from them.
#[derive(Debug)]
pub struct Judge {
    pub(super) weights: Weights,
    /// For each home, the commons' and the supers'.
    courses: [[Course; 2]; 6],
    /// For each home, the directions that lead forward, each with how much it does: 1 or 2.
    forward: [Vec<(usize, i32)>; 6],
    sees_shape: bool,
}

impl Judge {
    /// The judge of `kind` that goes by `weights`.
    pub fn new(kind: Kind, weights: Weights) -> Self {
        let board = if kind == Kind::Classic { Board::Classic } else { Board::Diamond };
        let course = |home, peg| Course::new(&weights, board, home, peg, kind == Kind::Race);
        let forward = |home: Home| {
            let gains = WAYS.map(|way| along(way, board.tip(home.opposite())));
            let most = gains.into_iter().max().unwrap_or(1);
            (0..)
                .zip(gains)
                .filter(|&(_, gain)| gain > 0)
                .map(|(way, gain)| (way, 2 * gain / most))
                .collect()
        };
        let shape = [weights.hops(Peg::Common), weights.hops(Peg::Super), [weights.lonely; 3]];
        Self {
            weights,
            courses: Home::ALL.map(|home| [course(home, Peg::Common), course(home, Peg::Super)]),
            forward: Home::ALL.map(forward),
            sees_shape: shape != [[0; 3]; 3],
        }
    }

    /// The judge of the ladder and the coach.
    pub(super) fn learned(kind: Kind) -> &'static Self {
        static JUDGES: LazyLock<[Judge; 3]> =
            LazyLock::new(|| Kind::ALL.map(|kind| Judge::new(kind, kind.learned())));
        &JUDGES[kind as usize]
    }

    /// The judge of the top step.
    pub(super) fn deep(kind: Kind) -> &'static Self {
        static DEEP: LazyLock<Judge> = LazyLock::new(|| Judge::new(Kind::Diamond, Weights::DEEP));
        if kind == Kind::Diamond { &DEEP } else { Self::learned(kind) }
    }

    /// The judge of the three named levels. Nobody has set weights for a race by hand.
    pub(super) fn by_hand(kind: Kind) -> &'static Self {
        static JUDGES: LazyLock<[Judge; 2]> = LazyLock::new(|| {
            [Kind::Diamond, Kind::Classic].map(|kind| Judge::new(kind, Weights::BY_HAND))
        });
        JUDGES.get(kind as usize).unwrap_or_else(|| Self::learned(kind))
    }

    pub(super) fn course(&self, field: &Field, seat: Seat, peg: Peg) -> &Course {
        &self.courses[field.home(seat).index()][usize::from(peg == Peg::Super)]
    }

    /// What `seat` has left to do, going by its own pegs alone.
    pub(super) fn cost(&self, field: &Field, seat: Seat) -> i32 {
        let w = &self.weights;
        let cost = |peg| self.course(field, seat, peg).cost(field.pegs(seat, peg));
        let captured = field.captured(seat);
        let losses = match [w.first_captured, w.second_captured, w.third_captured].get(..captured) {
            Some(losses) => losses.iter().sum(),
            None => OUT,
        };
        let supers = field.pegs(seat, Peg::Super);
        let is_stalled = captured > 0 && (supers - field.goal(seat, Peg::Super)).is_empty();
        cost(Peg::Common)
            + field.race().map_or_else(|| cost(Peg::Super), |race| self.racers(field, seat, race))
            + losses
            + if is_stalled { w.no_arrival_due } else { 0 }
    }

    /// What the supers cost in a race, in which only the foremost count in full.
    fn racers(&self, field: &Field, seat: Seat, race: u8) -> i32 {
        let course = self.course(field, seat, Peg::Super);
        let mut costs = [i32::MAX; 4];
        for (cost, hole) in costs.iter_mut().zip(field.pegs(seat, Peg::Super)) {
            *cost = course.cost_at(hole);
        }
        costs.sort_unstable();
        let share = |place| if place < race { STEP } else { self.weights.spare };
        let present = (0..).zip(costs).filter(|&(_, cost)| cost < i32::MAX);
        present.map(|(place, cost)| cost * share(place) / STEP).sum()
    }

    /// What the other pegs add to the [`cost`](Self::cost) of `seat`, or by giving it hops take off.
    #[inline]
    pub(super) fn shape(&self, field: &Field, seat: Seat) -> i32 {
        if !self.sees_shape {
            return 0;
        }
        let (occupied, destination) = (field.occupied(), field.destination(seat));
        let empty = field.board().holes() - occupied;
        let commons = field.pegs(seat, Peg::Common) - destination;
        let supers = field.pegs(seat, Peg::Super) - destination;
        let in_company = (0..6).fold(Holes::NONE, |set, way| set | occupied.step(way, commons));
        let mut quarters = 0;
        for (peg, mut from) in [(Peg::Common, commons), (Peg::Super, supers)] {
            for weight in self.weights.hops(peg) {
                if from.is_empty() {
                    break;
                }
                let mut landings = Holes::NONE;
                for &(way, gain) in &self.forward[field.home(seat).index()] {
                    let mut over = from.step(way, occupied);
                    if peg == Peg::Super {
                        over |= over.step(way, occupied);
                    }
                    let landed = over.step(way, empty);
                    quarters += weight * gain * landed.len() as i32;
                    landings |= landed;
                }
                from = landings;
            }
        }
        let walled = if field.race().is_some() { self.walled(field, seat, supers) } else { 0 };
        (commons - in_company).len() as i32 * self.weights.lonely - quarters / 4 + walled
    }

    /// In a race, the steps from the `supers` at the destination's edge to an empty hole of it.
    fn walled(&self, field: &Field, seat: Seat, supers: Holes) -> i32 {
        const NEAR: u8 = 7;
        let tip = field.board().tip(field.home(seat).opposite());
        let vacant = field.destination(seat) - field.occupied();
        let further = |peg: Hole| {
            let nearest = vacant.into_iter().map(|hole| peg.steps_to(hole)).min()?;
            Some(i32::from(nearest.saturating_sub(peg.steps_to(tip).saturating_sub(3))))
        };
        let near = supers.into_iter().filter(|peg| peg.steps_to(tip) <= NEAR);
        near.filter_map(further).sum::<i32>() * self.weights.detour / 4
    }
}
