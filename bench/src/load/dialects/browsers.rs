//! Two sockets that have done what a browser's does on a match's page, and are about to be idle.

use serde_json::json;

use super::{Length, Lozenge};
use crate::load::table::{Table, post};

/// What the browser sends after a silence.
pub const PING: &str = r#"{"id":2,"type":"ping"}"#;
const MOVES: u32 = 20;

/// Those that Chromium adds to an upgrade.
const HEADERS: &[(&str, &str)] = &[
    ("pragma", "no-cache"),
    ("cache-control", "no-cache"),
    (
        "user-agent",
        "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36",
    ),
    ("origin", "https://lozenge.example"),
    ("accept-encoding", "gzip, deflate, br, zstd"),
    ("accept-language", "en-GB,en-US;q=0.9,en;q=0.8"),
    ("sec-websocket-extensions", "permessage-deflate; client_max_window_bits"),
];

/// Each follows its player's channel, plays some moves, and is sent the match's whole log.
pub async fn open(hosts: [&str; 2]) -> anyhow::Result<Table<Lozenge>> {
    let sit = async |host| {
        let guest = post(host, "/api/v1/guests", json!({ "name": "Load" })).await?;
        let mut socket = Lozenge::greet_with(host, &guest["token"], HEADERS).await?;
        Lozenge::ask(&mut socket, json!({ "type": "watch_notices" })).await?;
        anyhow::Ok(socket)
    };
    let mut sockets = [sit(hosts[0]).await?, sit(hosts[1]).await?];
    let mut dialect = Lozenge::new(Length::Usual);
    dialect.begin(&mut sockets, 200).await?;
    let mut table = Table::new(dialect, sockets);
    for _ in 0..MOVES {
        let seat = table.ready().await?;
        table.exchange(seat).await?;
    }
    let watch = json!({ "type": "watch", "match": table.dialect.id, "since": 0 });
    for socket in &mut table.sockets {
        Lozenge::ask(socket, watch.clone()).await?;
    }
    Ok(table)
}
