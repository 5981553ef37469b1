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

use crate::config::Config;
use crate::limits::Crowd;
use crate::node::Node;

const MAX_HEADER_BYTES: usize = 32 * 1024;

/// Serves until the node stops. The connections that are left then finish in the node's tasks.
pub async fn serve(node: &Arc<Node>, listener: TcpListener, config: &Config) {
    let (router, crowd) = (super::router(node, config), Crowd::default());
    let places = Arc::new(Semaphore::new(node.limits.max_connections.min(Semaphore::MAX_PERMITS)));
    let accepting = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let ip = peer.ip().to_canonical();
                    let is_proxy = config.trusted_proxies.iter().any(|proxy| proxy.contains(&ip));
                    let limit = if is_proxy { usize::MAX } else { node.limits.address_connections };
                    // An answer would take a connection too, so one past the limit is just closed.
                    let Some(share) = crowd.enter(ip.into(), limit) else { continue };
                    let connection = connection(node.clone(), stream, peer, router.clone());
                    node.tasks.spawn(async move { (connection.await, place, share) });
                }
                Err(error) => {
                    // Most likely the process is out of file descriptors, which time may mend.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(250)).await;
                }
            }
        }
    };
    node.stopping.run_until_cancelled(accepting).await;
}

async fn connection(node: Arc<Node>, stream: TcpStream, peer: SocketAddr, router: Router) {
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
        .header_read_timeout(node.limits.read_timeout_ms)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if node.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
