//! Asking a running server whether it is ready, for containers that have no curl.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub async fn run(mut address: SocketAddr) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        let (v4, v6) = (Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into());
        address.set_ip(if address.is_ipv4() { v4 } else { v6 });
    }
    let ask = async {
        let mut stream = TcpStream::connect(address).await?;
        stream
            .write_all(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .await?;
        let mut answer = String::new();
        stream.take(4096).read_to_string(&mut answer).await.map(|_| answer)
    };
    let silent = || format!("no server answers at {address}");
    let answer = tokio::time::timeout(Duration::from_secs(3), ask).await.with_context(silent)?;
    let ready = answer.with_context(silent)?.starts_with("HTTP/1.1 200");
    ensure!(ready, "the server at {address} is not ready");
    Ok(())
}
