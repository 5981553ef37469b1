//! Web Push, to a service of the test's own on loopback. Node's `http_ece` and `crypto` open and
//! check what the server's Rust has sealed and signed.

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use lozenge_tests::{PATIENCE, Party, Server, User, each};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::process::Command;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::{delivered, failed};
use crate::accounts::{PASSWORD, log_in, registered};
use crate::languages::{speaking, words};
use crate::people::challenge;

/// A device's keys, made for these tests.
const PRIVATE: &str = "s4P4YXh9USk5w20t2M9T5D-rRsLi4vda9JngPWGif7M";
const PUBLIC: &str =
    "BMWYw0mRurSLr7VgP9FXdk0ag4k__s-C7CWjYw4gQDfjSZ1c9lhDAy-LlLOdrn8DuxCUiJo4CGdiJQWVJWrki8Y";
const AUTH: &str = "Fi_SMDXd5x7AlwzhUEdNuw";

const OPEN: &str = r#"
    const crypto = require("node:crypto"), bytes = (text) => Buffer.from(text, "base64url");
    const { body, authorization, secret, auth } = JSON.parse(process.argv[1]);
    const privateKey = crypto.createECDH("prime256v1");
    privateKey.setPrivateKey(bytes(secret));
    const text = require("http_ece").decrypt(Buffer.from(body), { version: "aes128gcm", privateKey, authSecret: auth });
    const [, signed, claims, signature, key] = authorization.match(/^vapid t=([^.]+\.([^.]+))\.([^,]+), ?k=(.+)$/);
    const [x, y] = [1, 33].map((at) => bytes(key).subarray(at, at + 32).toString("base64url"));
    const signer = { key: { kty: "EC", crv: "P-256", x, y }, format: "jwk", dsaEncoding: "ieee-p1363" };
    require("node:assert").ok(crypto.verify("sha256", Buffer.from(signed), signer, bytes(signature)));
    console.log(JSON.stringify({ ...JSON.parse(text), key, claims: JSON.parse(bytes(claims)) }));"#;

pub fn subscription(endpoint: &str) -> Value {
    json!({ "endpoint": endpoint, "expirationTime": null, "keys": { "p256dh": PUBLIC, "auth": AUTH } })
}

/// A push service, which answers with `status` and a redirection to itself.
struct Service {
    port: u16,
    status: watch::Sender<StatusCode>,
    got: mpsc::UnboundedReceiver<(Uri, HeaderMap, Bytes)>,
}

impl Service {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let ((status, current), (put, got)) =
            (watch::channel(StatusCode::CREATED), mpsc::unbounded_channel());
        let answer = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let status = *current.borrow();
            put.send((uri, headers, body)).unwrap();
            (status, [("location", "/elsewhere")])
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());
        Self { port, status, got }
    }

    async fn subscribe(&self, user: &User, path: &str) {
        let endpoint = format!("http://127.0.0.1:{}{path}", self.port);
        user.put("/me/push", subscription(&endpoint)).await.expect(204);
    }

    /// What the next push says, with its signer's `key` and `claims`.
    async fn open(&mut self) -> Value {
        let (_, headers, body) = timeout(PATIENCE, self.got.recv()).await.unwrap().unwrap();
        assert!(headers["content-encoding"] == "aes128gcm" && headers.contains_key("ttl"));
        let authorization = headers["authorization"].to_str().unwrap();
        let sealed = json!({ "body": body[..], "authorization": authorization, "secret": PRIVATE, "auth": AUTH });
        let mut node = Command::new("node");
        node.args(["-e", OPEN, &sealed.to_string()])
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../web"));
        let output = node.output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The paths that have been pushed to, once the server has nothing more to send.
    async fn paths(&mut self, server: &Server) -> Vec<String> {
        delivered(server).await;
        std::iter::from_fn(|| self.got.try_recv().ok()).map(|(uri, ..)| uri.to_string()).collect()
    }
}

async fn allowing_loopback() -> (Server, Service) {
    let setup = Server::setup().with("LOZENGE_PUSH_ALLOW", "127.0.0.1");
    (
        setup.with("LOZENGE_PUBLIC_URL", "https://play.example.org").start().await,
        Service::start().await,
    )
}

#[tokio::test]
async fn a_push_outlives_a_failing_service_and_a_crash_and_is_signed_with_the_same_key() {
    let (mut server, mut service) = allowing_loopback().await;
    let [ada, eve] = server.guests(["Ada", "\"},<b>Ève</b>{$x}"]).await;
    let key = ada.get("/delivery").await.ok()["push_key"].take();
    service.subscribe(&ada, "/ada").await;
    service.status.send_replace(StatusCode::SERVICE_UNAVAILABLE);
    let party = Party::host(&eve, challenge(&[&ada])).await;
    failed(&server).await;
    server.kill();
    while service.got.try_recv().is_ok() {}
    service.status.send_replace(StatusCode::CREATED);
    server.sql("UPDATE jobs SET run_at = now()").await;
    server.restart().await;

    let push = service.open().await;
    assert_eq!(push["text"], "\"},<b>Ève</b>{$x} challenges you to Diamond Combat");
    assert_eq!(
        (&push["kind"], &push["match"], &push["key"]),
        (&json!("challenge"), &json!(party.id), &key)
    );
    assert_eq!(push["claims"]["aud"], format!("http://127.0.0.1:{}", service.port));
    assert_eq!(push["claims"]["sub"], "https://play.example.org");
}

#[tokio::test]
async fn a_push_is_in_the_language_that_first_asked_for_it() {
    let (server, mut service) = allowing_loopback().await;
    let [ada, eve] = server.guests(["Ada", "Eve"]).await;
    let request = subscription(&format!("http://127.0.0.1:{}/ada", service.port));
    for language in ["ru", "en"] {
        speaking(language, &ada, Method::PUT, "/me/push", request.clone()).await.expect(204);
    }
    Party::host(&eve, challenge(&[&ada])).await;
    let push = service.open().await;
    assert!(push["text"].as_str().unwrap().contains(&words("ru", "notify-challenge")), "{push}");
}

#[tokio::test]
async fn a_subscription_ends_with_its_session_or_when_its_service_says_so_and_follows_no_redirect()
{
    let (server, mut service) = allowing_loopback().await;
    let (phone, bob) = (registered(&server, "Ada").await, server.guest("Bob").await);
    let laptop = phone.with_session(&log_in(&server, "Ada", PASSWORD).await.expect(201));
    service.subscribe(&phone, "/phone").await;
    service.subscribe(&laptop, "/laptop").await;
    phone.delete("/sessions/current").await.expect(204);
    for (status, paths) in [(307, &["/laptop"][..]), (410, &["/laptop"]), (201, &[])] {
        service.status.send_replace(StatusCode::from_u16(status).unwrap());
        Party::host(&bob, challenge(&[&laptop])).await;
        assert_eq!(service.paths(&server).await, paths, "{status}");
    }
    assert_eq!(each(&laptop.get("/me/tokens").await.ok()["tokens"], "/push"), json!([false]));
}

#[tokio::test]
async fn nothing_is_pushed_that_is_unwanted_or_that_is_answered_while_it_waits() {
    let (server, mut service) = allowing_loopback().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    service.subscribe(&ada, "/ada").await;
    ada.put("/me/preferences", json!({ "push": ["your_turn"] })).await.ok();
    Party::host(&bob, challenge(&[&ada])).await;
    assert_eq!(service.paths(&server).await, [""; 0]);

    ada.put("/me/preferences", json!({ "push": ["challenge"] })).await.ok();
    server.sql("ALTER TABLE jobs ALTER run_at SET DEFAULT now() + interval '1 hour'").await;
    let (answered, open) =
        (Party::host(&bob, challenge(&[&ada])).await, Party::host(&bob, challenge(&[&ada])).await);
    ada.post(&answered.path("/decline"), Value::Null).await.ok();
    server.sql("UPDATE jobs SET run_at = now()").await;
    assert_eq!(service.open().await["match"], open.id);
    assert_eq!(service.paths(&server).await, [""; 0]);
}

#[tokio::test]
async fn loopback_is_not_dialled_unless_it_is_allowed_whatever_name_leads_there() {
    let (server, mut service) = (Server::start().await, Service::start().await);
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let named = format!("http://localhost:{}/ada", service.port);
    for endpoint in [&named, &format!("https://127.0.0.1:{}/ada", service.port)] {
        ada.put("/me/push", subscription(endpoint)).await.refused(422, "invalid", "public HTTPS");
    }
    // With another range allowed, a name can be judged only once it is resolved.
    let setup = Server::setup().database(&server.database_url());
    drop(server);
    let server = setup.with("LOZENGE_PUSH_ALLOW", "127.0.0.2").start().await;
    let (ada, bob) = (ada.on(&server), bob.on(&server));
    let mut keyless = subscription(&named);
    keyless["keys"]["p256dh"] = AUTH.into();
    ada.put("/me/push", keyless).await.refused(422, "invalid", "P-256");
    ada.put("/me/push", subscription(&named)).await.expect(204);
    Party::host(&bob, challenge(&[&ada])).await;
    assert_eq!(service.paths(&server).await, [""; 0]);
}
