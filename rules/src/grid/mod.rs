//! The grid on which Fantan and Cornerstones lay cards, and its four directions.

mod cell;
mod edge;
mod follow;

pub(crate) use cell::Directions;
pub use cell::{Cell, Direction};
pub(crate) use edge::Edge;
pub use edge::Gap;
pub use follow::{Columns, Misfit};
pub(crate) use follow::{Need, Stone};
