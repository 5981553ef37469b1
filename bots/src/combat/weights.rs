//! The numbers by which a position of Combat is judged. A step toward the destination is 16.

use lozenge_rules::combat::Peg;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident => $nudge:literal,)*) => {
        /// One evaluation of Combat.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Weights {
            pub(super) const ZERO: Self = Self { $($name: 0,)* };

            /// Each weight, with its name and a change to it that makes a small difference to play.
            pub fn each(&mut self) -> Vec<(&'static str, i32, &mut i32)> {
                vec![$((stringify!($name), $nudge, &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// Each step from a common to the destination's tip.
    common_steps => 2,
    /// Each hole that it lies behind the tip along the line of play.
    common_behind => 2,
    /// The square of its steps, in 24ths, so that none is left without others to hop over.
    common_straggling => 4,
    /// The square of its distance from the line of play, in 64ths.
    common_wide => 7,
    /// Being still at home.
    common_at_home => 4,
    /// Being off its goal.
    common_astray => 5,
    /// The same for a super.
    super_steps => 3,
    super_behind => 3,
    super_straggling => 5,
    super_wide => 9,
    super_at_home => 6,
    super_astray => 7,
    /// A peg in a hole of the destination that is for the other kind, and one in the tip.
    in_the_way => 7,
    in_the_tip => 20,
    /// Each step that the last pegs must go round to the holes that are unfilled.
    detour => 4,
    /// The detour that is assumed while too many pegs are astray to match them.
    usual_detour => 16,
    /// Each of the first three supers that are captured.
    first_captured => 50,
    second_captured => 60,
    third_captured => 80,
    /// Supers that are all on their spots earn no revival until one has left and come back.
    no_arrival_due => 25,
    /// In a race, the share of 16 for which a super counts that is not among the foremost.
    spare => 3,
    /// A common that has no neighbour to hop over.
    lonely => 4,
    /// What is gained by each first, second and third hop forward that the commons have, in 4ths.
    common_hop => 4,
    common_second_hop => 6,
    common_third_hop => 8,
    /// The same for the supers.
    super_hop => 6,
    super_second_hop => 8,
    super_third_hop => 10,
    /// The share of 16 for which the rivals' progress counts against one's own.
    rivalry => 2,
}

impl Weights {
    /// The evaluation of the top step on the diamond board. It was learned with a deeper search, which
    /// sees for itself some of what the other steps' weights stand in for.
    pub const DEEP: Self = super::learned::DEEP;

    /// The evaluation of the three named levels, which was set by hand.
    pub const BY_HAND: Self = Self {
        common_steps: 16,
        common_straggling: 16,
        common_wide: 16,
        common_astray: 8,
        super_steps: 16,
        super_straggling: 16,
        super_wide: 16,
        super_astray: 8,
        in_the_way: 16,
        in_the_tip: 80,
        detour: 16,
        usual_detour: 80,
        first_captured: 416,
        second_captured: 448,
        third_captured: 544,
        no_arrival_due: 80,
        rivalry: 14,
        ..Self::ZERO
    };

    /// The steps, the holes behind, straggling, width, being at home and being astray.
    pub(super) fn of(&self, peg: Peg) -> [i32; 6] {
        let w = self;
        match peg {
            Peg::Common => [
                w.common_steps,
                w.common_behind,
                w.common_straggling,
                w.common_wide,
                w.common_at_home,
                w.common_astray,
            ],
            Peg::Super => [
                w.super_steps,
                w.super_behind,
                w.super_straggling,
                w.super_wide,
                w.super_at_home,
                w.super_astray,
            ],
        }
    }

    /// The first, second and third hop.
    pub(super) fn hops(&self, peg: Peg) -> [i32; 3] {
        match peg {
            Peg::Common => [self.common_hop, self.common_second_hop, self.common_third_hop],
            Peg::Super => [self.super_hop, self.super_second_hop, self.super_third_hop],
        }
    }
}
