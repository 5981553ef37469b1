//! Hashing and checking passwords with Argon2id, off the async threads.

use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use lozenge_protocol::Secret;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};

/// Each hash takes 19 MiB and a core, so only a few run at once.
#[derive(Debug)]
pub struct Passwords(Arc<Semaphore>);

impl Default for Passwords {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(2)))
    }
}

impl Passwords {
    pub async fn hash(&self, password: &Secret) -> Result<String> {
        let password = normal(password);
        let hash = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    /// Checks `password` against `hash`. With no hash it takes as long and fails, so that the time
    /// does not tell which names exist.
    pub async fn check(&self, password: &Secret, hash: Option<&str>) -> Result<()> {
        let Some(hash) = hash else {
            return self.hash(password).await.and(Err(Error::WrongCredentials));
        };
        let (password, hash) =
            (normal(password), PasswordHash::new(hash).map_err(Error::internal)?);
        let verdict =
            self.run(move || Argon2::default().verify_password(password.as_bytes(), &hash));
        verdict.await?.map_err(|_| Error::WrongCredentials)
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = tokio::time::timeout(Duration::from_secs(10), self.0.clone().acquire_owned());
        let Ok(Ok(permit)) = turn.await else {
            return Err(Error::Unavailable("too many passwords are being checked"));
        };
        Ok(tokio::task::spawn_blocking(move || (work(), permit).0).await?)
    }
}

/// Keyboards differ in how they compose accents, and a password must not.
fn normal(password: &Secret) -> String {
    password.expose().nfkc().collect()
}
