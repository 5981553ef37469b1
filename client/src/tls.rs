//! The TLS settings that HTTP and the WebSocket share.

use std::sync::{Arc, LazyLock};

use rustls::{ClientConfig, RootCertStore};

use crate::Address;

/// The settings for talking to `address`. The system's roots are read once, and only for HTTPS, so
/// that plain HTTP is quick and works on a machine that has none.
pub(crate) fn config(address: &Address) -> Arc<ClientConfig> {
    static SYSTEM: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        trusting(roots)
    });
    static NONE: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| trusting(RootCertStore::empty()));

    Arc::clone(if address.is_secure() { &SYSTEM } else { &NONE })
}

#[allow(
    deprecated,
    reason = "the provider that rustls prefers needs a larger C toolchain to build"
)]
fn trusting(roots: RootCertStore) -> Arc<ClientConfig> {
    let builder =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions of TLS");
    Arc::new(builder.with_root_certificates(roots).with_no_client_auth())
}
