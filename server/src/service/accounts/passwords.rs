//! Hashing and checking passwords with Argon2id, off the async threads.

use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use lozenge_protocol::Secret;
use lozenge_words::say;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::runtime::rate::Rate;
use crate::values::address::Address;
use crate::values::error::{Error, Result};
use crate::values::text;

#[derive(Debug)]
pub struct Passwords {
    /// Each hash takes 19 MiB and a core, so only a few run at once.
    turns: Arc<Semaphore>,
    by_address: Rate<Address>,
    by_name: Rate<(Address, String)>,
}

impl Passwords {
    pub fn new(by_address: Rate<Address>, by_name: Rate<(Address, String)>) -> Self {
        Self { turns: Semaphore::new(2).into(), by_address, by_name }
    }

    /// The hash of a password that a client asks to set.
    pub(super) async fn new_hash(&self, from: Address, password: &Secret) -> Result<String> {
        text::check_new_password(password)?;
        self.by_address.spend(&from)?;
        self.hash(password).await
    }

    pub async fn hash(&self, password: &Secret) -> Result<String> {
        let password = normal(password);
        let hash = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    /// Checks `password` against `hash`. With no hash it takes as long and fails, so that the time
    /// does not tell which names exist.
    pub(super) async fn attempt(
        &self,
        from: Address,
        whose: String,
        password: &Secret,
        hash: Option<&str>,
    ) -> Result<()> {
        self.by_address.spend(&from)?;
        self.by_name.spend(&(from, whose))?;
        let Some(hash) = hash else {
            return self.hash(password).await.and(Err(Error::wrong_credentials()));
        };
        let (password, hash) =
            (normal(password), PasswordHash::new(hash).map_err(Error::internal)?);
        let verdict =
            self.run(move || Argon2::default().verify_password(password.as_bytes(), &hash));
        verdict.await?.map_err(|_| Error::wrong_credentials())
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn =
            tokio::time::timeout(Duration::from_secs(10), self.turns.clone().acquire_owned());
        let Ok(Ok(permit)) = turn.await else {
            return Err(Error::Unavailable(say!("error-passwords-busy")));
        };
        Ok(tokio::task::spawn_blocking(move || (work(), permit).0).await?)
    }
}

/// Keyboards differ in how they compose accents, and a password must not.
fn normal(password: &Secret) -> String {
    password.expose().nfkc().collect()
}
