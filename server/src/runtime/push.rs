//! Sending one Web Push message: encrypted by RFC 8291, and signed by RFC 8292.

use std::net::SocketAddr;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, bail};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use lozenge_protocol::{PushSubscription, Time};
use lozenge_words::say;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use reqwest::{Client, StatusCode, redirect};
use rustls::{ClientConfig, RootCertStore};
use serde_json::json;
use url::{Host, Url};
use web_push_native::{Auth, WebPushBuilder};

use super::random;
use crate::values::error::{Error, Result};
use crate::values::push_address::Reach;

const PATIENCE: Duration = Duration::from_secs(10);
/// How long a push service keeps a message for a device that is off.
const KEPT: Duration = Duration::from_secs(24 * 3600);

/// A device's address and keys.
#[derive(Debug)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: Vec<u8>,
    pub auth: Vec<u8>,
}

impl Subscription {
    fn keys(&self) -> Option<(p256::PublicKey, Auth)> {
        let auth = <[u8; 16]>::try_from(self.auth.as_slice()).ok()?;
        Some((p256::PublicKey::from_sec1_bytes(&self.p256dh).ok()?, auth.into()))
    }
}

/// What became of a push that need not be tried again.
#[derive(Debug, PartialEq, Eq)]
pub enum Pushed {
    Taken,
    /// The subscription will never take one.
    Gone,
    /// This one is not wanted.
    Refused(StatusCode),
}

#[derive(Debug)]
pub struct Pusher {
    key: SigningKey,
    reach: Reach,
    /// Where a push service can find the operator.
    contact: Option<Url>,
}

impl Pusher {
    /// The bytes of a new key.
    pub fn draw_key() -> [u8; 32] {
        loop {
            let bytes = random::bytes();
            if SigningKey::from_slice(&bytes).is_ok() {
                return bytes;
            }
        }
    }

    pub fn new(key: &[u8], reach: Reach, contact: Option<Url>) -> anyhow::Result<Self> {
        let key = SigningKey::from_slice(key).context("the stored key for Web Push is damaged")?;
        Ok(Self { key, reach, contact })
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// Checks what a browser has sent.
    pub fn read(&self, sent: &PushSubscription) -> Result<Subscription> {
        let bytes =
            |text: &str| BASE64.decode(text.trim().trim_end_matches('=')).unwrap_or_default();
        let subscription = Subscription {
            endpoint: self.reach.parse(&sent.endpoint)?.into(),
            p256dh: bytes(&sent.keys.p256dh),
            auth: bytes(sent.keys.auth.expose()),
        };
        subscription.keys().ok_or_else(|| Error::invalid(say!("error-push-keys")))?;
        Ok(subscription)
    }

    /// A later message with the same `topic` replaces this one while it waits at the service.
    pub async fn send(
        &self,
        to: &Subscription,
        topic: &str,
        body: Vec<u8>,
        now: Time,
    ) -> anyhow::Result<Pushed> {
        let url: Url = to.endpoint.parse()?;
        let resolved = resolve(&url).await?;
        if !self.reach.allows(&url, &Vec::from_iter(resolved.iter().map(SocketAddr::ip))) {
            return Ok(Pushed::Gone);
        }
        let (p256dh, auth) = to.keys().context("its keys are damaged")?;
        let message =
            WebPushBuilder::new(to.endpoint.parse()?, p256dh, auth).with_valid_duration(KEPT);
        let (head, body) = message.build(body)?.into_parts();
        // It dials the addresses that were checked, and neither a proxy nor wherever it is sent on to.
        let client = Client::builder()
            .resolve_to_addrs(url.host_str().unwrap_or_default(), &resolved)
            .no_proxy()
            .redirect(redirect::Policy::none())
            .tls_backend_preconfigured(TLS.clone())
            .timeout(PATIENCE)
            .build()?;
        let request = client.post(url.clone()).headers(head.headers).header("topic", topic);
        let request = request.header("authorization", self.signature(&url, now)).body(body);
        // The address is a secret, so it is kept out of the log.
        Ok(match request.send().await.map_err(reqwest::Error::without_url)?.status() {
            status if status.is_success() => Pushed::Taken,
            StatusCode::NOT_FOUND | StatusCode::GONE => Pushed::Gone,
            status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                bail!("the push service answered {status}")
            }
            status => Pushed::Refused(status),
        })
    }

    fn signature(&self, url: &Url, now: Time) -> String {
        let expires = (now + Duration::from_secs(12 * 3600)).timestamp();
        let mut claims = json!({ "aud": url.origin().ascii_serialization(), "exp": expires });
        if let Some(contact) = &self.contact {
            claims["sub"] = contact.origin().ascii_serialization().into();
        }
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key())
    }
}

async fn resolve(url: &Url) -> anyhow::Result<Vec<SocketAddr>> {
    let port = url.port_or_known_default().unwrap_or_default();
    Ok(match url.host().context("it has no host")? {
        Host::Ipv4(ip) => vec![(ip, port).into()],
        Host::Ipv6(ip) => vec![(ip, port).into()],
        Host::Domain(name) => tokio::net::lookup_host((name, port)).await?.collect(),
    })
}

/// The system's roots are read once, for the first push.
#[allow(
    deprecated,
    reason = "the provider that rustls prefers needs a larger C toolchain to build"
)]
static TLS: LazyLock<ClientConfig> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions of TLS")
        .with_root_certificates(roots)
        .with_no_client_auth()
});
