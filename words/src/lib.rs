//! Sentences as data: a stable key and its arguments, put into words by a Fluent catalogue.
//!
//! ```
//! use lozenge_words::say;
//!
//! let sentence = say!("verbatim", text = vec!["Ann", "Bo", "Cy"]);
//! assert_eq!(sentence.key(), "verbatim");
//! assert_eq!(sentence.to_string(), "Ann, Bo and Cy");
//! ```

mod arg;
mod catalogue;
#[cfg(feature = "schema")]
mod schema;
mod sentence;
mod wire;

pub use arg::Arg;
pub use catalogue::{Catalogue, CatalogueError};
pub use sentence::{Say, Sentence};
