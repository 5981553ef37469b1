//! The server beside the real programs that operators run with it, all on loopback.

mod bus;
mod pooled_jobs;
mod pooler;
mod proxy;
mod standby;
mod tls;

use std::fs::{self, Permissions};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;

use lozenge_tests::{Server, eventually};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

/// Waits until the server's log has `words`.
pub async fn logged(server: &Server, words: &str) {
    eventually(words, async || server.log().contains(words).then_some(())).await;
}

/// A program that serves on a port, from a folder of its own. It is killed when dropped.
pub struct Neighbour {
    pub port: u16,
    pub folder: TempDir,
    child: Option<Child>,
}

impl Neighbour {
    pub fn new() -> Self {
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        Self { port: free.port(), folder, child: None }
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, Permissions::from_mode(0o644)).unwrap();
    }

    /// Starts `program`, and returns once it listens.
    pub async fn start(&mut self, program: &str, arguments: &[&str]) {
        // Debian keeps it off a plain user's `PATH`.
        let debians = Path::new("/usr/sbin").join(program);
        let mut command = Command::new(if debians.exists() { debians } else { program.into() });
        command.args(arguments).current_dir(&self.folder).stderr(Stdio::null()).kill_on_drop(true);
        self.child = Some(command.spawn().expect("scripts/packages installs this program"));
        let address = (Ipv4Addr::LOCALHOST, self.port);
        eventually(program, async || TcpStream::connect(address).await.ok()).await;
    }

    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }
}

/// Changes a Postgres's configuration, from its next reload.
async fn configure(url: &str, settings: &[&str]) {
    for setting in settings {
        execute(url, format!("ALTER SYSTEM SET {setting}")).await;
    }
}

async fn execute(url: &str, statement: String) {
    let mut db = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut db).await.unwrap();
}

async fn ask(url: &str, query: &'static str) -> Option<String> {
    let mut db = PgConnection::connect(url).await.unwrap();
    sqlx::query_scalar(query).fetch_optional(&mut db).await.unwrap()
}
