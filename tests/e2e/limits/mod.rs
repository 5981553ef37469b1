//! Each limit, tried on a server that is killed if it takes too much memory or processor time.

mod counts;
mod rates;
mod sizes;
mod slow_clients;
mod telemetry;

use std::path::Path;
use std::process::Command;

use futures_util::future::join_all;
use lozenge_tests::{PATIENCE, Party, Server, Setup, program};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// The set-up of a capped server with its limits on.
fn capped() -> Setup {
    Server::setup_for(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/capped"))
        .with("CAPPED", program("lozenge-server").display())
        // Each thread's stack counts against the cap.
        .with("TOKIO_WORKER_THREADS", 2)
        .with("LOZENGE_RATE_LIMITS", "on")
}

/// A bare connection on which `text` has been sent.
async fn begin(server: &Server, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.host()).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// All that the server sends before it hangs up.
async fn rest(mut stream: impl AsyncReadExt + Unpin) -> String {
    let mut bytes = Vec::new();
    let _ = tokio::time::timeout(PATIENCE, stream.read_to_end(&mut bytes)).await.unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[tokio::test]
async fn a_classroom_behind_one_address_meets_no_default_limit() {
    let server = capped().start().await;
    let desks = (0..20).map(async |_| {
        let party = Party::combat(&server).await;
        let mut tabs = join_all(party.players.iter().cycle().take(4).map(|p| p.socket())).await;
        for tab in &mut tabs {
            tab.ok(json!({ "type": "watch", "match": party.id })).await;
        }
        party.play(2).await;
        tabs
    });
    let _open = join_all(desks).await;
    assert!(!server.probe("/metrics").await.text.contains("lozenge_refusals_total"));
}

#[test]
fn the_manual_gives_every_limit_with_its_default() {
    let manual = include_str!("../../../docs/limits.md");
    let help = Command::new(program("lozenge-server")).arg("-h").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let limits: Vec<_> = help.split_once("Limits:").unwrap().1.split(" --").skip(1).collect();
    assert!(limits.len() > 20, "{help}");
    for limit in limits {
        let flag = limit.split(' ').next().unwrap();
        let default = limit.split_once("[default: ").unwrap().1.split(']').next().unwrap();
        let row = format!("| `--{flag}` | {default} |");
        assert!(manual.contains(&row), "docs/limits.md lacks {row}");
    }
}
