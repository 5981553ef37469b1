//! Secrets, codes and ids, drawn from the operating system.

use lozenge_protocol::{Code, MatchId, Secret, Time};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::error::{Error, Result};

fn bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}

/// 256 bits, in hex.
pub fn secret() -> Result<Secret> {
    Ok(hex::encode(bytes::<32>()?).into())
}

/// A bearer token. Its prefix lets scanners of leaked secrets know it.
pub fn token() -> Result<Secret> {
    Ok(format!("lz_{}", secret()?.expose()).into())
}

/// An invite code: 30 bits, or 40 for a private match, to which it is the key.
pub fn code(private: bool) -> Result<Code> {
    let letters = bytes::<8>()?.map(|byte| char::from(Code::ALPHABET[usize::from(byte % 32)]));
    let code: String = letters.iter().take(if private { 8 } else { 6 }).collect();
    code.parse().map_err(Error::internal)
}

/// The id of a match created `at`. Ids made by one node in one millisecond keep their order.
pub fn match_id(at: Time) -> MatchId {
    static ORDER: parking_lot::Mutex<uuid::ContextV7> =
        parking_lot::Mutex::new(uuid::ContextV7::new());
    let seconds = at.timestamp().unsigned_abs();
    let stamp = uuid::Timestamp::from_unix(&*ORDER.lock(), seconds, at.timestamp_subsec_nanos());
    MatchId(uuid::Uuid::new_v7(stamp))
}
