//! The routes for getting back into an account, and onto another device.

use lozenge_protocol::{
    DeviceLink, NewRecoveryCode, NewResetLink, Recovered, Recovery, RecoveryCode, Reset, Secret,
    Session, UseLink,
};
use reqwest::Method;

use super::Client;
use crate::Error;

impl Client {
    /// Makes a recovery code in place of the old. A guest gives no password.
    pub async fn create_recovery_code(
        &self,
        password: Option<Secret>,
    ) -> Result<RecoveryCode, Error> {
        let mut new = NewRecoveryCode::default();
        new.password = password;
        self.call(Method::POST, &["me", "recovery-code"]).body(&new).read().await
    }

    /// Sets a new password with the recovery code, and logs every other device out.
    pub async fn recover(&self, recovery: &Recovery) -> Result<Recovered, Error> {
        self.call(Method::POST, &["recoveries"]).body(recovery).read().await
    }

    /// Has a link for [`reset`](Self::reset) mailed, if an account has confirmed `address`.
    pub async fn ask_for_reset(&self, address: &str) -> Result<(), Error> {
        self.call(Method::POST, &["reset-links"]).body(&NewResetLink::new(address)).done().await
    }

    /// Sets a new password with a mailed link, and logs every other device out.
    pub async fn reset(&self, reset: &Reset) -> Result<Recovered, Error> {
        self.call(Method::POST, &["resets"]).body(reset).read().await
    }

    /// Makes a code with which one other device can log in as the caller.
    pub async fn create_device_link(&self) -> Result<DeviceLink, Error> {
        self.call(Method::POST, &["me", "device-links"]).read().await
    }

    /// Logs in with another device's code.
    pub async fn log_in_by_link(&self, code: Secret) -> Result<Session, Error> {
        self.call(Method::POST, &["sessions", "linked"]).body(&UseLink::new(code)).read().await
    }
}
