//! Diamond Combat, rule by rule.

mod move_counts;
