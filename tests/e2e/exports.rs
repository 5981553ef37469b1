//! Exports: every record, rows for a spreadsheet, and what is held back.

use std::collections::HashMap;

use lozenge_rules::Record;
use lozenge_tests::{Party, Reply, Server, each};
use serde_json::{Value, json};

/// These columns of each row.
pub fn cells<const N: usize>(export: &Reply, columns: [&str; N]) -> Value {
    let text = export.text.strip_prefix('\u{feff}').unwrap();
    let row = |row: csv::Result<HashMap<String, String>>| {
        let row = row.unwrap();
        json!(columns.map(|name| &row[name])[..])
    };
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(row).collect()
}

#[tokio::test]
async fn an_export_streams_every_record_past_its_first_page() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for _ in 0..105 {
        let party = Party::host(&ada, json!({ "game": "tomb" })).await;
        ada.post(&party.path("/moves"), json!({ "ply": 0, "move": "stop" })).await.ok();
    }
    Party::host(&ada, json!({ "game": "tomb" })).await;
    for (query, count) in [("", 105), ("?limit=101", 101), ("?limit=103", 103), ("?game=combat", 0)]
    {
        let export = ada.get(&format!("/exports/matches.ndjson{query}")).await;
        let records = export.text.lines().map(|line| Record::read(line.as_bytes()).unwrap());
        let seeds: std::collections::HashSet<_> = records.map(|record| record.seed).collect();
        assert_eq!((seeds.len(), export.text.lines().count()), (count, count));
        assert_eq!(export.headers["x-total-count"], count.to_string());
    }
}

#[tokio::test]
async fn the_csv_keeps_names_as_text() {
    let server = Server::start().await;
    let (sly, plain) =
        (server.guest("=HYPERLINK(\"x\",1)").await, server.guest("李, \"Lei\"").await);
    let party = Party::between(&[&sly, &plain], json!({ "game": "combat" })).await;
    party.lose(0).await;
    let columns =
        ["id", "player_0", "result_0", "player_1", "result_1", "ending", "plies", "player_2"];
    assert_eq!(
        cells(&sly.get("/exports/matches.csv").await, columns),
        json!([[
            party.id,
            "'=HYPERLINK(\"x\",1)",
            "loss",
            "李, \"Lei\"",
            "win",
            "resignation",
            "2",
            ""
        ]])
    );
}

#[tokio::test]
async fn an_export_says_who_began_under_what_clock_and_what_came_of_it() {
    let server = Server::start().await;
    let clock = json!({ "type": "live", "base_secs": 300, "increment_secs": 3 });
    let party =
        Party::start(&server, 2, json!({ "game": "combat", "rated": true, "clock": clock })).await;
    let (first, anyone) = (party.show().await["to_move"].take(), server.anyone());
    party.lose(0).await;
    let record = anyone.get(&party.path("/record")).await.ok();
    assert_eq!(json!([record["first_mover"], record["code"]]), json!([first, party.code]));

    let columns =
        ["code", "clock", "first_mover", "rank_0", "rating_1", "rating_change_1", "rank_2"];
    assert_eq!(
        cells(&anyone.get("/exports/matches.csv").await, columns),
        json!([[party.code, "300+3", first.to_string(), "2", "1500", "79", ""]])
    );
    let columns = ["id", "seat", "player", "result", "rank", "rating_change", "forfeit"];
    assert_eq!(
        cells(&anyone.get("/exports/seats.csv").await, columns),
        json!([
            [party.id, "0", "Ada", "loss", "2", "-79", "resigned"],
            [party.id, "1", "Bob", "win", "1", "79", ""]
        ])
    );
}

#[tokio::test]
async fn an_export_has_all_that_may_be_shown_and_says_what_it_holds_back() {
    let server = Server::start().await;
    let daily = Party::start(&server, 1, json!({ "game": "tomb", "deal": "daily" })).await;
    daily.lose(0).await;
    let ada = &daily.players[0];
    let running = Party::host(ada, json!({ "game": "tomb" })).await;
    let days = json!({ "game": "combat", "clock": { "type": "days", "days": 2 } });
    Party::start(&server, 2, days).await.lose(0).await;
    assert_eq!(
        cells(&ada.get("/exports/matches.csv?game=combat").await, ["clock"]),
        json!([["2d"]])
    );
    let lobby = Party::host(ada, json!({ "game": "combat", "private": true })).await;
    for (user, file, total, held_back) in [
        (ada, "matches.ndjson", "1", "3"),
        (ada, "matches.ndjson?status=finished", "1", "1"),
        (ada, "matches.csv", "2", "2"),
        (&server.anyone(), "seats.csv", "1", "1"),
    ] {
        let headers = user.get(&format!("/exports/{file}")).await.headers;
        assert_eq!(
            [&headers["x-total-count"], &headers["x-held-back"]],
            [total, held_back],
            "{file}"
        );
    }
    assert_eq!(
        cells(&ada.get("/exports/matches.csv?game=tomb").await, ["id"]),
        json!([[daily.id]])
    );

    let account = ada.get("/me/export").await;
    // Its one line is the account's, since the others' match is not the player's.
    let held_back = account.ok()["held_back"].take();
    assert_eq!(each(&held_back, "/id"), json!([running.id, lobby.id, daily.id]));
    assert_eq!(json!([held_back[2]["proof"], held_back[2]["view"]["stock"]]), json!([null, null]));
    assert_eq!(account.headers["x-held-back"], "3");
}
