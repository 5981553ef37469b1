//! The private Postgres: started in the data folder, and started again whenever it dies.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::Error;
use crate::cluster::Cluster;
use crate::data_dir::DataDir;
use crate::fetch;
use crate::installation::{OLDEST_MAJOR, Sources};
use crate::pid_file::PidFile;
use crate::postmaster::{Launch, Postmaster};
use crate::socket::{self, SocketFolder};

/// No network, and nothing acknowledged that is not on disk.
const SETTINGS: &[&str] = &[
    "--listen_addresses=",
    "--unix_socket_permissions=0700",
    "--fsync=on",
    "--synchronous_commit=on",
    "--full_page_writes=on",
];

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// A Postgres that runs as a child of this process, and never outlives it.
///
/// Dropping it also stops Postgres, but does not wait.
#[derive(Debug)]
pub struct PrivatePostgres {
    url: String,
    /// Never sent on: the supervisor stops when it is dropped.
    keep_running: oneshot::Sender<()>,
    supervisor: JoinHandle<()>,
}

impl PrivatePostgres {
    /// Starts Postgres in `data_dir`, creating both if need be, and returns once it accepts queries.
    pub async fn start(data_dir: &Path) -> Result<Self, Error> {
        Self::start_from(&Sources::of_this_system().await, data_dir).await
    }

    pub(crate) async fn start_from(sources: &Sources, data_dir: &Path) -> Result<Self, Error> {
        let data_dir = DataDir::claim(data_dir).await?;
        let cluster = Cluster::new(&data_dir.path, data_dir.account.clone());
        let major = cluster.major()?;
        let bin = programs_for(sources, &cluster, major).await?;
        check_time_zones(&bin, &cluster).await?;
        if major.is_none() {
            tracing::info!(folder = %cluster.path.display(), "creating the database");
            cluster.create(&bin, &["--auth-host=reject", "--data-checksums"]).await?;
        }
        cluster.check_owner()?;

        let socket = SocketFolder::create(&data_dir)?;
        let url = socket::url(socket.path());
        let socket_folder = socket.path().to_owned();
        let launch = Launch { cluster, bin, socket_folder, port: socket::PORT, settings: SETTINGS };
        let postmaster = Postmaster::start(&launch).await?;
        tracing::debug!(programs = %launch.bin.display(), url, "the private Postgres is ready");

        let (keep_running, stop) = oneshot::channel();
        let supervisor = tokio::spawn(async move {
            supervise(postmaster, &launch, stop).await;
            drop((socket, data_dir));
        });
        Ok(Self { url, keep_running, supervisor })
    }

    /// The database's URL, for sqlx or libpq. It holds no password, and outlasts restarts.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Shuts Postgres down cleanly, closing any open connection, and frees the data folder.
    pub async fn stop(self) {
        drop(self.keep_running);
        if let Err(error) = self.supervisor.await {
            tracing::error!(%error, "the private Postgres lost its supervisor");
        }
    }
}

/// Whether a private Postgres has been created in `data_dir`.
pub fn holds_database(data_dir: &Path) -> Result<bool, Error> {
    let cluster = Cluster::path_in(data_dir);
    cluster.try_exists().map_err(Error::io("read", cluster))
}

/// The URL of the private Postgres in `data_dir`, if a server is running there now.
pub fn running_url(data_dir: &Path) -> Option<String> {
    let file = PidFile::read(&Cluster::path_in(data_dir))?;
    // A copy of a folder in use names the original's socket.
    let is_this_one = file.cluster() == Cluster::path_in(&data_dir.canonicalize().ok()?);
    (is_this_one && file.is_ready() && file.answers()).then(|| socket::url(file.socket_folder()))
}

/// The folder of programs that can run a cluster of version `major`, or create a new one.
pub(crate) async fn programs_for(
    sources: &Sources,
    cluster: &Cluster,
    major: Option<u32>,
) -> Result<PathBuf, Error> {
    let installed = sources.installed("postgres", &cluster.account).await;
    let suitable = installed.iter().find(|found| match major {
        Some(major) => found.major == major,
        None => found.major >= OLDEST_MAJOR,
    });
    match (suitable, major) {
        (Some(found), _) => Ok(found.bin.clone()),
        (None, Some(needed)) if needed != fetch::MAJOR => Err(Error::OtherMajor {
            cluster: cluster.path.clone(),
            needed,
            found: installed.first().map(|found| found.major),
        }),
        (None, _) => {
            let oldest = major.unwrap_or(OLDEST_MAJOR);
            Ok(sources.fetch("postgres", oldest, &cluster.account).await?.bin)
        }
    }
}

/// A Postgres that lacks time zones starts, but refuses sqlx, which asks for UTC.
async fn check_time_zones(bin: &Path, cluster: &Cluster) -> Result<(), Error> {
    // Given no cluster, it ends as soon as it has read its arguments.
    let mut postgres = cluster.account.command(bin.join("postgres"));
    let output = postgres.args(["-C", "TimeZone", "-c", "TimeZone=UTC"]).output().await;
    let said = output.map_err(Error::io("run", bin.join("postgres")))?.stderr;
    if String::from_utf8_lossy(&said).contains(r#"invalid value for parameter "TimeZone""#) {
        return Err(Error::NoTimeZones { bin: bin.to_owned() });
    }
    Ok(())
}

/// Keeps Postgres running until `stop`, pausing longer between starts for as long as they fail.
async fn supervise(mut postmaster: Postmaster, launch: &Launch, mut stop: oneshot::Receiver<()>) {
    let mut pause = FIRST_PAUSE;
    loop {
        let started = Instant::now();
        tokio::select! {
            _ = &mut stop => return postmaster.stop().await,
            () = postmaster.ended() => {}
        }
        if started.elapsed() > LONGEST_PAUSE {
            pause = FIRST_PAUSE;
        }
        let error = postmaster.failure().await;
        tracing::error!(%error, "the private Postgres died; starting it again");
        postmaster = tokio::select! {
            _ = &mut stop => return,
            postmaster = restart(launch, &mut pause) => postmaster,
        };
        tracing::info!("the private Postgres is back");
    }
}

async fn restart(launch: &Launch, pause: &mut Duration) -> Postmaster {
    loop {
        tokio::time::sleep(*pause).await;
        *pause = LONGEST_PAUSE.min(*pause * 2);
        match Postmaster::start(launch).await {
            Ok(postmaster) => return postmaster,
            Err(error) => tracing::error!(%error, ?pause, "the private Postgres did not start"),
        }
    }
}
