//! Running a server inside the test's own process.

use std::net::SocketAddr;

use lozenge_server::{Games, Server, Settings};
use lozenge_tests::User;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub async fn start(database: &str, games: Games) -> Server {
    let settings = Settings::from_flags(["--database-url", database, "--bot-pace-ms", "0"]);
    Server::start(&settings.unwrap(), games).await.unwrap()
}

pub async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// A server on a port of its own.
pub struct Serving {
    pub anyone: User,
    shutdown: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Serving {
    pub async fn start(database: &str, games: Games) -> Self {
        let (server, (listener, address)) = (start(database, games).await, listen().await);
        let (shutdown, asked) = oneshot::channel();
        let task = tokio::spawn(server.serve(listener, async { drop(asked.await) }));
        Self { anyone: User::new(address.to_string()), shutdown, task }
    }

    /// `user`, asking this server.
    pub fn with(&self, user: &User) -> User {
        self.anyone.with_token(user.token.as_deref().unwrap())
    }

    pub async fn stop(self) {
        self.shutdown.send(()).unwrap();
        self.task.await.unwrap();
    }
}
