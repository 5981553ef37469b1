//! Reading the JSON that clients send, with errors that name the field at fault.

use lozenge_words::{Sentence, say};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::values::error::{Error, Result};

/// Nesting is bounded by serde_json, which refuses more than 128 levels.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match bytes.trim_ascii_start().first() {
        // serde would also take a struct as an array of its fields, which is nobody's meaning.
        Some(b'{') => serde_json::from_slice(bytes).map_err(|error| explain::<T>(bytes, &error)),
        _ => Err(Error::malformed(say!("error-json-object"))),
    }
}

/// Tracking the path is slow, so it is done only on a second reading, once the first has failed.
fn explain<T: DeserializeOwned>(bytes: &[u8], error: &serde_json::Error) -> Error {
    if let Err(broken) = serde_json::from_slice::<serde_json::Value>(bytes) {
        return Error::malformed(say!("error-json", cause = broken.to_string()));
    }
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    let traced =
        serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(bytes));
    match traced.err().map(|error| error.path().to_string()).filter(|path| path != ".") {
        Some(path) => {
            Error::invalid(say!("error-field", field = plain(&path), cause = plain(cause)))
        }
        // not-words: the parser's own message.
        None => Error::invalid(Sentence::verbatim(plain(cause))),
    }
}

/// A parser's message, with any control characters that it quotes from its input escaped.
pub fn plain(message: &str) -> String {
    let escaped =
        |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    message.chars().map(escaped).collect()
}

/// The id of a command that is refused unread, if it has one.
pub fn id_of(bytes: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Id {
        id: u64,
    }
    serde_json::from_slice::<Id>(bytes).ok().map(|Id { id }| id)
}
