//! Other people's programs that operators run beside the server, on loopback.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::Stdio;

use nix::unistd::{Uid, User};
use reqwest::Url;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use crate::eventually;

/// A program that serves on a port, from a folder of its own. It is killed when dropped.
#[derive(Debug)]
pub struct Neighbour {
    /// A port that was free.
    pub port: u16,
    /// Where it runs.
    pub folder: TempDir,
    child: Option<Child>,
}

impl Default for Neighbour {
    fn default() -> Self {
        Self::new()
    }
}

impl Neighbour {
    /// One that has not been started.
    pub fn new() -> Self {
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        Self { port: free.port(), folder, child: None }
    }

    /// Puts a file in its folder, which any user may read.
    pub fn write(&self, name: &str, text: &str) {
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

    /// Kills it as `kill -9` does.
    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }
}

/// A PgBouncer before a Postgres on loopback, or on the Unix socket that a URL's `host` names. It is killed when dropped.
#[derive(Debug)]
pub struct Pooler {
    program: Neighbour,
    url: Url,
}

impl Pooler {
    /// Starts one before the database at `url`. `settings` are lines of its configuration, such as
    /// `pool_mode = transaction`.
    pub async fn start(url: &str, settings: &str) -> Self {
        let (mut url, mut program) = (Url::parse(url).unwrap(), Neighbour::new());
        let (postgres, port) = (url.port().unwrap(), program.port);
        let mut query: BTreeMap<_, _> = url.query_pairs().into_owned().collect();
        let folder = query.remove("host");
        // Only the owner of a socket's folder may enter it.
        let owner =
            folder.as_ref().map(|folder| Uid::from_raw(fs::metadata(folder).unwrap().uid()));
        let owner = owner.map_or("nobody".into(), |uid| User::from_uid(uid).unwrap().unwrap().name);
        if folder.is_some() {
            url.set_host(Some("127.0.0.1")).unwrap();
            url.set_password(Some("pooled")).unwrap();
            url.query_pairs_mut().clear().extend_pairs(query);
        }
        let host = folder.as_deref().unwrap_or("127.0.0.1");
        program.write("users", &format!("{:?} {:?}\n", url.username(), url.password().unwrap()));
        let ini = format!(
            "[databases]\n* = host={host} port={postgres}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_file = users\n{settings}\n"
        );
        program.write("pgbouncer.ini", &ini);
        let user = Uid::effective().is_root().then(|| format!("--user={owner}"));
        let arguments: Vec<_> = user.as_deref().into_iter().chain(["pgbouncer.ini"]).collect();
        program.start("pgbouncer", &arguments).await;
        url.set_port(Some(port)).unwrap();
        Self { program, url }
    }

    /// The database's URL by way of it.
    pub fn url(&self) -> &str {
        self.url.as_str()
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.program.child.as_ref().and_then(Child::id).unwrap()
    }
}
