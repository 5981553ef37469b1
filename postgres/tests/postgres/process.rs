//! Second processes to kill, and ways to watch them.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

const ROLE: &str = "LOZENGE_TEST_TWIN";
const MARK: &str = "twin says: ";

/// The running test, run again in a process of its own, where [`Twin::am_i`] is true.
pub struct Twin(Child);

impl Twin {
    pub fn am_i() -> bool {
        std::env::var_os(ROLE).is_some()
    }

    /// For the twin: gives its parent a line, and lives until it is killed or its parent ends.
    pub fn say_and_stay(line: &str) -> ! {
        println!("{MARK}{line}");
        std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
        std::process::exit(0)
    }

    pub fn start(folder: &Path, path: Option<&str>) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
        command.env(ROLE, "1").envs(path.map(|path| ("PATH", path))).current_dir(folder);
        Self(command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    pub fn hear(&mut self) -> String {
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        lines.find_map(|line| Some(line.unwrap().split_once(MARK)?.1.to_owned())).unwrap()
    }

    /// Sends -9 to the twin's whole process group.
    pub fn kill(mut self) {
        killpg(Pid::from_raw(self.0.id().try_into().unwrap()), Signal::SIGKILL).unwrap();
        self.0.wait().unwrap();
    }
}

pub fn postmaster(data_dir: &Path) -> Pid {
    let file = std::fs::read_to_string(data_dir.join("postgres/postmaster.pid")).unwrap();
    Pid::from_raw(file.lines().next().unwrap().parse().unwrap())
}

/// A zombie counts as ended, as some containers never reap one.
pub fn has_ended(pid: Pid) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", &pid.to_string()]).output().unwrap();
    matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    let outcome = tokio::time::timeout(Duration::from_secs(90), wait).await;
    assert!(outcome.is_ok(), "gave up waiting until {what}");
}
