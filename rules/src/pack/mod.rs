//! States as compact bytes, for a server to keep beside a log. It carries no promise.
//!
//! Serde would not do: a state that is `Serialize` could reach the wire by accident, and the types
//! that states share with views are tagged in ways that only JSON can read back.

mod macros;
mod standard;

use crate::baseball::Baseball;
use crate::combat::Combat;
use crate::cornerstones::Cornerstones;
use crate::fantan::Fantan;
use crate::tomb::Tomb;

/// The shape of all built-in games together.
pub const BUILT_IN: u32 =
    <(Combat, (Fantan, (Cornerstones, (Baseball, Tomb)))) as Pack<Own>>::SHAPE;

/// Keeps this crate's implementations of [`Pack`] to itself.
pub(crate) struct Own;

/// A value that can be written as bytes, and read back. `Owner` is a private type of the crate that
/// does so, which lets it pack the types of others, and keeps others from packing its own.
pub trait Pack<Owner>: Sized {
    /// A hash of the names, order and types of all that the value is made of.
    const SHAPE: u32;

    /// Appends the value.
    fn put(&self, bytes: &mut Vec<u8>);

    /// Takes a value off the front of `bytes`.
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

/// Hashes `bytes` into `hash`, by FNV-1a.
pub const fn mix(mut hash: u32, mut bytes: &[u8]) -> u32 {
    while let [first, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *first as u32).wrapping_mul(0x0100_0193), rest);
    }
    hash
}

/// The shape of `parts` under `name`.
pub const fn shape(name: &str, parts: &[u32]) -> u32 {
    let (mut hash, mut index) = (mix(0x811c_9dc5, name.as_bytes()), 0);
    while index < parts.len() {
        hash = mix(hash, &parts[index].to_le_bytes());
        index += 1;
    }
    hash
}

/// The shape of the fields that a constructor takes, whose types a macro cannot name.
pub const fn shape_of<Owner, Fields: Pack<Owner>, Made>(_: fn(Fields) -> Made) -> u32 {
    Fields::SHAPE
}

/// A game's state, after its shape.
pub(crate) fn save<G: Pack<Own>>(game: &G) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    bytes.extend(G::SHAPE.to_le_bytes());
    game.put(&mut bytes);
    bytes
}

pub(crate) fn restore<G: Pack<Own>>(saved: &[u8]) -> Option<G> {
    let mut bytes = saved.strip_prefix(&G::SHAPE.to_le_bytes())?;
    G::take(&mut bytes).filter(|_| bytes.is_empty())
}
