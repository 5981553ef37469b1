//! A tournament as a file.

use lozenge_tests::Server;
use serde_json::json;

use super::Event;
use crate::accounts::registered;

#[tokio::test]
async fn names_stay_text_and_every_column_of_a_report_is_in_its_place() {
    let server = Server::start().await;
    let mut players = Vec::new();
    for name in ["=1+1", "Zoë \"Z\", 李", "@SUM(A1);-2"] {
        players.push(server.guest(name).await);
    }
    let olga = registered(&server, "Olga").await;
    let event = Event::of(&olga, &players, json!({ "name": "\"; x=\"Cup", "rounds": 2 })).await;
    event.order("/start").await.ok();
    event.play(1).await;
    let code = event.until(|shown| shown["round"] == 2).await["code"].take();

    let sheet = olga.get(&event.path("/export.csv")).await;
    let name =
        format!("attachment; filename=\"lozenge-tournament-{}.csv\"", code.as_str().unwrap());
    assert_eq!(sheet.headers["content-disposition"], name);
    let rows = csv::Reader::from_reader(sheet.text.as_bytes()).into_records().map(Result::unwrap);
    let mut rows = Vec::from_iter(rows.map(|row| [4, 1, 6].map(|cell| row[cell].to_owned())));
    rows.sort();
    assert_eq!(
        rows,
        [["1", "'=1+1", "1"], ["2", "Zoë \"Z\", 李", "1"], ["3", "'@SUM(A1);'-2", "1"]]
    );
    assert_eq!(
        olga.get(&event.path("/export.json")).await.ok()["pairings"],
        event.show().await["pairings"]
    );

    // The round that is being played is left out.
    let report = olga.get(&event.path("/export.trf")).await.text;
    let columns = |line: &str| {
        [(5, 8), (15, 47), (81, 84), (92, 95), (97, 97), (99, 200)].map(|(first, last)| {
            String::from_iter(line.chars().take(last).skip(first - 1)).trim().to_owned()
        })
    };
    let lines = Vec::from_iter(report.lines().filter(|line| line.starts_with("001")).map(columns));
    let wanted = [
        ["1", "=1+1", "1.0", "2", "w", "1"],
        ["2", "Zoë \"Z\", 李", "0.0", "1", "b", "0"],
        ["3", "@SUM(A1);-2", "1.0", "0000", "-", "U"],
    ];
    assert_eq!(lines, wanted, "{report}");
    let arena = Event::of(&olga, &[], json!({ "format": "arena" })).await;
    olga.get(&arena.path("/export.trf")).await.refused(422, "invalid", "only a Swiss");
}
