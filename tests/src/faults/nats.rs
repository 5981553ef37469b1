//! A `nats-server` process, which a test can stop and start again.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tokio::net::TcpStream;

use crate::eventually;

/// Where Debian installs it, which is off a plain user's `PATH`.
const DEBIANS: &str = "/usr/sbin/nats-server";

/// A NATS server on loopback that asks for a password. It is killed when dropped.
#[derive(Debug)]
pub struct Nats {
    port: u16,
    /// The password in its URL.
    pub password: String,
    child: Option<Child>,
}

impl Nats {
    /// Starts one, and returns once it listens.
    pub async fn start() -> Self {
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let password = format!("p{:016x}", rand::random::<u64>());
        let mut nats = Self { port: free.port(), password, child: None };
        nats.restart().await;
        nats
    }

    /// The value for `NATS_URL`.
    pub fn url(&self) -> String {
        format!("nats://lozenge:{}@127.0.0.1:{}", self.password, self.port)
    }

    /// Kills it as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Starts it again on the same port.
    pub async fn restart(&mut self) {
        self.kill();
        let program = if Path::new(DEBIANS).exists() { DEBIANS } else { "nats-server" };
        let child = Command::new(program)
            .args(["--addr", "127.0.0.1", "--port", &self.port.to_string()])
            .args(["--user", "lozenge", "--pass", &self.password])
            .stderr(Stdio::null())
            .spawn();
        self.child = Some(child.expect("nats-server must be installed"));
        let address = (Ipv4Addr::LOCALHOST, self.port);
        eventually("NATS to listen", async || TcpStream::connect(address).await.ok()).await;
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.kill();
    }
}
