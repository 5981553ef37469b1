//! The two boards: their holes, and their six homes.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Hole, Holes};

/// The board that a game of Combat is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = CombatBoard))]
#[non_exhaustive]
pub enum Board {
    /// The whole hexagon, with homes of 4 supers and 12 commons.
    Diamond,
    /// The Chinese Checkers star, with homes of 10 commons.
    Classic,
}

crate::packed!(
    enum Board {
        Diamond,
        Classic,
    }
);

/// One of a board's six homes, numbered clockwise from 0 at the upper right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(try_from = "u8")]
#[cfg_attr(feature = "schema", schema(as = CombatHome, value_type = u8))]
pub struct Home(u8);

impl Home {
    /// Every home, in order.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The home's number, from 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The home across the board, which is the destination of this one's pegs.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self((self.0 + 3) % 6)
    }

    /// The homes of a table for `seats`, in seat order.
    pub(super) fn of_table(seats: usize) -> &'static [Self] {
        match seats {
            2 => &[Self(0), Self(3)],
            3 => &[Self(0), Self(2), Self(4)],
            4 => &[Self(0), Self(1), Self(3), Self(4)],
            5 => &Self::ALL[..5],
            6 => &Self::ALL,
            _ => &[],
        }
    }
}

impl TryFrom<u8> for Home {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        // not-words: a parser's message.
        Self::ALL.get(usize::from(number)).copied().ok_or("homes are numbered from 0 to 5")
    }
}

impl Board {
    /// Every hole of the board.
    #[inline]
    pub fn holes(self) -> Holes {
        self.plan().holes
    }

    /// The holes of a home.
    #[inline]
    pub fn home(self, home: Home) -> Holes {
        self.plan().homes[home.index()].holes
    }

    /// The corners of a home, where supers start and finish. The classic board has none.
    #[inline]
    pub fn corners(self, home: Home) -> Holes {
        self.plan().homes[home.index()].corners
    }

    /// The outermost hole of a home.
    #[inline]
    pub fn tip(self, home: Home) -> Hole {
        self.plan().homes[home.index()].tip
    }

    /// How many supers a seat starts with.
    pub(super) const fn supers(self) -> usize {
        match self {
            Self::Diamond => 4,
            Self::Classic => 0,
        }
    }

    /// How many commons a seat starts with.
    pub(super) const fn commons(self) -> usize {
        match self {
            Self::Diamond => 12,
            Self::Classic => 10,
        }
    }

    /// The steps from all the holes of a home to its tip.
    pub(super) fn depth(self) -> i32 {
        self.plan().depth
    }

    #[inline]
    fn plan(self) -> &'static Plan {
        static PLANS: LazyLock<[Plan; 2]> = LazyLock::new(|| [Plan::diamond(), Plan::classic()]);
        &PLANS[self as usize]
    }
}

struct Plan {
    holes: Holes,
    homes: [HomePlan; 6],
    depth: i32,
}

#[derive(Clone, Copy)]
struct HomePlan {
    holes: Holes,
    corners: Holes,
    tip: Hole,
}

impl Plan {
    fn diamond() -> Self {
        let home = holes_where(|q, r| q >= 5 && r <= -5);
        let corners = holes_where(|q, r| matches!((q, r), (5 | 8, -8 | -5)));
        Self::new(Hole::all().collect(), home, corners)
    }

    fn classic() -> Self {
        // The star is two large triangles, one upside down.
        let triangle = |q: i8, r: i8| q <= 4 && r <= 4 && q + r >= -4;
        let star = holes_where(|q, r| triangle(q, r) || triangle(-q, -r));
        Self::new(star, star & holes_where(|q, _| q >= 5), Holes::NONE)
    }

    /// A board whose home 0 has the holes `home`.
    fn new(holes: Holes, home: Holes, corners: Holes) -> Self {
        let tip = home.into_iter().max_by_key(|hole| (hole.q(), -hole.r()));
        let tip = tip.expect("a home has holes");
        let turned = |holes: Holes| holes.into_iter().map(Hole::turned).collect();
        let mut homes = [HomePlan { holes: home, corners, tip }; 6];
        for next in 1..homes.len() {
            let HomePlan { holes, corners, tip } = homes[next - 1];
            homes[next] =
                HomePlan { holes: turned(holes), corners: turned(corners), tip: tip.turned() };
        }
        let depth = home.into_iter().map(|hole| i32::from(hole.steps_to(tip))).sum();
        Self { holes, homes, depth }
    }
}

fn holes_where(test: impl Fn(i8, i8) -> bool) -> Holes {
    Hole::all().filter(|hole| test(hole.q(), hole.r())).collect()
}
