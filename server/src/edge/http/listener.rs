//! Accepting connections, with a bound on their number and on the time that headers take.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tower::ServiceExt;

use crate::edge::crowd::Crowd;
use crate::edge::gateway::Gateway;

const MAX_HEADER_BYTES: usize = 32 * 1024;

/// Serves until the node stops. The connections that are left then finish in the node's tasks.
pub async fn serve(gateway: &Arc<Gateway>, router: Router, listener: TcpListener) {
    let crowd = Crowd::default();
    let places =
        Arc::new(Semaphore::new(gateway.bounds.max_connections.min(Semaphore::MAX_PERMITS)));
    let accepting = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let ip = peer.ip().to_canonical();
                    let is_proxy = gateway.proxies.iter().any(|proxy| proxy.contains(&ip));
                    let limit =
                        if is_proxy { usize::MAX } else { gateway.quotas.address_connections };
                    // An answer would take a connection too, so one past the limit is just closed.
                    let Some(share) = crowd.enter(ip.into(), limit) else { continue };
                    let connection = connection(gateway.clone(), stream, peer, router.clone());
                    gateway.tasks.tracker.spawn(async move { (connection.await, place, share) });
                }
                Err(error) => {
                    // Most likely the process is out of file descriptors, which time may mend.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(250)).await;
                }
            }
        }
    };
    gateway.tasks.stopping.run_until_cancelled(accepting).await;
}

async fn connection(gateway: Arc<Gateway>, stream: TcpStream, peer: SocketAddr, router: Router) {
    // Without this a small message waits for the last one's acknowledgement.
    let _ = stream.set_nodelay(true);
    // The kernel drops a peer that takes nothing for this long, such as one who stalls an export.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&stream, 120_000);

    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(gateway.bounds.read_timeout_ms)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if gateway.tasks.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
