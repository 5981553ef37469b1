//! Running the server, from taking its port to draining it.

use std::io::ErrorKind;
use std::net::SocketAddr;

use anyhow::{Context, anyhow};
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};

use super::output::print;
use crate::app::{Server, Settings};
use crate::values::games::Games;

pub async fn run(listen: &str, settings: &Settings, games: Games) -> anyhow::Result<()> {
    // The port comes first, so that a taken one is reported before anything is set up.
    let listener = bind(listen).await?;
    allow_many_sockets();
    let storage = match settings.database_url() {
        Some(_) => "your Postgres".to_owned(),
        None => format!("a private Postgres in {}", settings.data_dir()?.display()),
    };
    let server = Server::start(settings, games).await?;
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    welcome(listener.local_addr()?, &storage);
    let shutdown = async {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    };
    server.serve(listener, shutdown).await;
    Ok(())
}

pub async fn resolve(listen: &str) -> anyhow::Result<SocketAddr> {
    let found = tokio::net::lookup_host(listen.trim()).await.map(|mut found| found.next());
    let unreadable = || format!("--listen takes HOST:PORT, such as 127.0.0.1:8080, not {listen:?}");
    found.with_context(unreadable)?.with_context(unreadable)
}

async fn bind(listen: &str) -> anyhow::Result<TcpListener> {
    let address = resolve(listen).await?;
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        // After a restart every client comes back at once.
        socket.listen(4096)
    };
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "cannot listen on {address}: the port is already in use. Stop the program that has it, \
             or choose another with --listen"
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// The usual soft limit of 1,024 open files would be the limit on players.
fn allow_many_sockets() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // macOS reports no maximum, but refuses more than its own.
    let wanted = [maximum.unwrap_or(1 << 20), 10_240].into_iter();
    let _ =
        wanted.filter(|&wanted| current.is_some_and(|current| current < wanted)).find(|&wanted| {
            setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok()
        });
}

fn welcome(address: SocketAddr, storage: &str) {
    tracing::info!(%address, "listening");
    let local = address.to_string().replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]");
    let server =
        if local == "127.0.0.1:8080" { String::new() } else { format!(" --server {local}") };
    let reach = if address.ip().is_loopback() {
        format!(
            "Only this machine can reach it; to let others in, add --listen 0.0.0.0:{}",
            address.port()
        )
    } else {
        "Others reach it by this machine's name or address.".to_owned()
    };
    print(&format!(
        "Lozenge is listening on http://{address}\n\
         Matches are stored in {storage}.\n\
         {reach}\n\n  \
         Play in a browser:   http://{local}\n  \
         Play in a terminal:  lozenge{server} host combat\n  \
         (get `lozenge` with: cargo install --locked --path client-cli)\n\n\
         Ctrl-C stops the server."
    ));
}
