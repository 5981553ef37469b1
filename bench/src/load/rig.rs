//! Starting each contender, on a fresh database of one real Postgres.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::Context;
use lozenge_postgres::PrivatePostgres;
use lozenge_tests::{Pooler, Server, eventually};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::process::{Child, Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Contender {
    Lozenge,
    Relay,
    Colyseus,
    BoardgameIo,
    BoardgameIoPostgres,
    /// Each match has a player on each node.
    TwoNodesOnPostgres,
    TwoNodesOnNats,
    /// On NATS, with both players of each match on one node.
    TwoNodesRouted,
    /// One node and NATS, with PgBouncer in transaction mode before Postgres.
    Pooled,
    /// The build that `--before` names.
    #[value(skip)]
    Before,
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lozenge => "Lozenge",
            Self::Before => "Lozenge, before",
            Self::Relay => "bare durable relay",
            Self::Colyseus => "Colyseus, in memory",
            Self::BoardgameIo => "boardgame.io, in memory",
            Self::BoardgameIoPostgres => "boardgame.io on Postgres",
            Self::TwoNodesOnPostgres => "Lozenge, two nodes on Postgres, split",
            Self::TwoNodesOnNats => "Lozenge, two nodes on NATS, split",
            Self::TwoNodesRouted => "Lozenge, two nodes on NATS, routed",
            Self::Pooled => "Lozenge behind PgBouncer",
        }
    }

    /// How many nodes of Lozenge it has.
    fn nodes(self) -> usize {
        match self {
            Self::Lozenge | Self::Before | Self::Pooled => 1,
            Self::TwoNodesOnPostgres | Self::TwoNodesOnNats | Self::TwoNodesRouted => 2,
            Self::Relay | Self::Colyseus | Self::BoardgameIo | Self::BoardgameIoPostgres => 0,
        }
    }
}

/// The Postgres that Lozenge would run for itself, with fsync and synchronous commit on.
pub struct Rig {
    postgres: PrivatePostgres,
    admin: PgConnection,
    pub postmaster: u32,
    before: Option<PathBuf>,
    _folder: TempDir,
}

/// A contender that is running. It is killed when this is dropped.
pub struct Running {
    pub contender: Contender,
    hosts: [String; 2],
    pub nodes: Vec<Server>,
    others: Vec<Child>,
    pooler: Option<Pooler>,
}

impl Running {
    pub fn pids(&self) -> Vec<u32> {
        let others = self.others.iter().filter_map(Child::id);
        let pooler = self.pooler.iter().map(Pooler::pid);
        self.nodes.iter().map(Server::pid).chain(others).chain(pooler).collect()
    }

    /// Where each player of a table connects.
    pub fn hosts(&self, table: u32) -> [&str; 2] {
        let is_routed = self.contender == Contender::TwoNodesRouted;
        [0, 1].map(|seat| &*self.hosts[if is_routed { table as usize % 2 } else { seat }])
    }
}

impl Rig {
    pub async fn start(before: Option<PathBuf>) -> anyhow::Result<Self> {
        // Not in /tmp, which is often in memory, where a flush costs nothing.
        let folder = tempfile::tempdir_in("/var/tmp")?;
        std::fs::set_permissions(&folder, std::fs::Permissions::from_mode(0o711))?;
        let postgres = PrivatePostgres::start(&folder.path().join("data")).await?;
        let mut admin = PgConnection::connect(postgres.url()).await?;
        let pid = "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::integer";
        let postmaster = sqlx::query_scalar::<_, i32>(pid).fetch_one(&mut admin).await? as u32;
        Ok(Self { postgres, admin, postmaster, before, _folder: folder })
    }

    pub async fn stop(self) {
        let _ = self.admin.close().await;
        self.postgres.stop().await;
    }

    /// Makes Postgres wait this long before each flush of its log, as a slower disk would.
    pub async fn delay_flushes(&mut self, micros: u32) -> anyhow::Result<()> {
        self.admin
            .execute(AssertSqlSafe(format!("ALTER SYSTEM SET commit_delay = {micros}")))
            .await?;
        self.admin.execute("ALTER SYSTEM SET commit_siblings = 0").await?;
        self.admin.execute("SELECT pg_reload_conf()").await?;
        Ok(())
    }

    /// Writes out what is waiting to be written, so that it weighs on no measurement.
    pub async fn checkpoint(&mut self) -> anyhow::Result<()> {
        Ok(self.admin.execute("CHECKPOINT").await.map(drop)?)
    }

    pub async fn remove(&mut self, database: &'static str) -> anyhow::Result<()> {
        let sql = format!("DROP DATABASE IF EXISTS {database} WITH (FORCE)");
        Ok(self.admin.execute(AssertSqlSafe(sql)).await.map(drop)?)
    }

    /// The last contender must have been dropped, since its database is.
    pub async fn run(&mut self, contender: Contender) -> anyhow::Result<Running> {
        self.run_in("bench", contender).await
    }

    /// In a database of its own, a contender can stay while others come and go.
    pub async fn run_in(
        &mut self,
        database: &'static str,
        contender: Contender,
    ) -> anyhow::Result<Running> {
        self.remove(database).await?;
        self.admin.execute(AssertSqlSafe(format!("CREATE DATABASE {database}"))).await?;
        self.checkpoint().await?;
        let url = format!("{}&dbname={database}", self.postgres.url());
        let mut running = Running {
            contender,
            hosts: Default::default(),
            nodes: Vec::new(),
            others: Vec::new(),
            pooler: None,
        };
        let program = self.before.as_deref().filter(|_| contender == Contender::Before);
        let mut setup = program.map_or_else(Server::setup, Server::setup_for).database(&url);
        let mut command = match contender {
            Contender::Relay => {
                let mut relay = Command::new(std::env::current_exe()?);
                relay.arg("relay").env("DATABASE_URL", &url);
                relay
            }
            Contender::Colyseus => node("colyseus.ts"),
            Contender::BoardgameIo | Contender::BoardgameIoPostgres => node("boardgame-io.ts"),
            _ => {
                if contender == Contender::Pooled {
                    let pooler = Pooler::start(&url, "pool_mode = transaction").await;
                    setup = setup.database(running.pooler.insert(pooler).url());
                }
                if matches!(
                    contender,
                    Contender::TwoNodesOnNats | Contender::TwoNodesRouted | Contender::Pooled
                ) {
                    let port = free_port().await?;
                    let mut nats = Command::new("nats-server");
                    nats.args(["-a", "127.0.0.1", "-p", &port.to_string()]).stderr(Stdio::null());
                    running.others.push(listening(&mut nats, port).await?);
                    setup = setup.with("NATS_URL", format!("nats://127.0.0.1:{port}"));
                }
                for _ in 0..contender.nodes() {
                    running.nodes.push(setup.clone().start().await);
                }
                running.hosts = [0, running.nodes.len() - 1].map(|node| running.nodes[node].host());
                return Ok(running);
            }
        };
        command.env_remove("PGHOST");
        if contender == Contender::BoardgameIoPostgres {
            let options: PgConnectOptions = url.parse()?;
            command.env("PGHOST", options.get_socket().context("Postgres has no socket")?);
            command.env("PGPORT", options.get_port().to_string());
            command.env("PGUSER", options.get_username()).env("PGDATABASE", database);
        }
        let port = free_port().await?;
        running.others.push(listening(command.env("PORT", port.to_string()), port).await?);
        running.hosts = [(); 2].map(|()| format!("127.0.0.1:{port}"));
        Ok(running)
    }
}

fn node(script: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(script));
    node.env("NODE_ENV", "production").env("NODE_NO_WARNINGS", "1");
    node
}

async fn free_port() -> std::io::Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0").await?.local_addr()?.port())
}

async fn listening(command: &mut Command, port: u16) -> anyhow::Result<Child> {
    let name = command.as_std().get_program().to_string_lossy().into_owned();
    let mut child = command
        .stdout(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .with_context(|| format!("cannot run {name}"))?;
    let listens = eventually(&name, async || match child.try_wait() {
        Ok(None) => TcpStream::connect(("127.0.0.1", port)).await.ok().map(|_| true),
        _ => Some(false),
    });
    anyhow::ensure!(listens.await, "{name} exited before it listened");
    Ok(child)
}
