//! A database whose disk is full.

use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use lozenge_tests::{Party, Server};
use serde_json::json;

use super::{DOWNTIME, Timed, served};

/// Unmounts when its input closes, which it does however the test ends.
const MOUNT: &str = r#"
mount -t tmpfs -o size=96m,mode=711 tmpfs "$1" || exit
echo mounted
read -r _
umount -l "$1"
"#;

/// For a system that allows no mount: every write to these tables fails as it would on a full disk.
const STAND_IN: &str = "
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON match_log EXECUTE FUNCTION no_room();
    CREATE TRIGGER no_room BEFORE INSERT ON nodes EXECUTE FUNCTION no_room()";

/// A small file system, mounted until this is dropped.
struct Mount(Child);

impl Mount {
    fn on(folder: &Path) -> Option<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", MOUNT, "sh"]).arg(folder).process_group(0);
        let mut mount = Self(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        BufReader::new(mount.0.stdout.take()?).lines().next().map(|_| mount)
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

#[tokio::test]
async fn a_full_disk_is_an_outage_on_every_node_until_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o711)).unwrap();
    let (mount, filler) = (Mount::on(folder.path()), folder.path().join("filler"));
    let data = folder.path().join("data");
    let setup = Server::setup().private_postgres().with("LOZENGE_DATA_DIR", data.display());
    let mut server = setup.start().await;
    let idle = Server::setup().database(&server.database_url()).start().await;
    let (mut timed, mut db) = (Timed::start(&idle).await, server.database().await);
    let party = Party::combat(&server).await;
    let mut player = party.players[0].socket().await;

    if mount.is_some() {
        let filled = io::copy(&mut io::repeat(0), &mut File::create(&filler).unwrap());
        assert_eq!(filled.unwrap_err().kind(), io::ErrorKind::StorageFull);
    } else {
        eprintln!("no tmpfs can be mounted, so triggers stand in for the full disk");
        sqlx::raw_sql(STAND_IN).execute(&mut db).await.unwrap();
    }
    // The log's last page still has room for some entries.
    let mut acknowledged = 0;
    let (mover, shown) = loop {
        let (mover, shown) = party.turn().await.expect("the match outlasts the page");
        let reply = party.send(mover, &shown).await;
        if reply.status != 200 {
            reply.refused(503, "unavailable", "try again");
            break (mover, shown);
        }
        acknowledged += 1;
    };
    tokio::join!(server.readiness(503), idle.readiness(503));
    let down = Instant::now();
    tokio::time::sleep(DOWNTIME).await;
    server.probe("/readyz").await.refused(503, "unavailable", "not taking commits");
    assert_eq!(party.show().await["ply"], acknowledged, "reading goes on");
    let stopped = timed.party.show().await["clocks"].take();
    timed.party.players[0].get(&timed.party.path("/log")).await.ok();
    assert_eq!(timed.party.show().await["clocks"], stopped, "and clocks stand still");

    let down = down.elapsed();
    if mount.is_some() {
        fs::remove_file(filler).unwrap();
    } else {
        sqlx::raw_sql("DROP FUNCTION no_room CASCADE").execute(&mut db).await.unwrap();
    }
    tokio::join!(server.readiness(200), idle.readiness(200));
    assert_eq!(served(async || party.send(mover, &shown).await).await["ply"], acknowledged + 1);
    player.ok(json!({ "type": "ping" })).await;
    timed.wire.entry("credited").await;
    timed.was_not_charged(down).await;
    server.stop().await;
}
