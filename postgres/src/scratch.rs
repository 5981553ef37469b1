//! A throwaway Postgres for tests.

use std::net::{Ipv4Addr, TcpListener};
use std::panic::resume_unwind;
use std::sync::LazyLock;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Mutex;

use crate::Error;
use crate::account::Account;
use crate::cluster::{Cluster, SUPERUSER};
use crate::connection::Connection;
use crate::installation::Sources;
use crate::postmaster::{Launch, Postmaster};
use crate::private::programs_for;
use crate::temporary::TemporaryFolder;

/// The first is left out of a durable cluster. Without fsync a commit still survives any crash but
/// the machine's own.
const SETTINGS: &[&str] = &[
    "--fsync=off",
    "--listen_addresses=127.0.0.1",
    "--max_connections=500",
    "--dynamic_shared_memory_type=mmap",
];

/// A free port can be taken between our finding it and Postgres's binding it.
const PORTS_TO_TRY: usize = 5;

/// A cluster in a temporary folder, on a free loopback port. Unless it is
/// [`durable`](Self::durable) it does not fsync, and is no place to measure speed.
///
/// Its methods block, and may be called on any runtime or none. It is gone, files too, when it is
/// dropped or this process ends, however it ends; so tests can share one in a `static`.
///
/// ```no_run
/// # use {lozenge_postgres::Scratch, std::sync::LazyLock};
/// static POSTGRES: LazyLock<Scratch> = LazyLock::new(|| Scratch::start().unwrap());
/// let url = POSTGRES.create_database("one_test").unwrap();
/// ```
#[derive(Debug)]
pub struct Scratch {
    /// The URL up to the database's name.
    server: String,
    url: String,
    launch: Launch,
    postmaster: Mutex<Option<Postmaster>>,
    _folder: TemporaryFolder,
}

impl Scratch {
    /// Creates and starts a cluster, and returns once it accepts queries.
    pub fn start() -> Result<Self, Error> {
        Self::start_with(SETTINGS)
    }

    /// As [`start`](Self::start), but each commit waits for the disk.
    pub fn durable() -> Result<Self, Error> {
        Self::start_with(&SETTINGS[1..])
    }

    fn start_with(settings: &'static [&'static str]) -> Result<Self, Error> {
        block_on(async {
            let account = Account::choose(&[])?;
            let folder = TemporaryFolder::new(&account)?;
            let cluster = Cluster::new(folder.path(), account);
            let bin = programs_for(&Sources::of_this_system().await, &cluster, None).await?;

            // Any user of the machine can reach the port, and a superuser can run programs.
            let password = hex::encode(rand::random::<[u8; 12]>());
            let file = folder.path().join("password");
            std::fs::write(&file, &password).map_err(Error::io("write", &file))?;
            cluster.account.own(&file)?;
            let pwfile = format!("--pwfile={}", file.display());
            cluster.create(&bin, &["--no-sync", "--auth-host=password", &pwfile]).await?;

            let socket_folder = folder.path().to_owned();
            let mut launch = Launch { cluster, bin, socket_folder, port: 0, settings };
            let postmaster = Mutex::new(Some(start_on_a_free_port(&mut launch).await?));
            let server = format!("postgres://{SUPERUSER}:{password}@127.0.0.1:{}", launch.port);
            let url = format!("{server}/postgres");
            Ok(Self { server, url, launch, postmaster, _folder: folder })
        })
    }

    /// The URL of the first database, as a superuser.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The port on 127.0.0.1, which a restart keeps.
    pub fn port(&self) -> u16 {
        self.launch.port
    }

    /// Creates an empty database, and returns its URL.
    pub fn create_database(&self, name: &str) -> Result<String, Error> {
        let statement = format!(r#"CREATE DATABASE "{}""#, name.replace('"', r#""""#));
        block_on(Connection::parse(&self.url)?.query(&self.launch.bin, &statement))?;
        Ok(format!("{}/{}", self.server, utf8_percent_encode(name, NON_ALPHANUMERIC)))
    }

    /// Stops Postgres at once, with no checkpoint, and returns when it is gone.
    pub fn crash(&self) {
        block_on(async {
            if let Some(postmaster) = self.postmaster.lock().await.take() {
                postmaster.abort().await;
            }
        });
    }

    /// Starts Postgres again, stopping it cleanly first if it runs, and returns once it is ready.
    pub fn restart(&self) -> Result<(), Error> {
        block_on(async {
            let mut postmaster = self.postmaster.lock().await;
            if let Some(running) = postmaster.take() {
                running.stop().await;
            }
            *postmaster = Some(Postmaster::start(&self.launch).await?);
            Ok(())
        })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.crash();
    }
}

async fn start_on_a_free_port(launch: &mut Launch) -> Result<Postmaster, Error> {
    let mut tries = 1..PORTS_TO_TRY;
    loop {
        let address =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|free| free.local_addr());
        launch.port = address.map_err(Error::io("find a free port on", "127.0.0.1"))?.port();
        let started = Postmaster::start(launch).await;
        if started.is_ok() || tries.next().is_none() {
            return started;
        }
    }
}

/// Runs `work` on a runtime that outlives every test's, and on a new thread, as the caller's may be
/// running a runtime already.
fn block_on<T: Send>(work: impl Future<Output = T> + Send) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        runtime.expect("a test process can start one more thread")
    });
    std::thread::scope(|scope| scope.spawn(|| RUNTIME.block_on(work)).join())
        .unwrap_or_else(|panic| resume_unwind(panic))
}
