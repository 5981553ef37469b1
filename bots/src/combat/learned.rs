//! Written by `lozenge-bench train`.

use super::weights::Weights;

pub(super) const DIAMOND: Weights = Weights::BY_HAND;
pub(super) const CLASSIC: Weights = Weights::BY_HAND;
pub(super) const RACE: Weights = Weights {
    common_steps: 3,
    common_behind: -4,
    common_straggling: 16,
    common_wide: -7,
    common_at_home: -19,
    common_astray: -10,
    super_steps: 20,
    super_behind: 8,
    super_straggling: 8,
    super_wide: 34,
    super_at_home: -6,
    super_astray: 19,
    in_the_way: 14,
    in_the_tip: 40,
    detour: 7,
    usual_detour: 99,
    first_captured: 257,
    second_captured: 705,
    third_captured: 558,
    no_arrival_due: 55,
    spare: 10,
    lonely: 2,
    common_hop: 4,
    common_second_hop: 4,
    common_third_hop: 5,
    super_hop: 20,
    super_second_hop: 28,
    super_third_hop: 27,
    rivalry: 15,
};
