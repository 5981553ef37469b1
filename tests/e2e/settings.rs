//! The settings that reach the server from its environment, and the files that set things up.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use lozenge_tests::{Server, program};
use nix::unistd::Uid;
use tokio::process::Command;

use crate::backup::said;

/// `lozenge-server`, with none of the settings of the shell that runs the tests.
pub fn bare_server() -> Command {
    let mut command = Command::new(program("lozenge-server"));
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.kill_on_drop(true);
    command
}

/// A file of the repository.
pub fn shipped(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

#[tokio::test]
async fn every_empty_variable_is_an_unset_one() {
    let help = String::from_utf8(bare_server().arg("--help").output().await.unwrap().stdout);
    let help = help.unwrap();
    let words = help.split(|c: char| !c.is_ascii_uppercase() && c != '_');
    let ours: Vec<_> = words.filter(|word| word.starts_with("LOZENGE_")).collect();
    assert!(ours.contains(&"LOZENGE_TRUSTED_PROXIES") && ours.len() > 20, "{ours:?}");
    let libraries = ["RUST_LOG", "TOKIO_WORKER_THREADS", "PGSSLMODE", "PGOPTIONS", "NATS_URL"];

    let variables = ours.into_iter().chain(libraries).zip(["", " "].into_iter().cycle());
    let setup = variables.fold(Server::setup(), |setup, (name, empty)| setup.with(name, empty));
    let mut server = setup.start().await;
    server.guest("Ada").await;
    assert_eq!(server.probe("/").await.status, 200);
    assert!(server.stop().await.success());
    assert!(server.log().contains("INFO"), "{}", server.log());
}

#[test]
fn the_compose_files_have_no_profile_without_a_name() {
    for file in ["docker-compose.yml", "docker-compose.cluster.yml"] {
        let is_nameless = |line: &&str| line.contains("profiles:") && line.contains(r#""""#);
        assert_eq!(shipped(file).lines().find(is_nameless), None);
    }
}

#[tokio::test]
async fn missing_packages_are_installed_through_sudo_or_named() {
    // A plain user's machine that has only the programs in this folder, and those in /usr/sbin.
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    let add = |name: &str, real: &str| symlink(real, folder.path().join(name)).unwrap();
    let run = async || {
        let mut bash = Command::new("/bin/bash");
        bash.args(["-c", &shipped("scripts/packages")]).env_clear().env("PATH", folder.path());
        if Uid::effective().is_root() {
            bash.uid(65534).gid(65534);
        }
        bash.current_dir("/").output().await.unwrap()
    };
    said(&run().await, false, "Rust is not installed");
    let servers = ["nginx", "nats-server", "pgbouncer", "initdb", "aiosmtpd"];
    let tools = ["cargo", "cc", "chromium", "firefox", "node", "pdftoppm"];
    for name in tools.into_iter().chain(servers) {
        add(name, "/usr/bin/true");
    }
    said(&run().await, false, "python3-venv fonts-noto-core fonts-noto-cjk\n");
    add("fc-list", "/bin/echo");
    said(
        &run().await,
        false,
        "not installed: npm procps python3 python3-venv\nThere is no apt-get",
    );
    add("apt-get", "/usr/bin/false");
    said(
        &run().await,
        false,
        "no sudo here. As root, run: apt-get install npm procps python3 python3-venv",
    );
    add("sudo", "/bin/echo");
    let installed = run().await;
    said(&installed, true, "install_packages npm procps python3 python3-venv\n");
    assert!(
        String::from_utf8_lossy(&installed.stderr).contains(": npm procps python3 python3-venv")
    );
}
