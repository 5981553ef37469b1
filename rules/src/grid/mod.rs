//! The grid on which Fantan and Cornerstones lay cards, and its four directions.

mod cell;
mod edge;
mod follow;

pub use cell::{Cell, Direction, Directions};
pub use edge::{Edge, Gap};
pub(crate) use follow::Need;
pub use follow::{Columns, Misfit, Stone};
