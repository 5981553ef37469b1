//! The proof that a match's seed was fixed before anyone played.

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// What a match's seed was made from, revealed when the match has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Proof {
    /// The SHA-256 of `secret`, in hex, which the server published when the lobby opened.
    pub commitment: String,
    /// The server's secret.
    pub secret: String,
    /// Each seat's nonce, in seat order; empty for a seat that gave none.
    pub nonces: Vec<String>,
    /// How many deals the server passed over to find one that can be won.
    #[serde(default)]
    pub redeals: u32,
}

/// Why a proof does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum ProofError {
    /// The secret is not the one that the server committed to.
    Commitment,
    /// The match was not played with the seed that the proof gives.
    Seed,
}

impl Say for ProofError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Commitment => say!("rules-proof-commitment"),
            Self::Seed => say!("rules-proof-seed"),
        }
    }
}

impl Proof {
    /// The proof of a deal made from `secret` and `nonces`.
    pub fn new(secret: String, nonces: Vec<String>, redeals: u32) -> Self {
        Self { commitment: Self::commit(&secret), secret, nonces, redeals }
    }

    /// The commitment to `secret`.
    pub fn commit(secret: &str) -> String {
        hex::encode(Sha256::digest(secret))
    }

    /// The seed: the SHA-256, in hex, of the secret, the nonces and `redeals` joined by colons.
    pub fn seed(&self) -> String {
        let mut hash = Sha256::new_with_prefix(&self.secret);
        for part in self.nonces.iter().chain([&self.redeals.to_string()]) {
            hash.update(":");
            hash.update(part);
        }
        hex::encode(hash.finalize())
    }

    /// Checks the commitment, and that this proof leads to `seed`.
    pub fn check(&self, seed: &str) -> Result<(), ProofError> {
        if !Self::commit(&self.secret).eq_ignore_ascii_case(&self.commitment) {
            return Err(ProofError::Commitment);
        }
        if self.seed() != seed {
            return Err(ProofError::Seed);
        }
        Ok(())
    }
}
