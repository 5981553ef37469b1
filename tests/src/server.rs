//! A `lozenge-server` process, which a test can signal, kill and start again.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use futures_util::future::join_all;
use lozenge_client::{Address, Client};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use crate::database::{migrated_database, new_database};
use crate::{Reply, User, eventually, program};

/// How to start a server. By default it has a database of its own, quick bots and no rate limits.
#[derive(Clone, Debug)]
pub struct Setup {
    program: PathBuf,
    /// Flags are passed as their environment variables, so that a later one replaces an earlier.
    variables: Vec<(String, String)>,
    private: bool,
    /// Whether the program is of this build, and so has its schema.
    is_ours: bool,
}

impl Setup {
    /// Sets an environment variable of the server's, such as `LOZENGE_HEARTBEAT_MS`.
    #[must_use]
    pub fn with(mut self, variable: &str, value: impl ToString) -> Self {
        self.variables.push((variable.to_owned(), value.to_string()));
        self
    }

    /// Uses this database, as a second node does.
    #[must_use]
    pub fn database(self, url: &str) -> Self {
        self.with("DATABASE_URL", url)
    }

    /// Runs one of the workshop's examples, `own-game` or `test-games`, in place of the stock server.
    #[must_use]
    pub fn program(self, example: &str) -> Self {
        Self { program: program(&format!("examples/{example}")), ..self }
    }

    /// Lets the server run its private Postgres.
    #[must_use]
    pub fn private_postgres(self) -> Self {
        Self { private: true, ..self }
    }

    /// Starts the server, and returns once it listens.
    pub async fn start(mut self) -> Server {
        let folder = tempfile::tempdir().unwrap();
        // As root the private Postgres runs as another user, who must be able to pass through.
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o711)).unwrap();
        if self.private && self.get("LOZENGE_DATA_DIR").is_none() {
            self = self.with("LOZENGE_DATA_DIR", folder.path().join("data").display());
        } else if !self.private && self.get("DATABASE_URL").is_none() {
            let url = if self.is_ours { migrated_database().await } else { new_database() };
            self = self.database(&url);
        }
        let mut server = Server { setup: self, folder, port: 0, child: None };
        for _ in 0..20 {
            // Below the range of outgoing connections, one of which could take it during a restart.
            server.port = rand::random_range(20_000..32_000);
            if server.spawn().await {
                return server;
            }
            assert!(server.log().contains("already in use"), "the server did not start");
        }
        panic!("found no free port");
    }

    /// Runs `lozenge-server ARGUMENTS` with these settings, and no server beside it.
    pub async fn run(&self, arguments: &[&str]) -> Output {
        tokio::process::Command::from(self.command()).args(arguments).output().await.unwrap()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Settings from the shell that runs the tests must not lead one to a real database.
        let ours = |name: &str| {
            name.starts_with("LOZENGE_") || ["DATABASE_URL", "NATS_URL", "RUST_LOG"].contains(&name)
        };
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(ours)) {
            command.env_remove(name);
        }
        command.envs(self.variables.clone()).stdin(Stdio::null());
        command
    }

    fn get(&self, variable: &str) -> Option<&str> {
        self.variables.iter().rfind(|(name, _)| name == variable).map(|(_, value)| value.as_str())
    }
}

/// A running server. It is killed when dropped, and its log is printed if the test is failing.
#[derive(Debug)]
pub struct Server {
    setup: Setup,
    folder: TempDir,
    port: u16,
    child: Option<Child>,
}

impl Server {
    /// The usual way to start a server, to be changed.
    pub fn setup() -> Setup {
        Setup { is_ours: true, ..Self::setup_for(&program("lozenge-server")) }
    }

    /// The same, for another build of the server.
    pub fn setup_for(program: &Path) -> Setup {
        Setup { program: program.to_owned(), variables: Vec::new(), private: false, is_ours: false }
            .with("LOZENGE_RATE_LIMITS", "off")
            .with("LOZENGE_BOT_PACE_MS", 0)
    }

    /// A server with the usual set-up.
    pub async fn start() -> Self {
        Self::setup().start().await
    }

    /// Where it listens, as `host:port`.
    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// Its address, for the typed client.
    pub fn address(&self) -> Address {
        self.host().parse().unwrap()
    }

    /// A typed client without a token.
    pub fn client(&self) -> Client {
        Client::new(self.address()).unwrap()
    }

    /// Someone without a token.
    pub fn anyone(&self) -> User {
        User::new(self.host())
    }

    /// A new guest.
    pub async fn guest(&self, name: &str) -> User {
        self.anyone().guest(name).await
    }

    /// A new guest for each name.
    pub async fn guests<const N: usize>(&self, names: [&str; N]) -> [User; N] {
        join_all(names.map(|name| self.guest(name))).await.try_into().unwrap()
    }

    /// Its answer to a `GET` of a path at the root, such as `/readyz`.
    pub async fn probe(&self, path: &str) -> Reply {
        Reply::to(self.anyone().request(reqwest::Method::GET, path)).await
    }

    /// Waits until `/readyz` answers with `status`.
    pub async fn readiness(&self, status: u16) {
        let reached = async || (self.probe("/readyz").await.status == status).then_some(());
        eventually(&format!("/readyz to answer {status}"), reached).await;
    }

    /// Waits until `/metrics` has this line.
    pub async fn metric(&self, line: &str) {
        let has = async || self.probe("/metrics").await.text.lines().find(|l| *l == line).map(drop);
        eventually(line, has).await;
    }

    /// The URL of its database.
    pub fn database_url(&self) -> String {
        let private =
            || lozenge_postgres::running_url(self.setup.get("LOZENGE_DATA_DIR")?.as_ref());
        self.setup.get("DATABASE_URL").map(str::to_owned).or_else(private).unwrap()
    }

    /// A connection to its database.
    pub async fn database(&self) -> PgConnection {
        PgConnection::connect(&self.database_url()).await.unwrap()
    }

    /// Runs statements on its database.
    pub async fn sql(&self, statements: &str) {
        let statements = sqlx::raw_sql(sqlx::AssertSqlSafe(statements));
        statements.execute(&mut self.database().await).await.unwrap();
    }

    /// All that it has written to standard error, over all its starts.
    pub fn log(&self) -> String {
        self.read("log")
    }

    /// What it has written to standard output since it last started.
    pub fn output(&self) -> String {
        self.read("output")
    }

    /// Runs `lozenge-server ARGUMENTS` with this server's settings, as its operator would.
    pub async fn operator(&self, arguments: &[&str]) -> Output {
        tokio::process::Command::from(self.command()).args(arguments).output().await.unwrap()
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    /// Kills it as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Asks it to stop, and waits until it has.
    pub async fn stop(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        let mut child = self.child.take().unwrap();
        eventually("the server to stop", async || child.try_wait().unwrap()).await
    }

    /// Starts it again on the same port and data, killing it first if it still runs.
    pub async fn restart(&mut self) {
        self.kill();
        assert!(self.spawn().await, "the server did not start again");
    }

    /// Returns false if it exits instead of listening.
    async fn spawn(&mut self) -> bool {
        let path = |name| self.folder.path().join(name);
        let log = File::options().create(true).append(true).open(path("log")).unwrap();
        let output = File::create(path("output")).unwrap();
        self.child = Some(self.command().stdout(output).stderr(log).spawn().unwrap());
        eventually("the server to listen", async || {
            let exited = self.child.as_mut().unwrap().try_wait().unwrap().is_some();
            (exited || self.output().contains("is listening on")).then_some(!exited)
        })
        .await
    }

    fn command(&self) -> Command {
        let mut command = self.setup.command();
        command.env("LOZENGE_LISTEN", self.host());
        command
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join(name)).unwrap()).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!("--- the end of the log of {}", self.host());
            eprintln!("{}", lines[lines.len().saturating_sub(40)..].join("\n"));
        }
    }
}
