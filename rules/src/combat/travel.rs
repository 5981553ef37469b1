//! How one peg travels: its steps, its chains of hops, and the route that it takes.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::holes::Direction;
use super::{Hole, Holes};

/// The two kinds of peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = CombatPeg))]
pub enum Peg {
    /// It hops over one peg at a time.
    Common,
    /// It may also hop over two pegs in a row, and captures other supers.
    Super,
}

/// A peg that has been lifted from its hole, and the board that it finds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Travel {
    pub(super) peg: Peg,
    pub(super) from: Hole,
    /// Every other peg.
    pub(super) others: Holes,
    /// The empty holes, apart from the one that it left.
    pub(super) empty: Holes,
}

impl Travel {
    /// The holes where the peg can end its move, if it may capture what stands on `prey`.
    #[inline]
    pub(super) fn reach(&self, prey: Holes) -> Holes {
        let start = Holes::from(self.from);
        let beside = neighbours(self.from);
        if (beside & self.others).is_empty() {
            return beside & self.empty;
        }
        let (mut landings, mut frontier) = (Holes::NONE, start);
        while !frontier.is_empty() {
            let hops = self.hops(frontier);
            frontier = (hops & self.empty) - landings;
            landings |= hops;
        }
        ((landings | beside) & self.empty) | ((landings & prey) - beside)
    }

    /// The holes of a shortest route to `to`, which is within reach. Both ends are included.
    pub(super) fn route(&self, to: Hole) -> Vec<Hole> {
        if self.from.steps_to(to) == 1 {
            return vec![self.from, to];
        }
        // Each wave holds the holes that are one more hop from the start.
        let mut waves = Vec::new();
        let (mut wave, mut unseen) = (Holes::from(self.from), self.empty | to.into());
        while !wave.is_empty() && !wave.contains(to) {
            waves.push(wave);
            wave = self.hops(wave) & unseen;
            unseen -= wave;
        }
        // A hop can always be made backwards too, so the route is traced from its end.
        let (mut route, mut at) = (vec![to], to);
        for &wave in waves.iter().rev() {
            at = (self.hops(at.into()) & wave).into_iter().next().unwrap_or(self.from);
            route.push(at);
        }
        route.reverse();
        route
    }

    /// Where one hop from any of `from` comes down, whether or not there is an empty hole there.
    #[inline(always)]
    fn hops(&self, from: Holes) -> Holes {
        in_every_direction(|direction| {
            let over_one = (from.shifted(direction) & self.others).shifted(direction);
            match self.peg {
                Peg::Common => over_one,
                Peg::Super => over_one | (over_one & self.others).shifted(direction),
            }
        })
    }
}

/// The six places around a hole, of which some may be off the board.
#[inline(always)]
fn neighbours(hole: Hole) -> Holes {
    static AROUND: LazyLock<[Holes; Hole::INDICES]> = LazyLock::new(|| {
        let mut around = [Holes::NONE; Hole::INDICES];
        for hole in Hole::all() {
            around[hole.index()] = in_every_direction(|way| Holes::from(hole).shifted(way));
        }
        around
    });
    AROUND[hole.index()]
}

/// Written out, not looped, so that every shift is by a constant.
#[inline(always)]
fn in_every_direction(holes: impl Fn(Direction) -> Holes) -> Holes {
    let [a, b, c, d, e, f] = Direction::ALL;
    holes(a) | holes(b) | holes(c) | holes(d) | holes(e) | holes(f)
}
