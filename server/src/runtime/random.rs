//! Secrets, codes and ids, drawn from the operating system.

use lozenge_protocol::{Code, MatchId, Secret, Time};
use lozenge_referee::Chance;
use rand::TryRng;
use rand::rngs::SysRng;

/// The chance that the server hands its referees.
#[derive(Clone, Copy, Debug)]
pub struct Dice;

pub(super) fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// A bearer token. Its prefix lets scanners of leaked secrets know it.
pub fn token() -> Secret {
    format!("lz_{}", Dice.secret().expose()).into()
}

fn letters<const N: usize>() -> [char; N] {
    bytes().map(|byte| char::from(Code::ALPHABET[usize::from(byte % 32)]))
}

/// A code of 100 bits, in groups for a person to copy.
pub fn code() -> Secret {
    [(); 4].map(|()| String::from_iter(letters::<5>())).join("-").into()
}

impl Chance for Dice {
    fn below(&self, bound: usize) -> usize {
        rand::random_range(..bound)
    }

    /// Ids made by one node in one millisecond keep their order.
    fn match_id(&self, at: Time) -> MatchId {
        static ORDER: parking_lot::Mutex<uuid::ContextV7> =
            parking_lot::Mutex::new(uuid::ContextV7::new());
        let seconds = at.timestamp().unsigned_abs();
        let stamp =
            uuid::Timestamp::from_unix(&*ORDER.lock(), seconds, at.timestamp_subsec_nanos());
        MatchId(uuid::Uuid::new_v7(stamp))
    }

    /// 30 bits, or 40 for a private match.
    fn code(&self, private: bool) -> Code {
        let code: String = letters::<8>().iter().take(if private { 8 } else { 6 }).collect();
        code.parse().expect("six or eight letters of the alphabet are a code")
    }

    /// 256 bits, in hex.
    fn secret(&self) -> Secret {
        hex::encode(bytes::<32>()).into()
    }
}
