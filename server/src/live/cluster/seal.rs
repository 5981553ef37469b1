//! A move that travels with its signal, which spares the other nodes a reading of the log.
//!
//! It is sent only once it is committed, and is sealed with a key from the sender's row in Postgres.
//! So whoever else is on the bus can neither read a hidden move nor make one up, and the nodes of
//! another database are not believed.

use std::sync::atomic::{AtomicU64, Ordering};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_rules::{Notation, Seat};
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use uuid::Uuid;

#[derive(Debug, PartialEq, Eq)]
pub struct PassedMove {
    pub seq: Seq,
    pub at: Time,
    pub seat: Seat,
    pub mv: Notation,
    /// The seats whose players watch on the sender.
    pub here: Vec<Seat>,
}

/// One node's key.
#[derive(Debug)]
pub struct Seal(LessSafeKey);

impl Seal {
    pub fn new(key: Uuid) -> Option<Self> {
        UnboundKey::new(&AES_128_GCM, key.as_bytes()).ok().map(LessSafeKey::new).map(Self)
    }

    pub fn close(&self, id: MatchId, passed: &PassedMove) -> Option<String> {
        // Only one process ever seals with a key, so this never gives it a nonce twice.
        static SEALED: AtomicU64 = AtomicU64::new(0);
        let mut nonce = [0; NONCE_LEN];
        nonce[..8].copy_from_slice(&SEALED.fetch_add(1, Ordering::Relaxed).to_le_bytes());

        let PassedMove { seq, at, seat, mv, here } = passed;
        let mut bytes = serde_json::to_vec(&(seq, at.timestamp_micros(), seat, mv, here)).ok()?;
        // Its length must not tell one hidden move from another.
        bytes
            .resize(bytes.len() - mv.as_str().len() + mv.as_str().len().next_multiple_of(48), b' ');
        let once = Nonce::assume_unique_for_key(nonce);
        self.0.seal_in_place_append_tag(once, Aad::from(id.0), &mut bytes).ok()?;
        bytes.extend(nonce);
        Some(BASE64.encode(bytes))
    }

    pub fn open(&self, id: MatchId, sealed: &str) -> Option<PassedMove> {
        let mut bytes = BASE64.decode(sealed).ok()?;
        let (bytes, nonce) = bytes.split_last_chunk_mut()?;
        let once = Nonce::assume_unique_for_key(*nonce);
        let bytes = self.0.open_in_place(once, Aad::from(id.0), bytes).ok()?;
        let (seq, at, seat, mv, here) = serde_json::from_slice(bytes).ok()?;
        Some(PassedMove { seq, at: Time::from_timestamp_micros(at)?, seat, mv, here })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passed(mv: &str) -> PassedMove {
        let at = Time::from_timestamp_millis(1_800_000_000_123).unwrap();
        PassedMove { seq: Seq(7), at, seat: Seat(1), mv: mv.into(), here: vec![Seat(1)] }
    }

    #[test]
    fn a_sealed_move_opens_only_whole_and_with_its_key_and_match_and_its_length_hides_it() {
        let [ours, theirs] = [1, 2].map(|key| Seal::new(Uuid::from_u128(key)).unwrap());
        let [id, other] = [3, 4].map(|id| MatchId(Uuid::from_u128(id)));
        let sealed = ours.close(id, &passed("pitch 10H")).unwrap();

        assert_eq!(ours.open(id, &sealed), Some(passed("pitch 10H")));
        assert_eq!(theirs.open(id, &sealed), None);
        assert_eq!(ours.open(other, &sealed), None);
        assert_eq!(ours.open(id, &sealed[4..]), None);
        assert_eq!(ours.open(id, ""), None);
        assert_ne!(ours.close(id, &passed("pitch 10H")).unwrap(), sealed);
        assert_eq!(ours.close(id, &passed("pass")).unwrap().len(), sealed.len());
    }
}
