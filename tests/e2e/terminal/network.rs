//! The way to the server: TLS, proxies, silence and absence.

use std::fs;
use std::sync::Arc;

use lozenge_tests::Server;
use nix::sys::signal::Signal;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::machine::Machine;

/// A port of ours at which nothing listens, for as long as the socket is held.
fn deaf_port() -> (TcpSocket, String) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    (socket, address)
}

/// Puts TLS before `server`, and returns the port and the certificate.
#[allow(deprecated, reason = "ring is the provider that this workspace builds")]
async fn behind_tls(server: String) -> (u16, String) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = rustls::pki_types::PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = rustls::ServerConfig::builder_with_provider(
        rustls::crypto::ring::default_provider().into(),
    )
    .with_safe_default_protocol_versions()
    .and_then(|builder| {
        builder.with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key.into())
    });
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (handshake, server) = (acceptor.accept(stream), server.clone());
            tokio::spawn(async move {
                let (mut outer, mut inner) = (handshake.await?, TcpStream::connect(server).await?);
                tokio::io::copy_bidirectional(&mut outer, &mut inner).await
            });
        }
    });
    (port, made.cert.pem())
}

#[tokio::test]
async fn wss_works_with_a_trusted_certificate_and_with_no_other() {
    let server = Server::start().await;
    let (port, certificate) = behind_tls(server.host()).await;
    let mut machine = Machine::using(&format!("wss://127.0.0.1:{port}"));
    machine.run("lobbies").await.fails(3, "certificate");
    fs::write(machine.path("roots.pem"), certificate).unwrap();
    machine.variables.push(("SSL_CERT_FILE", "roots.pem".into()));
    machine.pipe("draw\nstop\n", "play tomb").await.says("Game over");
}

#[tokio::test]
async fn neither_a_proxy_nor_missing_roots_keep_one_from_a_server_on_this_machine() {
    let (server, (_held, proxy)) = (Server::start().await, deaf_port());
    let mut machine = Machine::using(&server.host());
    machine
        .variables
        .extend(["http_proxy", "ALL_PROXY"].map(|name| (name, format!("http://{proxy}"))));
    machine
        .variables
        .extend(["SSL_CERT_FILE", "SSL_CERT_DIR"].map(|name| (name, "missing".into())));
    machine.pipe("stop", "play tomb").await.says("Game over");
}

#[tokio::test]
async fn an_invite_link_names_its_own_server() {
    let (server, (_held, elsewhere)) = (Server::start().await, deaf_port());
    let out = Machine::using(&server.host()).run("host combat").await.ok();
    let link = out.split_whitespace().find(|word| word.contains("/join/")).unwrap();
    let friend = Machine::using(&elsewhere);
    friend.run(&format!("join {link}")).await.says("The match begins");
    friend.run("lobbies").await.fails(3, "lozenge-server");
}

#[tokio::test]
async fn a_server_that_falls_silent_is_noticed_and_the_move_sent_meanwhile_is_made_once() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut player = machine.start("play tomb");
    player.turn().await;
    server.signal(Signal::SIGSTOP);
    player.write("draw\nstop").await;
    player.until("Reconnecting").await;
    server.signal(Signal::SIGCONT);
    assert!(!player.finish().await.contains("Refused"));
    assert_eq!(machine.run("history --json").await.json()["matches"][0]["ply"], 2);
}

#[tokio::test]
async fn a_player_whose_token_is_revoked_at_the_table_stops_reconnecting() {
    let mut server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut player = machine.start("host combat");
    player.code().await;
    machine.run("logout --yes").await.ok();
    server.restart().await;
    assert_eq!(player.exit_code().await, Some(4));
}
