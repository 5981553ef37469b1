//! Tournaments: setting one up, taking part, watching, and the server's own running of it.

mod directing;
mod entering;
mod export;
mod fixtures;
mod offices;
mod organising;
mod standings;
mod trf;

pub use self::directing::Directing;
pub use self::entering::Entering;
pub use self::export::Report;
pub use self::fixtures::Fixtures;
pub use self::offices::Offices;
pub use self::organising::Organising;
pub use self::standings::{Shown, Standings};
